//! Cuts a cell at its commas and brackets, and tells words from signs.

const DELIMITERS: [char; 7] = [',', '(', ')', '{', '}', '[', ']'];
const OPENING_BRACKETS: [char; 3] = ['(', '{', '['];

/// A part of a cell between commas, or in brackets.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub is_bracketed: bool,
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut is_bracketed = false;
    for part in text.split_inclusive(DELIMITERS) {
        let text = part.trim_end_matches(DELIMITERS).trim();
        if !text.is_empty() {
            pieces.push(Piece { text, is_bracketed });
        }
        is_bracketed = part.ends_with(OPENING_BRACKETS) || (is_bracketed && part.ends_with(','));
    }
    pieces
}

/// Two or more letters, with hyphens only between them: *E-Mail*, but not `-e`.
pub fn is_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.ends_with(char::is_alphabetic)
        && text.chars().count() > 1
        && text.chars().all(|letter| letter.is_alphabetic() || letter == '-')
}
