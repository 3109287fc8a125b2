//! An answer that is a whole clause.

use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::sentence::{self, Judgement};

use super::graded::Graded;
use super::{copied, forms};
use crate::items::ReviewItems;
use crate::key::SentenceKey;
use crate::shown::SentenceTask;
use crate::verdict::Assessment;

pub fn grade(key: &SentenceKey, items: &ReviewItems, task: &SentenceTask, given: String) -> Graded<'static> {
    let mut explanations = Vec::new();
    for reading in copied::readings(&given, &[task.before.clone(), task.after.clone()]) {
        match sentence::judge(&key.patterns, &reading) {
            Judgement::Right { mut words, has_written_order } => {
                // The note is about nouns, and a first word has its capital for another reason.
                if let Some(first) = words.first_mut().filter(|_| task.before.is_empty()) {
                    first.lacks_capital = false;
                }
                let mut notes: Vec<_> = words.iter().flat_map(forms::notes_on).collect();
                if !has_written_order {
                    notes.push(because(ReasonKind::NoteOtherOrder));
                }
                return Graded::right(Assessment { given, notes, ..Assessment::default() });
            }
            Judgement::Wrong(found) => explanations.push(foreseen_causes(key, &reading).unwrap_or(found)),
        }
    }
    // A reading that drops too many words, or too few, shows as missing or strange words. The shortest comes last.
    let causes = explanations.into_iter().rev().min_by_key(|causes| word_count_faults(causes)).unwrap_or_default();
    let missed = items.blamed_for(&causes);
    Graded::Wrong(Assessment { given, causes, missed, ..Assessment::default() })
}

fn word_count_faults(causes: &[Cause]) -> usize {
    let kinds = [CauseKind::WordMissing, CauseKind::WordNotWanted, CauseKind::OtherSentence];
    causes.iter().filter(|cause| kinds.contains(&cause.kind)).count()
}

fn foreseen_causes(key: &SentenceKey, typed: &str) -> Option<Vec<Cause>> {
    let mistake = key.mistakes.iter().find(|mistake| sentence::contains(typed, &mistake.form))?;
    Some(mistake.causes.clone())
}
