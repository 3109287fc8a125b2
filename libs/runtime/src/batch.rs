//! Lets calls that arrive together share one SQL statement.
//!
//! That costs far less than one statement each. A lone call waits for nothing.

use std::collections::HashSet;
use std::time::Duration;

use fallweise_proto::common::v1::ErrorReason;
use futures_util::future::{join, join_all};
use sqlx::PgPool;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use crate::database::is_outage;
use crate::gate::MAX_DEADLINE;
use crate::{Failure, Result};

const MAX_BATCH: usize = 64;
/// How long a slow statement holds up the next batch.
const MAX_HOLD_UP: Duration = Duration::from_millis(50);

pub trait Job: Sized + Send + Sync + 'static {
    type Output: Send;

    /// No two jobs of a statement have the same owner, so it changes no row twice.
    fn owner(&self) -> Uuid;

    /// One output for each job, in their order. An error must leave nothing changed.
    fn run(pool: &PgPool, jobs: &[Self]) -> impl Future<Output = sqlx::Result<Vec<Self::Output>>> + Send;
}

type ReplySender<J> = oneshot::Sender<Result<<J as Job>::Output>>;

/// A job, and the channel on which its caller waits.
struct Call<J: Job> {
    job: J,
    reply_to: ReplySender<J>,
}

pub struct Batcher<J: Job> {
    queue: mpsc::Sender<Call<J>>,
}

impl<J: Job> Batcher<J> {
    pub fn start(pool: PgPool) -> Self {
        let (queue, mut waiting) = mpsc::channel::<Call<J>>(MAX_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, MAX_BATCH).await > 0 {
                let calls = std::mem::take(&mut batch);
                let task = tokio::spawn(timeout(MAX_DEADLINE, run_batch(pool.clone(), calls)));
                // A slow task goes on in the background while the next batch starts.
                let _ = timeout(MAX_HOLD_UP, task).await;
            }
        });
        Self { queue }
    }

    pub async fn run(&self, job: J) -> Result<J::Output> {
        let (reply_to, output) = oneshot::channel();
        self.queue.send(Call { job, reply_to }).await.map_err(Failure::internal)?;
        output.await.map_err(|_| ErrorReason::Unavailable)?
    }
}

/// One value of each job, as an array for `unnest`.
pub fn column<J, T>(jobs: &[J], value: impl Fn(&J) -> T) -> Vec<T> {
    jobs.iter().map(value).collect()
}

/// Each owner's first job joins the shared statement, and any further ones run separately.
async fn run_batch<J: Job>(pool: PgPool, mut calls: Vec<Call<J>>) {
    // The order keeps two batches from deadlocking.
    calls.sort_by_key(|call| call.job.owner());
    let mut owners = HashSet::new();
    let (first, repeated): (Vec<_>, Vec<_>) = calls.into_iter().partition(|call| owners.insert(call.job.owner()));
    join(run_together(&pool, first), run_separately(&pool, repeated)).await;
}

async fn run_together<J: Job>(pool: &PgPool, calls: Vec<Call<J>>) {
    let (jobs, senders): (Vec<_>, Vec<_>) = calls.into_iter().map(|call| (call.job, call.reply_to)).unzip();
    match J::run(pool, &jobs).await {
        // One job's fault must not fail the others.
        Err(error) if jobs.len() > 1 && !is_outage(&error) => {
            let calls: Vec<Call<J>> =
                jobs.into_iter().zip(senders).map(|(job, reply_to)| Call { job, reply_to }).collect();
            run_separately(pool, calls).await;
        }
        outputs => reply::<J>(senders, outputs),
    }
}

/// One statement for each job, all at the same time.
async fn run_separately<J: Job>(pool: &PgPool, calls: Vec<Call<J>>) {
    let mut running = Vec::new();
    for Call { job, reply_to } in calls {
        running.push(async move {
            let outputs = J::run(pool, &[job]).await;
            reply::<J>(vec![reply_to], outputs);
        });
    }
    join_all(running).await;
}

fn reply<J: Job>(senders: Vec<ReplySender<J>>, outputs: sqlx::Result<Vec<J::Output>>) {
    // Sending fails only where the caller has given up.
    match outputs.map_err(Failure::from) {
        Ok(outputs) => {
            for (sender, output) in senders.into_iter().zip(outputs) {
                let _ = sender.send(Ok(output));
            }
        }
        Err(failure) => {
            for sender in senders {
                let _ = sender.send(Err(failure.clone()));
            }
        }
    }
}
