//! Spoken German: MP3 clips, made on demand and kept in the object store.

mod cast;
mod clips;
mod engines;
pub mod folders;
mod handler;
mod install;
mod sayings;
mod speaker;

pub use self::cast::{Cast, CastConfig};
pub use self::clips::Clips;
pub use self::sayings::Sayings;
pub use self::speaker::{FALLBACK_VOICE, Speaker, SpeechConfig};
