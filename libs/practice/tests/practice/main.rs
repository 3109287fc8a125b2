mod grading;
mod player;
mod policies;
mod schedule;
