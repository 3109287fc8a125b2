//! The queries on the mails and text messages that wait in the outbox.

use fallweise_runtime::Result;
use fallweise_runtime::outbox::Receiver;
use sqlx::PgExecutor;

use crate::mail::{MailSender, SmsSender};

pub struct WaitingMessage {
    pub id: i64,
    pub destination: String,
    /// An encoded `Mail` or `Sms`, as the destination says.
    pub payload: Vec<u8>,
}

pub async fn find_waiting_messages(executor: impl PgExecutor<'_>) -> Result<Vec<WaitingMessage>> {
    let select = sqlx::query_as!(
        WaitingMessage,
        "SELECT id, destination, payload FROM outbox WHERE destination IN ($1, $2)",
        MailSender::DESTINATION,
        SmsSender::DESTINATION
    );
    Ok(select.fetch_all(executor).await?)
}

pub async fn delete_waiting_messages(executor: impl PgExecutor<'_>, message_ids: &[i64]) -> Result<()> {
    let delete = sqlx::query!("DELETE FROM outbox WHERE id = ANY($1)", message_ids);
    delete.execute(executor).await?;
    Ok(())
}
