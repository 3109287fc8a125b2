//! What every Fallweise process shares: configuration, access, errors, telemetry, health, shutdown and the outbox.

pub mod access;
pub mod batch;
pub mod cache;
pub mod clock;
pub mod database;
pub mod failure;
pub mod gate;
pub mod input;
mod learner;
pub mod message;
pub mod metrics;
pub mod objects;
pub mod outbox;
pub mod page;
pub mod peer;
pub mod process;
pub mod production;
pub mod redis_link;
mod replicas;
pub mod secret;
pub mod server;
pub mod token;
pub mod traces;

pub use failure::{Failure, Result};

/// What a unary handler returns.
pub type Reply<T> = std::result::Result<tonic::Response<T>, tonic::Status>;
