//! Whether a typed answer is one of the accepted forms. The tested form gets no tolerance for typos.

use unicode_normalization::UnicodeNormalization;

use crate::pronoun::has_polite_twin;

/// The letters that a keyboard may lack, and how each is spelled out.
const SPELLED_OUT: [(char, &str); 5] = [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ß', "ss"), ('é', "e")];

/// An accepted form that the answer matches, and how the answer departs from its spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match<'a> {
    pub form: &'a str,
    /// It has ae, oe, ue, ss or e for ä, ö, ü, ß or é.
    pub spelled_out: bool,
    pub lacks_capital: bool,
}

/// How a typed word relates to the expected one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Exact,
    /// *Muetter* for *Mütter*.
    SpelledOut,
    OtherWord,
}

/// Removes the differences that nobody can see: Unicode form, kinds of space, invisible characters.
pub fn visible(text: &str) -> String {
    let composed: String = text.chars().filter(|letter| !is_invisible(*letter)).nfc().collect();
    let words: Vec<&str> = composed.split_whitespace().collect();
    words.join(" ")
}

/// The soft hyphen, zero-width characters, direction marks and the byte order mark.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// As [`visible`], and with one kind of apostrophe.
pub fn normalise(typed: &str) -> String {
    visible(typed).replace(['’', '‘', 'ʼ', '´', '`'], "'")
}

/// The accepted form that `typed` matches best.
pub fn find<'a>(accepted: impl IntoIterator<Item = &'a str>, typed: &str) -> Option<Match<'a>> {
    let typed = normalise(typed);
    let matches = accepted.into_iter().filter_map(|form| compare(form, &typed));
    matches.min_by_key(|found| (found.spelled_out, found.lacks_capital))
}

fn compare<'a>(form: &'a str, typed: &str) -> Option<Match<'a>> {
    let mut found = Match { form, spelled_out: false, lacks_capital: false };
    let mut typed_words = typed.split(' ');
    for word in form.split(' ') {
        let typed_word = typed_words.next()?;
        match compare_spelling(&word.to_lowercase(), &typed_word.to_lowercase()) {
            Spelling::Exact => {}
            Spelling::SpelledOut => found.spelled_out = true,
            Spelling::OtherWord => return None,
        }
        let needs_capital = word.starts_with(char::is_uppercase);
        let has_capital = typed_word.starts_with(char::is_uppercase);
        if needs_capital != has_capital && has_polite_twin(word) {
            return None;
        }
        found.lacks_capital |= needs_capital && !has_capital;
    }
    typed_words.next().is_none().then_some(found)
}

/// Whether `typed` is `word`, either exactly or with umlauts and ß spelled out.
pub(crate) fn spells(word: &str, typed: &str) -> bool {
    compare_spelling(word, typed) != Spelling::OtherWord
}

/// Variants come from `word` and the input is never rewritten, so *aktüll* does not pass for *aktuell*.
fn compare_spelling(word: &str, typed: &str) -> Spelling {
    let mut rest = typed;
    let mut spelling = Spelling::Exact;
    for letter in word.chars() {
        if let Some(after) = rest.strip_prefix(letter) {
            rest = after;
        } else if let Some(after) = spelled_out(letter).and_then(|pair| rest.strip_prefix(pair)) {
            rest = after;
            spelling = Spelling::SpelledOut;
        } else {
            return Spelling::OtherWord;
        }
    }
    if rest.is_empty() { spelling } else { Spelling::OtherWord }
}

fn spelled_out(letter: char) -> Option<&'static str> {
    SPELLED_OUT.into_iter().find(|(special, _)| *special == letter).map(|(_, pair)| pair)
}
