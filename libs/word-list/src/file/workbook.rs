//! Reads each sheet of an xlsx workbook into a table.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx};

use super::table::{Line, Table, first_characters, tidy};
use crate::limits::{MAX_CELL_CHARACTERS, MAX_COLUMNS, MAX_LINES, MAX_SHEETS, MAX_UNPACKED_MEGABYTES};
use crate::{Cancellation, ListError};

const MAX_UNPACKED_BYTES: usize = MAX_UNPACKED_MEGABYTES << 20;
/// An XML element of a few bytes takes many times that in memory.
const MAX_TAGS: usize = 2_000_000;
const BUFFER_BYTES: usize = 1 << 16;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// What the rest of the workbook may still take.
struct Budget {
    lines: usize,
    /// A shared string counts each time that a cell uses it.
    bytes: usize,
}

pub fn tables(file: &[u8], cancellation: Cancellation) -> Result<Vec<Table>, ListError> {
    check_unpacked_size(file, cancellation)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(|_| ListError::Unreadable)?;
    if workbook.sheets_metadata().len() > MAX_SHEETS {
        return Err(ListError::TooManySheets);
    }
    let mut budget = Budget { lines: MAX_LINES, bytes: MAX_UNPACKED_BYTES };
    let has_other_sheets = workbook.sheets_metadata().len() > 1;
    let mut tables = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        let lines = read_lines(&mut workbook, &sheet.name, &mut budget, cancellation)?;
        let is_hidden = sheet.visible != SheetVisible::Visible;
        tables.push(Table { name: tidy(&sheet.name), lines, is_hidden, has_other_sheets, ..Table::default() });
    }
    Ok(tables)
}

/// Reads cell by cell, since one cell in the last row and column would make a whole range huge.
fn read_lines(
    workbook: &mut Workbook,
    sheet: &str,
    budget: &mut Budget,
    cancellation: Cancellation,
) -> Result<Vec<Line>, ListError> {
    // A chart has no cells.
    let Ok(mut reader) = workbook.worksheet_cells_reader(sheet) else { return Ok(Vec::new()) };
    let mut lines: Vec<Line> = Vec::new();
    while let Some(cell) = reader.next_cell().map_err(|_| ListError::Unreadable)? {
        cancellation.check()?;
        let (row, column) = cell.get_position();
        let column = column as usize;
        let text = text_of(cell.get_value());
        budget.bytes = budget.bytes.checked_sub(text.len()).ok_or(ListError::UnpacksTooLarge)?;
        if column >= MAX_COLUMNS || first_characters(&text, MAX_CELL_CHARACTERS).trim().is_empty() {
            continue;
        }
        let number = row.saturating_add(1);
        let begins_line = lines.last().is_none_or(|line| line.number != number);
        if begins_line {
            budget.lines = budget.lines.checked_sub(1).ok_or(ListError::TooManyRows)?;
            lines.push(Line { number, cells: Vec::new() });
        }
        if let Some(line) = lines.last_mut() {
            line.cells.resize(column, String::new());
            line.cells.push(tidy(&text));
        }
    }
    lines.retain(|line| !line.is_blank());
    Ok(lines)
}

fn text_of<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        DataRef::String(text) => Cow::Borrowed(text),
        // Excel takes a plural mark such as -e for a formula, and keeps only the error.
        DataRef::Error(_) => Cow::Borrowed(""),
        other => Cow::Owned(Data::from(other.clone()).to_string()),
    }
}

/// Counts what really comes out, since the sizes that an archive declares may lie.
fn check_unpacked_size(file: &[u8], cancellation: Cancellation) -> Result<(), ListError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(|_| ListError::Unreadable)?;
    let mut buffer = vec![0; BUFFER_BYTES];
    let mut bytes = 0;
    let mut tags = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(|_| ListError::Unreadable)?;
        while let length @ 1.. = part.read(&mut buffer).map_err(|_| ListError::Unreadable)? {
            cancellation.check()?;
            bytes += length;
            tags += buffer[..length].iter().filter(|byte| **byte == b'<').count();
            if bytes > MAX_UNPACKED_BYTES || tags > MAX_TAGS {
                return Err(ListError::UnpacksTooLarge);
            }
        }
    }
    Ok(())
}
