//! The exercises with a learner's progress, their lessons, and where to go on.

mod handler;
mod lessons;
mod progress;
mod store;

pub use self::handler::CatalogueHandler;
pub use self::lessons::LessonHandler;
pub use self::progress::{Overview, Progress};
