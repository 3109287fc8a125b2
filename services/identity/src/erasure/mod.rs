//! Deleting an account here, and through the outbox everywhere else.

use std::time::Duration;

use fallweise_proto::identity::internal::v1::Correspondent;
use fallweise_proto::{billing, exercises, statistics};
use fallweise_runtime::objects::Objects;
use fallweise_runtime::outbox::{self, Receiver, Undelivered};
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Result, token};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::mail::erasure::{SavedMail, drop_waiting};
use crate::sign_ins::{self, Stale};
use crate::{Identity, avatars};

/// Once no token of the learner's is left, a second erasure removes what calls under way have stored.
const AFTER_LAST_TOKEN: Duration = Duration::from_secs(2 * token::LIFETIME_SECONDS.unsigned_abs());

macro_rules! eraser {
    ($name:ident, $service:ident) => {
        pub struct $name(pub Peer);

        impl Receiver for $name {
            type Message = String;
            const DESTINATION: &'static str = concat!("erasure/", stringify!($service));
            // One at a time, so that an erasure which fails, as at Stripe, holds up no other learner's.
            const BATCH_SIZE: i64 = 1;

            async fn deliver(&self, learner_ids: Vec<String>) -> Result<(), Undelivered> {
                use $service::internal::v1::{EraseLearnerRequest, erasure_service_client::ErasureServiceClient};
                for learner_id in learner_ids {
                    ErasureServiceClient::new(self.0.clone()).erase_learner(EraseLearnerRequest { learner_id }).await?;
                }
                Ok(())
            }
        }
    };
}

eraser!(InExercises, exercises);
eraser!(InStatistics, statistics);
eraser!(InBilling, billing);

pub struct InObjects(pub Objects);

impl Receiver for InObjects {
    type Message = String;
    const DESTINATION: &'static str = "erasure/objects";
    const BATCH_SIZE: i64 = 10;

    async fn deliver(&self, learner_ids: Vec<String>) -> Result<(), Undelivered> {
        for id in learner_ids.iter().filter_map(|id| id.parse().ok()) {
            self.0.delete_folder(&avatars::folder(id)).await.map_err(tonic::Status::from)?;
        }
        Ok(())
    }
}

pub async fn erase(connection: &mut PgConnection, account_id: Uuid) -> Result<Stale> {
    let stale = sign_ins::end_all(connection, account_id, None).await?;
    let deleted = sqlx::query!(
        r#"DELETE FROM account WHERE id = $1
           RETURNING ARRAY(SELECT value FROM identifier WHERE account_id = $1 AND kind IN ('email', 'phone')) AS "addresses!",
                     ARRAY(SELECT id::text FROM support_request WHERE account_id = $1) AS "request_ids!""#,
        account_id
    );
    if let Some(deleted) = deleted.fetch_optional(&mut *connection).await? {
        let id = account_id.to_string();
        let person = Correspondent {
            account_id: id.clone(),
            addresses: deleted.addresses,
            support_request_ids: deleted.request_ids,
        };
        drop_waiting(connection, &person).await?;
        for delay in [Duration::ZERO, AFTER_LAST_TOKEN] {
            outbox::enqueue_after::<InExercises>(&mut *connection, &id, delay).await?;
            outbox::enqueue_after::<InStatistics>(&mut *connection, &id, delay).await?;
            outbox::enqueue_after::<InBilling>(&mut *connection, &id, delay).await?;
            outbox::enqueue_after::<SavedMail>(&mut *connection, &person, delay).await?;
            outbox::enqueue_after::<InObjects>(&mut *connection, &id, delay).await?;
        }
    }
    Ok(stale)
}

impl Identity {
    pub async fn delete(&self, account_id: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let stale = erase(&mut transaction, account_id).await?;
        self.commit(transaction, stale).await
    }
}
