//! The course from zero: units whose steps teach, and then ask. `docs/course.md` gives the format.

mod audit;
pub(crate) mod build;
pub(crate) mod file;
mod inflections;
mod piece;
pub mod progress;
mod start;
pub mod step;
pub(crate) mod syllabus;
mod tokens;
pub mod unit;
mod word;
mod word_parts;
