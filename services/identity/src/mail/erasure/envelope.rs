//! Telling whose a mail or text message is.

use fallweise_proto::identity::internal::v1::{Correspondent, Mail, Sms};

use crate::mail::sender::ABOUT_HEADER;
use crate::mail::templates::OPERATOR_SUBJECT;

/// The parts of a message that can name a person.
pub struct Envelope {
    to: String,
    /// The ids of the account that it is about and of the support request that it answers, as far as it has them.
    about: String,
    /// The operator's copy of a support request has its id here.
    subject: String,
}

impl Envelope {
    pub fn of_mail(mail: Mail) -> Self {
        Self { to: mail.to, about: mail.account_id + &mail.answered_request_id, subject: mail.subject }
    }

    pub fn of_sms(sms: Sms) -> Self {
        Self { to: sms.to, about: sms.account_id, subject: String::new() }
    }

    /// From the content of an `.eml` file.
    pub fn of_saved_mail(content: &str) -> Self {
        let folded_headers = content.split("\r\n\r\n").next().unwrap_or_default();
        // A long header goes on in a line that begins with a space.
        let headers = folded_headers.replace("\r\n ", " ");
        Self {
            to: header_value(&headers, "To"),
            about: header_value(&headers, ABOUT_HEADER),
            subject: header_value(&headers, "Subject"),
        }
    }

    pub fn belongs_to(&self, person: &Correspondent) -> bool {
        // An address alone decides only where nothing else does, since another account may have it by now.
        if self.has_no_id() && self.is_addressed_to(person) {
            return true;
        }
        self.mentions(&person.account_id) || person.support_request_ids.iter().any(|id| self.mentions(id))
    }

    fn has_no_id(&self) -> bool {
        self.about.trim().is_empty() && !self.subject.starts_with(OPERATOR_SUBJECT)
    }

    fn is_addressed_to(&self, person: &Correspondent) -> bool {
        let recipient = self.to.to_lowercase();
        person.addresses.iter().any(|address| address.to_lowercase() == recipient)
    }

    fn mentions(&self, id: &str) -> bool {
        self.about.contains(id) || self.subject.contains(id)
    }
}

fn header_value(headers: &str, name: &str) -> String {
    let value = headers.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    value.unwrap_or_default().to_owned()
}
