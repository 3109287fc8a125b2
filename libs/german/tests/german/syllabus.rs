//! The forms and orders of the later parts of the course.

use std::collections::BTreeSet;

use fallweise_german::conjugation::Order;
use fallweise_german::determiner::{Determiner, cells};
use fallweise_german::diagnosis::adjective::Degree;
use fallweise_german::diagnosis::command::Addressee;
use fallweise_german::diagnosis::construction::{Construction, VerbComplex};
use fallweise_german::diagnosis::{self, Answers, CauseKind};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::word_order::{Chunk, Clause, Role, fault};
use fallweise_german::{Case, Gender, Person, adjective};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

fn cause(answers: &Answers, form: &str) -> CauseKind {
    let mistake = answers.mistakes.iter().find(|mistake| mistake.form == form);
    mistake.unwrap_or_else(|| panic!("{form} is not foreseen")).causes[0].kind
}

fn complex(construction: Construction, id: &str, person: Person) -> Answers {
    let verb = &Lexicon::get().verbs[id];
    VerbComplex { construction, verb, person, auxiliary: verb.auxiliaries[0], modal: None, order: Order::Main }
        .answers()
}

#[test]
fn a_cause_in_reported_speech_names_every_person_that_has_the_form() {
    let answers = complex(Construction::SubjunctiveOne, "haben", Person::ThirdPlural);
    let slip = answers.mistakes.iter().find(|mistake| mistake.form == "hätte").unwrap();
    assert_eq!(slip.causes[0].persons, [Person::FirstSingular, Person::ThirdSingular]);
}

#[test]
fn subjunctives_and_passives_have_their_standard_forms() {
    use Construction::*;
    use Person::*;
    for (construction, verb, person, forms) in [
        (SubjunctiveTwo, "sein", SecondSingular, &["wärst", "wärest"][..]),
        (SubjunctiveTwo, "können", FirstPlural, &["könnten"]),
        (SubjunctiveTwoPast, "kommen", FirstSingular, &["wäre gekommen"]),
        (SubjunctiveOne, "nehmen", ThirdSingular, &["nehme"]),
        (SubjunctiveOne, "haben", ThirdPlural, &["hätten"]),
        (SubjunctiveOnePast, "bleiben", ThirdPlural, &["seien geblieben"]),
        (PassivePerfect, "bauen", ThirdSingular, &["ist gebaut worden"]),
        (SeinZu, "ausfüllen", ThirdSingular, &["ist auszufüllen"]),
    ] {
        assert_eq!(complex(construction, verb, person).accepted, forms);
    }
    assert_eq!(
        cause(&complex(PassivePerfect, "bauen", ThirdSingular), "ist gebaut geworden"),
        CauseKind::GewordenForWorden
    );
    assert_eq!(cause(&complex(SubjunctiveTwo, "haben", FirstSingular), "hatte"), CauseKind::IndicativeForSubjunctive);
}

#[test]
fn commands_and_degrees_name_their_slips() {
    let command = |id: &str| Addressee::Du.answers(&Lexicon::get().verbs[id]);
    assert_eq!(command("geben").accepted, ["gib"]);
    assert_eq!(command("arbeiten").accepted, ["arbeite"]);
    assert_eq!(command("anrufen").accepted, ["ruf an", "rufe an"]);
    assert_eq!(cause(&command("fahren"), "fähr"), CauseKind::ImperativeWithUmlaut);
    let comparative = |id| Degree::Comparative.answers(Lexicon::get().gradable(id).unwrap());
    assert_eq!(cause(&comparative("alt"), "alter"), CauseKind::DegreeUmlautMissing);
    assert_eq!(cause(&comparative("gut"), "guter"), CauseKind::DegreeTreatedAsRegular);
    assert_eq!(
        cause(&diagnosis::pronoun::relative(Case::Dative, Gender::Plural, Case::Nominative), "den"),
        CauseKind::ArticleForRelative
    );
}

#[test]
fn every_adjective_ending_is_right_or_explained() {
    let tables = [
        (Some(Determiner::Definite), "e e e en en e e en en en en en en en en en"),
        (Some(Determiner::Kein), "er e es en en e es en en en en en en en en en"),
        (None, "er e es e en e es e em er em en en er en er"),
    ];
    for (article, table) in tables {
        for ((case, gender), key) in cells().zip(table.split(' ')) {
            let answers = diagnosis::adjective::ending("neu", "neu", article, case, gender);
            assert_eq!(answers.accepted[0], format!("neu{key}"));
            assert_eq!(answers.mistakes.len(), adjective::ENDINGS.len());
        }
    }
}

#[test]
fn a_statement_is_right_in_exactly_its_grammatical_orders() {
    use Role::*;
    let mut chunks = [(Subject, "ich"), (Verb, "stehe"), (Free, "morgen"), (Complement, "früh"), (Prefix, "auf")]
        .map(|(role, text)| Chunk { role, text });
    let rng = &mut StdRng::seed_from_u64(2);
    let mut right = BTreeSet::new();
    for _ in 0..2_000 {
        chunks.shuffle(rng);
        if fault(Clause::Main, &chunks).is_none() {
            right.insert(chunks.map(|chunk| chunk.text).join(" "));
        }
        assert!(fault(Clause::VerbLast, &chunks).is_some() || chunks[4].role == Verb);
    }
    assert_eq!(
        Vec::from_iter(right),
        ["früh stehe ich morgen auf", "ich stehe morgen früh auf", "morgen stehe ich früh auf"]
    );
}

#[test]
fn a_possessive_has_all_its_standard_forms() {
    use fallweise_german::pronoun::possessive_forms;
    assert_eq!(possessive_forms("unser", "em"), ["unserem", "unsrem", "unserm"]);
    assert_eq!(possessive_forms("euer", "en"), ["euren", "eueren", "euern"]);
    assert_eq!(possessive_forms("mein", "en"), ["meinen"]);
}
