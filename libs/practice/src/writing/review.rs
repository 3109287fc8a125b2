//! A mistake makes its rule due in the review, and dismissing the finding takes that back.

use std::collections::{BTreeSet, HashMap};

use fallweise_german::rule::RuleId;
use jiff::Timestamp;

use crate::schedule::{self, InvalidMemory, Scheduled};

/// A learner's entries, by their item.
pub type Schedule = HashMap<RuleId, Scheduled>;

/// An item that a text has made due.
#[derive(Clone, Debug, PartialEq)]
pub struct ScheduledMistake {
    pub item: RuleId,
    pub scheduled_at: Timestamp,
    /// The item's entry until then.
    pub before: Option<Scheduled>,
}

#[derive(Debug, PartialEq)]
pub enum ItemChange {
    Set(Scheduled),
    Remove(RuleId),
}

/// Makes `scheduled` hold exactly the `missed` items, and returns what that changes. A text counts against an item once.
pub fn reconcile(
    scheduled: &mut Vec<ScheduledMistake>,
    missed: &BTreeSet<RuleId>,
    schedule: &Schedule,
    now: Timestamp,
) -> Result<Vec<ItemChange>, InvalidMemory> {
    let mut changes = Vec::new();
    for taken_back in scheduled.extract_if(.., |mistake| !missed.contains(&mistake.item)) {
        // What the learner has shown since then stands.
        let is_untouched =
            schedule.get(&taken_back.item).is_some_and(|entry| entry.memory.reviewed_at == taken_back.scheduled_at);
        if is_untouched {
            changes.push(taken_back.before.map_or(ItemChange::Remove(taken_back.item), ItemChange::Set));
        }
    }
    for item in missed {
        if scheduled.iter().all(|mistake| mistake.item != *item) {
            let before = schedule.get(item);
            changes.push(ItemChange::Set(schedule::forgotten(item, before.map(|entry| &entry.memory), now)?));
            scheduled.push(ScheduledMistake { item: item.clone(), scheduled_at: now, before: before.cloned() });
        }
    }
    Ok(changes)
}
