//! One spelling for all the ways to type a word.

use unicode_normalization::UnicodeNormalization;

use crate::hash;

/// The spelling in which words are compared: lower case, composed, with ae, oe, ue and ss.
pub fn fold(word: &str) -> String {
    let mut folded = String::new();
    fold_into(word, &mut folded);
    folded
}

pub fn fold_hash(word: &str) -> u64 {
    hash::word(&fold(word))
}

/// Replaces the content of `folded`, so that one buffer serves a whole text.
pub fn fold_into(word: &str, folded: &mut String) {
    folded.clear();
    if word.is_ascii() {
        folded.push_str(word);
        folded.make_ascii_lowercase();
        return;
    }
    for letter in word.nfkc().flat_map(char::to_lowercase) {
        match letter {
            'ä' => folded.push_str("ae"),
            'ö' => folded.push_str("oe"),
            'ü' => folded.push_str("ue"),
            'ß' => folded.push_str("ss"),
            '’' => folded.push('\''),
            _ if is_invisible(letter) => {}
            _ => folded.push(letter),
        }
    }
}

/// A soft hyphen, or a character of zero width.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}
