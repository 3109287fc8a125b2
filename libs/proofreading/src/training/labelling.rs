//! The labels that lead from a faulty sentence to its correction.

use crate::alignment::{Step, align};
use crate::forms::verbs;
use crate::labels::{CHANGES, Change, FUNCTION_WORDS, Insertion};
use crate::speller::{Speller, Spelling};
use crate::words::{is_capitalised, is_punctuation, with_case_of, with_small_initial};

/// A real word counts as a misspelling of another if they are at least this alike.
const MIN_LIKENESS_OF_MISSPELLING: f64 = 0.7;

pub struct Labels {
    /// One for each word.
    pub changes: Vec<Change>,
    /// One for each word, and one for the end.
    pub insertions: Vec<Insertion>,
}

/// A word of the correction that pairs with no faulty one.
struct Arrival {
    before: usize,
    word: String,
}

pub fn label(faulty: &[String], right: &[String], speller: &Speller) -> Labels {
    let mut labels =
        Labels { changes: vec![Change::Keep; faulty.len()], insertions: vec![Insertion::Nothing; faulty.len() + 1] };
    let steps = align(faulty, right);
    let arrival = |step: &Step| match *step {
        Step::Insert { before, new } => Some(Arrival { before, word: with_small_initial(&right[new]) }),
        _ => None,
    };
    let mut arrivals: Vec<Arrival> = steps.iter().filter_map(arrival).collect();
    for step in &steps {
        match *step {
            Step::Pair { old, new } => {
                // A word that comes to the front, or leaves it, changes its capital by itself.
                let changes_place = (old == 0) != (new == 0);
                let target = if changes_place { recased(&right[new], &faulty[old]) } else { right[new].clone() };
                labels.changes[old] = change_between(&faulty[old], &target, speller);
                if let Some((prefix, finite)) = verbs::detach_prefix(&faulty[old])
                    && finite == target
                    && labels.mark_arrival(&mut arrivals, prefix)
                {
                    labels.changes[old] = Change::DetachPrefix;
                }
            }
            Step::Delete { old } => {
                let word = with_small_initial(&faulty[old]);
                let has_moved = !is_punctuation(&word) && labels.mark_arrival(&mut arrivals, &word);
                labels.changes[old] = if has_moved { Change::Move } else { Change::Delete };
            }
            Step::Join { old, .. } => labels.changes[old] = Change::JoinNext,
            Step::Split { old, .. } => labels.changes[old] = Change::Split,
            Step::Insert { .. } => {}
        }
    }
    labels.mark_verb_that_joins_its_prefix(&steps, faulty, right);
    for Arrival { before, word } in arrivals {
        if labels.insertions[before] == Insertion::Nothing {
            labels.insertions[before] = function_word(&word).map_or(Insertion::Other, Insertion::Word);
        }
    }
    labels
}

impl Labels {
    /// False if the word arrives nowhere.
    fn mark_arrival(&mut self, arrivals: &mut Vec<Arrival>, word: &str) -> bool {
        let Some(position) = arrivals.iter().position(|arrival| arrival.word == word) else { return false };
        self.insertions[arrivals.remove(position).before] = Insertion::Moved;
        true
    }

    /// In *weil ich stehe früh auf*, the verb moves behind *auf*, and joining the two follows from that.
    fn mark_verb_that_joins_its_prefix(&mut self, steps: &[Step], faulty: &[String], right: &[String]) {
        let deleted: Vec<usize> = (0..faulty.len()).filter(|index| self.changes[*index] == Change::Delete).collect();
        for step in steps {
            let Step::Pair { old, new } = *step else { continue };
            for other in &deleted {
                let verb = old.min(*other);
                let prefix = old.max(*other);
                if right[new].strip_prefix(faulty[prefix].as_str()) == Some(&faulty[verb]) {
                    self.changes[verb] = Change::Move;
                    self.changes[prefix] = Change::Keep;
                    self.insertions[prefix + 1] = Insertion::Moved;
                }
            }
        }
    }
}

fn function_word(word: &str) -> Option<&'static str> {
    FUNCTION_WORDS.iter().copied().find(|listed| *listed == word)
}

/// `word` with or without a capital, as `model` is.
fn recased(word: &str, model: &str) -> String {
    with_case_of(model, &with_small_initial(word))
}

/// A wrong capital beside another mistake is left to the next pass.
fn change_between(word: &str, target: &str, speller: &Speller) -> Change {
    if word == target {
        return Change::Keep;
    }
    let gives = |change: &Change, wanted: &str| change.forms(word, speller).iter().any(|form| form == wanted);
    let first_to_give = |wanted: &str| CHANGES.iter().copied().find(|change| gives(change, wanted));
    let in_own_case = || first_to_give(&recased(target, word));
    let as_function_word =
        || function_word(&with_small_initial(target)).filter(|_| is_capitalised(target)).map(Change::Replace);
    let likeness = strsim::normalized_damerau_levenshtein(&word.to_lowercase(), &target.to_lowercase());
    let is_misspelt = likeness >= MIN_LIKENESS_OF_MISSPELLING || speller.judge(word) == Spelling::Unknown;
    let fallback = if is_misspelt { Change::Respell } else { Change::Other };
    first_to_give(target).or_else(in_own_case).or_else(as_function_word).unwrap_or(fallback)
}
