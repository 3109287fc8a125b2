//! Finds the German columns, and the columns that hold their forms.

use super::column::ColumnCells;
use super::draft::{DraftColumn, german_indices, owner_of};
use super::headings::Heading;
use crate::{Cancellation, ListError, Role};

pub fn find_german(drafts: &mut [DraftColumn], cancellation: Cancellation) -> Result<(), ListError> {
    if german_indices(drafts).is_empty() {
        let Some(position) = likeliest_german(drafts) else { return Ok(()) };
        drafts[position].role = Some(Role::German);
    }
    for position in 0..drafts.len() {
        cancellation.check()?;
        // A column that turns out German owns those to its right, so the owner is looked up afresh.
        let owner = owner_of(drafts[position].cells.index, &german_indices(drafts));
        let draft = &mut drafts[position];
        if let Some(owner) = owner
            && may_be_german(draft)
        {
            draft.role = role_beside(draft.cells, owner);
        }
    }
    Ok(())
}

fn may_be_german(draft: &DraftColumn) -> bool {
    draft.role.is_none() && !draft.heading.is_some_and(Heading::names_meanings)
}

/// The position among the drafts of the column with the most entries.
fn likeliest_german(drafts: &[DraftColumn]) -> Option<usize> {
    let scores: Vec<usize> =
        drafts.iter().map(|draft| if may_be_german(draft) { draft.cells.german_score() } else { 0 }).collect();
    let best_score = scores.iter().copied().max().filter(|score| *score > 0)?;
    let best = scores.iter().position(|score| *score == best_score)?;
    // A column of plurals has articles too, so it gives way to an earlier column whose forms it holds.
    let holds_base_forms =
        |position: &usize| scores[*position] > 0 && drafts[best].cells.are_forms_of(drafts[*position].cells.index);
    Some((0..best).find(holds_base_forms).unwrap_or(best))
}

/// The cells may hold the forms of a German column, or be a further list beside it.
fn role_beside(cells: ColumnCells, german_index: usize) -> Option<Role> {
    if cells.are_plurals_of(german_index) {
        return Some(Role::Plural);
    }
    if cells.are_forms_of(german_index) {
        return Some(Role::Forms);
    }
    let is_further_list = cells.are_entries() && !cells.are_known_meanings_of(german_index);
    is_further_list.then_some(Role::German)
}
