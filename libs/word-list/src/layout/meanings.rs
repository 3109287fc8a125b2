//! Finds the column of meanings for each German column.

use std::cmp::Reverse;

use super::draft::{DraftColumn, german_indices, owner_of};
use super::headings::Heading;
use crate::{Cancellation, ListError, Role};

/// Ranks the columns whose headings name a meaning. An earlier field outweighs the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_filled: bool,
    has_known_meanings: bool,
    leftmost: Reverse<usize>,
}

pub fn find_meanings(drafts: &mut [DraftColumn], cancellation: Cancellation) -> Result<(), ListError> {
    let german = german_indices(drafts);
    let meanings_come_first = do_meanings_come_first(drafts, &german);
    let owner = |index: usize| {
        if meanings_come_first { german.iter().copied().find(|other| *other > index) } else { owner_of(index, &german) }
    };
    for german_index in german.iter().copied() {
        cancellation.check()?;
        let group: Vec<&mut DraftColumn> =
            drafts.iter_mut().filter(|draft| owner(draft.cells.index) == Some(german_index)).collect();
        let has_meaning = group.iter().any(|draft| draft.role == Some(Role::Meaning));
        if !has_meaning {
            find_meaning_in_group(group, german_index);
        }
    }
    Ok(())
}

/// Whether lists stand side by side as `meaning, German, meaning, German`.
fn do_meanings_come_first(drafts: &[DraftColumn], german: &[usize]) -> bool {
    let possible: Vec<usize> =
        drafts.iter().filter(|draft| may_hold_meanings(draft)).map(|draft| draft.cells.index).collect();
    german.len() > 1 && possible.first() < german.first() && possible.last() < german.last()
}

fn may_hold_meanings(draft: &DraftColumn) -> bool {
    match draft.role {
        Some(role) => role == Role::Meaning,
        None => !draft.cells.are_labels(),
    }
}

fn find_meaning_in_group(group: Vec<&mut DraftColumn>, german_index: usize) {
    let has_examples =
        group.iter().any(|draft| draft.cells.index != german_index && draft.cells.are_examples_of(german_index));
    let mut candidates = Vec::new();
    for draft in group.into_iter().filter(|draft| draft.role.is_none()) {
        if has_examples && may_translate_examples(draft) {
            draft.guess = Some(Role::Meaning);
        } else {
            candidates.push(draft);
        }
    }
    choose_meaning(candidates, german_index);
}

/// `the bus is coming` under "English" may translate the example and not the word.
fn may_translate_examples(draft: &DraftColumn) -> bool {
    draft.heading == Some(Heading::Translation) && draft.cells.are_clauses() && !draft.cells.are_sentences()
}

/// Gives the role where one candidate stands out, and marks a guess where none does.
fn choose_meaning(mut candidates: Vec<&mut DraftColumn>, german_index: usize) {
    let has_no_rival = candidates.len() == 1;
    let headed = candidates.iter_mut().filter(|draft| is_headed_as_meaning(draft));
    if let Some(draft) = headed.max_by_key(|draft| rank(draft, german_index)) {
        draft.role = Some(Role::Meaning);
        return;
    }
    keep_likeliest(&mut candidates, german_index);
    if let [only] = &mut candidates[..] {
        let is_vouched_for =
            !only.has_unknown_heading || has_no_rival || only.cells.are_known_meanings_of(german_index);
        if is_vouched_for && !only.cells.begin_with_plurals_of(german_index) {
            only.role = Some(Role::Meaning);
            return;
        }
    }
    for draft in candidates {
        draft.guess = Some(Role::Meaning);
    }
}

fn is_headed_as_meaning(draft: &DraftColumn) -> bool {
    match draft.heading {
        Some(Heading::Definition) => true,
        // Sentences under "English" translate an example.
        Some(Heading::Translation) => !draft.cells.are_sentences(),
        _ => false,
    }
}

fn rank(draft: &DraftColumn, german_index: usize) -> Rank {
    Rank {
        is_filled: draft.cells.filled_count() > 0,
        has_known_meanings: draft.cells.are_known_meanings_of(german_index),
        leftmost: Reverse(draft.cells.index),
    }
}

fn keep_likeliest(candidates: &mut Vec<&mut DraftColumn>, german_index: usize) {
    candidates.retain(|draft| {
        !draft.cells.are_labels() && !draft.cells.are_sentences() && !draft.cells.are_examples_of(german_index)
    });
    // A column that is mostly empty or long holds remarks, if there is a better one.
    let most_filled = candidates.iter().map(|draft| draft.cells.filled_count()).max().unwrap_or_default();
    candidates.retain(|draft| draft.cells.filled_count() * 2 > most_filled);
    if candidates.iter().any(|draft| !draft.cells.are_long()) {
        candidates.retain(|draft| !draft.cells.are_long());
    }
    if candidates.iter().any(|draft| draft.cells.are_known_meanings_of(german_index)) {
        candidates.retain(|draft| draft.cells.are_known_meanings_of(german_index));
    }
}
