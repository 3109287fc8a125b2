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
use crate::{Cancellation, Choices, ListError};

/// An xlsx workbook is a zip archive.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

pub fn read(file: &[u8], choices: &Choices, cancellation: Cancellation) -> Result<Content, ListError> {
    if file.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    if file.starts_with(ZIP_SIGNATURE) {
        return Ok(Content { separator: None, tables: workbook::tables(file, cancellation)? });
    }
    text::read(file, choices, cancellation)
}
