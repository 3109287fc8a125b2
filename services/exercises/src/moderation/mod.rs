//! "Report this question", and what admins do with the reports.

mod handler;
mod reports;
pub mod store;
mod withdrawals;

pub use self::handler::ModerationHandler;
pub use self::reports::Reports;
pub use self::withdrawals::Withdrawals;
