//! After an opening adverb, the verb comes before the subject.

use super::word_classes::is_subject_pronoun;
use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::Parse;
use crate::speller::Speller;

/// Each fills the first place by itself. *Auch* in *Auch ich komme* does not.
const OPENERS: [&str; 16] = [
    "heute",
    "morgen",
    "gestern",
    "leider",
    "dann",
    "danach",
    "deshalb",
    "deswegen",
    "trotzdem",
    "jetzt",
    "manchmal",
    "oft",
    "außerdem",
    "zuerst",
    "hoffentlich",
    "später",
];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let is_finite = |index: usize| verbs::readings(&parse.small(index)).iter().any(|reading| reading.person.is_some());
    let is_verb_third = |opener: &usize| {
        let opens_clause = parse.tag_before(*opener).is_separator();
        opens_clause
            && OPENERS.contains(&parse.small(*opener).as_str())
            && is_subject_pronoun(parse, opener + 1)
            && is_finite(opener + 2)
    };
    let swap = |opener: usize| Edit::shift(&parse.words, opener + 2..opener + 3, opener + 1);
    (0..parse.words.len()).filter(is_verb_third).map(swap).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Heute wir gehen ins Kino.", "Heute gehen wir ins Kino."],
            ["Es regnet, deshalb ich bleibe hier.", "Es regnet, deshalb bleibe ich hier."],
        ],
        &["Auch ich komme mit.", "Wenn heute du kochst, spüle ich.", "Heute gehen wir ins Kino."],
    );
}
