//! Mail and text messages: what they say, and how they leave.

mod channels;
pub mod erasure;
mod mailer;
mod refusals;
mod sender;
mod sms;
mod store;
mod templates;

pub use self::channels::Channels;
pub use self::mailer::Mailer;
pub use self::sender::MailSender;
pub use self::sms::SmsSender;
pub use self::templates::{OPERATOR_SUBJECT, Template, Templates, about_account};
