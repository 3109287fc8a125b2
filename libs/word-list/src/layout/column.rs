//! Guesses at what a column holds, from its cells alone and beside a German column.

use std::collections::HashSet;

use crate::agreement::Agreement;
use crate::entry::{self, Cell, Entry, Evidence, FormHint};
use crate::file::Line;
use crate::words;

const WORD_CLASSES: [&str; 16] = [
    "noun",
    "verb",
    "adjective",
    "adverb",
    "adj",
    "adv",
    "nomen",
    "substantiv",
    "adjektiv",
    "phrase",
    "n",
    "v",
    "akk",
    "dat",
    "akkusativ",
    "dativ",
];
const FEWEST_WORDS_OF_CLAUSE: usize = 3;
const FEWEST_WORDS_OF_LONG_CELL: usize = 7;
/// In a shorter column, equal cells may be chance.
const FEWEST_CELLS_TO_SHOW_REPETITION: usize = 3;

/// One column of some rows. Each `are_…` method asks about more than half of its cells.
#[derive(Clone, Copy)]
pub struct ColumnCells<'a> {
    pub lines: &'a [&'a Line],
    pub index: usize,
}

impl ColumnCells<'_> {
    /// A cell with only a dash counts as empty.
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| line.cell(self.index)).filter(|cell| cell.contains(char::is_alphanumeric))
    }

    pub fn filled_count(&self) -> usize {
        self.filled().count()
    }

    fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.filled().filter(|cell| holds(cell)).count() * 2 > self.filled_count()
    }

    /// Grows with the entries in it, and faster with those that no other language could have.
    pub fn german_score(&self) -> usize {
        let score = |cell| match entry::evidence(cell) {
            Evidence::Sure => 3,
            Evidence::Word => 1,
            Evidence::None => 0,
        };
        self.filled().map(score).sum()
    }

    /// Nouns with their articles, or verbs.
    pub fn are_entries(&self) -> bool {
        self.mostly(|text| {
            let cell = Cell::parse(text);
            let needed = if cell.is_verb() { Evidence::Word } else { Evidence::Sure };
            cell.evidence() >= needed && !cell.has_remark
        })
    }

    pub fn are_articles(&self) -> bool {
        // *e*, *n* and *s* may be short articles, but a column of nothing else holds plural endings.
        let are_plural_endings = self.filled().all(|cell| ["e", "n", "s"].contains(&cell));
        self.mostly(|cell| entry::articles_in(cell).is_some()) && !are_plural_endings
    }

    pub fn are_auxiliaries(&self) -> bool {
        // *s* stands for *sein* only if the column also has *h* for *haben*.
        let abbreviates_haben = self.filled().any(|cell| cell.eq_ignore_ascii_case("h"));
        self.mostly(|cell| (abbreviates_haben || cell.len() > 1) && entry::auxiliary_in(cell).is_some())
    }

    pub fn are_sentences(&self) -> bool {
        self.mostly(is_sentence)
    }

    pub fn are_clauses(&self) -> bool {
        self.mostly(is_clause)
    }

    pub fn are_long(&self) -> bool {
        self.mostly(|cell| word_count(cell) >= FEWEST_WORDS_OF_LONG_CELL)
    }

    /// Each is a label by its look, or many rows share a few values.
    pub fn are_labels(&self) -> bool {
        let filled_count = self.filled_count();
        let distinct_count = self.filled().collect::<HashSet<_>>().len();
        let are_repetitive = filled_count >= FEWEST_CELLS_TO_SHOW_REPETITION && distinct_count * 2 <= filled_count;
        self.mostly(is_label) || are_repetitive
    }

    /// Compares each cell with the first entry of the German column in its row. Rows that prove nothing do not count.
    fn mostly_agree(&self, german_index: usize, compare: impl Fn(Entry, &str) -> Agreement) -> bool {
        let mut agreeing = 0_usize;
        let mut disagreeing = 0_usize;
        for line in self.lines {
            let cell = line.cell(self.index);
            if cell.is_empty() {
                continue;
            }
            let Some(entry) = Cell::parse(line.cell(german_index)).entries.into_iter().next() else { continue };
            match compare(entry, cell) {
                Agreement::Agrees => agreeing += 1,
                Agreement::Disagrees => disagreeing += 1,
                Agreement::Unknown => {}
            }
        }
        agreeing > disagreeing
    }

    pub fn are_plurals_of(&self, german_index: usize) -> bool {
        self.mostly_agree(german_index, compare_as_plural)
    }

    pub fn are_forms_of(&self, german_index: usize) -> bool {
        self.mostly_agree(german_index, compare_as_form)
    }

    pub fn begin_with_plurals_of(&self, german_index: usize) -> bool {
        self.mostly_agree(german_index, compare_start_as_plural)
    }

    /// Whether they match the lexicon's English glosses.
    pub fn are_known_meanings_of(&self, german_index: usize) -> bool {
        self.mostly_agree(german_index, |entry, cell| words::compare_meaning(&entry, cell))
    }

    pub fn are_examples_of(&self, german_index: usize) -> bool {
        self.mostly_agree(german_index, compare_as_example)
    }
}

