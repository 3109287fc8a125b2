//! Parses the verb of a cell: `gehen, ging, ist gegangen`, `sich freuen auf + Akk`.

use super::article::articles_in;
use super::auxiliary::parse_perfect;
use super::pieces::{Piece, is_word, pieces};
use super::verb::{FormHint, VerbEntry, is_known_verb};
use super::verb_objects::{is_placeholder, is_preposition, is_sich};
use crate::lexicon_index;

const CASE_MARKS: [&str; 6] = ["(Dat.)", "(Dat)", "(D)", "(Akk.)", "(Akk)", "(A)"];
/// The length of *der*, *die* and *das*. A lone *s* after a verb stands for *sein*.
const ARTICLE_LENGTH: usize = 3;

pub struct ParsedVerb {
    pub verb: VerbEntry,
    /// Whether the cell holds anything else outside brackets.
    pub has_remark: bool,
}

pub fn parse_verb(text: &str) -> Option<ParsedVerb> {
    let text = text.replace("(sich)", " sich ").replace("(s.)", " sich ");
    let text = CASE_MARKS.iter().fold(text, |text, mark| text.replace(mark, ""));
    let pieces = pieces(&text);
    let headword_position = pieces.iter().position(|piece| !piece.is_bracketed)?;
    let mut verb = parse_headword(pieces[headword_position].text)?;
    let rest = &pieces[headword_position + 1..];
    // *essen, das* is a noun in lower case.
    if rest.first().is_some_and(is_article) {
        return None;
    }

    let perfect = rest.iter().find(|piece| parse_perfect(piece.text).is_some());
    let mut has_remark = false;
    for piece in rest {
        let is_beside_perfect = perfect.is_some_and(|perfect| perfect.is_bracketed == piece.is_bracketed);
        let hint = if is_beside_perfect { FormHint::BesidePerfect } else { FormHint::None };
        let is_taken = verb.take_form(piece.text, hint);
        has_remark |= !is_taken && !piece.is_bracketed && !names_only_objects(piece.text);
    }

    // *Ski laufen* and *small kitchen* look alike, so a phrase must have forms or be in the lexicon.
    let needs_proof = verb.infinitive.contains(|letter: char| letter == ' ' || letter.is_uppercase());
    let is_verb = !needs_proof || verb.has_forms() || !lexicon_index::verbs(&verb.infinitive).is_empty();
    is_verb.then_some(ParsedVerb { verb, has_remark })
}

fn is_article(piece: &Piece) -> bool {
    piece.text.len() == ARTICLE_LENGTH && articles_in(piece.text).is_some()
}

/// `auf +Akk` or `mit jdm.`.
fn names_only_objects(text: &str) -> bool {
    text.split(' ').all(|word| is_placeholder(word) || is_preposition(word))
}

/// The infinitive without its objects: `sich auf etw. freuen` gives a reflexive *freuen*.
fn parse_headword(text: &str) -> Option<VerbEntry> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let verb_position =
        words.iter().rposition(|word| !is_sich(word) && !is_placeholder(word) && !is_preposition(word))?;

    // A slash marks a separable prefix, or stands between two verbs.
    let without_slash = words[verb_position].replace('/', "");
    let verb = if is_known_verb(&without_slash) { &without_slash } else { words[verb_position].split('/').next()? };
    let is_infinitive = is_word(verb) && verb.starts_with(char::is_lowercase) && verb.ends_with('n');

    let mut phrase: Vec<&str> = Vec::new();
    for (position, word) in words[..verb_position].iter().copied().enumerate() {
        if !is_object(word, words[position + 1]) {
            phrase.push(word);
        }
    }
    let is_noun_or_english = phrase.first().is_some_and(|first| articles_in(first).is_some() || *first == "to");
    if !is_infinitive || is_noun_or_english {
        return None;
    }
    phrase.push(verb);
    let is_reflexive = words.iter().any(|word| is_sich(word));
    Some(VerbEntry { infinitive: phrase.join(" "), is_reflexive, ..VerbEntry::default() })
}

/// In `auf etw. warten` the preposition belongs to the object, and in `auf sein` to the verb.
fn is_object(word: &str, next_word: &str) -> bool {
    is_sich(word) || is_placeholder(word) || (is_preposition(word) && is_placeholder(next_word))
}
