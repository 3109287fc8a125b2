//! How a drill's round is drawn for one learner.

use std::collections::HashSet;

use fallweise_content::audit::MAX_LEAD;
use fallweise_content::drill_round::DrillLearner;
use fallweise_content::exercise::{Access, Body, Exercise, ROUND_LENGTH};
use fallweise_content::met::Met;
use fallweise_content::review::DueItem;
use fallweise_content::seen::{FrameMark, SeenFrames};
use fallweise_exercises::content::catalogue;
use fallweise_german::{Level, Topic};
use fallweise_practice::question::Question;
use fallweise_practice::round::Withdrawn;
use rand::SeedableRng;
use rand::rngs::StdRng;

fn having_finished(ids: &[&str]) -> Met {
    let finished: HashSet<String> = ids.iter().map(ToString::to_string).collect();
    Met { level: Level::A1, begun: finished.clone(), finished }
}

/// The questions of several rounds in a row.
fn play(id: &str, topic: Option<Topic>, met: &Met, access: Access, rounds: usize) -> Vec<Question> {
    let rng = &mut StdRng::seed_from_u64(3);
    let drill = catalogue().exercise(id).unwrap();
    let mut seen = SeenFrames::default();
    let mut questions = Vec::new();
    for _ in 0..rounds {
        let learner = DrillLearner { access, met, seen: &seen };
        let round = catalogue().compose_drill(drill, topic, &learner, &Withdrawn::new(), rng);
        seen.add_round(round.questions.iter().map(|question| FrameMark::of_question(&question.id)));
        questions.extend(round.questions);
    }
    questions
}

fn count_from(questions: &[Question], id: &str) -> usize {
    questions.iter().filter(|question| question.heading.origin.exercise_id() == Some(id)).count()
}

fn frame_count(questions: &[Question]) -> usize {
    questions.iter().map(|question| FrameMark::of_question(&question.id)).collect::<HashSet<_>>().len()
}

#[test]
fn a_round_is_full_and_repeats_no_frame() {
    for drill in catalogue().drills() {
        for topic in Topic::all().map(Some).chain([None]) {
            let round = play(&drill.id, topic, &having_finished(&[]), Access::Premium, 1);
            assert_eq!(frame_count(&round), ROUND_LENGTH, "{}", drill.id);
        }
    }
}

#[test]
fn no_frame_comes_twice_while_one_is_unseen() {
    let questions = play("two-way-a2", None, &having_finished(&[]), Access::Free, 6);
    assert_eq!(frame_count(&questions), 60);
}

#[test]
fn three_in_ten_are_contrasts_once_the_learner_has_met_them() {
    let own_count = |met: &Met| count_from(&play("nominative-a1", None, met, Access::Free, 5), "nominative-a1");
    assert_eq!(own_count(&having_finished(&[])), 50);
    assert_eq!(own_count(&having_finished(&["accusative-a1"])), 35);
    assert_eq!(own_count(&Met { level: Level::A2, ..having_finished(&[]) }), 35);

    let steps =
        catalogue().units.iter().filter(|unit| unit.id == "a1-cafe").flat_map(|unit| catalogue().steps_of(unit));
    let in_course = having_finished(&steps.map(|step| step.id.as_str()).collect::<Vec<_>>());
    let questions = play("nominative-a1", None, &in_course, Access::Free, 5);
    assert_eq!((count_from(&questions, "accusative-a1"), count_from(&questions, "dative-a1")), (15, 0));
}

#[test]
fn a_round_opens_with_a_question_of_its_own() {
    let questions = play("dative-a1", None, &having_finished(&["accusative-a1"]), Access::Free, 20);
    assert!(questions.iter().step_by(10).all(|question| question.id.starts_with("dative-a1/")));
}

#[test]
fn a_missed_rule_is_reviewed_in_no_question_of_its_round() {
    let met = having_finished(&["dative-a1"]);
    for missed in play("dative-a1", None, &met, Access::Free, 10).chunks(ROUND_LENGTH) {
        let item = |question: &Question| {
            Some(DueItem { id: question.items.rule.clone()?, question_id: question.id.clone(), level: Level::A1 })
        };
        let items: Vec<DueItem> = missed.iter().filter_map(item).collect();
        let rng = &mut StdRng::seed_from_u64(3);
        let review = catalogue().compose_review(&items, &HashSet::new(), &met, Access::Free, &Withdrawn::new(), rng);
        assert!(!review.questions.is_empty());
        assert!(review.questions.iter().all(|question| missed.iter().all(|old| old.id != question.id)));
    }
}

#[test]
fn a_free_learner_gets_no_premium_contrast() {
    let everything = Met { level: Level::C1, ..having_finished(&[]) };
    for drill in catalogue().drills().filter(|drill| !drill.r#type.premium && !drill.contrasts.is_empty()) {
        for question in play(&drill.id, None, &everything, Access::Free, 3) {
            let source = catalogue().exercise(question.heading.origin.exercise_id().unwrap()).unwrap();
            assert!(!source.r#type.premium, "{} in {}", question.id, drill.id);
        }
    }
}

#[test]
fn a_beginner_is_offered_no_article_of_a_case_that_they_have_not_met() {
    let questions = play("nominative-a1", None, &having_finished(&[]), Access::Free, 6);
    let offered: HashSet<&str> =
        questions.iter().flat_map(|question| question.problem.options()).map(String::as_str).collect();
    // *einen* is the only wrong option where *ein* and *eine* are both right.
    assert_eq!(&offered - &HashSet::from(["einen"]), HashSet::from(["der", "die", "das", "ein", "eine"]));
}

#[test]
fn the_guesser_beats_a_drill_whose_keys_are_lopsided() {
    let real = catalogue().exercise("articles-a1").unwrap();
    let recipes = real.recipes().iter().filter(|recipe| recipe.frame.ends_with('e')).cloned().collect();
    let lopsided = Exercise {
        id: real.id.clone(),
        r#type: real.r#type.clone(),
        level: real.level,
        title: real.title.clone(),
        description: real.description.clone(),
        builds_on: Vec::new(),
        contrasts: Vec::new(),
        body: Body::Drill(recipes),
    };
    assert!(catalogue().guessers_lead(&lopsided).points > 2.0 * MAX_LEAD);
}

#[test]
fn what_is_too_easy_for_its_level_is_left_to_review() {
    for (id, word) in [("articles-b1", "Ausstellung"), ("plural-b1", "Ausstellung"), ("words-a1", "Hotel")] {
        let asked = catalogue().exercise(id).unwrap().recipes().iter().filter(|recipe| !recipe.is_too_easy);
        assert!(asked.clone().count() > 100 && asked.clone().all(|recipe| recipe.frame != word), "{word}");
    }
    let suffixed =
        catalogue().exercise("articles-b2").unwrap().recipes().iter().filter(|recipe| recipe.frame.ends_with("keit"));
    assert!(suffixed.clone().count() > 0);
    for recipe in suffixed {
        assert!(recipe.is_too_easy && catalogue().can_review(recipe.word_fact.as_ref().unwrap(), Access::Free));
    }
}
