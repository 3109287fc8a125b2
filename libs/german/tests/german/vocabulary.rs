//! Rule ids, governors and the catalogue of wording.

use std::collections::BTreeSet;
use std::fs;

use fallweise_german::Case::{Accusative, Dative, Genitive, Nominative};
use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::governor::{Governor, GovernorError, GovernorKind};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::{Gender, wording};
use strum::VariantArray;

#[test]
fn every_cause_reason_and_governor_is_worded_in_both_languages() {
    let causes = CauseKind::VARIANTS.iter().map(|kind| wording::cause(&kind.of("x")));
    let reasons = ReasonKind::VARIANTS.iter().map(|kind| wording::reason(&because(*kind)));
    let governor = |kind: &GovernorKind| Governor { kind: *kind, word: "x".into(), case: Dative };
    let governors = GovernorKind::VARIANTS.iter().map(|kind| wording::observed(&governor(kind)));
    for text in causes.chain(reasons).chain(governors) {
        assert!(!text.en.contains('{') && !text.de.contains('{'), "{text:?}");
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    let keys = |language: &str, file: &str| -> BTreeSet<String> {
        let text = fs::read_to_string(format!("{}/data/wording/{language}/{file}.ftl", env!("CARGO_MANIFEST_DIR")));
        let text = text.unwrap();
        let messages = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        messages.map(|line| line.split_once(" =").unwrap().0.to_owned()).collect()
    };
    for file in ["causes", "observed", "phrases", "reasons"] {
        assert_eq!(keys("en", file), keys("de", file), "{file}");
    }
}

#[test]
fn a_message_follows_its_arguments_and_keeps_a_learners_text_as_text() {
    let cause = Cause { cases: vec![Dative, Genitive], ..CauseKind::WrongCase.of("{ $word }") };
    assert_eq!(
        wording::cause(&cause).en,
        "Right gender, wrong case: with this noun, *{ $word }* is dative or genitive."
    );
    let in_plural = Cause { genders: vec![Gender::Plural], ..cause };
    assert!(wording::cause(&in_plural).de.starts_with("Der Plural stimmt"));

    let without_verb = Governor { kind: GovernorKind::Subject, word: String::new(), case: Nominative };
    assert_eq!(
        wording::observed(&without_verb).en,
        "This is the subject of its clause, and the subject is nominative."
    );
}

#[test]
fn a_governor_names_its_rule_and_reads_back() {
    for (why, case, rule) in [
        ("subject kommen", Nominative, "nominative/subject"),
        ("es-gibt", Accusative, "accusative/es-gibt"),
        ("preposition mit", Dative, "dative/preposition/mit"),
        ("preposition wegen", Genitive, "genitive/preposition/wegen"),
        ("direction in", Accusative, "accusative/direction/in"),
        ("fixed warten auf", Accusative, "accusative/fixed/warten auf"),
    ] {
        let governor = Governor::parse(why, case).unwrap();
        assert_eq!(governor.rule_id().as_str(), rule);
        assert_eq!(governor.to_string(), why);
    }
    assert_eq!(Governor::parse("preposition wegen", Genitive).unwrap().other_case(), Some(Dative));
    assert_eq!(Governor::parse("preposition mit", Dative).unwrap().other_case(), None);
}

#[test]
fn an_untrue_why_is_refused() {
    use GovernorError::*;
    let refusal = |why, case| Governor::parse(why, case).unwrap_err();
    assert!(matches!(refusal("because", Dative), UnknownKind(_)));
    assert!(matches!(refusal("subject kommen", Dative), WrongCase(..)));
    assert!(matches!(refusal("preposition mit", Accusative), WrongCase(..)));
    assert!(matches!(refusal("reflexive sich", Dative), WrongCase(..)));
    assert!(matches!(refusal("object", Accusative), WrongWordCount(_)));
    assert!(matches!(refusal("preposition xyz", Dative), UnknownPreposition(_)));
    assert!(matches!(refusal("preposition in", Dative), WrongKindOfPreposition(_)));
    assert!(matches!(refusal("place mit", Dative), WrongKindOfPreposition(_)));
    assert!(matches!(refusal("preposition wegen", Dative), UnusualCase(..)));
}

#[test]
fn a_rule_id_needs_a_known_family_and_widens_by_its_parts() {
    let rule: RuleId = "dative/verb/helfen".parse().unwrap();
    assert_eq!(Vec::from_iter(rule.scopes()), ["dative/verb/helfen", "dative/verb", "dative"]);
    for id in ["", "dative", "dative/", "ablative/subject"] {
        assert!(id.parse::<RuleId>().is_err(), "{id}");
    }
}
