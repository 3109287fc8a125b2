//! What can be said of a text as a whole.

use fallweise_analysis::analysis::Span;

use crate::words::{Sentence, Word, is_punctuation};

const FAMILIAR: [&str; 11] =
    ["du", "dich", "dir", "dein", "deine", "deinen", "deinem", "deiner", "deines", "euch", "euer"];
const POLITE: [&str; 8] = ["Sie", "Ihnen", "Ihr", "Ihre", "Ihren", "Ihrem", "Ihrer", "Ihres"];

/// The words with which a text addresses its reader. Those in quotations address someone else.
#[derive(Default)]
pub struct Address {
    pub familiar: Vec<Span>,
    /// At a sentence's start, *Sie* may mean *she* or *they*, and so does not count.
    pub polite: Vec<Span>,
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| !is_punctuation(word)).count()
}

pub fn address(sentences: &[Sentence]) -> Address {
    let mut address = Address::default();
    let mut is_quoted = false;
    for sentence in sentences {
        let mut may_start_sentence = true;
        for Word { text, span, starts_line, .. } in sentence.words().iter().cloned() {
            is_quoted = (is_quoted && !starts_line) ^ (text == "\"");
            if !is_quoted && FAMILIAR.contains(&text.to_lowercase().as_str()) {
                address.familiar.push(span);
            } else if !is_quoted && !may_start_sentence && !starts_line && POLITE.contains(&text.as_str()) {
                address.polite.push(span);
            }
            may_start_sentence = is_punctuation(&text) && text != ",";
        }
    }
    address
}
