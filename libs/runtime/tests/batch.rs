//! Which calls share a statement, and whom a faulty one affects.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::batch::{Batcher, Job};
use futures_util::future::join_all;
use sqlx::PgPool;
use uuid::Uuid;

/// Answers with 60 divided by its number, and the size of its batch.
struct Divide {
    owner: u128,
    by: i32,
}

#[derive(Debug, PartialEq)]
struct Answer {
    quotient: i32,
    batch_size: usize,
}

impl Job for Divide {
    type Output = Answer;

    fn owner(&self) -> Uuid {
        Uuid::from_u128(self.owner)
    }

    async fn run(pool: &PgPool, jobs: &[Self]) -> sqlx::Result<Vec<Self::Output>> {
        let divisors = Vec::from_iter(jobs.iter().map(|job| job.by));
        let quotients = sqlx::query_scalar("SELECT 60 / n FROM unnest($1) n").bind(divisors).fetch_all(pool).await?;
        Ok(quotients.into_iter().map(|quotient| Answer { quotient, batch_size: jobs.len() }).collect())
    }
}

async fn at_once(pool: PgPool, jobs: Vec<Divide>) -> Vec<Result<Answer, ErrorReason>> {
    let batcher = Batcher::start(pool);
    let outputs = join_all(jobs.into_iter().map(|job| batcher.run(job))).await;
    outputs.into_iter().map(|output| output.map_err(|failure| failure.reason)).collect()
}

#[sqlx::test(migrations = false)]
async fn calls_share_a_statement_unless_they_share_an_owner(pool: PgPool) {
    let jobs = vec![
        Divide { owner: 9, by: 1 },
        Divide { owner: 2, by: 2 },
        Divide { owner: 9, by: 3 },
        Divide { owner: 5, by: 4 },
    ];
    let outputs = at_once(pool, jobs).await;
    assert_eq!(
        outputs,
        [
            Ok(Answer { quotient: 60, batch_size: 3 }),
            Ok(Answer { quotient: 30, batch_size: 3 }),
            Ok(Answer { quotient: 20, batch_size: 1 }),
            Ok(Answer { quotient: 15, batch_size: 3 })
        ]
    );
}

#[sqlx::test(migrations = false)]
async fn a_faulty_job_fails_alone(pool: PgPool) {
    let jobs = vec![Divide { owner: 1, by: 5 }, Divide { owner: 2, by: 0 }, Divide { owner: 3, by: 6 }];
    let outputs = at_once(pool, jobs).await;
    assert_eq!(
        outputs,
        [
            Ok(Answer { quotient: 12, batch_size: 1 }),
            Err(ErrorReason::Internal),
            Ok(Answer { quotient: 10, batch_size: 1 })
        ]
    );
}
