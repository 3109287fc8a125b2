//! The words that a learner wants to keep.

mod anki;
mod handler;
pub mod store;

pub use self::handler::SavedWordHandler;
