//! The reasons and rules that drills and the proofreader both give.

pub mod gender;
pub mod verb;
