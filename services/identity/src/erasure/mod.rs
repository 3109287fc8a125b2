//! Deleting an account here, and through the outbox everywhere else.

mod receivers;
mod store;

use std::time::Duration;

use fallweise_proto::identity::internal::v1::Correspondent;
use fallweise_runtime::{Result, outbox, token};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

pub use self::receivers::{AvatarEraser, BillingEraser, ExercisesEraser, StatisticsEraser};
use crate::mail::erasure::{SavedMailEraser, drop_waiting_messages};
use crate::sign_ins::{self, SignIns, StaleTokens};

/// Once no token of the learner's is left, a second erasure removes what calls under way have stored.
const AFTER_LAST_TOKEN: Duration = Duration::from_secs(2 * token::LIFETIME_SECONDS.unsigned_abs());

#[derive(Clone)]
pub struct Erasure {
    pub pool: PgPool,
    pub sign_ins: SignIns,
}

impl Erasure {
    pub async fn erase_account(&self, account_id: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let stale_tokens = erase(&mut transaction, account_id).await?;
        self.sign_ins.commit_and_drop_tokens(transaction, stale_tokens).await
    }
}

/// Erases the account within the caller's transaction. An account that is already gone is no error.
pub async fn erase(connection: &mut PgConnection, account_id: Uuid) -> Result<StaleTokens> {
    let stale_tokens = sign_ins::end_all(connection, account_id).await?;
    if let Some(deleted) = store::delete_account(&mut *connection, account_id).await? {
        let person = Correspondent {
            account_id: account_id.to_string(),
            addresses: deleted.addresses,
            support_request_ids: deleted.request_ids,
        };
        drop_waiting_messages(connection, &person).await?;
        enqueue_erasures(connection, &person, Duration::ZERO).await?;
        enqueue_erasures(connection, &person, AFTER_LAST_TOKEN).await?;
    }
    Ok(stale_tokens)
}

async fn enqueue_erasures(connection: &mut PgConnection, person: &Correspondent, delay: Duration) -> Result<()> {
    let learner_id = &person.account_id;
    outbox::enqueue_after::<ExercisesEraser>(&mut *connection, learner_id, delay).await?;
    outbox::enqueue_after::<StatisticsEraser>(&mut *connection, learner_id, delay).await?;
    outbox::enqueue_after::<BillingEraser>(&mut *connection, learner_id, delay).await?;
    outbox::enqueue_after::<SavedMailEraser>(&mut *connection, person, delay).await?;
    outbox::enqueue_after::<AvatarEraser>(&mut *connection, learner_id, delay).await?;
    Ok(())
}
