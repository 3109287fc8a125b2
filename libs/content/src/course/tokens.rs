//! The words of a German text.

const SENTENCE_MARKS: [char; 7] = ['.', '!', '?', ':', '„', '–', '*'];

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// It has a capital, whatever kind of word it is.
    pub begins_sentence: bool,
}

/// Without numbers in digits, which need no teaching.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for sentence in text.split(SENTENCE_MARKS) {
        let words = sentence.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        tokens.extend(words.enumerate().map(|(index, text)| Token { text, begins_sentence: index == 0 }));
    }
    tokens.retain(|token| token.text.contains(char::is_alphabetic));
    tokens
}

pub(super) fn lower_case_words(text: &str) -> Vec<String> {
    tokens(text).into_iter().map(|token| token.text.to_lowercase()).collect()
}
