//! The running totals that an event adds to. A facet says what is summed over, such as days.

use fallweise_proto::statistics::internal::v1::PracticeEvent;
use jiff::civil::Date;

/// Keyed by the local date.
pub const DAY: &str = "day";
/// Keyed by the type of exercise.
pub const TYPE: &str = "type";
/// A cell of the mastery table, keyed by the numbers of case and gender.
pub const CELL: &str = "cell";
/// Keyed by the expected and the given form, and under `CONFUSION_RULE` also by the rule.
pub const CONFUSION: &str = "confusion";
pub const CONFUSION_RULE: &str = "confusion-rule";

const MAX_KEY_BYTES: usize = 400;

/// Names one of a learner's running totals.
pub struct TotalId {
    pub facet: &'static str,
    /// Its parts are separated by spaces: `dem den` is the confusion of an expected *dem* with *den*.
    pub key: String,
}

pub fn totals_of(event: &PracticeEvent, day: Date) -> Vec<TotalId> {
    let mut totals =
        vec![TotalId { facet: DAY, key: day.to_string() }, TotalId { facet: TYPE, key: event.type_id.clone() }];
    let Some(attempt) = &event.attempt else { return totals };
    let has_case_and_gender = attempt.case > 0 && attempt.gender > 0;
    if event.try_number == 1 && has_case_and_gender {
        totals.push(TotalId { facet: CELL, key: format!("{} {}", attempt.case, attempt.gender) });
    }
    if attempt.confused {
        let pair = format!("{} {}", attempt.expected, attempt.given);
        totals.push(TotalId { facet: CONFUSION_RULE, key: format!("{pair} {}", attempt.rule_id) });
        totals.push(TotalId { facet: CONFUSION, key: pair });
    }
    totals.retain(|total| total.key.len() <= MAX_KEY_BYTES);
    totals
}
