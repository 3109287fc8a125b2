//! Parts of speech, from left to right, by a linear model.

mod features;

use strum::VariantArray;

use self::features::{History, Window, verbs_ahead};
use crate::cells::Cells;
use crate::entry::Entry;
use crate::hash::is;
use crate::scanner::Shape;
use crate::tag::Tag;
use crate::tokens::Token;
use crate::weights::Weights;

/// The model has a column for each of the first so many tags.
pub const WIDTH: usize = 24;
pub const CHOICES: &[Tag] = Tag::VARIANTS.split_at(WIDTH).0;

/// Fewer tokens, counting the full stop, often have no verb: *Guten Morgen!*
const MIN_TOKENS_OF_A_FULL_SENTENCE: usize = 4;

pub fn tag(tokens: &mut [Token], weights: &impl Weights<WIDTH>) {
    let last_zu = tokens.iter().rfind(|token| is!(token.word, "zu") || token.entry.has(Entry::ZU_INFINITIVE));
    let last_zu_start = last_zu.map_or(0, |token| token.span.start);
    let choose = |token: &Token, features: &[u64]| match best(&weights.scores(features)) {
        // These open a clause only if an infinitive with *zu* follows.
        Tag::Subjunction if token.span.start >= last_zu_start && is!(token.word, "um" | "ohne") => Tag::Preposition,
        tag => tag,
    };
    walk(tokens, choose);
    if let Some(verb) = overlooked_verb(tokens) {
        let verb_start = tokens[verb].span.start;
        walk(
            tokens,
            |token, features| if token.span.start == verb_start { Tag::Finite } else { choose(token, features) },
        );
    }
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

pub fn best(scores: &[i32; WIDTH]) -> Tag {
    CHOICES[(0..WIDTH).max_by_key(|index| scores[*index]).unwrap_or_default()]
}

/// Sets each tag, asking `choose` wherever a token's shape leaves it open.
pub fn walk(tokens: &mut [Token], mut choose: impl FnMut(&Token, &[u64]) -> Tag) {
    let is_caseless = !tokens.iter().any(|token| token.capital);
    let mut history = History::default();
    for (index, ahead) in verbs_ahead(tokens, is_caseless).into_iter().enumerate() {
        let tag = match tokens[index].shape {
            Shape::Word => {
                let window = Window { tokens, index, is_caseless };
                choose(&tokens[index], &window.features(history, ahead))
            }
            Shape::Truncated => Tag::Truncated,
            Shape::Number | Shape::Year => Tag::Number,
            Shape::Ordinal => Tag::Adjective,
            Shape::Comma => Tag::Comma,
            Shape::Break => Tag::Break,
            Shape::Stop => Tag::Stop,
        };
        tokens[index].tag = tag;
        history.record(&tokens[index]);
    }
}
