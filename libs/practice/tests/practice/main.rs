mod grading;
mod player;
mod policies;
mod schedule;
mod writing;
