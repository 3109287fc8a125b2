//! Removing the mails and text messages of an erased account: those that wait, and those that were saved as files.

use std::io::ErrorKind;
use std::path::PathBuf;

use fallweise_proto::identity::internal::v1::{Correspondent, Mail, Sms};
use fallweise_runtime::Result;
use fallweise_runtime::outbox::{Receiver, Undelivered};
use prost::Message;
use sqlx::PgConnection;

use super::{MailSender, SmsSender};
use crate::support::OPERATOR_SUBJECT;

/// On a saved mail: the ids of the account and the support request that it is about.
pub const SUBJECT_HEADER: &str = "X-Fallweise-About";

/// What a message says about whose it is.
struct Envelope<'a> {
    to: &'a str,
    /// Empty where it names no account and no request that it answers.
    ids: String,
    /// The operator's copy of a support request has its id here.
    subject: &'a str,
}

impl Envelope<'_> {
    fn belongs_to(&self, person: &Correspondent) -> bool {
        let mut own_ids = person.support_request_ids.iter().chain([&person.account_id]);
        // An address alone decides only where nothing else does, since another account may have it by now.
        let is_addressee = self.ids.trim().is_empty()
            && !self.subject.starts_with(OPERATOR_SUBJECT)
            && person.addresses.iter().any(|address| address.to_lowercase() == self.to.to_lowercase());
        is_addressee || own_ids.any(|id| self.ids.contains(id) || self.subject.contains(id))
    }
}

pub async fn drop_waiting(connection: &mut PgConnection, person: &Correspondent) -> Result<()> {
    let rows = sqlx::query!(
        "SELECT id, destination, payload FROM outbox WHERE destination IN ($1, $2)",
        MailSender::DESTINATION,
        SmsSender::DESTINATION
    );
    let mut own = Vec::new();
    for row in rows.fetch_all(&mut *connection).await? {
        let is_own = if row.destination == MailSender::DESTINATION {
            let mail = Mail::decode(row.payload.as_slice()).unwrap_or_default();
            Envelope { to: &mail.to, ids: mail.account_id + &mail.answered_request_id, subject: &mail.subject }
                .belongs_to(person)
        } else {
            let sms = Sms::decode(row.payload.as_slice()).unwrap_or_default();
            Envelope { to: &sms.to, ids: sms.account_id, subject: "" }.belongs_to(person)
        };
        own.extend(is_own.then_some(row.id));
    }
    Ok(sqlx::query!("DELETE FROM outbox WHERE id = ANY($1)", &own).execute(connection).await.map(drop)?)
}

/// The folder in which mail is saved without a mail server.
pub struct SavedMail(pub PathBuf);

impl Receiver for SavedMail {
    type Message = Correspondent;
    const DESTINATION: &'static str = "erasure/saved-mail";
    const BATCH_SIZE: i64 = 100;

    async fn deliver(&self, people: Vec<Correspondent>) -> Result<(), Undelivered> {
        match self.remove(&people).await {
            Err(error) if error.kind() != ErrorKind::NotFound || self.0.exists() => {
                Err(Undelivered::Later(error.to_string()))
            }
            _ => Ok(()),
        }
    }
}

impl SavedMail {
    async fn remove(&self, people: &[Correspondent]) -> std::io::Result<()> {
        let mut files = tokio::fs::read_dir(&self.0).await?;
        while let Some(file) = files.next_entry().await? {
            if file.path().extension().is_none_or(|extension| extension != "eml") {
                continue;
            }
            let content = tokio::fs::read(file.path()).await?;
            let content = String::from_utf8_lossy(&content);
            let head = content.split("\r\n\r\n").next().unwrap_or_default().replace("\r\n ", " ");
            let header = |name: &str| {
                head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
            };
            let envelope =
                Envelope { to: header("To"), ids: header(SUBJECT_HEADER).to_owned(), subject: header("Subject") };
            if people.iter().any(|person| envelope.belongs_to(person)) {
                tokio::fs::remove_file(file.path()).await?;
            }
        }
        Ok(())
    }
}
