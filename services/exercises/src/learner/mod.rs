//! What this service knows of a learner: their preferences, and their history for the export.

mod handler;
pub mod history;
pub mod preferences;

pub use self::handler::LearnerHandler;
