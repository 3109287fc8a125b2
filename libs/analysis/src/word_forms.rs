//! Every known word form, in an `fst` whose values say what the form can be.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::entry::Entry;
use crate::folding::fold;
use crate::function_words::FunctionWords;
use crate::valency::{self, Valency};

/// The shortest parts that a compound is split into, in bytes.
const MIN_FIRST_PART: usize = 3;
const MIN_LAST_PART: usize = 4;

/// A compound is what its last part is, except for these.
const NOT_INHERITED: Entry = Entry::ANY_NAME.union(Entry::UNINFLECTED).union(Entry::VERB_NUMBERS);

pub struct VerbName {
    pub infinitive: String,
    pub folded: String,
}

pub struct WordForms {
    words: fst::Map<Cow<'static, [u8]>>,
    pub function_words: FunctionWords,
    /// By verb number. Numbers begin at 1, so the first is a placeholder.
    pub verbs: Vec<VerbName>,
    valencies: FxHashMap<u64, Valency>,
}

impl WordForms {
    pub fn new(words: Cow<'static, [u8]>, verbs: &str) -> Self {
        let name = |infinitive: &str| VerbName { infinitive: infinitive.to_owned(), folded: fold(infinitive) };
        Self {
            words: fst::Map::new(words).expect("words.fst is written by fallweise-train"),
            function_words: FunctionWords::new(),
            verbs: [""].into_iter().chain(verbs.lines()).map(name).collect(),
            valencies: valency::by_infinitive(),
        }
    }

    pub fn valency(&self, infinitive: u64) -> Option<&Valency> {
        self.valencies.get(&infinitive)
    }

    pub fn look_up(&self, folded: &[u8]) -> Entry {
        self.listed(folded).unwrap_or_else(|| self.compound(folded))
    }

    pub fn listed(&self, folded: &[u8]) -> Option<Entry> {
        self.words.get(folded).map(Entry::from_bits_retain)
    }

    /// *Kanutenvereinstür* takes after *Tür*. The part after a hyphen is tried first, then the longest last part.
    fn compound(&self, folded: &[u8]) -> Entry {
        let after_hyphen = folded.iter().rposition(|byte| *byte == b'-').map(|hyphen| hyphen + 1);
        let starts = after_hyphen.into_iter().chain(MIN_FIRST_PART..=folded.len().saturating_sub(MIN_LAST_PART));
        let last_parts = starts.filter_map(|start| self.listed(&folded[start..]));
        let inherited = last_parts.map(|entry| entry.difference(NOT_INHERITED)).find(|entry| !entry.is_empty());
        inherited.map_or(Entry::empty(), |entry| entry | Entry::DERIVED)
    }
}
