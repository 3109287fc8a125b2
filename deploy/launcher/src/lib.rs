//! Starts, watches and stops the product's processes on one machine.

pub mod backup;
pub mod data;
mod databases;
mod health;
pub mod hot_reload;
pub mod lifetime;
mod ports;
mod postgres;
pub mod postgres_client;
pub mod processes;
pub mod secrets;
pub mod settings;
mod snapshots;
pub mod stack;
mod supervisor;
