//! Whether the words of a phrase fit each other.

use super::taught::taught_noun;
use crate::cells::Cells;
use crate::endings::{adjective_cells, noun_cells};
use crate::entry::Entry;
use crate::function_words::Paradigm;
use crate::hash::is;
use crate::phrases::Phrase;
use crate::tag::Tag;
use crate::tokens::Token;

/// The cells that all of a phrase's words fit, or `None` if they are not known well enough to judge.
pub fn agreed_cells(phrase: &Phrase, tokens: &[Token]) -> Option<Cells> {
    let head = &tokens[phrase.head];
    let Some(determiner_index) = phrase.determiner else {
        let cells = head.function.pronoun;
        return (head.tag == Tag::Personal && !cells.is_empty()).then_some(cells);
    };
    let determiner = &tokens[determiner_index];
    let attributes = &tokens[determiner_index + 1..phrase.head];
    let has_stray_adverb = phrase.adjective.is_none() && attributes.iter().any(|token| token.tag == Tag::Adverb);
    let may_go_on = tokens.get(phrase.head + 1).is_some_and(|next| may_continue_noun(next, determiner));
    // *die Ende Mai ablaufende Frist*.
    let begins_date = is!(head.word, "anfang" | "mitte" | "ende")
        && tokens.get(phrase.head + 1).is_some_and(|next| next.tag.is_noun());
    let is_time_of_day = is!(determiner.word, "ein") && is!(head.word, "uhr") && !is_object(phrase, tokens);
    let has_inclusive_form = [determiner, head].iter().any(|token| token.is_inclusive);
    let can_be_judged = determiner.function.paradigm != Paradigm::Other
        && attributes.iter().all(is_plain_attribute)
        && is_certain_noun(head, tokens)
        && !has_stray_adverb
        && !may_go_on
        && !begins_date
        && !is_time_of_day
        && !has_inclusive_form;
    if !can_be_judged {
        return None;
    }

    let mut cells = determiner.function.determiner;
    for adjective in attributes.iter().filter(|token| token.is_declined_adjective()) {
        cells &= adjective_cells(adjective, Some(determiner));
    }
    let mut of_noun = noun_cells(head, Some(determiner));
    // The public lists miss too many genders and plurals to say that a noun does not fit its article.
    if taught_noun(head).is_none() {
        return Some(cells.narrowed(of_noun));
    }
    if head.entry.has(Entry::DECLINED_ADJECTIVE) {
        of_noun |= adjective_cells(head, Some(determiner));
    }
    Some(cells & of_noun)
}

/// *Ich kaufe ein Uhr* lacks an ending, but *um ein Uhr* and *Es ist ein Uhr* do not.
fn is_object(phrase: &Phrase, sentence: &[Token]) -> bool {
    phrase.preposition.is_none() && !sentence.iter().any(|token| is!(token.word, "ist" | "war"))
}

/// *sehr* and *alte* in *der sehr alte Mann*, but no part of a title, and not the *paar* of *ein paar Tage*.
fn is_plain_attribute(token: &Token) -> bool {
    matches!(token.tag, Tag::Adjective | Tag::Adverb)
        && !token.capital
        && !token.quote_before
        && !token.is_function_word()
        && !is!(token.word, "bisschen" | "paar")
}

/// A listed noun outside quotation marks, with a capital unless the whole sentence has none.
fn is_certain_noun(head: &Token, sentence: &[Token]) -> bool {
    let is_listed = !head.entry.cells().is_empty() && !head.entry.has(Entry::DERIVED);
    let is_spelled_as_noun = head.capital || !sentence.iter().any(|token| token.capital);
    head.tag == Tag::Noun && is_listed && is_spelled_as_noun && !head.quote_before
}

/// The noun may be the first half of a name, or of a compound typed apart: *die Haus Tür*.
fn may_continue_noun(next: &Token, determiner: &Token) -> bool {
    match next.tag {
        Tag::Name | Tag::Other => true,
        Tag::Noun => determiner.function.determiner.intersects(next.entry.cells()),
        _ => false,
    }
}
