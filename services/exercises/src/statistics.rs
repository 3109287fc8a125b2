//! Delivers the events of turns to the statistics service.

use fallweise_proto::statistics::internal::v1::event_service_client::EventServiceClient;
use fallweise_proto::statistics::internal::v1::{PracticeEvent, RecordEventsRequest};
use fallweise_runtime::access::Learner;
use fallweise_runtime::outbox::{self, Receiver, Undelivered};
use fallweise_runtime::peer::Peer;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use prost::Message;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

pub struct StatisticsFeed {
    pub statistics: Peer,
}

impl Receiver for StatisticsFeed {
    type Message = PracticeEvent;
    const DESTINATION: &'static str = "statistics";
    // With the longest answers, a batch stays under the limit of a message.
    const BATCH_SIZE: i64 = 300;

    async fn deliver(&self, events: Vec<PracticeEvent>) -> Result<(), Undelivered> {
        EventServiceClient::new(self.statistics.clone()).record_events(RecordEventsRequest { events }).await?;
        Ok(())
    }
}

/// For an event that no turn holds. It is kept for a replay, also once its text is deleted.
pub async fn keep_and_send(
    connection: &mut PgConnection,
    learner: &Learner,
    id: Uuid,
    event: &PracticeEvent,
    now: Timestamp,
) -> sqlx::Result<()> {
    let keep = sqlx::query!(
        "INSERT INTO kept_turn VALUES ($1, $2, 0, 1, $3, 0, $4, $5) ON CONFLICT DO NOTHING",
        learner.id,
        id,
        learner.date_at(now).to_sqlx(),
        now.to_sqlx(),
        event.encode_to_vec(),
    );
    keep.execute(&mut *connection).await?;
    outbox::enqueue::<StatisticsFeed>(connection, event).await
}

/// Queues every event again, and returns how many there are. The statistics service counts each once.
pub async fn replay(pool: &PgPool) -> sqlx::Result<u64> {
    let statement = sqlx::query!(
        "INSERT INTO outbox (destination, payload) SELECT $1::text, event FROM turn WHERE event IS NOT NULL
         UNION ALL SELECT $1, event FROM kept_turn",
        StatisticsFeed::DESTINATION
    );
    Ok(statement.execute(pool).await?.rows_affected())
}
