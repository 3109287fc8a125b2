//! Work for another system: a row committed with the change that caused it, and delivered at least once.

use std::sync::Arc;
use std::time::Duration;

use prost::Message;
use sqlx::{PgExecutor, PgPool};
use tokio::sync::Notify;
use tonic::{Code, Status};

use crate::metrics;

/// How long a claimed row is left to its worker. A crashed worker's rows are taken again after it.
const LEASE: Duration = Duration::from_secs(20);
/// How long deferred rows wait for their next try.
const DEFERRAL: Duration = Duration::from_secs(120);
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(17);
/// Rows of other replicas are picked up at this pace.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// Lets a batch gather after a wake-up.
const GATHER_PAUSE: Duration = Duration::from_millis(20);
/// After a batch of this many rows more are on their way, and a longer wait makes each one cheaper.
const BUSY_BATCH_ROWS: usize = 10;
const GATHER_PAUSE_WHEN_BUSY: Duration = Duration::from_millis(150);

#[derive(Debug)]
pub enum Undelivered {
    /// The receiver is down. The rows wait, however long the outage lasts.
    ReceiverDown(String),
    /// Only these rows must wait; others may go on.
    Deferred(String),
    /// The receiver will never take one of the rows.
    Refused(String),
}

impl From<Status> for Undelivered {
    fn from(status: Status) -> Self {
        match status.code() {
            Code::InvalidArgument => Self::Refused(status.message().to_owned()),
            _ => Self::ReceiverDown(status.message().to_owned()),
        }
    }
}

pub trait Receiver: Send + Sync + 'static {
    type Message: Message + Default;
    /// The value of the `destination` column.
    const DESTINATION: &'static str;
    const BATCH_SIZE: i64;
    /// During an outage, the pause between tries doubles up to this.
    const MAX_PAUSE: Duration = Duration::from_secs(4);

    /// Must be harmless when repeated.
    fn deliver(&self, batch: Vec<Self::Message>) -> impl Future<Output = Result<(), Undelivered>> + Send;
}

pub async fn enqueue<R: Receiver>(executor: impl PgExecutor<'_>, message: &R::Message) -> sqlx::Result<()> {
    enqueue_after::<R>(executor, message, Duration::ZERO).await
}

pub async fn enqueue_after<R: Receiver>(
    executor: impl PgExecutor<'_>,
    message: &R::Message,
    delay: Duration,
) -> sqlx::Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO outbox (destination, payload, available_at) VALUES ($1, $2, now() + make_interval(secs => $3))",
        R::DESTINATION,
        message.encode_to_vec(),
        delay.as_secs_f64()
    );
    insert.execute(executor).await.map(drop)
}

/// Tells the worker that a row was committed, which spares it the wait for its next poll.
#[derive(Clone, Default)]
pub struct Outbox(Arc<Notify>);

impl Outbox {
    pub fn notify(&self) {
        self.0.notify_one();
    }
}

/// Starts the worker that delivers this receiver's rows.
pub fn spawn<R: Receiver>(pool: PgPool, receiver: R) -> Outbox {
    let wake_up = Arc::new(Notify::new());
    tokio::spawn(run_worker(pool, receiver, wake_up.clone()));
    Outbox(wake_up)
}

async fn run_worker<R: Receiver>(pool: PgPool, receiver: R, wake_up: Arc<Notify>) {
    let mut backoff = Duration::ZERO;
    loop {
        match deliver_batch(&pool, &receiver).await {
            Ok(row_count) => {
                metrics::count_delivered_rows(R::DESTINATION, row_count);
                backoff = Duration::ZERO;
                let was_full = row_count == R::BATCH_SIZE as usize;
                if !was_full {
                    wait_for_rows(row_count, &wake_up).await;
                }
            }
            Err(error) => {
                metrics::count_postponed_batch(R::DESTINATION);
                backoff = (backoff * 2).clamp(POLL_INTERVAL, R::MAX_PAUSE);
                tracing::warn!(destination = R::DESTINATION, %error, "delivery is postponed");
                tokio::time::sleep(backoff).await;
            }
        }
    }
}

async fn wait_for_rows(last_row_count: usize, wake_up: &Notify) {
    if last_row_count >= BUSY_BATCH_ROWS {
        tokio::time::sleep(GATHER_PAUSE_WHEN_BUSY).await;
    } else {
        let _ = tokio::time::timeout(POLL_INTERVAL, wake_up.notified()).await;
        tokio::time::sleep(GATHER_PAUSE).await;
    }
}

