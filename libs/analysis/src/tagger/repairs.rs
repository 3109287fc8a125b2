//! Tags that the model gets wrong because it cannot see that an article does not fit its noun, or what follows.

use crate::cells::Cells;
use crate::entry::Entry;
use crate::hash::is;
use crate::tag::Tag;
use crate::tokens::{Token, ends_with_question_mark};

/// Fewer tokens, counting the full stop, often have no verb: *Guten Morgen!*
const MIN_TOKENS_OF_A_FULL_SENTENCE: usize = 4;

pub struct Repair {
    pub index: usize,
    pub tag: Tag,
}

pub fn find(tokens: &[Token]) -> Option<Repair> {
    let of_word = |index: usize| {
        let tag = match tokens[index].tag {
            Tag::Determiner if is_das_before_predicative(tokens, index) => Tag::Pronoun,
            Tag::Determiner if is_relative_before_plural(tokens, index) => Tag::Relative,
            Tag::Subjunction if is_opening_preposition(tokens, index) => Tag::Preposition,
            _ => return None,
        };
        Some(Repair { index, tag })
    };
    let of_verb = || overlooked_verb(tokens).map(|index| Repair { index, tag: Tag::Finite });
    (0..tokens.len()).find_map(of_word).or_else(of_verb)
}

/// *Leider ist das reine Theorie.*
fn is_das_before_predicative(tokens: &[Token], index: usize) -> bool {
    let ([.., verb], [das, adjective, noun, stop]) = tokens.split_at(index) else { return false };
    let is_bare_feminine = adjective.ends_with("e") && !noun.entry.cells().intersects(das.function.determiner);
    is!(das.word, "das")
        && is!(verb.word, "ist" | "war" | "waere" | "sind" | "waren")
        && [adjective.tag, noun.tag, stop.tag] == [Tag::Adjective, Tag::Noun, Tag::Stop]
        && is_bare_feminine
        && !ends_with_question_mark(tokens)
}

/// *der Mann, der Autos verkauft*: as a phrase, *der Autos* could be no subject.
fn is_relative_before_plural(tokens: &[Token], index: usize) -> bool {
    let ([.., antecedent, comma], [pronoun, noun, rest @ ..]) = tokens.split_at(index) else { return false };
    let may_be_relative = comma.tag == Tag::Comma && antecedent.tag.is_noun() && is!(pronoun.word, "der" | "das");
    if !may_be_relative || noun.tag != Tag::Noun {
        return false;
    }
    let fits_as_subject = (noun.entry.cells() & pronoun.function.determiner).intersects(Cells::NOMINATIVE);
    let is_bare_plural = noun.entry.cells().intersects(Cells::PLURAL & Cells::NOMINATIVE) && !fits_as_subject;
    let length = rest.iter().take_while(|token| !token.tag.is_separator()).count();
    let Some((last, middle)) = rest[..length].split_last() else { return false };
    is_bare_plural && may_be_finite(last) && middle.iter().all(|token| token.tag != Tag::Finite)
}

/// *Während dem Essen liest sie.* After a conjunction, the verb would come last.
fn is_opening_preposition(tokens: &[Token], index: usize) -> bool {
    let [opener, article, noun, verb, next, ..] = &tokens[index..] else { return false };
    is!(opener.word, "waehrend")
        && [article.tag, noun.tag, verb.tag] == [Tag::Determiner, Tag::Noun, Tag::Finite]
        && matches!(next.tag, Tag::Personal | Tag::Pronoun | Tag::Determiner | Tag::Name)
}

/// A full sentence has a finite verb. The model may take a rare imperative, or a past tense, for something else.
fn overlooked_verb(tokens: &[Token]) -> Option<usize> {
    let is_full_sentence = tokens.len() >= MIN_TOKENS_OF_A_FULL_SENTENCE && tokens[tokens.len() - 1].tag == Tag::Stop;
    if !is_full_sentence || tokens.iter().any(|token| token.tag == Tag::Finite) {
        return None;
    }
    (0..tokens.len() - 1).find(|index| may_be_finite(&tokens[*index]) && is_place_of_verb(tokens, *index))
}

fn may_be_finite(token: &Token) -> bool {
    let has_finite_form = !token.entry.persons().is_empty() || token.entry.has(Entry::IMPERATIVE);
    has_finite_form && !token.is_function_word()
}

/// The first word, as in *Schäl den Apfel!*, or a seeming adjective after a noun, as in *Der Chef lobte alle.*
fn is_place_of_verb(tokens: &[Token], index: usize) -> bool {
    if index == 0 {
        let next = &tokens[1];
        let may_begin_genitive = next.function.determiner.intersects(Cells::GENITIVE);
        matches!(next.tag, Tag::Determiner | Tag::Personal | Tag::Adverb) && !may_begin_genitive
    } else {
        tokens[index].tag == Tag::Adjective && tokens[index - 1].tag.is_noun()
    }
}
