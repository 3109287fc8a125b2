//! Pairs typed words with the target's, by an edit distance over short runs of words.

use super::slips;
use super::spellings::{self, Run};
use super::words::Word;

/// An edit outweighs any sum of the small costs that choose between alignments with as many edits.
const EDIT_COST: usize = 1 << 20;
/// Added to the edit of a missing or extra word. It is on the scale of [`slips::distance`].
const GAP_COST: usize = 60;
/// For each further word in a matching pair of runs, so that words which match one by one are shown one by one.
const LONG_RUN_COST: usize = 10;

const MISSING_WORD: Step =
    Step { target_words: 1, typed_words: 0, pairing: Pairing::Missing, cost: EDIT_COST + GAP_COST };
const EXTRA_WORD: Step = Step { target_words: 0, typed_words: 1, pairing: Pairing::Extra, cost: EDIT_COST + GAP_COST };
const START: Cell = Cell { total_cost: 0, last_step: None };

pub struct Alignment {
    /// In the order of the sentence.
    pub steps: Vec<Step>,
    pub edits: usize,
}

/// Takes some words from the target and some from what was typed.
#[derive(Clone, Copy)]
pub struct Step {
    pub target_words: usize,
    pub typed_words: usize,
    pub pairing: Pairing,
    cost: usize,
}

#[derive(Clone, Copy)]
pub enum Pairing {
    Same,
    /// One word in place of another. Finding the kind of slip is slow, so it waits until the alignment is chosen.
    Substituted,
    Missing,
    Extra,
    Split,
    Joined,
}

/// The cheapest alignment of the first `row` target words with the first `column` typed ones.
#[derive(Clone, Copy)]
struct Cell {
    total_cost: usize,
    last_step: Option<Step>,
}

pub fn align(target: &[Word], typed: &[Word]) -> Alignment {
    let table = cost_table(target, typed);
    let mut row = target.len();
    let mut column = typed.len();
    let edits = table[row][column].total_cost / EDIT_COST;

    let mut steps = Vec::new();
    while let Some(step) = table[row][column].last_step {
        row -= step.target_words;
        column -= step.typed_words;
        steps.push(step);
    }
    steps.reverse();
    Alignment { steps, edits }
}

fn cost_table(target: &[Word], typed: &[Word]) -> Vec<Vec<Cell>> {
    let target_runs_by_end = spellings::of_target(target);
    let typed_runs_by_end = spellings::of_typed(typed);
    let mut table = vec![vec![START; typed.len() + 1]; target.len() + 1];
    for (row, target_runs) in target_runs_by_end.iter().enumerate() {
        for (column, typed_runs) in typed_runs_by_end.iter().enumerate() {
            let steps = candidate_steps(target_runs, typed_runs);
            let cell = cheapest_cell(&table, row, column, steps);
            table[row][column] = cell;
        }
    }
    table
}

fn cheapest_cell(table: &[Vec<Cell>], row: usize, column: usize, steps: Vec<Step>) -> Cell {
    let possible = steps.into_iter().filter(|step| step.target_words <= row && step.typed_words <= column);
    let cells = possible.map(|step| {
        let before = table[row - step.target_words][column - step.typed_words];
        Cell { total_cost: before.total_cost + step.cost, last_step: Some(step) }
    });
    cells.min_by_key(|cell| cell.total_cost).unwrap_or(START)
}

/// Where two steps cost the same, the earlier one is chosen.
fn candidate_steps(target_runs: &[Run], typed_runs: &[Run]) -> Vec<Step> {
    let mut steps = Vec::new();
    for target in target_runs {
        steps.extend(typed_runs.iter().filter_map(|typed| pair(target, typed)));
    }
    steps.extend([MISSING_WORD, EXTRA_WORD]);
    steps
}

fn pair(target: &Run, typed: &Run) -> Option<Step> {
    let step = |pairing, cost| Some(Step { target_words: target.length, typed_words: typed.length, pairing, cost });
    if target.is_spelled_by(typed) {
        let further_words = (target.length - 1) + (typed.length - 1);
        return step(Pairing::Same, LONG_RUN_COST * further_words);
    }
    match (target.length, typed.length) {
        (1, 1) => step(Pairing::Substituted, EDIT_COST + slips::distance(&target.joined, &typed.joined)),
        (1, _) if target.has_the_letters_of(typed) => step(Pairing::Split, EDIT_COST),
        (count, 1) if target.has_the_letters_of(typed) => step(Pairing::Joined, EDIT_COST * (count - 1)),
        _ => None,
    }
}
