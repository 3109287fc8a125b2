//! Hearing a learner's recording.

mod handler;
mod job;
mod loading;
mod queue;

pub use self::handler::RecognitionHandler;
pub use self::loading::RecognitionConfig;
