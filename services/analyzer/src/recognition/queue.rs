//! Shares the model among learners. They take turns passage by passage, so a talk holds up no sentence for long.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use uuid::Uuid;

const PLACES: usize = 8;
/// The lowest priority, so that answers to drills on the same machine come first.
const NICENESS: i32 = 19;

pub struct Queue {
    learners: Mutex<HashSet<Uuid>>,
    /// The model uses every core, so one passage runs at a time. Turns are given in the order of asking.
    turn: Arc<Semaphore>,
    threads: Arc<ThreadPool>,
}

/// A learner's place, which is free again once this is dropped.
pub struct Place {
    queue: Arc<Queue>,
    learner_id: Uuid,
}

pub struct Turn {
    permit: OwnedSemaphorePermit,
    threads: Arc<ThreadPool>,
}

impl Queue {
    pub fn new() -> anyhow::Result<Arc<Self>> {
        let threads = ThreadPoolBuilder::new().start_handler(|_| yield_to_others()).build()?;
        Ok(Arc::new(Self { learners: Mutex::default(), turn: Arc::new(Semaphore::new(1)), threads: Arc::new(threads) }))
    }

    pub fn join(self: &Arc<Self>, learner_id: Uuid) -> Result<Place> {
        let mut learners = self.learners();
        if learners.contains(&learner_id) {
            return Err(ErrorReason::TooManyRequests.into());
        }
        if learners.len() >= PLACES {
            return Err(ErrorReason::RecogniserBusy.into());
        }
        learners.insert(learner_id);
        Ok(Place { queue: self.clone(), learner_id })
    }

    fn learners(&self) -> MutexGuard<'_, HashSet<Uuid>> {
        self.learners.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Only on Linux does each thread have a priority of its own.
fn yield_to_others() {
    if cfg!(target_os = "linux")
        && let Err(error) = rustix::process::nice(NICENESS)
    {
        tracing::debug!(%error, "the recogniser keeps its priority");
    }
}

impl Place {
    pub fn must_wait(&self) -> bool {
        self.queue.turn.available_permits() == 0
    }

    pub async fn turn(&self) -> Result<Turn> {
        let permit = self.queue.turn.clone().acquire_owned().await.map_err(Failure::internal)?;
        Ok(Turn { permit, threads: self.queue.threads.clone() })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.queue.learners().remove(&self.learner_id);
    }
}

impl Turn {
    /// The turn lasts until the work ends, even if its caller has given up.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let running = tokio::task::spawn_blocking(move || {
            let _permit = self.permit;
            self.threads.install(work)
        });
        running.await.map_err(Failure::internal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(queue: &Arc<Queue>, learner_id: Uuid) -> Option<ErrorReason> {
        queue.join(learner_id).err().map(|failure| failure.reason)
    }

    #[test]
    fn each_learner_has_one_place_until_they_leave() {
        let queue = Queue::new().unwrap();
        let mut places: Vec<Place> = (0..PLACES).map(|_| queue.join(Uuid::new_v4()).unwrap()).collect();
        assert_eq!(refusal(&queue, places[0].learner_id), Some(ErrorReason::TooManyRequests));
        assert_eq!(refusal(&queue, Uuid::new_v4()), Some(ErrorReason::RecogniserBusy));
        let left = places.pop().unwrap().learner_id;
        assert_eq!(refusal(&queue, left), None);
    }

    #[tokio::test]
    async fn a_sentence_waits_for_one_passage_of_a_talk() {
        let queue = Queue::new().unwrap();
        let order = Mutex::new(String::new());
        let speak = async |name: char, passages: usize| {
            let place = queue.join(Uuid::new_v4()).unwrap();
            for _ in 0..passages {
                let turn = place.turn().await.unwrap();
                tokio::task::yield_now().await;
                order.lock().unwrap().push(name);
                turn.run(|| ()).await.unwrap();
            }
        };
        tokio::join!(speak('t', 3), speak('s', 1));
        assert_eq!(*order.lock().unwrap(), "tstt");
    }
}
