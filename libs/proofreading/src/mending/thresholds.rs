//! How sure the model must be. Each is a probability, and was set on sentences that were held out from training.

/// A sentence with one place this doubtful is marked, and one with two is mended. A right sentence seldom has any.
pub const ALARM: f32 = 0.85;
/// An edit this likely is reason enough to mend its sentence.
pub const CERTAIN_EDIT: f32 = 0.85;
/// In a sentence that is being mended, an edit this likely is made.
pub const LIKELY_EDIT: f32 = 0.65;
/// In a sentence that is marked or mended, a place this doubtful is marked.
pub const MARK: f32 = 0.6;
/// An edit is not shown if its place is still this doubtful afterwards.
pub const STILL_WRONG: f32 = 0.5;
/// Enough for a mark, but not for the alarm.
pub const DOUBT_OF_A_RARE_NOUN: f32 = 0.7;
/// A rule that has exceptions holds where the model has this much doubt.
pub const SUPPORT_FOR_RULE: f32 = 0.1;
/// The same for a rule that right sentences often match.
pub const SUPPORT_FOR_WEAK_RULE: f32 = 0.4;
/// Only the model's surest edits outrank a rule, or a hunch that it has confirmed.
pub const CONFIDENCE_OF_A_RULE: f32 = 0.92;
/// An edit that only the sense asks for is made in a faulty sentence, but does not prove one faulty.
pub const CONFIDENCE_OF_SENSE: f32 = 0.8;
