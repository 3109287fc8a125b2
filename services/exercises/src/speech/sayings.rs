//! Speaks any short text. It may be a learner's own, so its clip is kept only in memory, and not for long.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use bytes::Bytes;
use fallweise_german::spoken::spell_out;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use moka::sync::Cache;

use super::speaker::Speaker;

pub const MAX_SAID_CHARACTERS: usize = 300;
const CACHE_BYTES: u64 = 16 << 20;
const KEPT_FOR: Duration = Duration::from_hours(1);
const TRAFFIC_WINDOW: Duration = Duration::from_mins(1);
const MAX_COUNTED_CALLERS: u64 = 100_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Listener {
    Learner(uuid::Uuid),
    /// By their network address.
    Visitor(String),
}

impl Listener {
    /// The new texts that each replica speaks for them in a minute.
    fn limit(&self) -> u32 {
        match self {
            Self::Learner(_) => 120,
            Self::Visitor(_) => 30,
        }
    }
}

pub struct Sayings {
    /// By voice and text.
    clips: Cache<(String, String), Bytes>,
    traffic: Cache<Listener, Arc<AtomicU32>>,
}

impl Default for Sayings {
    fn default() -> Self {
        let clips = Cache::builder().max_capacity(CACHE_BYTES).weigher(|_, mp3: &Bytes| mp3.len() as u32);
        let traffic = Cache::builder().max_capacity(MAX_COUNTED_CALLERS).time_to_live(TRAFFIC_WINDOW);
        Self { clips: clips.time_to_live(KEPT_FOR).build(), traffic: traffic.build() }
    }
}

impl Sayings {
    pub async fn mp3(&self, speaker: &Speaker, written: &str, listener: Listener) -> Result<Bytes> {
        let text = spell_out(written);
        if let Some(kept) = self.clips.get(&(speaker.voice(), text.clone())) {
            return Ok(kept);
        }
        let earlier_calls = self.traffic.get_with_by_ref(&listener, Arc::default).fetch_add(1, Ordering::Relaxed);
        // Visitors get only the first places in the queue, so they cannot crowd a learner's dictation out.
        let must_yield = matches!(listener, Listener::Visitor(_)) && speaker.is_busy();
        if earlier_calls >= listener.limit() || must_yield {
            return Err(ErrorReason::TooManyRequests.into());
        }
        let spoken = speaker.speak(text.clone()).await?;
        self.clips.insert((spoken.voice, text), spoken.mp3.clone());
        Ok(spoken.mp3)
    }
}
