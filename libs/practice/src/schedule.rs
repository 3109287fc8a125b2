//! The review schedule: which items an answer says something about, and when FSRS has each due again.

use std::collections::HashMap;
use std::sync::LazyLock;

use fallweise_german::rule::RuleId;
use fsrs::{FSRS, MemoryState};
use jiff::{SignedDuration, Timestamp};

use crate::items::ReviewItems;
use crate::verdict::Verdict;

/// An item is due when the chance of recalling it has fallen to this.
const RETENTION: f32 = 0.9;
const DAY: SignedDuration = SignedDuration::from_hours(24);
/// After a few misses FSRS gives hours, but what was just recalled is not worth asking again on the same day.
const MIN_INTERVAL_DAYS: f32 = 1.0;
const MAX_INTERVAL_DAYS: f32 = 730.0;

/// A learner's memory of one item, as FSRS models it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub stability: f32,
    pub difficulty: f32,
    pub reviewed_at: Timestamp,
}

pub type Memories = HashMap<RuleId, Memory>;

#[derive(Clone, Debug, PartialEq)]
pub struct Scheduled {
    pub item: RuleId,
    pub memory: Memory,
    pub due_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("FSRS refused a stored memory: {0}")]
pub struct InvalidMemory(String);

#[derive(Clone, Copy)]
enum Recall {
    Recalled,
    Forgotten,
}

/// The entries of the schedule that a first answer changes.
pub(crate) fn reschedule(
    items: &ReviewItems,
    verdict: &Verdict,
    memories: &Memories,
    round_began: Timestamp,
    now: Timestamp,
) -> Result<Vec<Scheduled>, InvalidMemory> {
    let shows_recall = |item: &RuleId| match memories.get(item) {
        // Knowing it a minute after its explanation proves nothing, so a miss in this round stays due.
        Some(memory) => memory.reviewed_at < round_began,
        // A word fact that was never missed stays out, or review would fill with every noun that was ever seen.
        None => items.rule.as_ref() == Some(item),
    };
    let mut changes = Vec::new();
    for item in verdict.missed() {
        changes.push(review(item, memories.get(item), Recall::Forgotten, now)?);
    }
    for item in items.iter().filter(|item| verdict.is_correct() && shows_recall(item)) {
        changes.push(review(item, memories.get(item), Recall::Recalled, now)?);
    }
    Ok(changes)
}

/// The entry of an item that was missed outside a round.
pub(crate) fn forgotten(item: &RuleId, before: Option<&Memory>, now: Timestamp) -> Result<Scheduled, InvalidMemory> {
    review(item, before, Recall::Forgotten, now)
}

fn review(item: &RuleId, before: Option<&Memory>, recall: Recall, now: Timestamp) -> Result<Scheduled, InvalidMemory> {
    static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);
    let state = before.map(|memory| MemoryState { stability: memory.stability, difficulty: memory.difficulty });
    let days_since = before.map_or(0.0, |memory| now.duration_since(memory.reviewed_at).div_duration_f32(DAY).round());
    let next = MODEL.next_states(state, RETENTION, days_since as u32);
    let next = next.map_err(|error| InvalidMemory(format!("{error:?}")))?;
    let after = match recall {
        Recall::Recalled => next.good,
        Recall::Forgotten => next.again,
    };
    let due_at = match recall {
        Recall::Recalled => now + DAY.mul_f32(after.interval.clamp(MIN_INTERVAL_DAYS, MAX_INTERVAL_DAYS)),
        // Due at once, so that the learner can mend it while the explanation is fresh.
        Recall::Forgotten => now,
    };
    let memory = Memory { stability: after.memory.stability, difficulty: after.memory.difficulty, reviewed_at: now };
    Ok(Scheduled { item: item.clone(), memory, due_at })
}
