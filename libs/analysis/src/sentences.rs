//! Where sentences end.

use crate::entry::Entry;
use crate::scanner::Shape;
use crate::tokens::Token;

/// A longer run without a full stop is cut, which bounds the work for each word.
const MAX_TOKENS: usize = 120;

pub fn split(mut tokens: &mut [Token]) -> Vec<&mut [Token]> {
    let mut sentences = Vec::new();
    while !tokens.is_empty() {
        let (sentence, rest) = tokens.split_at_mut(length_of_first(tokens));
        if sentence.iter().any(Token::is_word) {
            sentences.push(sentence);
        }
        tokens = rest;
    }
    sentences
}

fn length_of_first(tokens: &[Token]) -> usize {
    let window = &tokens[..tokens.len().min(MAX_TOKENS + 1)];
    match window.windows(2).position(|pair| is_boundary(&pair[0], &pair[1])) {
        Some(last) => last + 1,
        None if window.len() <= MAX_TOKENS => window.len(),
        None => {
            let comma = window[..MAX_TOKENS].iter().rposition(|token| token.shape == Shape::Comma);
            comma.filter(|index| *index > MAX_TOKENS / 2).map_or(MAX_TOKENS, |index| index + 1)
        }
    }
}

fn is_boundary(before: &Token, after: &Token) -> bool {
    let may_be_noun = !after.entry.cells().is_empty() || after.entry.has(Entry::ANY_NAME) || after.entry.is_unknown();
    // A capital that only the start of a sentence explains.
    let starts_sentence =
        after.capital && (after.is_function_word() || after.entry.has(Entry::UNINFLECTED) || !may_be_noun);
    match before.shape {
        _ if after.line_breaks_before > 1 => true,
        // „Kommst du?“, fragte sie.
        Shape::Stop => after.shape != Shape::Comma,
        Shape::Ordinal => starts_sentence,
        Shape::Comma => false,
        // A single line break may be a wrapped line.
        _ => after.line_breaks_before == 1 && starts_sentence,
    }
}
