//! Grading a clause or a sentence that the learner has written. Every order that the grammar allows is right.

mod difference;
mod pattern;
mod verb_slips;
mod word_slips;
mod words;

use self::difference::Difference;
pub use self::pattern::{Part, Pattern, PatternError, Place};
use self::words::words;
use crate::cause::Cause;
use crate::grading::{self, Match};
use crate::numbers;

#[derive(Debug)]
pub enum Judgement<'a> {
    Right {
        /// Its words, and how each was spelled.
        words: Vec<Match<'a>>,
        has_written_order: bool,
    },
    Wrong(Vec<Cause>),
}

/// `typed` is normalised. Punctuation does not count.
pub fn judge<'a>(patterns: &'a [Pattern], typed: &str) -> Judgement<'a> {
    let mut typed: Vec<String> = words(typed).map(|word| number_as_written(word, patterns)).collect();
    settle_first_capital(&mut typed, patterns);
    let mut order_fault = None;
    for pattern in patterns {
        for arrangement in pattern.arrangements(&typed) {
            let Some(fault) = arrangement.fault() else {
                let has_written_order = arrangement.has_written_order();
                return Judgement::Right { words: arrangement.words, has_written_order };
            };
            order_fault.get_or_insert(fault);
        }
    }
    if let Some(fault) = order_fault {
        return Judgement::Wrong(vec![fault]);
    }
    // The solution that will be shown comes first, so that none of its words is blamed for the sake of an alternative.
    let shown = patterns.first().map(Pattern::without_alternatives);
    let differences = shown.iter().chain(patterns).map(|pattern| Difference::between(pattern, &typed));
    Judgement::Wrong(differences.min_by_key(Difference::size).map(word_slips::causes).unwrap_or_default())
}

/// Whether `text` has these words in a row.
pub fn contains(text: &str, wanted: &str) -> bool {
    let text: Vec<String> = words(text).map(str::to_lowercase).collect();
    let wanted = words(wanted).collect::<Vec<_>>().join(" ").to_lowercase();
    let length = wanted.split(' ').count();
    text.windows(length).any(|run| grading::find([wanted.as_str()], &run.join(" ")).is_some())
}

fn wordings(patterns: &[Pattern]) -> impl Iterator<Item = &String> {
    patterns.iter().flat_map(|pattern| &pattern.parts).flat_map(|part| &part.wordings)
}

/// *um 8 Uhr* does for *um acht Uhr*.
fn number_as_written(word: &str, patterns: &[Pattern]) -> String {
    let spelled = word.parse().ok().filter(|number| *number <= numbers::MAX).map(numbers::cardinal);
    let is_wanted = |spelled: &String| wordings(patterns).flat_map(|text| words(text)).any(|own| own == spelled);
    // *hundert* for *einhundert*.
    let shortened = spelled.as_deref().and_then(|text| text.strip_prefix("ein")).map(String::from);
    let shortened = shortened.filter(|text| text.starts_with("hundert") || text.starts_with("tausend"));
    spelled.into_iter().chain(shortened).find(is_wanted).unwrap_or_else(|| word.to_owned())
}

/// The capital of a first word says nothing, so *Sie* may be *sie* there.
fn settle_first_capital(typed: &mut [String], patterns: &[Pattern]) {
    let Some(first) = typed.first_mut() else { return };
    let wordings = || wordings(patterns);
    let first_words = || wordings().filter_map(|wording| words(wording).next());
    let lower_case = first.to_lowercase();
    if !first_words().any(|word| word == first)
        && wordings().flat_map(|text| words(text)).any(|word| word == lower_case)
    {
        *first = lower_case;
    }
}
