//! The outbox during an outage, and with a row that its receiver refuses.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use fallweise_runtime::outbox::{Receiver, Undelivered, deliver_batch, enqueue};
use sqlx::PgPool;

/// Refuses any batch with a 13 in it.
#[derive(Default)]
struct Numbers {
    down: AtomicBool,
    received: Mutex<Vec<u32>>,
}

impl Receiver for Numbers {
    type Message = u32;
    const DESTINATION: &'static str = "numbers";
    const BATCH_SIZE: i64 = 100;

    async fn deliver(&self, batch: Vec<u32>) -> Result<(), Undelivered> {
        if self.down.load(Ordering::SeqCst) {
            return Err(Undelivered::ReceiverDown("down".into()));
        }
        if batch.contains(&13) {
            return Err(Undelivered::Refused("unlucky".into()));
        }
        self.received.lock().unwrap().extend(batch);
        Ok(())
    }
}

#[sqlx::test(migrations = "../../services/exercises/migrations")]
async fn rows_wait_out_an_outage_and_a_refused_one_blocks_nothing(pool: PgPool) {
    for number in 10..20 {
        enqueue::<Numbers>(&pool, &number).await.unwrap();
    }
    let receiver = Numbers { down: true.into(), ..Numbers::default() };
    assert!(deliver_batch(&pool, &receiver).await.is_err());

    receiver.down.store(false, Ordering::SeqCst);
    let (first, second) = tokio::join!(deliver_batch(&pool, &receiver), deliver_batch(&pool, &receiver));
    assert_eq!(first.unwrap() + second.unwrap(), 10);
    let mut received = receiver.received.lock().unwrap().clone();
    received.sort_unstable();
    assert_eq!(received, [10, 11, 12, 14, 15, 16, 17, 18, 19]);

    let parked: Vec<String> = sqlx::query_scalar("SELECT parked_because FROM outbox").fetch_all(&pool).await.unwrap();
    assert_eq!(parked, ["unlucky"]);
    assert_eq!(deliver_batch(&pool, &receiver).await.unwrap(), 0);
}
