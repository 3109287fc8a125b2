//! Drafts from several tabs, findings that are carried over an edit, and the review items of a text.

use std::collections::BTreeSet;

use fallweise_german::Bilingual;
use fallweise_german::rule::RuleId;
use fallweise_practice::writing::*;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn change(editor: &str, base_revision: u32, revision: u32, text: &str) -> DraftChange {
    DraftChange {
        base_revision,
        draft: Draft { text: text.into(), revision, editor_id: editor.into(), ..Draft::default() },
    }
}

#[test]
fn a_tab_goes_on_after_a_lost_reply_and_its_late_call_changes_nothing() {
    let first = Draft::default().changed_by(change("a", 0, 1, "Ich")).unwrap();
    let second = first.changed_by(change("a", 0, 5, "Ich bin")).unwrap();
    assert_eq!(second.text, "Ich bin");
    assert_eq!(second.changed_by(change("a", 0, 1, "Ich")).unwrap(), second);
}

#[test]
fn another_tab_must_have_seen_the_stored_text() {
    let stored = Draft::default().changed_by(change("a", 0, 7, "Ich bin")).unwrap();
    assert_eq!(stored.changed_by(change("b", 3, 9, "Du bist")), Err(Conflict));
    assert_eq!(stored.changed_by(change("b", 7, 8, "Du bist")).unwrap().text, "Du bist");
    assert_eq!(stored.changed_by(change("b", 3, 4, "Ich bin")).unwrap().revision, 8);
}

/// Finds an *x* wrong in a sentence that has a *ü*, so that a finding depends on all of its sentence.
fn proofread(text: &str, only: Option<Span>) -> Proofreading {
    let mut proofreading = Proofreading::default();
    let mut next = 0;
    for part in text.split_inclusive('.') {
        let length = part.chars().count() as u32;
        let words = part.trim_start();
        let sentence = next + length - words.chars().count() as u32..next + length;
        next += length;
        let is_wanted = only.as_ref().is_none_or(|only| sentence.start <= only.end && only.start <= sentence.end);
        let wrong = words.chars().zip(sentence.clone()).filter(|(letter, _)| *letter == 'x' && words.contains('ü'));
        proofreading.findings.extend(wrong.filter(|_| is_wanted).map(|(_, place)| finding("order/main", place)));
        proofreading.sentences.push(sentence);
    }
    proofreading
}

fn finding(rule: &str, place: u32) -> Finding {
    Finding {
        id: rule.into(),
        span: place..place + 1,
        edits: vec![Edit { span: place..place + 1, text: "y".into() }],
        kind_id: String::new(),
        kind_name: Bilingual::default(),
        rule: rule.parse().unwrap(),
        word_fact: None,
        hint: Bilingual::default(),
        cause: Bilingual::default(),
    }
}

#[test]
fn reading_only_what_has_changed_finds_what_reading_all_would() {
    let mut rng = StdRng::seed_from_u64(14);
    let random_text = |rng: &mut StdRng, most: usize| -> Vec<char> {
        (0..rng.random_range(0..most)).map(|_| *['x', 'x', 'ü', 'a', ' ', ' ', '.'].choose(rng).unwrap()).collect()
    };
    for _ in 0..5_000 {
        let mut letters = random_text(&mut rng, 40);
        let old = String::from_iter(&letters);
        let start = rng.random_range(0..=letters.len());
        let end = rng.random_range(start..=letters.len().min(start + 6));
        letters.splice(start..end, random_text(&mut rng, 5));
        let new = String::from_iter(&letters);

        let before = Feedback { proofreading: proofread(&old, None), text: old.clone() };
        let after = before.carried_over(new.clone(), proofread(&new, Some(before.stale_in(&new))));
        assert_eq!(after.proofreading, proofread(&new, None), "{old:?} to {new:?}");
    }
}

fn feedback(text: &str, rules: &[&str], limitation: Option<Limitation>) -> Feedback {
    let findings = rules.iter().map(|rule| finding(rule, 0)).collect();
    Feedback { text: text.into(), proofreading: Proofreading { findings, limitation, ..Proofreading::default() } }
}

#[test]
fn a_first_try_that_only_the_rules_read_is_measured_once_the_model_has() {
    let loading = Limitation { reason: LimitationReason::ModelLoading, start: 0, without_spelling: false };
    let mut checks = Checks::new(feedback("eins", &["order/main"], Some(loading)));
    assert!(checks.mistakes_of_first_try().is_none());
    checks.add(feedback("eins", &["order/main", "comma/clause"], None));
    checks.add(feedback("zwei", &["capital/noun"], None));
    checks.add(feedback("drei", &[], None));
    assert_eq!(checks.mistakes_of_first_try().unwrap().count(), 2);
    assert_eq!(checks.mistakes().count(), 3);
}

#[test]
fn taking_a_mistake_back_restores_its_entry_unless_it_was_practised_since() {
    let item: RuleId = "order/main".parse().unwrap();
    let missed = BTreeSet::from([item.clone()]);
    let at = |hours| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours);
    let entry_after =
        |scheduled: &mut Vec<_>, schedule: &Schedule, hours| match &reconcile(scheduled, &missed, schedule, at(hours))
            .unwrap()[..]
        {
            [ItemChange::Set(entry)] => Schedule::from([(item.clone(), entry.clone())]),
            other => panic!("{other:?}"),
        };
    let mut of_first_text = Vec::new();
    let mut of_second_text = Vec::new();
    let first = entry_after(&mut of_first_text, &Schedule::new(), 1);
    assert_eq!(first[&item].due_at, at(1));
    assert_eq!(reconcile(&mut of_first_text, &missed, &first, at(2)).unwrap(), []);
    let second = entry_after(&mut of_second_text, &first, 3);

    let take_back = |mut scheduled, schedule| reconcile(&mut scheduled, &BTreeSet::new(), schedule, at(4)).unwrap();
    assert_eq!(take_back(of_second_text, &second), [ItemChange::Set(first[&item].clone())]);
    assert_eq!(take_back(of_first_text.clone(), &second), []);
    assert_eq!(take_back(of_first_text, &first), [ItemChange::Remove(item.clone())]);
}
