//! What a learner is told about a question: hints while it is open, and the rest once it is settled.

use fallweise_german::reason::Reason;
use fallweise_german::{Bilingual, Case, Gender};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub solution: Solution,
    pub hints: Vec<Reason>,
    pub reasons: Vec<Reason>,
    pub table: Option<Table>,
}

/// A sentence with its gaps filled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solution {
    pub spans: Vec<Span>,
    /// Of the phrase that was asked for, where it has them.
    pub case: Option<Case>,
    pub gender: Option<Gender>,
    /// The sentences of the round's passage that hold the answer, counted from 0 over all paragraphs.
    pub evidence: Vec<u32>,
    /// In English, where the question could not show it.
    pub translation: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub is_answer: bool,
}

/// A grammar table. Its cells are German.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: Bilingual,
    /// Empty where the rows speak for themselves.
    pub columns: Vec<TableHeading>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableHeading {
    pub label: Bilingual,
    /// Set where the heading names one, for its colour.
    pub case: Option<Case>,
    pub gender: Option<Gender>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub heading: TableHeading,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    /// The question asked for this form.
    pub marked: bool,
}

impl Solution {
    pub fn of(spans: Vec<Span>) -> Self {
        Self { spans, ..Self::default() }
    }

    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

impl Span {
    /// Text that stands around the answer.
    pub fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), is_answer: false }
    }

    pub fn answer(text: &str) -> Self {
        Self { text: text.to_owned(), is_answer: true }
    }
}
