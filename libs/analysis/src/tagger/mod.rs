//! Parts of speech, from left to right, by a linear model.

mod features;
mod repairs;

use strum::VariantArray;

use self::features::{History, Window, verbs_ahead};
use crate::entry::Entry;
use crate::hash::is;
use crate::scanner::Shape;
use crate::tag::Tag;
use crate::tokens::Token;
use crate::weights::Weights;

/// The model has a column for each of the first so many tags.
pub const WIDTH: usize = 24;
pub const CHOICES: &[Tag] = Tag::VARIANTS.split_at(WIDTH).0;

pub fn tag(tokens: &mut [Token], weights: &impl Weights<WIDTH>) {
    let last_zu = tokens.iter().rfind(|token| is!(token.word, "zu") || token.entry.has(Entry::ZU_INFINITIVE));
    let last_zu_start = last_zu.map_or(0, |token| token.span.start);
    let choose = |token: &Token, features: &[u64]| match best(&weights.scores(features)) {
        // These open a clause only if an infinitive with *zu* follows.
        Tag::Subjunction if token.span.start >= last_zu_start && is!(token.word, "um" | "ohne") => Tag::Preposition,
        tag => tag,
    };
    walk(tokens, choose);
    if let Some(repair) = repairs::find(tokens) {
        let repaired_start = tokens[repair.index].span.start;
        walk(
            tokens,
            |token, features| if token.span.start == repaired_start { repair.tag } else { choose(token, features) },
        );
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