struct Row {
    id: i64,
    payload: Vec<u8>,
}

/// Claims and delivers the next batch, and returns its size.
pub async fn deliver_batch<R: Receiver>(pool: &PgPool, receiver: &R) -> anyhow::Result<usize> {
    let rows = claim_rows::<R>(pool).await?;
    let mut pending = vec![rows.as_slice()];
    let mut outage = None;
    while let Some(part) = pending.pop().filter(|part| !part.is_empty()) {
        let ids: Vec<i64> = part.iter().map(|row| row.id).collect();
        match deliver(receiver, part).await {
            Ok(()) => delete_rows(pool, &ids).await?,
            // Halving finds the refused row, and lets the others through.
            Err(Undelivered::Refused(_)) if part.len() > 1 => {
                let (first_half, second_half) = part.split_at(part.len() / 2);
                pending.push(first_half);
                pending.push(second_half);
            }
            Err(Undelivered::Refused(why)) => {
                tracing::error!(destination = R::DESTINATION, id = ids[0], why, "an outbox row is parked");
                park_row(pool, ids[0], &why).await?;
            }
            Err(Undelivered::Deferred(why)) => {
                tracing::warn!(destination = R::DESTINATION, id = ids[0], why, "an outbox row is deferred");
                defer_rows(pool, &ids).await?;
            }
            Err(Undelivered::ReceiverDown(why)) => {
                outage = Some(why);
                release_rows(pool, &ids).await?;
            }
        }
    }
    match outage {
        Some(why) => Err(anyhow::anyhow!(why)),
        None => Ok(rows.len()),
    }
}

async fn deliver<R: Receiver>(receiver: &R, rows: &[Row]) -> Result<(), Undelivered> {
    let batch: Result<_, _> = rows.iter().map(|row| R::Message::decode(row.payload.as_slice())).collect();
    let batch = batch.map_err(|error| Undelivered::Refused(error.to_string()))?;
    let delivery = tokio::time::timeout(DELIVERY_TIMEOUT, receiver.deliver(batch)).await;
    delivery.unwrap_or_else(|_| Err(Undelivered::ReceiverDown("the receiver did not answer".to_owned())))
}

/// Takes the oldest rows that are due, and hides them from other workers for the length of the lease.
async fn claim_rows<R: Receiver>(pool: &PgPool) -> sqlx::Result<Vec<Row>> {
    sqlx::query_as!(
        Row,
        "UPDATE outbox SET available_at = now() + make_interval(secs => $3)
         WHERE id IN (
             SELECT id FROM outbox WHERE destination = $1 AND parked_because IS NULL AND available_at <= now()
             ORDER BY available_at LIMIT $2 FOR UPDATE SKIP LOCKED)
         RETURNING id, payload",
        R::DESTINATION,
        R::BATCH_SIZE,
        LEASE.as_secs_f64(),
    )
    .fetch_all(pool)
    .await
}

async fn delete_rows(pool: &PgPool, ids: &[i64]) -> sqlx::Result<()> {
    sqlx::query!("DELETE FROM outbox WHERE id = ANY($1)", ids).execute(pool).await?;
    Ok(())
}

/// A parked row is not tried again until an operator clears `parked_because`.
async fn park_row(pool: &PgPool, id: i64, why: &str) -> sqlx::Result<()> {
    sqlx::query!("UPDATE outbox SET parked_because = $2 WHERE id = $1", id, why).execute(pool).await?;
    Ok(())
}

async fn defer_rows(pool: &PgPool, ids: &[i64]) -> sqlx::Result<()> {
    let seconds = DEFERRAL.as_secs_f64();
    sqlx::query!("UPDATE outbox SET available_at = now() + make_interval(secs => $2) WHERE id = ANY($1)", ids, seconds)
        .execute(pool)
        .await?;
    Ok(())
}

/// Ends the lease, so that the next try finds the rows at once.
async fn release_rows(pool: &PgPool, ids: &[i64]) -> sqlx::Result<()> {
    sqlx::query!("UPDATE outbox SET available_at = now() WHERE id = ANY($1)", ids).execute(pool).await?;
    Ok(())
}
