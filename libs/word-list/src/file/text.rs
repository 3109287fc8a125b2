//! Reads a text file into one table.

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::directives::Directives;
use super::format::Format;
use super::separator::{SAMPLE_CHARACTERS, likeliest_separator};
use super::table::{Content, Line, Table, first_characters};
use crate::limits::MAX_LINES;
use crate::{Cancellation, Choices, Encoding, ListError};

/// No list has a longer line, and a row's cells are copied before they can be counted.
const MAX_LINE_BYTES: usize = 200_000;
/// A binary format has a zero within this many characters of its start.
const SIGNATURE_CHARACTERS: usize = 16;
const MAX_STRAY_ZEROS: usize = 3;
/// What Quizlet puts between the two sides of a card.
const CARD_SIDE_MARKS: [&str; 3] = ["\t", " - ", ","];

pub fn read(file: &[u8], choices: &Choices, cancellation: Cancellation) -> Result<Content, ListError> {
    let text = decode(file, choices.encoding)?;
    let directives = Directives::of(&text);
    let body = text.splitn(directives.line_count + 1, '\n').nth(directives.line_count).unwrap_or_default();
    let cards = split_cards_on_one_line(body);
    let body = cards.as_deref().unwrap_or(body);
    if body.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return Err(ListError::Unreadable);
    }
    let field_format = directives.field_format;
    let given_separator = choices.separator.or(directives.separator);
    let separator = given_separator.unwrap_or_else(|| likeliest_separator(body, field_format));
    let format = Format { separator, field_format };

    let declared_header =
        directives.column_names.and_then(|names| format.lines(first_characters(&names, SAMPLE_CHARACTERS)).next());
    let mut table = Table { declared_header, metadata_columns: directives.metadata_columns, ..Table::default() };
    for line in format.lines(body) {
        cancellation.check()?;
        if !line.is_blank() {
            table.lines.push(Line { number: line.number + directives.line_count as u32, ..line });
        }
        if table.lines.len() > MAX_LINES {
            return Err(ListError::TooManyRows);
        }
    }
    Ok(Content { separator: Some(separator), tables: vec![table] })
}

/// The file's text, with `\n` for every line break.
fn decode(file: &[u8], encoding: Encoding) -> Result<String, ListError> {
    let decoder = match encoding {
        Encoding::Utf8 => UTF_8,
        Encoding::Windows1252 => WINDOWS_1252,
    };
    let (text, ..) = decoder.decode(file);
    if is_other_format(&text) {
        return Err(ListError::Unreadable);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A few zeros may be damage in a row. At the start, or in greater numbers, they show a binary format.
fn is_other_format(text: &str) -> bool {
    let has_early_zero = first_characters(text, SIGNATURE_CHARACTERS).contains('\0');
    let has_many_zeros = text.matches('\0').nth(MAX_STRAY_ZEROS).is_some();
    has_early_zero || has_many_zeros || text.starts_with("%PDF") || text.starts_with("{\\rtf")
}

/// Gives each card a line, where Quizlet has put semicolons in place of line breaks. `None` for any other text.
fn split_cards_on_one_line(body: &str) -> Option<String> {
    let line = body.trim();
    if line.contains('\n') {
        return None;
    }
    let pieces = || line.split(';').filter(|piece| !piece.trim().is_empty());
    let is_in_most_pieces = |mark: &&str| {
        let card_count = pieces().filter(|piece| piece.contains(mark)).count();
        card_count >= 2 && card_count * 2 > pieces().count()
    };
    let side_mark = CARD_SIDE_MARKS.into_iter().find(is_in_most_pieces)?;
    let mut text = String::new();
    for piece in pieces() {
        // A piece without two sides continues the meaning of the card before it.
        if !text.is_empty() {
            text.push(if piece.contains(side_mark) { '\n' } else { ';' });
        }
        text += piece;
    }
    Some(text)
}
