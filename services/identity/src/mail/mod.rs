//! Mail and text messages: what they say, and how they leave.

pub mod erasure;
mod letters;
mod refusals;
mod sender;
mod sms;

pub use letters::{Letter, Letters, about_account};
pub use sender::MailSender;
pub use sms::SmsSender;
