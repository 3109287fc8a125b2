//! Live updates. One subscription to Redis feeds every open stream, so a stream costs no connection to a service.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fallweise_proto::bff::v1::WatchHomeResponse;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::metrics::OPEN_STREAMS;
use fallweise_runtime::{Failure, Result, process};
use futures_util::StreamExt;
use tokio::sync::watch;
use tonic::codegen::BoxStream;
use uuid::Uuid;

use crate::session::Sessions;

const HEARTBEAT: Duration = Duration::from_secs(30);
const RECONNECT_PAUSE: Duration = Duration::from_secs(1);
const MAX_STREAMS: usize = 20_000;
const MAX_STREAMS_PER_LEARNER: usize = 200;

pub struct Live {
    sessions: Sessions,
    /// One sender for each learner with an open stream, or `None` without Redis.
    /// Dropping a sender ends its streams, whose browsers then reconnect.
    senders: Mutex<Option<HashMap<Uuid, watch::Sender<()>>>>,
}

/// One browser's stream. It counts against the limits until it is dropped.
struct OpenStream {
    live: Arc<Live>,
    learner_id: Uuid,
    changes: watch::Receiver<()>,
}

impl OpenStream {
    /// After a reconnection to Redis, the learner's sender may be a newer one that feeds other streams.
    fn is_last_receiver_of(&self, sender: &watch::Sender<()>) -> bool {
        sender.receiver_count() == 1 && sender.subscribe().same_channel(&self.changes)
    }
}

impl Drop for OpenStream {
    fn drop(&mut self) {
        OPEN_STREAMS.dec();
        let mut guard = self.live.senders.lock().expect("no holder panics");
        let Some(senders) = guard.as_mut() else { return };
        let is_last = senders.get(&self.learner_id).is_some_and(|sender| self.is_last_receiver_of(sender));
        if is_last {
            senders.remove(&self.learner_id);
        }
    }
}

impl Live {
    pub fn start(sessions: Sessions) -> Arc<Self> {
        let live = Arc::new(Self { sessions, senders: Mutex::default() });
        let relay = live.clone();
        tokio::spawn(async move {
            tokio::select! {
                () = relay.relay_changes() => {}
                () = process::stop_requested() => relay.end_and_refuse_streams(),
            }
        });
        live
    }

    fn accept_streams(&self) {
        *self.senders.lock().expect("no holder panics") = Some(HashMap::new());
    }

    fn end_and_refuse_streams(&self) {
        *self.senders.lock().expect("no holder panics") = None;
    }

    /// Passes the announcements in Redis on to the streams, and subscribes again whenever the connection ends.
    async fn relay_changes(&self) {
        loop {
            if let Ok(changes) = self.sessions.cache.changes().await {
                self.accept_streams();
                let mut changes = std::pin::pin!(changes);
                while let Some(learner_ids) = changes.next().await {
                    self.notify(&learner_ids);
                }
                self.end_and_refuse_streams();
            }
            tokio::time::sleep(RECONNECT_PAUSE).await;
        }
    }

    fn notify(&self, learner_ids: &[Uuid]) {
        let guard = self.senders.lock().expect("no holder panics");
        let Some(senders) = guard.as_ref() else { return };
        for sender in learner_ids.iter().filter_map(|id| senders.get(id)) {
            sender.send_replace(());
        }
    }

    fn open_stream(self: Arc<Self>, learner_id: Uuid) -> Result<OpenStream> {
        // Half of the file descriptors stay free for calls.
        let max_streams = MAX_STREAMS.min(process::open_file_limit() / 2);
        if OPEN_STREAMS.get() as usize >= max_streams {
            return Err(ErrorReason::Unavailable.into());
        }
        let mut guard = self.senders.lock().expect("no holder panics");
        let senders = guard.as_mut().ok_or(ErrorReason::Unavailable)?;
        let sender = senders.entry(learner_id).or_default();
        if sender.receiver_count() >= MAX_STREAMS_PER_LEARNER {
            return Err(ErrorReason::TooManyRequests.into());
        }
        OPEN_STREAMS.inc();
        Ok(OpenStream { live: self.clone(), learner_id, changes: sender.subscribe() })
    }

    /// Sends a message for each change, and a heartbeat that also checks whether the sign-in still holds.
    pub fn watch(self: Arc<Self>, learner_id: Uuid, secret: String) -> Result<BoxStream<WatchHomeResponse>> {
        let opened = self.open_stream(learner_id)?;
        Ok(Box::pin(async_stream::try_stream! {
            // The block takes the whole value, so that it is dropped when the browser leaves.
            let mut stream = opened;
            let mut heartbeats = tokio::time::interval(HEARTBEAT);
            loop {
                let changed = tokio::select! {
                    change = stream.changes.changed() => change.map(|()| true),
                    _ = heartbeats.tick() => Ok(false),
                };
                let changed = changed.map_err(|_| Failure::from(ErrorReason::Unavailable))?;
                // An outage of identity signs nobody out.
                let is_signed_out = !changed && Box::pin(stream.live.sessions.token(&secret)).await == Ok(None);
                if is_signed_out {
                    Err(Failure::from(ErrorReason::SessionMissing))?;
                }
                yield WatchHomeResponse { changed };
            }
        }))
    }
}
