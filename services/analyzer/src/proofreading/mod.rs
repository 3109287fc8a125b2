//! Proofreading: with the model where it is there and has time, and otherwise with the rules.

mod engine;
mod handler;
mod loading;
mod wire;

pub use self::engine::Engine;
pub use self::handler::ProofreadingHandler;
