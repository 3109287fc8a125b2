//! Wrong cases and endings are corrected, and good German raises no alarm.

use fallweise_analysis::Analyzer;
use fallweise_analysis::analysis::{Mistake, Role};
use serde_json::Value;

use crate::{sentence, text_at};

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let describe = |mistake: &Mistake| format!("{} > {}", text_at(text, mistake.span), mistake.correction);
    let found: Vec<_> = sentence(text).mistakes.iter().map(describe).collect();
    assert_eq!(found, expected, "{text}");
}

#[test]
fn a_verbs_case_is_checked() {
    check("Ich helfe den Mann.", &["den Mann > dem Mann"]);
    check("Ich sehe ein Hund.", &["ein Hund > einen Hund"]);
    check("Das ist einen Hund.", &["einen Hund > ein Hund"]);
    check("Kannst du mich helfen?", &["mich > mir"]);
    check("Ich gebe den Mann das Buch.", &["den Mann > dem Mann"]);
    assert_eq!(sentence("Ich helfe den Mann.").phrases[1].role, Some(Role::IndirectObject));
}

#[test]
fn a_prepositions_case_is_checked() {
    check("Ich gehe mit die Frau.", &["die Frau > der Frau"]);
    check("Ich fahre mit der Bus.", &["der Bus > dem Bus"]);
    check("Er geht zum Schule.", &["zum Schule > zur Schule"]);
    check("Das ist für meinem Vater.", &["meinem Vater > meinen Vater"]);
}

#[test]
fn endings_are_checked() {
    check("Er spricht mit dem Student.", &["dem Student > dem Studenten"]);
    check("Wir spielen mit den Kinder.", &["den Kinder > den Kindern"]);
    check("Er hat ein neue Auto.", &["ein neue Auto > ein neues Auto"]);
    check("Der Mädchen spielt im Garten.", &["Der Mädchen > Das Mädchen"]);
}

#[test]
fn good_german_is_left_alone() {
    for text in [
        "Was für ein Mann ist das?",
        "Wegen dem Regen bleibe ich hier.",
        "Ich wasche mir die Hände.",
        "Das kann ich mir denken.",
        "Er hilft jeden Tag.",
        "Ein bisschen Ruhe tut gut.",
        "Er ging, ohne dem Chef zu danken.",
    ] {
        check(text, &[]);
    }
}

#[test]
fn the_learner_sentences_keep_their_score_and_raise_no_alarm() {
    let mut right = 0;
    let mut all = 0;
    for line in include_str!("../../../../tools/analyzer/learner-dev.jsonl").lines() {
        let gold: Value = serde_json::from_str(line).unwrap();
        let text = gold["text"].as_str().unwrap();
        let sentences = Analyzer::get().analyze(text);
        assert!(sentences.iter().all(|sentence| sentence.mistakes.is_empty()), "{text}");
        for role in gold["roles"].as_array().unwrap() {
            let mut phrases = sentences.iter().flat_map(|sentence| &sentence.phrases);
            let is_found = phrases
                .any(|phrase| role["head"][0] == phrase.head.start && role["case"] == phrase.governor.case.to_string());
            right += usize::from(is_found);
            all += 1;
        }
    }
    assert!(right * 100 >= all * 98, "{right} of {all} cases");
}

#[test]
fn an_object_that_fits_no_case_gets_the_case_of_its_verb() {
    for (text, correction) in [("Ich kaufe der Buch.", "das Buch"), ("Wir kaufen dem Lampe.", "die Lampe")] {
        assert_eq!(sentence(text).mistakes[0].correction, correction);
    }
}

#[test]
fn a_time_a_date_and_a_participle_of_two_verbs_are_no_mistakes() {
    for text in [
        "Das Rad hat ihm nie gehört.",
        "Wir warten auf die Anfang Juni beginnende Reise.",
        "Wir treffen uns um ein Uhr.",
        "Es ist ein Uhr.",
        "Sie kommt gegen ein Uhr.",
    ] {
        assert!(sentence(text).mistakes.is_empty(), "{text}");
    }
}
