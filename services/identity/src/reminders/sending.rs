//! Puts the reminders that are due into the outbox.

use std::time::Duration;

use fallweise_proto::identity::internal::v1::Mail;
use fallweise_proto::statistics::internal::v1::GetLastPracticeRequest;
use fallweise_proto::statistics::internal::v1::activity_service_client::ActivityServiceClient;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Failure, Result, outbox};
use jiff::civil::Date;
use sqlx::{PgConnection, PgPool};

use super::rules;
use super::store::{self, DueReminder};
use crate::localization::{local_time, locale_of};
use crate::mail::{MailSender, Mailer, about_account};

const INTERVAL: Duration = Duration::from_secs(20);
const BATCH_SIZE: i64 = 100;
/// A mail that has waited out a longer outage may no longer be true.
const MAIL_LIFETIME: Duration = Duration::from_mins(15);

pub struct ReminderSender {
    pub pool: PgPool,
    pub clock: Clock,
    pub mailer: Mailer,
    pub statistics: Peer,
}

impl ReminderSender {
    pub async fn run(self) {
        loop {
            match self.send_batch().await {
                Ok(handled) if handled > 0 => continue,
                Ok(_) => {}
                Err(failure) => tracing::warn!(?failure, "reminders wait"),
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }

    /// Returns how many it has handled. Without a word from statistics it sends nothing.
    pub async fn send_batch(&self) -> Result<usize> {
        let mut transaction = self.pool.begin().await?;
        let due = store::claim_due(&mut transaction, self.clock.now(), BATCH_SIZE).await?;
        if due.is_empty() {
            return Ok(0);
        }
        let learner_ids = due.iter().map(|reminder| reminder.account_id.to_string()).collect();
        let mut statistics = ActivityServiceClient::new(self.statistics.clone());
        let reply = statistics.get_last_practice(GetLastPracticeRequest { learner_ids }).await;
        let dates = reply.map_err(Failure::unavailable)?.into_inner().dates;
        for reminder in &due {
            let last_practice = dates.get(&reminder.account_id.to_string()).and_then(|date| date.parse().ok());
            self.handle(&mut transaction, reminder, last_practice).await?;
        }
        transaction.commit().await?;
        self.mailer.notify();
        Ok(due.len())
    }

    async fn handle(
        &self,
        connection: &mut PgConnection,
        reminder: &DueReminder,
        last_practice: Option<Date>,
    ) -> Result<()> {
        let now = local_time(self.clock.now(), &reminder.time_zone);
        let mut history = reminder.history;
        if let Some(email) = &reminder.email
            && let Some(with_mail) = rules::send(reminder.hour, history, last_practice, &now)
        {
            let mail = self.mailer.templates.reminder(email, &reminder.token, locale_of(&reminder.language_code));
            let mail = Mail { expires_at: (now.timestamp() + MAIL_LIFETIME).as_second(), ..mail };
            outbox::enqueue::<MailSender>(&mut *connection, &about_account(reminder.account_id, mail)).await?;
            history = with_mail;
        }
        let next_at = rules::next_time(reminder.hour, &now).map_err(Failure::internal)?;
        store::move_on(connection, reminder.account_id, history, next_at).await
    }
}
