//! After some verbs, an infinitive needs *zu*.

use fallweise_analysis::tag::Tag;
use fallweise_german::Number;

use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::{Parse, Phrase};
use crate::speller::Speller;

const VERBS: [&str; 11] = [
    "anfangen",
    "aufhören",
    "beginnen",
    "beschließen",
    "erlauben",
    "hoffen",
    "planen",
    "vergessen",
    "versprechen",
    "versuchen",
    "vorhaben",
];
/// With one of these, the last verb is conjugated, or a request such as *bitte warten*.
const WITH_OTHER_READING: [&str; 5] = ["wir", "sie", "alle", "bitte", "zu"];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    Vec::from_iter(at_end(parse))
}

fn at_end(parse: &Parse) -> Option<Edit> {
    let last = (0..parse.words.len()).rfind(|index| !parse.tag(*index).is_punctuation())?;
    let word = &parse.words[last];
    let verb = verbs::readings(word).iter().map(|reading| reading.verb).find(|verb| verb.infinitive == *word)?;
    let after_asking = (0..last).find_map(|index| end_of_asking_verb(parse, index))? + 1;
    let comma = (after_asking..last).find(|index| parse.tag(*index) == Tag::Comma);
    let is_other_clause = |index: usize| {
        let tag = parse.tag(index);
        let opens_clause = matches!(tag, Tag::Subjunction | Tag::Relative | Tag::Interrogative | Tag::QuestionAdverb);
        let joins = matches!(tag, Tag::Conjunction | Tag::Comma);
        tag.is_verb() || opens_clause || joins || WITH_OTHER_READING.contains(&parse.small(index).as_str())
    };
    let start = comma.map_or(after_asking, |comma| comma + 1);
    // *Ich hoffe, die Kinder schlafen.*
    let is_plural_at_start = |phrase: &Phrase| {
        let is_noun_phrase = parse.tag(start) != Tag::Preposition && parse.tag(phrase.head) != Tag::Personal;
        phrase.words.start == start && is_noun_phrase && phrase.number != Some(Number::Singular)
    };
    let may_have_subject = comma.is_some() && parse.phrases.iter().any(is_plural_at_start);
    if after_asking > last || verb.participles.contains(word) || may_have_subject || (start..last).any(is_other_clause)
    {
        return None;
    }
    match verb.prefix() {
        "" => Some(Edit::insert(last, "zu")),
        _ => Some(Edit::replace(last, verb.infinitive_with_zu())),
    }
}

/// The conjugated verb itself or, if it is separable, its prefix.
fn end_of_asking_verb(parse: &Parse, finite: usize) -> Option<usize> {
    let readings = verbs::readings(&parse.words[finite]).iter().filter(|_| parse.tag(finite) == Tag::Finite);
    let mut asking = readings.filter(|reading| VERBS.contains(&reading.verb.infinitive.as_str()));
    asking.find_map(|reading| {
        if reading.prefix == reading.verb.prefix() {
            return Some(finite);
        }
        let is_prefix =
            |index: &usize| parse.tag(*index) == Tag::Prefix && parse.words[*index] == reading.verb.prefix();
        (finite..parse.words.len()).find(is_prefix)
    })
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Er versucht schlafen.", "Er versucht zu schlafen."],
            ["Wir planen, am Freitag abfahren.", "Wir planen, am Freitag abzufahren."],
        ],
        &[
            "Ich hoffe, die Kinder schlafen.",
            "Ich hoffe, dass sie kommen.",
            "Wir wollen morgen anfangen.",
            "Er versucht zu schlafen.",
        ],
    );
}
