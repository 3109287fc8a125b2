//! Turns a file's bytes into tables of cells. Every limit applies before a cell is copied.

mod directives;
mod format;
mod markup;
mod separator;
mod table;
mod text;
mod workbook;

pub use self::table::{Content, Line, Table};
use crate::limits::MAX_BYTES;
use crate::{Choices, Patience, Refusal};

/// An xlsx workbook is a zip archive.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

pub fn read(file: &[u8], choices: &Choices, patience: Patience) -> Result<Content, Refusal> {
    if file.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    if file.starts_with(ZIP_SIGNATURE) {
        return Ok(Content { separator: None, tables: workbook::tables(file, patience)? });
    }
    text::read(file, choices, patience)
}
