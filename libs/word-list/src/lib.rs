//! Reads a vocabulary list as people save one: pasted lines, CSV, TSV, xlsx or an Anki text export.
//!
//! A file becomes tables of cells ([`file`]), each column gets a role ([`layout`]), a row's cells make entries
//! ([`entry`]), and the lexicon and the dictionary decide which of their forms may be taught ([`words`]).
//!
//! The *lexicon* is the course's own vocabulary, with forms and English glosses. The *dictionary* is the analyzer's far
//! larger list of word forms, which can only confirm a form.

mod agreement;
mod cancellation;
mod choices;
mod entry;
mod error;
mod file;
mod layout;
mod lexicon_index;
mod limits;
mod list;
mod rows;
mod words;

pub use self::cancellation::Cancellation;
pub use self::choices::{Choices, ColumnChoice, Encoding, Role, Separator};
pub use self::error::ListError;
use self::layout::Section;
pub use self::limits::{MAX_BYTES, MAX_MEGABYTES, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MEGABYTES};
pub use self::list::{Column, Disagreement, List, Phrase, Row, Sheet, SkipReason, Word};

pub fn read(file: &[u8]) -> Result<Vec<Row>, ListError> {
    Ok(read_with(file, &Choices::default(), Cancellation::NEVER)?.rows)
}

pub fn read_with(file: &[u8], choices: &Choices, cancellation: Cancellation) -> Result<List, ListError> {
    let content = file::read(file, choices, cancellation)?;
    let sections: Vec<Section> = content.tables.into_iter().flat_map(layout::sections).collect();
    check_limits(&sections)?;

    let mut sheets = Vec::new();
    let mut rows = rows::Collector::default();
    for (sheet, section) in sections.into_iter().enumerate() {
        let chosen: Vec<_> = choices.columns.iter().filter(|choice| choice.sheet == sheet).collect();
        let columns = layout::columns(&section, &chosen, cancellation)?;
        rows.add_section(sheet, &section, &columns, cancellation)?;
        sheets.push(Sheet { name: section.name, columns });
    }
    Ok(List { separator: content.separator, sheets, rows: rows.finish() })
}

fn check_limits(sections: &[Section]) -> Result<(), ListError> {
    let row_count: usize = sections.iter().map(|section| section.lines.len()).sum();
    if row_count == 0 {
        return Err(ListError::Empty);
    }
    if row_count > MAX_ROWS {
        return Err(ListError::TooManyRows);
    }
    if sections.len() > MAX_SHEETS {
        return Err(ListError::TooManySheets);
    }
    Ok(())
}
