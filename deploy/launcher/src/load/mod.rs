//! Simulated learners on a throwaway installation, for the benchmark and for the fault test.

pub mod bench;
mod browser;
pub mod chaos;
mod installation;
mod learner;
mod length;

pub use length::Length;
