//! The forms of verbs in the indicative.

use fallweise_german::conjugation::{Order, conjugate};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::{Person, Tense};
use serde_json::Value;

#[track_caller]
fn check(verb: &str, tense: &str, person: &str, expected: &[&str]) {
    let mut forms = conjugate(verb, tense.parse().unwrap(), Person::from_abbreviation(person).unwrap());
    let mut expected = expected.to_vec();
    forms.sort();
    expected.sort();
    assert_eq!(forms, expected, "{verb}, {tense}, {person}");
}

#[test]
fn the_model_written_cases_hold() {
    for line in include_str!("conjugation.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| case[name].as_str().unwrap();
        let forms: Vec<_> = case["forms"].as_array().unwrap().iter().map(|form| form.as_str().unwrap()).collect();
        check(text("verb"), text("tense"), text("person"), &forms);
    }
}

#[test]
fn a_prefix_separates_unless_the_verb_comes_last() {
    check("anrufen", "present", "1s", &["rufe an"]);
    check("antworten", "present", "1s", &["antworte"]);
    let form = &Lexicon::get().verbs["anrufen"].forms(Tense::Present, Person::FirstSingular, &[])[0];
    assert_eq!(form.text(Order::VerbLast), "anrufe");
}

#[test]
fn endings_fit_their_stems() {
    check("treten", "present", "2s", &["trittst"]);
    check("laden", "present", "2s", &["lädst"]);
    check("lassen", "present", "2s", &["lässt"]);
    check("rechnen", "present", "2p", &["rechnet"]);
    check("lernen", "present", "2p", &["lernt"]);
    check("backen", "present", "2s", &["backst", "bäckst"]);
    check("finden", "simple_past", "2p", &["fandet"]);
    check("essen", "simple_past", "2s", &["aßest", "aßt"]);
    check("schreien", "simple_past", "3p", &["schrien"]);
    check("tun", "present", "1p", &["tun"]);
}

#[test]
fn sich_takes_the_verbs_case() {
    check("sich merken", "present", "1s", &["merke mir"]);
    check("sich kennen", "present_perfect", "1p", &["haben uns gekannt"]);
    check("sich regnen", "present", "3s", &[]);
}

#[test]
fn an_unknown_verb_gives_no_guess() {
    check("glorpen", "present", "3s", &[]);
    check("", "present", "3s", &[]);
}

#[test]
fn the_rules_reproduce_every_regular_verb_of_the_lexicon() {
    for verb in Lexicon::get().verbs.values().filter(|verb| verb.irregular_present.is_none()) {
        let regular = verb.regular_present(Person::ThirdSingular);
        if verb.changed_stem().is_none() {
            assert_eq!(verb.third_person[0], regular, "{}", verb.id);
        }
        let is_weak = verb.past[0] == verb.regular_past() && verb.participles[0].ends_with('t');
        if is_weak {
            assert_eq!(verb.participles[0], verb.regular_participle(), "{}", verb.id);
        }
    }
}
