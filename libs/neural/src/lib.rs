//! The parts of a transformer that the proofreader's and the recogniser's models share, and fetching their files.

pub mod hub;
pub mod layers;
pub mod linear;
pub mod matrix;
pub mod tensors;
