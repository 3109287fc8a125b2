//! Properties of every question that the content can make.

use std::sync::LazyLock;

use fallweise_exercises::content::catalogue;
use fallweise_german::Case;
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_practice::question::Question;
use fallweise_practice::round::Withdrawn;
use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::VariantArray;

pub static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| {
    let rng = &mut StdRng::seed_from_u64(7);
    let mut questions = Vec::new();
    for drill in catalogue().drills() {
        questions.extend(drill.recipes().iter().map(|recipe| drill.serve(recipe, rng)));
    }
    questions
});

/// Lists every question of which `fault` has something to say.
#[track_caller]
pub fn assert_none(fault: impl Fn(&Question) -> Option<String>) {
    let faults: Vec<_> =
        QUESTIONS.iter().filter_map(|question| Some(format!("{}: {}", question.id, fault(question)?))).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
}

/// Among much else, that a guesser beats chance by 15 points at most.
#[test]
fn every_drill_passes_its_audit() {
    let faults: Vec<_> = catalogue().drills().flat_map(|drill| catalogue().audit_drill(drill).faults).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
}

#[test]
fn every_rule_of_a_drill_or_the_analyzer_has_a_lesson() {
    assert_none(|question| {
        question.items.iter().find(|item| catalogue().exercise_teaching(item).is_none()).map(ToString::to_string)
    });
    for kind in GovernorKind::VARIANTS {
        for case in Case::all() {
            let rule = Governor { kind: *kind, word: "xyz".into(), case }.rule_id();
            assert!(catalogue().exercise_teaching(&rule).is_some(), "{rule}");
        }
    }
    for (rule, exercise) in [
        ("dative/verb/helfen", "dative-a1"),
        ("dative/recipient", "dative-a2"),
        ("accusative/direction/in", "two-way-a2"),
        ("conjugation/present_perfect", "conjugation-perfect-a1"),
        ("gender/Tür", "articles-a1"),
    ] {
        assert_eq!(catalogue().exercise_teaching(&rule.parse().unwrap()).unwrap().id, exercise);
    }
}

#[test]
fn the_demo_replaces_a_withdrawn_question() {
    for number in 0..10 {
        let usual = catalogue().demo_question(number, &Withdrawn::new()).unwrap();
        let withdrawn = Withdrawn::from([usual.id.clone()]);
        assert_ne!(catalogue().demo_question(number, &withdrawn).unwrap().id, usual.id);
    }
}
