//! Removing the mails and text messages of an erased account: those that wait, and those that were saved as files.

mod envelope;
mod store;

use std::io::ErrorKind;
use std::path::PathBuf;

use fallweise_proto::identity::internal::v1::{Correspondent, Mail, Sms};
use fallweise_runtime::Result;
use fallweise_runtime::outbox::{Receiver, Undelivered};
use prost::Message;
use sqlx::PgConnection;

use self::envelope::Envelope;
use self::store::WaitingMessage;
use super::MailSender;

pub async fn drop_waiting_messages(connection: &mut PgConnection, person: &Correspondent) -> Result<()> {
    let waiting = store::find_waiting_messages(&mut *connection).await?;
    let own_ids = ids_of_own_messages(&waiting, person);
    store::delete_waiting_messages(connection, &own_ids).await
}

fn ids_of_own_messages(waiting: &[WaitingMessage], person: &Correspondent) -> Vec<i64> {
    let own_messages = waiting.iter().filter(|message| envelope_of(message).belongs_to(person));
    own_messages.map(|message| message.id).collect()
}

fn envelope_of(message: &WaitingMessage) -> Envelope {
    let payload = message.payload.as_slice();
    if message.destination == MailSender::DESTINATION {
        Envelope::of_mail(Mail::decode(payload).unwrap_or_default())
    } else {
        Envelope::of_sms(Sms::decode(payload).unwrap_or_default())
    }
}

pub struct SavedMailEraser {
    /// Where mail is saved without a mail server.
    pub folder: PathBuf,
}

impl Receiver for SavedMailEraser {
    type Message = Correspondent;
    const DESTINATION: &'static str = "erasure/saved-mail";
    const BATCH_SIZE: i64 = 100;

    async fn deliver(&self, people: Vec<Correspondent>) -> Result<(), Undelivered> {
        let Err(error) = self.remove_mails_of(&people).await else { return Ok(()) };
        // With a mail server, the folder is never created.
        let has_no_folder = error.kind() == ErrorKind::NotFound && !self.folder.exists();
        if has_no_folder { Ok(()) } else { Err(Undelivered::ReceiverDown(error.to_string())) }
    }
}

impl SavedMailEraser {
    async fn remove_mails_of(&self, people: &[Correspondent]) -> std::io::Result<()> {
        let mut files = tokio::fs::read_dir(&self.folder).await?;
        while let Some(file) = files.next_entry().await? {
            let path = file.path();
            let is_mail = path.extension().is_some_and(|extension| extension == "eml");
            if !is_mail {
                continue;
            }
            let content = tokio::fs::read(&path).await?;
            let envelope = Envelope::of_saved_mail(&String::from_utf8_lossy(&content));
            if people.iter().any(|person| envelope.belongs_to(person)) {
                tokio::fs::remove_file(&path).await?;
            }
        }
        Ok(())
    }
}
