//! Gives each column its role: first by its own heading and cells, then the German columns, and last the meanings.

use super::column::ColumnCells;
use super::draft::{DraftColumn, german_indices};
use super::german::find_german;
use super::headings::{Heading, is_section_heading};
use super::meanings::find_meanings;
use super::section::Section;
use crate::file::Line;
use crate::{Cancellation, Column, ColumnChoice, ListError, Role};

/// Roles are judged by at most this many rows, spread over the section.
const JUDGED_ROWS: usize = 100;
/// How many of a column's cells the learner is shown.
const SHOWN_CELLS: usize = 3;

/// The section's columns that are not empty.
pub fn columns(
    section: &Section,
    chosen: &[&ColumnChoice],
    cancellation: Cancellation,
) -> Result<Vec<Column>, ListError> {
    let step = section.lines.len().div_ceil(JUDGED_ROWS).max(1);
    let lines: Vec<&Line> = section.lines.iter().step_by(step).filter(|line| !is_section_heading(line)).collect();
    let mut drafts: Vec<DraftColumn> = Vec::new();
    for index in filled_indices(section) {
        drafts.push(first_draft(section, ColumnCells { lines: &lines, index }, chosen));
    }
    find_german(&mut drafts, cancellation)?;
    find_meanings(&mut drafts, cancellation)?;
    let may_be_cover_sheet = section.has_other_sheets && section.header.is_none() && chosen.is_empty();
    if may_be_cover_sheet && !is_surely_word_list(&drafts) {
        turn_roles_into_guesses(&mut drafts);
    }
    Ok(drafts.iter().map(|draft| finished_column(section, draft)).collect())
}

fn filled_indices(section: &Section) -> Vec<usize> {
    let width = section.lines.iter().map(|line| line.cells.len()).max().unwrap_or_default();
    let is_filled = |index: &usize| section.lines.iter().any(|line| !line.cell(*index).is_empty());
    (0..width).filter(is_filled).collect()
}

fn first_draft<'a>(section: &Section, cells: ColumnCells<'a>, chosen: &[&ColumnChoice]) -> DraftColumn<'a> {
    let heading_text = section.heading(cells.index);
    let heading = Heading::of(heading_text);
    let last_choice = chosen.iter().rfind(|choice| choice.column == cells.index);
    let is_excluded_by_file = section.is_hidden || section.metadata_columns.contains(&cells.index);
    let role = match last_choice {
        Some(choice) => Some(choice.role),
        None if is_excluded_by_file => Some(Role::Ignored),
        None => own_role(heading, cells),
    };
    let has_unknown_heading = heading.is_none() && !heading_text.is_empty();
    DraftColumn { cells, heading, has_unknown_heading, role, guess: None }
}

/// The role that a column has whatever the others hold.
fn own_role(heading: Option<Heading>, cells: ColumnCells) -> Option<Role> {
    match heading {
        Some(Heading::Other) => Some(Role::Ignored),
        Some(Heading::Auxiliary) => Some(Role::Auxiliary),
        Some(Heading::Plural) => Some(Role::Plural),
        Some(Heading::Forms) => Some(Role::Forms),
        Some(Heading::Present) => Some(Role::Present),
        Some(Heading::Past) => Some(Role::Past),
        // "Perfekt" may head nothing but *hat* and *ist*.
        _ if cells.are_auxiliaries() => Some(Role::Auxiliary),
        Some(Heading::Participle) => Some(Role::Participle),
        // "Artikel" may head whole entries.
        Some(Heading::Article) if cells.are_entries() => None,
        Some(Heading::Article) => Some(Role::Article),
        _ if cells.are_articles() => Some(Role::Article),
        Some(Heading::German) if are_no_headwords(cells) => Some(Role::Ignored),
        Some(Heading::German) => Some(Role::German),
        _ => None,
    }
}

/// "Deutsch" may also head example sentences, or labels with no German word among them.
fn are_no_headwords(cells: ColumnCells) -> bool {
    cells.are_sentences() || (cells.are_labels() && cells.german_score() == 0)
}

/// *Kurs* and *Datum* on a cover sheet are German nouns too, but have neither an article nor their meaning beside them.
fn is_surely_word_list(drafts: &[DraftColumn]) -> bool {
    let german = german_indices(drafts);
    drafts.iter().any(|draft| match draft.role {
        Some(Role::German) => draft.cells.are_entries(),
        Some(Role::Meaning) => german.iter().any(|index| draft.cells.are_known_meanings_of(*index)),
        Some(Role::Ignored) | None => false,
        Some(_) => true,
    })
}

fn turn_roles_into_guesses(drafts: &mut [DraftColumn]) {
    for draft in drafts {
        let role = draft.role.take();
        draft.guess = role.filter(|role| *role != Role::Ignored).or(draft.guess);
    }
}

fn finished_column(section: &Section, draft: &DraftColumn) -> Column {
    let index = draft.cells.index;
    let rows = section.lines.iter().filter(|line| !is_section_heading(line));
    let cells = rows.map(|line| line.cell(index)).filter(|cell| !cell.is_empty());
    Column {
        index,
        heading: section.heading(index).to_owned(),
        samples: cells.take(SHOWN_CELLS).map(String::from).collect(),
        role: draft.role.unwrap_or(Role::Ignored),
        guess: draft.guess,
    }
}
