//! The cells of a file, whatever its format.

use fallweise_german::grading::normalise;

use crate::Separator;
use crate::limits::{MAX_CELL_CHARACTERS, MAX_COLUMNS};

pub struct Content {
    /// `None` for a workbook.
    pub separator: Option<Separator>,
    pub tables: Vec<Table>,
}

/// A text file, or one sheet of a workbook.
#[derive(Default)]
pub struct Table {
    pub name: String,
    pub lines: Vec<Line>,
    /// The header, where the file names its columns apart from its rows.
    pub declared_header: Option<Line>,
    /// Columns that the file declares to hold no vocabulary, as Anki does for deck and tags.
    pub metadata_columns: Vec<usize>,
    pub is_hidden: bool,
    pub has_other_sheets: bool,
}

/// A row that is not empty.
#[derive(Clone)]
pub struct Line {
    /// From 1, as in the file.
    pub number: u32,
    pub cells: Vec<String>,
}

impl Line {
    pub(super) fn new<'a>(number: u32, cells: impl Iterator<Item = &'a str>) -> Self {
        Self { number, cells: cells.take(MAX_COLUMNS).map(tidy).collect() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// It is empty, or a rule such as Markdown's `|---|`.
    pub(super) fn is_blank(&self) -> bool {
        !self.cells.iter().any(|cell| cell.contains(char::is_alphanumeric))
    }
}

pub fn first_characters(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

/// Shortens and normalises a cell, and joins its lines with commas.
pub fn tidy(cell: &str) -> String {
    let shortened = first_characters(cell, MAX_CELL_CHARACTERS);
    let lines = shortened.lines().map(|line| normalise(&line.replace(char::is_control, " ")));
    let lines: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
    lines.join(", ").replace(",,", ",")
}
