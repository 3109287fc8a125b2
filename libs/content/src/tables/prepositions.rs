//! The cases of prepositions, and their contractions.

use fallweise_german::lexicon::Lexicon;
use fallweise_german::preposition::{CONTRACTIONS, Preposition, contraction};
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Case, Level};
use fallweise_practice::explanation::{Row, Table};

use super::layout::{case_heading, cell, heading, row};

/// The articles that merge with a preposition.
const MERGING_ARTICLES: [&str; 3] = ["dem", "der", "das"];

/// A row of the table of prepositions.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    /// Its only case, or its standard one.
    Takes(Case),
    TwoWay,
}

const GROUPS: [Group; 4] =
    [Group::Takes(Case::Accusative), Group::Takes(Case::Dative), Group::TwoWay, Group::Takes(Case::Genitive)];

impl Group {
    fn of(entry: &Preposition) -> Self {
        if entry.is_two_way() { Self::TwoWay } else { Self::Takes(entry.cases[0]) }
    }
}

/// The prepositions up to B1, and the marked one whatever its level.
pub fn prepositions(marked: Option<&str>) -> Table {
    Table {
        title: phrase("table_prepositions"),
        columns: Vec::new(),
        rows: GROUPS.into_iter().map(|group| group_row(group, marked)).collect(),
    }
}

fn group_row(group: Group, marked: Option<&str>) -> Row {
    let mut words: Vec<&str> = Vec::new();
    for (word, entry) in &Lexicon::get().prepositions {
        let is_shown = entry.level <= Level::B1 || marked == Some(word.as_str());
        if is_shown && Group::of(entry) == group {
            words.push(word);
        }
    }
    let label = match group {
        Group::Takes(case) => case_heading(case),
        Group::TwoWay => heading(phrase("two_way")),
    };
    let is_marked = marked.is_some_and(|word| words.contains(&word));
    row(label, vec![cell(Some(words.join(", ")), is_marked)])
}

pub fn contractions(marked: Option<&str>) -> Table {
    let mut words = CONTRACTIONS.map(|contraction| contraction.preposition).to_vec();
    words.dedup();
    Table {
        title: phrase("table_contractions"),
        columns: MERGING_ARTICLES.map(|article| heading(german(&format!("+ {article}")))).into(),
        rows: words.into_iter().map(|word| contraction_row(word, marked)).collect(),
    }
}

fn contraction_row(word: &str, marked: Option<&str>) -> Row {
    let cells = MERGING_ARTICLES.map(|article| {
        let merged = contraction(word, article);
        cell(merged.map(String::from), merged.is_some() && merged == marked)
    });
    row(heading(german(word)), cells.into())
}
