//! The mistakes that real learners made with each word, to be made again in other sentences.

use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::alignment::{Step, align};
use crate::labels::{Change, FUNCTION_WORDS, Insertion};
use crate::training::labelling::Labels;
use crate::words::is_punctuation;

/// Keeps a word that was seen once, and wrong, from being wrong every time.
const PRIOR_RIGHT_USES: f64 = 8.0;

#[derive(Default)]
struct Record {
    uses: u32,
    /// What stood in the word's place each time that it was wrong: nothing, or one or two words.
    mistakes: Vec<Vec<String>>,
}

#[derive(Default)]
pub struct Habits(HashMap<String, Record>);

impl Habits {
    /// Leaves out changes of wording and order, which are no mistakes in another sentence.
    pub fn learn(&mut self, faulty: &[String], right: &[String], labels: &Labels) {
        for word in right {
            self.0.entry(word.clone()).or_default().uses += 1;
        }
        let steps = align(faulty, right);
        let is_kept = |position: usize| match steps.get(position) {
            Some(Step::Pair { old, .. }) => labels.changes[*old] == Change::Keep,
            other => other.is_none(),
        };
        for (position, step) in steps.iter().enumerate() {
            let stands_alone = is_kept(position.wrapping_sub(1)) && is_kept(position + 1);
            match (*step, steps.get(position + 1)) {
                (Step::Pair { old, new }, _) if is_slip_of_form(labels.changes[old], stands_alone) => {
                    self.note(&right[new], &faulty[old..=old]);
                }
                (Step::Join { old, new }, _) => self.note(&right[new], &faulty[old..old + 2]),
                (Step::Insert { before, new }, _)
                    if stands_alone && matches!(labels.insertions[before], Insertion::Word(_)) =>
                {
                    self.note(&right[new], &[]);
                }
                (Step::Delete { old }, Some(Step::Pair { new, .. })) if stands_alone => {
                    let is_extra =
                        labels.changes[old] == Change::Delete && FUNCTION_WORDS.contains(&faulty[old].as_str());
                    if is_extra {
                        self.note(&right[*new], &faulty[old..old + 2]);
                    }
                }
                _ => {}
            }
        }
    }

    fn note(&mut self, right_word: &str, written: &[String]) {
        // Whether a sentence ends in a full stop or an exclamation mark is its writer's choice.
        if is_punctuation(right_word) && right_word != "," {
            return;
        }
        self.0.entry(right_word.to_owned()).or_default().mistakes.push(written.to_vec());
    }

    /// The more often learners got a word wrong, the likelier it is the one.
    pub fn with_mistake(&self, mut words: Vec<String>, rng: &mut StdRng) -> Vec<String> {
        let records: Vec<(usize, &Record)> =
            words.iter().enumerate().filter_map(|(index, word)| Some((index, self.0.get(word)?))).collect();
        let rate =
            |(_, record): &(usize, &Record)| record.mistakes.len() as f64 / (f64::from(record.uses) + PRIOR_RIGHT_USES);
        if let Ok((index, record)) = records.choose_weighted(rng, rate)
            && let Some(written) = record.mistakes.choose(rng)
        {
            words.splice(*index..=*index, written.iter().cloned());
        }
        words
    }
}

fn is_slip_of_form(change: Change, stands_alone: bool) -> bool {
    match change {
        Change::Keep | Change::Other | Change::Move | Change::DetachPrefix => false,
        Change::Respell | Change::Capitalise | Change::Lowercase => true,
        _ => stands_alone,
    }
}
