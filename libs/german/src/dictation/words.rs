//! The words of a sentence, less its punctuation.

use crate::grading::normalise;

#[derive(Clone, Debug)]
pub struct Word {
    /// With its inner hyphens and apostrophes, and a number's inner points.
    pub text: String,
    /// A comma follows it.
    pub comma: bool,
    /// A point follows it, which may make a number an ordinal.
    pub point: bool,
}

pub fn words(sentence: &str) -> Vec<Word> {
    // These signs are spoken, so each is a word of its own.
    let spaced = normalise(sentence).replace('€', " € ").replace('%', " % ");
    let letters: Vec<char> = spaced.chars().collect();
    let mut words: Vec<Word> = Vec::new();
    let mut in_word = false;
    for (index, &letter) in letters.iter().enumerate() {
        let previous = if in_word { Some(letters[index - 1]) } else { None };
        let next = letters.get(index + 1).copied();
        let belongs = belongs_to_a_word(previous, letter, next);
        match words.last_mut() {
            Some(word) if belongs && in_word => word.text.push(letter),
            _ if belongs => words.push(Word { text: letter.into(), comma: false, point: false }),
            Some(word) if letter == ',' => word.comma = true,
            Some(word) if letter == '.' && in_word => word.point = true,
            _ => {}
        }
        in_word = belongs;
    }
    words
}

/// Punctuation belongs only inside a word (*E-Mail*) or a number (*9:30*). `previous` is `None` outside a word.
fn belongs_to_a_word(previous: Option<char>, letter: char, next: Option<char>) -> bool {
    let is_between = |fits: fn(char) -> bool| previous.is_some_and(fits) && next.is_some_and(fits);
    match letter {
        '-' | '\u{2010}' | '\u{2011}' | '\'' => is_between(char::is_alphanumeric),
        '.' | ',' | ':' => is_between(|neighbour| neighbour.is_ascii_digit()),
        _ => letter.is_alphanumeric() || matches!(letter, '€' | '%'),
    }
}
