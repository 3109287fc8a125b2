//! The daily reminder: its setting, and the mails.

mod rules;
mod sending;
mod settings;
mod store;

pub use self::sending::ReminderSender;
pub use self::settings::Reminders;
