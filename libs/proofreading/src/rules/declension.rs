//! A phrase has the case that its verb or preposition demands, and its words agree. The analyzer finds these.

use fallweise_analysis::dictionary;
use fallweise_analysis::tag::Tag;
use fallweise_german::Gender;

use crate::draft::Edit;
use crate::parse::{Parse, WrongPhrase};
use crate::speller::Speller;
use crate::words;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    // *ihr / ihnen* is two corrections, of which either may be meant.
    let has_one_correction = |phrase: &&WrongPhrase| !phrase.correction.contains('/');
    let edit =
        |phrase: &WrongPhrase| Edit { words: phrase.words.clone(), replacement: words::texts(&phrase.correction) };
    let edits = parse.wrong_phrases.iter().filter(has_one_correction).map(edit);
    edits.filter(|edit| !drops_plural(parse, edit) && !may_be_no_phrase(parse, edit)).collect()
}

/// The article of *die Schlaf- und Wohnräume* belongs to a later noun, and in *…, auf der Gräser wachsen* to none.
fn may_be_no_phrase(parse: &Parse, edit: &Edit) -> bool {
    let is_cut_short = parse.small(edit.words.end) == "-";
    let may_open_relative_clause = |preposition: usize| {
        parse.tag_before(preposition) == Tag::Comma
            && parse.tag(preposition) == Tag::Preposition
            && ["der", "die", "das", "den", "dem"].contains(&parse.small(preposition + 1).as_str())
    };
    is_cut_short || (edit.words.start.saturating_sub(1)..=edit.words.start).any(may_open_relative_clause)
}

/// Whoever writes *in den Berge* means several, though *den Berg* would fit the article.
fn drops_plural(parse: &Parse, edit: &Edit) -> bool {
    let may_be_plural = |word: &String| dictionary::look_up(word).columns().any(|column| column == Gender::Plural);
    may_be_plural(&parse.words[edit.words.end - 1]) && !edit.replacement.last().is_some_and(may_be_plural)
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Ich spreche mit die Frau.", "Ich spreche mit der Frau."],
            ["Wir gehen in den Wälder.", "Wir gehen in die Wälder."],
            ["Ich helfe den Mann.", "Ich helfe dem Mann."],
            ["Ich lese der Buch.", "Ich lese das Buch."],
            ["Das Tasche ist neu.", "Die Tasche ist neu."],
        ],
        &[
            "Der Frau gefällt das Kleid.",
            "Wir essen um ein Uhr.",
            "Ich spreche mit sie.",
            "Wir wandern in den Berge.",
            "Das sind die Schlaf- und Wohnräume.",
            "Das ist die Wiese, auf der Kräuter wachsen.",
        ],
    );
}
