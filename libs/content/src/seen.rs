//! When a learner last saw each frame.

use std::collections::HashMap;

/// Stands for a frame's id in a learner's history. It is stored, so the way it is made never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameMark(pub i32);

impl FrameMark {
    pub fn of_question(question_id: &str) -> Self {
        let mut parts = question_id.split('/');
        let exercise_id = parts.next().unwrap_or_default();
        Self::of(exercise_id, parts.next().unwrap_or_default())
    }

    pub(crate) fn of(exercise_id: &str, frame: &str) -> Self {
        Self(crc32fast::hash(format!("{exercise_id}/{frame}").as_bytes()).cast_signed())
    }
}

#[derive(Default)]
pub struct SeenFrames {
    rounds: usize,
    last_round_of: HashMap<FrameMark, usize>,
}

impl SeenFrames {
    /// The rounds are added from the oldest on.
    pub fn add_round(&mut self, frames: impl IntoIterator<Item = FrameMark>) {
        self.rounds += 1;
        self.last_round_of.extend(frames.into_iter().map(|frame| (frame, self.rounds)));
    }

    /// Greater for a later round.
    pub(crate) fn last_round(&self, frame: FrameMark) -> Option<usize> {
        self.last_round_of.get(&frame).copied()
    }
}
