//! The rules of a round. Nothing here knows a message, a database or a clock.
//!
//! A [`round::Round`] holds [`question::Question`]s, and a [`policy::Policy`] says how it behaves.
//! [`turn::apply`] grades one move and returns all that it changes.

pub mod answer;
pub mod card;
pub mod event;
pub mod explanation;
pub mod feedback;
pub mod grading;
pub mod items;
pub mod key;
pub mod placement;
pub mod policy;
pub mod question;
pub mod round;
pub mod schedule;
pub mod setting;
pub mod shown;
pub mod state;
pub mod turn;
pub mod verdict;
pub mod writing;
