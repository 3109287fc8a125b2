//! The exercises with a learner's progress, their lessons, and where to go on.

mod course;
mod handler;
mod lessons;
mod progress;
mod public_lessons;
mod sayings;
mod store;

pub use self::course::CourseHandler;
pub use self::handler::CatalogueHandler;
pub use self::lessons::LessonHandler;
pub use self::progress::{Overview, Progress};
pub use self::public_lessons::PublicLessonHandler;
pub use self::sayings::SayingHandler;
