//! Reads and checks the content files, and makes questions, rounds and lessons from them.
//! The caller supplies the files and the randomness, so nothing here does I/O.

pub mod audit;
pub mod catalogue;
pub mod contrast;
pub mod course;
pub mod drill_round;
pub mod drills;
mod even_keys;
pub mod exercise;
mod ids;
pub mod lesson;
pub mod load;
pub mod material;
pub mod met;
mod path;
pub mod placement;
pub mod progress;
pub mod provenance;
pub mod review;
pub mod saved;
pub mod sayings;
pub mod scenarios;
pub mod seen;
mod tables;
pub mod writing;
