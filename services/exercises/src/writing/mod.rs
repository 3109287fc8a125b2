//! The learner's own texts: drafts, checks, and what their mistakes lead to.

mod coach;
mod handler;
mod progress;
mod reports;
mod store;

pub use self::coach::{Coach, WritingView};
pub use self::handler::WritingHandler;
pub use self::progress::Progress;
pub use self::reports::FindingReport;
pub use self::store::Summary;
