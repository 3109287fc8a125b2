//! The dictionary's pages and search, and meanings beyond the lexicon.

mod handler;
mod outside;
mod wire;

pub use self::handler::DictionaryHandler;
pub use self::outside::{Outside, OutsideConfig};
pub use self::wire::reading;
