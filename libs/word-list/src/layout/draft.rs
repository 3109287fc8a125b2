//! A column while its role is being decided.

use super::column::ColumnCells;
use super::headings::Heading;
use crate::Role;

pub struct DraftColumn<'a> {
    pub cells: ColumnCells<'a>,
    pub heading: Option<Heading>,
    /// It has a heading, but none of `headings.txt`.
    pub has_unknown_heading: bool,
    /// `None` until it is decided.
    pub role: Option<Role>,
    /// The likely role, where a doubt keeps it from being given.
    pub guess: Option<Role>,
}

pub fn german_indices(drafts: &[DraftColumn]) -> Vec<usize> {
    drafts.iter().filter(|draft| draft.role == Some(Role::German)).map(|draft| draft.cells.index).collect()
}

/// The German column that a column belongs to: the nearest on its left, or else the first.
pub fn owner_of(index: usize, german_indices: &[usize]) -> Option<usize> {
    let nearest_on_left = german_indices.iter().rfind(|german| **german < index);
    nearest_on_left.or(german_indices.first()).copied()
}
