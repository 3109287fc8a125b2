//! Which kinds of message this installation can send, and what follows from that.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;

use crate::credentials::Identifier;

#[derive(Clone, Copy)]
pub struct Channels {
    /// Whether a mail server is configured. Without one, mail is saved in a folder.
    pub sends_mail: bool,
    pub sends_sms: bool,
}

impl Channels {
    /// Without a mail server, an email address works unconfirmed.
    pub fn must_confirm(self, address: &Identifier) -> bool {
        self.sends_mail || address.is_phone()
    }

    /// Refuses a phone number where no text messages can be sent.
    pub fn check_reachable(self, address: &Identifier) -> Result<()> {
        let is_unreachable = address.is_phone() && !self.sends_sms;
        if is_unreachable { Err(ErrorReason::NotOffered.into()) } else { Ok(()) }
    }
}
