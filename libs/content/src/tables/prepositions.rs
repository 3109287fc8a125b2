use fallweise_german::lexicon::Lexicon;
use fallweise_german::preposition::{CONTRACTIONS, Preposition};
use fallweise_german::{Case, Level};
use fallweise_practice::explanation::Table;

use super::layout::{case_heading, cell, heading, row};
use fallweise_german::wording::{german, phrase};

/// The prepositions up to B1, and the marked one whatever its level.
pub fn prepositions(marked: Option<&str>) -> Table {
    let group = |label, case: Option<Case>| {
        let belongs =
            |entry: &Preposition| if entry.is_two_way() { case.is_none() } else { case == Some(entry.cases[0]) };
        let listed = Lexicon::get()
            .prepositions
            .iter()
            .filter(|(word, entry)| belongs(entry) && (entry.level <= Level::B1 || marked == Some(word.as_str())));
        let words: Vec<&str> = listed.map(|(word, _)| word.as_str()).collect();
        row(label, vec![cell(Some(words.join(", ")), marked.is_some_and(|word| words.contains(&word)))])
    };
    let by_case = |case| group(case_heading(case), Some(case));
    Table {
        title: phrase("table_prepositions"),
        columns: Vec::new(),
        rows: vec![
            by_case(Case::Accusative),
            by_case(Case::Dative),
            group(heading(phrase("two_way")), None),
            by_case(Case::Genitive),
        ],
    }
}

pub fn contractions(marked: Option<&str>) -> Table {
    let articles = ["dem", "der", "das"];
    let preposition_row = |word: &str| {
        let merged =
            |article| CONTRACTIONS.iter().find(|entry| (entry.0, entry.1) == (word, article)).map(|entry| entry.2);
        let cells = articles.map(merged).map(|form| cell(form.map(String::from), form.is_some() && form == marked));
        row(heading(german(word)), cells.into())
    };
    let mut words = CONTRACTIONS.map(|entry| entry.0).to_vec();
    words.dedup();
    Table {
        title: phrase("table_contractions"),
        columns: articles.map(|article| heading(german(&format!("+ {article}")))).into(),
        rows: words.into_iter().map(preposition_row).collect(),
    }
}
