//! The exercises service. Each folder is one feature, with its handler and its store.
//! The rules are in `libs/practice` and `libs/content`; [`wire`] and [`storage`] convert their types.

pub mod allowance;
mod analyzer;
pub mod catalogue;
pub mod content;
mod demo;
mod erasure;
pub mod features;
mod learner;
mod library;
mod moderation;
mod review;
pub mod rounds;
pub mod saved_words;
pub mod speech;
pub mod statistics;
pub mod storage;
pub mod tools;
pub mod wire;
mod writing;
