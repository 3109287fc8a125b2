//! Reads a vocabulary list as people save one: pasted lines, CSV, TSV, xlsx or an Anki text export.
//!
//! A file becomes tables of cells ([`file`]), each column gets a role ([`layout`]), a row's cells make entries
//! ([`entry`]), and the lexicon and the dictionary decide which of their forms may be taught ([`words`]).
//!
//! The *lexicon* is the course's own vocabulary, with forms and English glosses. The *dictionary* is the analyzer's far
//! larger list of word forms, which can only confirm a form.

mod agreement;
mod choices;
mod entry;
mod file;
mod layout;
mod lexicon_index;
mod limits;
mod list;
mod patience;
mod refusal;
mod rows;
mod words;

pub use self::choices::{Choices, ColumnChoice, Encoding, Role, Separator};
use self::layout::Section;
pub use self::limits::{MAX_BYTES, MAX_MEGABYTES, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MEGABYTES};
pub use self::list::{Column, Disagreement, List, Row, Sheet, Skip, Word};
pub use self::patience::Patience;
pub use self::refusal::Refusal;

pub fn read(file: &[u8]) -> Result<Vec<Row>, Refusal> {
    Ok(read_with(file, &Choices::default(), Patience::ENDLESS)?.rows)
}

pub fn read_with(file: &[u8], choices: &Choices, patience: Patience) -> Result<List, Refusal> {
    let content = file::read(file, choices, patience)?;
    let sections: Vec<Section> = content.tables.into_iter().flat_map(layout::sections).collect();
    check_limits(&sections)?;

    let mut sheets = Vec::new();
    let mut rows = rows::Collector::default();
    for (sheet, section) in sections.into_iter().enumerate() {
        let chosen: Vec<_> = choices.columns.iter().filter(|choice| choice.sheet == sheet).collect();
        let columns = layout::columns(&section, &chosen, patience)?;
        rows.add_section(sheet, &section, &columns, patience)?;
        sheets.push(Sheet { name: section.name, columns });
    }
    Ok(List { separator: content.separator, sheets, rows: rows.finish() })
}

fn check_limits(sections: &[Section]) -> Result<(), Refusal> {
    let row_count: usize = sections.iter().map(|section| section.lines.len()).sum();
    if row_count == 0 {
        return Err(Refusal::Empty);
    }
    if row_count > MAX_ROWS {
        return Err(Refusal::TooManyRows);
    }
    if sections.len() > MAX_SHEETS {
        return Err(Refusal::TooManySheets);
    }
    Ok(())
}
