//! The current time, from a source that tests can set.

use std::sync::{Arc, Mutex};

use jiff::Timestamp;

/// The system's time, unless a test has set another.
#[derive(Clone, Default)]
pub struct Clock(Arc<Mutex<Option<Timestamp>>>);

impl Clock {
    #[allow(clippy::disallowed_methods)]
    pub fn now(&self) -> Timestamp {
        self.0.lock().expect("no holder panics").unwrap_or_else(Timestamp::now)
    }

    pub fn set(&self, time: Timestamp) {
        *self.0.lock().expect("no holder panics") = Some(time);
    }
}

/// The time as a message's field, cut to whole seconds.
pub fn to_proto(time: Timestamp) -> Option<prost_types::Timestamp> {
    Some(prost_types::Timestamp { seconds: time.as_second(), nanos: 0 })
}
