//! Splits a line as people type it: `der Tisch – table`.

use crate::limits::MAX_COLUMNS;

/// Of the marks that a line has, the first in this list separates its cells.
const MARKS: [&str; 14] = ["\t", " = ", " – ", " — ", " → ", " -> ", " => ", " - ", " | ", " ; ", ": ", "  ", ";", "="];
/// These also stand inside a meaning, so they split a line only once.
const SINGLE_USE_MARKS: [&str; 3] = [": ", ";", "="];
const MAX_LINE_BYTES: usize = 2_000;

/// Gives at least one cell.
pub fn split(line: &str) -> Vec<&str> {
    let line = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
    let line = line.trim().trim_start_matches(['-', '*', '•']).trim_start();
    let Some(mark) = MARKS.into_iter().find(|mark| find_mark(line, mark).is_some()) else { return vec![line] };
    let max_cells = if SINGLE_USE_MARKS.contains(&mark) { 2 } else { MAX_COLUMNS };
    let mut cells = Vec::new();
    let mut rest = line;
    while cells.len() + 1 < max_cells
        && let Some(offset) = find_mark(rest, mark)
    {
        cells.push(&rest[..offset]);
        rest = rest[offset + mark.len()..].trim_start_matches(' ');
    }
    cells.push(rest);
    cells
}

/// Skips brackets, markup and a mark after a comma: in `der Lehrer, - – teacher`, the first dash is the plural.
fn find_mark(line: &str, mark: &str) -> Option<usize> {
    let mut bracket_depth = 0_usize;
    let mut in_html_entity = false;
    for (offset, letter) in line.char_indices() {
        let is_enclosed = bracket_depth > 0 || in_html_entity;
        let follows_comma = || mark != "\t" && line[..offset].trim_end().ends_with(',');
        if !is_enclosed && line[offset..].starts_with(mark) && !follows_comma() {
            return Some(offset);
        }
        in_html_entity = letter == '&' || (in_html_entity && letter.is_alphanumeric());
        match letter {
            '(' | '[' | '{' | '<' => bracket_depth += 1,
            ')' | ']' | '}' | '>' => bracket_depth = bracket_depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}
