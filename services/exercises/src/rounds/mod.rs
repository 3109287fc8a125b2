//! Starting rounds, and taking turns in them.

mod handler;
mod plays;
mod source;
mod start;
pub mod store;
mod turn_key;
mod turn_store;
mod turns;
mod view;

pub use self::handler::PracticeHandler;
pub use self::source::Source;
pub use self::start::Starter;
pub use self::turn_key::TurnKey;
pub use self::turn_store::TurnStore;
pub use self::turns::{TurnReply, Turns};
pub use self::view::RoundView;
