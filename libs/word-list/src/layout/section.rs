//! Divides a table at its headers.

use std::cmp::Reverse;

use super::headings::{has_entry, is_surely_header, may_be_header};
use crate::file::{Line, Table};

/// The first header is looked for in this many rows, since titles may stand above it.
const MAX_HEADING_ROWS: usize = 10;

/// Rows that share their columns.
pub struct Section {
    pub name: String,
    /// What stands above the header, and repetitions of the header.
    pub titles: Vec<Line>,
    pub header: Option<Line>,
    pub lines: Vec<Line>,
    pub metadata_columns: Vec<usize>,
    pub is_hidden: bool,
    /// If so, it may be a cover sheet.
    pub has_other_sheets: bool,
}

impl Section {
    /// Empty where the column has none.
    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    fn is_own_header(&self, line: &Line) -> bool {
        self.header.as_ref().is_some_and(|header| header.filled().eq(line.filled()))
    }
}

/// A header with other columns begins a new section.
pub fn sections(table: Table) -> Vec<Section> {
    let new_section = |titles, header| Section {
        name: table.name.clone(),
        titles,
        header,
        lines: Vec::new(),
        metadata_columns: table.metadata_columns.clone(),
        is_hidden: table.is_hidden,
        has_other_sheets: table.has_other_sheets,
    };
    let header_position = if table.declared_header.is_some() { None } else { find_first_header(&table.lines) };
    let mut lines = table.lines.into_iter();
    let mut current = match header_position {
        Some(position) => {
            let titles: Vec<Line> = lines.by_ref().take(position).collect();
            new_section(titles, lines.next())
        }
        None => new_section(Vec::new(), table.declared_header),
    };
    let mut sections = Vec::new();
    for line in lines {
        if !is_surely_header(&line) {
            current.lines.push(line);
        } else if current.is_own_header(&line) {
            current.titles.push(line);
        } else {
            sections.push(current);
            current = new_section(Vec::new(), Some(line));
        }
    }
    sections.push(current);
    sections.retain(|section| !section.lines.is_empty() || !section.titles.is_empty());
    sections
}

/// Of several candidates, the first of the widest: a later one may be an entry such as `Deutsch;German`.
fn find_first_header(lines: &[Line]) -> Option<usize> {
    let above_entries = lines.iter().take(MAX_HEADING_ROWS).take_while(|line| !has_entry(line));
    let candidates = above_entries.enumerate().filter(|(_, line)| may_be_header(line));
    let (position, _) = candidates.min_by_key(|(_, line)| Reverse(line.filled().count()))?;
    Some(position)
}
