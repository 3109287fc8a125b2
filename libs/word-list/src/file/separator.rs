//! Guesses the separator of a text file from its first lines.

use super::format::Format;
use super::markup::FieldFormat;
use super::table::first_characters;
use crate::layout::is_surely_header;
use crate::{Separator, entry};

/// Of two that read a file equally well, the earlier is meant: a comma also stands inside an entry.
const USUAL_SEPARATORS: [Separator; 5] =
    [Separator::Tab, Separator::Semicolon, Separator::Pipe, Separator::Dash, Separator::Comma];
/// A title may stand above the header.
const HEADER_LINES: usize = 6;
const SAMPLE_LINES: usize = 60;
pub const SAMPLE_CHARACTERS: usize = 20_000;

/// The one that makes a header of one of the first lines, or else the one that gives most rows a cell with a German
/// entry and nothing else.
pub fn likeliest_separator(body: &str, field_format: FieldFormat) -> Separator {
    let sample = first_characters(body, SAMPLE_CHARACTERS);
    let common_separators = USUAL_SEPARATORS.into_iter().filter(|separator| is_common(*separator, sample));
    let formats: Vec<Format> = common_separators.map(|separator| Format { separator, field_format }).collect();
    if let Some(format) = formats.iter().find(|format| gives_header(**format, sample)) {
        return format.separator;
    }
    let scores: Vec<usize> = formats.iter().map(|format| rows_with_bare_entry(*format, sample)).collect();
    let best_score = scores.iter().copied().max().unwrap_or_default();
    // Two thirds of the best score suffice: a few entries with remarks must not outvote the separator of every row.
    let first_good = scores.iter().position(|score| score * 3 >= best_score * 2);
    first_good.map_or(Separator::Dash, |position| formats[position].separator)
}

/// Whether at least a fifth of the lines have it.
fn is_common(separator: Separator, sample: &str) -> bool {
    let Some(delimiter) = separator.delimiter() else { return true };
    let lines: Vec<&str> = sample.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).collect();
    let lines_with_delimiter = lines.iter().filter(|line| line.contains(char::from(delimiter))).count();
    lines_with_delimiter * 5 >= lines.len()
}

fn gives_header(format: Format, sample: &str) -> bool {
    format.lines(sample).take(HEADER_LINES).any(|line| is_surely_header(&line))
}

fn rows_with_bare_entry(format: Format, sample: &str) -> usize {
    let rows = format.lines(sample).take(SAMPLE_LINES);
    rows.filter(|row| row.filled().any(entry::is_bare_entry)).count()
}
