//! The conjugated verb agrees with a pronoun beside it that is its subject.

use fallweise_analysis::tag::Tag;
use fallweise_german::Person;

use crate::draft::Edit;
use crate::forms::verbs::{self, VerbForm};
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let at_start = in_agreement(parse, 0, 1);
    // After *du und ich*, the verb is plural.
    let is_sole_subject = |verb: &usize| {
        let follows_conjunction = parse.tag_before(*verb) == Tag::Conjunction;
        !follows_conjunction && !parse.tags[*verb..].iter().any(|tag| matches!(tag, Tag::Conjunction | Tag::Comma))
    };
    let inverted = parse.indexes_tagged(Tag::Finite).take(1).filter(is_sole_subject);
    at_start.into_iter().chain(inverted.filter_map(|verb| in_agreement(parse, verb + 1, verb))).collect()
}

fn in_agreement(parse: &Parse, subject: usize, verb: usize) -> Option<Edit> {
    let person = match parse.small(subject).as_str() {
        "ich" => Person::FirstSingular,
        "du" => Person::SecondSingular,
        "er" | "man" => Person::ThirdSingular,
        "wir" => Person::FirstPlural,
        _ => return None,
    };
    let word =
        parse.words.get(verb).filter(|word| word.starts_with(char::is_lowercase) && parse.tag(verb).is_verb())?;
    let readings = verbs::readings(word);
    let agrees = readings.iter().any(|reading| reading.is_standard && reading.person == Some(person));
    // *er komme* is reported speech.
    let is_subjunctive = readings.iter().any(|reading| reading.verb.first_subjunctive(person) == *word);
    let has_other_finite_verb =
        (verb + 1..).take_while(|index| !parse.tag(*index).is_separator()).any(|index| parse.tag(index) == Tag::Finite);
    // *ich hab* is colloquial.
    let is_shortened = person == Person::FirstSingular && !verbs::readings(&format!("{word}e")).is_empty();
    if readings.is_empty() || agrees || is_shortened || is_subjunctive || has_other_finite_verb {
        return None;
    }
    let mut forms = verbs::in_form(word, VerbForm::InPerson(person));
    forms.dedup();
    let [form] = &forms[..] else { return None };
    Some(Edit::replace(verb, form))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Du wohnt in Bonn.", "Du wohnst in Bonn."],
            ["Er schlafen lange.", "Er schläft lange."],
            ["Wo wohnt du?", "Wo wohnst du?"],
        ],
        &[
            "Er komme später, sagt er.",
            "Ich hab Hunger.",
            "Er blinzelte kurz.",
            "Man nehme zwei Eier.",
            "Wir beide kommen.",
            "Morgen kommen du und ich.",
        ],
    );
}