fn word_count(cell: &str) -> usize {
    cell.split(' ').count()
}

fn is_sentence(cell: &str) -> bool {
    cell.ends_with(['.', '!', '?']) && cell.contains(' ') && cell.starts_with(|letter: char| !letter.is_lowercase())
}

/// It may be a sentence typed without a capital or a full stop: `the bus is coming`.
fn is_clause(cell: &str) -> bool {
    word_count(cell) >= FEWEST_WORDS_OF_CLAUSE && !cell.starts_with("to ") && !cell.contains([',', ';', '(', '/'])
}

/// A number, an id, a date, a link, a pronunciation or a word class.
fn is_label(cell: &str) -> bool {
    cell.contains(|letter: char| letter.is_ascii_digit() || "_ˈː".contains(letter))
        || cell.starts_with(['[', '/', '#', '+'])
        || cell.contains("://")
        || WORD_CLASSES.contains(&cell.trim_end_matches('.').to_lowercase().as_str())
}

/// `-e` or `Tische` beside *der Tisch*.
fn compare_as_plural(entry: Entry, cell: &str) -> Agreement {
    let Entry::Noun(mut noun) = entry else { return Agreement::Disagrees };
    let has_letter_or_umlaut = cell.contains(|letter: char| letter.is_alphabetic() || "¨⸚".contains(letter));
    // *Hotel* beside *Hotel* may be either a plural or a meaning, and a dash may stand in any column.
    if cell == noun.lemma || !has_letter_or_umlaut {
        return Agreement::Unknown;
    }
    Agreement::from(noun.take_plural(cell))
}

/// `Tische` beside *der Tisch*, or `ging` beside *gehen*.
fn compare_as_form(entry: Entry, cell: &str) -> Agreement {
    match entry {
        Entry::Noun(noun) if cell == noun.lemma || cell.len() <= 1 => Agreement::Unknown,
        Entry::Noun(mut noun) => Agreement::from(noun.take_plural(cell)),
        Entry::Verb(mut verb) => Agreement::from(verb.take_forms(cell, FormHint::None)),
    }
}

/// `-e prescription` beside *das Rezept*: a plural and a meaning with nothing but a space between them.
fn compare_start_as_plural(entry: Entry, cell: &str) -> Agreement {
    let Entry::Noun(mut noun) = entry else { return Agreement::Unknown };
    let is_marked = cell.starts_with(['-', '¨']) || cell.starts_with("die ");
    Agreement::from(is_marked && cell.match_indices(' ').any(|(end, _)| noun.take_plural(&cell[..end])))
}

/// `der Bus kommt gleich` beside *der Bus*.
fn compare_as_example(entry: Entry, cell: &str) -> Agreement {
    let stem = match &entry {
        Entry::Noun(noun) => noun.lemma.as_str(),
        Entry::Verb(verb) => verb.infinitive.trim_end_matches(['e', 'n']),
    };
    Agreement::from(cell.contains(stem) && word_count(cell) >= FEWEST_WORDS_OF_CLAUSE)
}
