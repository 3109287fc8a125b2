//! Wrong forms of verbs, and wrong words around them.

use fallweise_analysis::tag::Tag;
use fallweise_german::Person;
use fallweise_german::governor::GovernorKind;
use fallweise_german::verb::Auxiliary;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::editing::{inserted, replaced};
use crate::forms::verbs::{self, VerbForm, VerbReading, made_up_participles};
use crate::parse::{Clause, Parse};

/// The *wir* form looks like the infinitive, on which learners fall back.
const WRONG_PERSONS: [Person; 7] = [
    Person::FirstSingular,
    Person::SecondSingular,
    Person::ThirdSingular,
    Person::ThirdSingular,
    Person::FirstPlural,
    Person::FirstPlural,
    Person::SecondPlural,
];
/// With these subjects, the singular and the plural may both be right.
const OPEN_SUBJECTS: [&str; 4] = ["sie", "das", "es", "die"];

fn standard_reading(word: &str) -> Option<&'static VerbReading> {
    verbs::readings(word).iter().find(|reading| reading.is_standard)
}

fn in_form(parse: &Parse, index: usize, form: VerbForm) -> Option<Vec<String>> {
    let other = verbs::in_form(&parse.words[index], form).into_iter().next()?;
    Some(replaced(parse, index, &other))
}

/// *Er gehen.*
pub fn other_person(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let has_clear_subject = |clause: &&Clause| {
        parse.subject_of(clause).is_some_and(|subject| !OPEN_SUBJECTS.contains(&parse.small(subject.head).as_str()))
    };
    let finite = parse.clauses.iter().filter(has_clear_subject).choose(rng)?.finite?;
    in_form(parse, finite, VerbForm::InPerson(*WRONG_PERSONS.choose(rng)?))
}

/// *Er fahrt*, *gesprecht*.
pub fn regularised(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let mut options = Vec::new();
    for index in parse.indexes_tagged(Tag::Finite).chain(parse.indexes_tagged(Tag::Participle)) {
        let word = parse.small(index);
        let Some(reading) = standard_reading(&word) else { continue };
        let forms = match reading.person {
            _ if parse.tag(index) == Tag::Participle => made_up_participles(reading.verb),
            Some(person) if reading.verb.base != "haben" => reading.regularised(reading.paradigm, person),
            _ => Vec::new(),
        };
        options.extend(forms.into_iter().filter(|form| *form != word).map(|form| (index, form)));
    }
    let (index, form) = options.choose(rng)?;
    Some(replaced(parse, *index, form))
}

/// *Ich habe kaufen*, *Er kann kommt*.
pub fn other_non_finite_form(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let clause = parse.clauses.iter().filter(|clause| !clause.non_finite.is_empty()).choose(rng)?;
    let index = *clause.non_finite.choose(rng)?;
    let person_of_clause = clause.finite.and_then(|finite| standard_reading(&parse.words[finite])?.person);
    let form = match person_of_clause {
        _ if parse.tag(index) == Tag::Participle => VerbForm::Infinitive,
        Some(_) if rng.random_bool(0.3) => VerbForm::InPerson(Person::ThirdSingular),
        Some(person) if rng.random_bool(0.7) => VerbForm::InPerson(person),
        _ => VerbForm::Participle,
    };
    in_form(parse, index, form)
}

/// *Ich habe gefahren.*
pub fn other_auxiliary(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let is_perfect = |clause: &&Clause| {
        !clause.is_passive && clause.non_finite.iter().any(|index| parse.tag(*index) == Tag::Participle)
    };
    let clause = parse.clauses.iter().filter(is_perfect).choose(rng)?;
    let verb = standard_reading(&parse.words[clause.non_finite[0]])?.verb;
    let takes_either = verb.auxiliaries == [Auxiliary::Haben, Auxiliary::Sein];
    in_form(parse, clause.finite.filter(|_| !takes_either)?, VerbForm::OtherAuxiliary)
}

/// *Ich möchte zu gehen*, *Ich versuche, früh kommen*, *zu anrufen*.
pub fn wrong_zu(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let infinitive = parse.indexes_tagged(Tag::Infinitive).filter(|index| *index > 0).choose(rng)?;
    if parse.tag_before(infinitive) == Tag::Zu {
        return Some(replaced(parse, infinitive - 1, ""));
    }
    let reading = standard_reading(&parse.words[infinitive])?;
    let plain = reading.infinitive();
    let is_separable = !reading.prefix.is_empty();
    if parse.words[infinitive] != plain {
        let faulty = if rng.random_bool(0.5) { format!("zu {plain}") } else { plain };
        Some(replaced(parse, infinitive, &faulty))
    } else if is_separable {
        in_form(parse, infinitive, VerbForm::ZuInfinitive)
    } else {
        rng.random_bool(0.5).then(|| inserted(parse, infinitive, "zu"))
    }
}

/// *Ich freue auf den Urlaub*, *Ich freue sich*.
pub fn wrong_reflexive(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let reflexives = parse.phrases.iter().filter(|phrase| phrase.governor.kind == GovernorKind::Reflexive);
    let phrase = reflexives.filter(|phrase| parse.clauses[phrase.clause].lemma.starts_with("sich ")).choose(rng)?;
    let faulty = if rng.random_bool(0.7) { "" } else { "sich" };
    Some(replaced(parse, phrase.head, faulty))
}
