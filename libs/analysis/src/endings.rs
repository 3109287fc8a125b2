//! The cells of the declension table that an adjective's or a noun's form allows.

use std::sync::LazyLock;

use fallweise_german::adjective::{ENDINGS, strong_ending, weak_ending};

use crate::cells::Cells;
use crate::entry::Entry;
use crate::folding::fold_hash;
use crate::function_words::Paradigm;
use crate::tag::Tag;
use crate::tokens::Token;

/// The cells in which an adjective has one ending.
#[derive(Clone, Copy)]
struct EndingCells {
    weak: Cells,
    strong: Cells,
}

/// In the order of [`ENDINGS`].
static CELLS_BY_ENDING: LazyLock<[EndingCells; 5]> = LazyLock::new(|| {
    ENDINGS.map(|ending| EndingCells {
        weak: Cells::matching(|case, gender| weak_ending(case, gender) == ending),
        strong: Cells::matching(|case, gender| strong_ending(case, gender) == ending),
    })
});

/// The cells that an adjective's ending allows after this determiner.
pub fn adjective_cells(adjective: &Token, determiner: Option<&Token>) -> Cells {
    let Some(index) = ENDINGS.iter().position(|ending| adjective.ends_with(ending)) else { return Cells::all() };
    let EndingCells { weak, strong } = CELLS_BY_ENDING[index];
    let Some(determiner) = determiner else { return strong };
    match determiner.function.paradigm {
        Paradigm::Other => weak | strong,
        // The determiner has no ending, so the adjective shows the case: *ein neues Auto*.
        Paradigm::Ein(stem) if fold_hash(stem) == determiner.word => strong,
        _ => weak,
    }
}

/// The cells that a noun's own form allows.
pub fn noun_cells(noun: &Token, determiner: Option<&Token>) -> Cells {
    if noun.tag == Tag::Name {
        return if determiner.is_none() { bare_name_cells(noun) } else { Cells::all() };
    }
    let mut cells = noun.entry.cells();
    // *der Angestellte*, *das Gute*.
    let declines_like_adjective = noun.entry.has(Entry::DECLINED_ADJECTIVE)
        && (cells.is_empty() || noun.entry.has(Entry::PERSON) || noun.ends_with("en"));
    if declines_like_adjective {
        cells |= adjective_cells(noun, determiner);
    }
    // *das Lesen*.
    if noun.entry.has(Entry::INFINITIVE) {
        cells |= Cells::NEUTER.difference(Cells::GENITIVE);
    }
    if cells.is_empty() { Cells::all() } else { cells }
}

/// *Annas* is a genitive, *Hans* may be one, and *Anna* is none.
fn bare_name_cells(name: &Token) -> Cells {
    if name.entry.has(Entry::GENITIVE_NAME) {
        Cells::SINGULAR & Cells::GENITIVE
    } else if name.ends_with("s") {
        Cells::SINGULAR
    } else {
        Cells::SINGULAR.difference(Cells::GENITIVE)
    }
}
