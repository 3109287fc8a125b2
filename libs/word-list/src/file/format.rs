//! Cuts a text into lines and cells, once its separator is known.

use super::markup::{self, FieldFormat};
use super::table::Line;
use crate::Separator;
use crate::entry::{self, typed_line};
use crate::limits::MAX_COLUMNS;

#[derive(Clone, Copy)]
pub struct Format {
    pub separator: Separator,
    pub field_format: FieldFormat,
}

impl Format {
    pub fn lines(self, body: &str) -> Box<dyn Iterator<Item = Line> + '_> {
        let Some(delimiter) = self.separator.delimiter() else {
            let lines = (1..).zip(body.lines()).filter(|(_, text)| !text.is_empty());
            return Box::new(lines.map(move |(number, text)| self.line(number, &typed_line::split(text))));
        };
        let obeys_quotes = !has_stray_quote(body, char::from(delimiter));
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(obeys_quotes);
        // The text is valid and any length of row is allowed, so no record can fail.
        let records = builder.from_reader(body.as_bytes()).into_records().flatten();
        Box::new(records.map(move |record| self.line(line_number(&record, body), &cells_of(&record))))
    }

    fn line(self, number: u32, cells: &[&str]) -> Line {
        let cells: Vec<String> =
            cells.iter().take(MAX_COLUMNS).map(|cell| markup::strip(cell, self.field_format)).collect();
        Line::new(number, cells.iter().map(String::as_str))
    }
}

/// A record's position lies before the blank lines that the CSV reader skips, so these are added.
fn line_number(record: &csv::StringRecord, body: &str) -> u32 {
    let position = record.position().cloned().unwrap_or_else(csv::Position::new);
    let blank_lines = body.bytes().skip(position.byte() as usize).take_while(|byte| *byte == b'\n').count();
    position.line() as u32 + blank_lines as u32
}

/// A line without the separator may be a typed one.
fn cells_of(record: &csv::StringRecord) -> Vec<&str> {
    match record.len() {
        1 => typed_line::split(&record[0]),
        _ => record.iter().take(MAX_COLUMNS).collect(),
    }
}

/// A quote that opens a cell but is not closed, such as the plural mark `"-e`, would swallow the following rows.
fn has_stray_quote(body: &str, delimiter: char) -> bool {
    let mut is_in_quotes = false;
    for cell in body.split(['\n', delimiter]) {
        let has_lone_quote = cell.matches('"').count() % 2 == 1;
        if !has_lone_quote {
            continue;
        }
        let opens_quotes = !is_in_quotes && cell.starts_with('"');
        if opens_quotes && entry::is_plural_mark(cell.trim()) {
            return true;
        }
        is_in_quotes = opens_quotes;
    }
    is_in_quotes
}
