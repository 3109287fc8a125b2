//! The one place where the domain's types become the messages of the API, and requests become the domain's types.

pub mod card;
pub mod catalogue;
pub mod course;
pub mod errors;
pub mod event;
pub mod explanation;
pub mod material;
pub mod proofreading;
pub mod question;
pub(crate) mod records;
pub mod request;
pub mod round;
pub(crate) mod saved_word;
pub mod verdict;
pub mod word_list;
pub(crate) mod writing;
