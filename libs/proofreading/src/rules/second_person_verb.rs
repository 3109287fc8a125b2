//! A verb in a form that only *du* or *ihr* can have needs that pronoun, or must be a command.

use fallweise_analysis::tag::Tag;
use fallweise_german::{Number, Person};

use crate::draft::Edit;
use crate::forms::verbs::{self, VerbForm};
use crate::parse::{Clause, Parse};
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    parse.clauses.iter().filter_map(|clause| in_clause(parse, clause)).collect()
}

fn in_clause(parse: &Parse, clause: &Clause) -> Option<Edit> {
    let finite = clause.finite.filter(|finite| *finite > clause.words[0])?;
    let word = &parse.words[finite];
    let has = |pronoun: &str| (0..parse.words.len()).any(|index| parse.small(index) == pronoun);
    let mut readings = verbs::readings(word).iter().filter(|reading| reading.is_standard).peekable();
    readings.peek()?;
    let lacks_its_pronoun = readings.all(|reading| match reading.person {
        Some(Person::SecondSingular) => !has("du"),
        Some(Person::SecondPlural) => !has("ihr"),
        _ => false,
    });
    let subject = parse.subject_of(clause).filter(|_| lacks_its_pronoun)?;
    let person = match parse.small(subject.head).as_str() {
        "ich" => Person::FirstSingular,
        "wir" => Person::FirstPlural,
        "ihr" => Person::SecondPlural,
        "er" | "man" => Person::ThirdSingular,
        // Without an article, a noun may be the one who is spoken to: *Kinder lauft!*
        _ if parse.tag(subject.words.start) != Tag::Determiner => return None,
        _ if subject.number? == Number::Plural => Person::ThirdPlural,
        _ => Person::ThirdSingular,
    };
    let mut forms = verbs::in_form(word, VerbForm::InPerson(person));
    forms.dedup();
    let [form] = &forms[..] else { return None };
    Some(Edit::replace(finite, form))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Mein Bruder fahrt nach Bonn.", "Mein Bruder fährt nach Bonn."], ["Wo wohnst ihr?", "Wo wohnt ihr?"]],
        &["Fahrt vorsichtig!", "Ihr fahrt nach Bonn.", "Du kommst und bleibst.", "Bitte lest den Text."],
    );
}
