//! The course: what it teaches before it asks, and a learner's way through it.

use std::collections::HashSet;
use std::fs;

use fallweise_content::course::progress::UnitState;
use fallweise_content::course::step::StepKind;
use fallweise_content::exercise::Exercise;
use fallweise_content::load::{self, Files};
use fallweise_content::scenarios::Scenario;
use fallweise_exercises::content::catalogue;
use fallweise_exercises::rounds::Source;
use fallweise_exercises::storage::Storable;
use fallweise_german::{Level, Topic};
use fallweise_practice::feedback::Outcome;
use fallweise_practice::question::Question;
use fallweise_practice::round::Withdrawn;
use rand::SeedableRng;
use rand::rngs::StdRng;
use sqlx::PgPool;

use crate::scene::{Scene, exercise, right_answer, rule_of};
use crate::{answer, picks, worded};

fn steps() -> impl Iterator<Item = &'static Exercise> {
    catalogue().units.iter().flat_map(|unit| catalogue().steps_of(unit))
}

fn exercise_of(question: &Question) -> &str {
    question.heading.origin.exercise_id().unwrap()
}

async fn unlimited(pool: PgPool) -> Scene {
    let scene = Scene::new(pool, "2027-01-04T09:00Z");
    scene.last_seen_plan(None, false).await;
    scene
}

async fn next_step(scene: &Scene) -> String {
    scene.overview().await.course.current().unwrap().next_step().unwrap().exercise.id.clone()
}

#[test]
fn nothing_is_asked_before_it_is_taught() {
    let units_at = |level| catalogue().units.iter().filter(|unit| unit.level == level).count();
    assert_eq!((units_at(Level::A1), units_at(Level::A2)), (20, 16));
    assert_eq!(catalogue().course_faults(), [""; 0]);
}

/// The content, with one more question in the practice of the second unit.
struct WithFrame(&'static str);

impl Files for WithFrame {
    fn text(&self, path: &str) -> Option<String> {
        let text = fs::read_to_string(format!("content/{path}")).ok()?;
        let use_step = "[[step]]\nid = \"use\"";
        let with_frame = format!(
            "[[step.frame]]\nid = \"probe\"\nkind = \"written\"\ntyped = true\nen = \"\"\n{}\n{use_step}",
            self.0
        );
        Some(if path == "units/a1-greetings.toml" { text.replace(use_step, &with_frame) } else { text })
    }

    fn ids(&self, folder: &str) -> anyhow::Result<Vec<String>> {
        let stem =
            |entry: std::io::Result<fs::DirEntry>| entry.unwrap().path().file_stem().unwrap().display().to_string();
        Ok(fs::read_dir(format!("content/{folder}"))?.map(stem).collect())
    }
}

#[test]
fn the_audit_finds_a_word_a_form_and_a_rule_that_come_too_early() {
    let frame = r#"de = "Ihr {gap} Kaffee."
                   right = ["wart"]
                   rule = "accusative/object""#;
    let faults = load::catalogue(&WithFrame(frame)).unwrap().course_faults().join("\n");
    for wanted in ["\"Kaffee\"", "\"wart\"", "the rule accusative/object is not taught"] {
        assert!(faults.contains(wanted), "{wanted} is not in {faults}");
    }
}

#[test]
fn every_question_has_one_right_option_and_explains_the_others() {
    let mut rng = StdRng::seed_from_u64(0);
    for step in steps().filter(|step| step.step().unwrap().kind != StepKind::Check) {
        for recipe in step.recipes() {
            let question = step.serve(recipe, &mut rng);
            assert_eq!(answer(&question, right_answer(&question), 1).outcome, Outcome::Correct, "{}", question.id);
            let verdicts: Vec<_> = picks(&question).map(|pick| answer(&question, pick, 1)).collect();
            let (right, wrong): (Vec<_>, Vec<_>) =
                verdicts.iter().partition(|verdict| verdict.outcome == Outcome::Correct);
            assert!(verdicts.is_empty() || right.len() == 1, "{}", question.id);
            assert!(wrong.iter().all(|verdict| !verdict.assessment.causes.is_empty()), "{}", question.id);
            let is_in_both_languages =
                verdicts.iter().flat_map(worded).all(|text| !text.en.is_empty() && !text.de.is_empty());
            assert!(is_in_both_languages, "{}", question.id);
        }
    }
}

#[test]
fn a_round_shows_every_card_and_keeps_what_is_heard_to_itself() {
    for step in steps() {
        let round = step.compose_round(None, &Withdrawn::new(), &mut StdRng::seed_from_u64(1));
        assert_eq!(round.questions.len(), step.question_count(), "{}", step.id);
        let shown = round.questions.iter().flat_map(|question| &question.heading.cards);
        assert!(shown.eq(step.step().unwrap().cards()), "{}", step.id);
        for question in &round.questions {
            assert_eq!(&Question::decode(&question.encode()).unwrap(), question);
            if let Some(clip) = question.heading.heard {
                assert!(
                    round.setting.text_of(clip).is_some() && question.heading.translation.is_empty(),
                    "{}",
                    question.id
                );
            }
        }
    }
}

#[test]
fn beginners_texts_are_translated_and_every_path_has_a_goal() {
    for exercise in catalogue().exercises.iter().filter(|exercise| exercise.level <= Level::A2) {
        if let Some(Scenario::Text(text)) = exercise.scenario() {
            assert!(!text.translation.is_empty(), "{}", exercise.id);
        }
    }
    for level in Level::all() {
        assert!(Topic::all().all(|topic| catalogue().goal_of_path(topic, level).is_some()), "{level}");
    }
}

#[sqlx::test]
async fn a_learner_goes_step_by_step_until_the_check_is_passed(pool: PgPool) {
    let scene = unlimited(pool).await;
    let first_unit = catalogue().steps_of(&catalogue().units[0]);
    for step in first_unit {
        assert_eq!(next_step(&scene).await, step.id);
        scene.play(exercise(&step.id), |_| true).await.unwrap();
    }
    assert_eq!(next_step(&scene).await, "a1-sounds-check");
    scene.play(exercise("a1-sounds-check"), |_| false).await.unwrap();
    assert_eq!(next_step(&scene).await, "a1-greetings-words-1");
    // The second try at the check was free.
    assert_eq!(scene.overview().await.exercises_used_today as usize, first_unit.len());
}

#[sqlx::test]
async fn a_repeated_step_brings_back_what_was_missed(pool: PgPool) {
    let scene = unlimited(pool).await;
    let is_missed = |question: &Question| question.id.len().is_multiple_of(2);
    let mut earlier = scene.play(exercise("a1-cafe-practice"), is_missed).await.unwrap();
    for _ in 0..3 {
        let repeated = scene.play(exercise("a1-cafe-practice"), is_missed).await.unwrap();
        let ids: HashSet<_> = repeated.iter().map(|question| &question.id).collect();
        assert!(earlier.iter().filter(|question| is_missed(question)).all(|missed| ids.contains(&missed.id)));
        earlier = repeated;
    }
}

#[sqlx::test]
async fn a_unit_can_be_tested_out_of_and_a_failed_attempt_changes_nothing(pool: PgPool) {
    let scene = unlimited(pool).await;
    scene.play(exercise("a1-holiday-check"), |_| true).await.unwrap();
    assert_eq!((next_step(&scene).await.as_str(), scene.due().await), ("a1-sounds-words-1", 0));

    scene.play(exercise("a1-holiday-check"), |_| false).await.unwrap();
    let course = scene.overview().await.course;
    let states: Vec<_> = course.units[18..22].iter().map(|unit| unit.state).collect();
    assert_eq!(states, [UnitState::Skipped, UnitState::Done, UnitState::Current, UnitState::Ahead]);
    assert_eq!(course.level, Level::A2);

    scene.play(exercise("a2-life-check"), |_| false).await.unwrap();
    let course = scene.overview().await.course;
    assert!(course.current().is_none() && course.level == Level::B1);
}

#[sqlx::test]
async fn placement_opens_the_course_after_what_is_sure(pool: PgPool) {
    let beginner = unlimited(pool.clone()).await;
    beginner.play(Source::Placement, |_| true).await.unwrap();
    assert_eq!(next_step(&beginner).await, "a1-sounds-words-1");

    let knows_a1 = unlimited(pool.clone()).await;
    knows_a1.play(Source::Placement, |question| question.heading.origin.level() > Some(Level::A1)).await.unwrap();
    let unit = knows_a1.overview().await.course.current().unwrap().number;
    assert!((10..=21).contains(&unit), "unit {unit}");

    let advanced = unlimited(pool).await;
    advanced.play(Source::Placement, |_| false).await.unwrap();
    assert!(advanced.overview().await.course.current().is_none());
}

#[sqlx::test]
async fn review_stays_within_the_steps_that_were_finished(pool: PgPool) {
    let scene = unlimited(pool).await;
    let played = ["a1-things-words-1", "a1-things-rule", "a1-things-practice"];
    for id in played {
        scene.play(exercise(id), |_| true).await.unwrap();
    }
    for _ in 0..3 {
        for question in scene.play(Source::Review, |_| true).await.unwrap() {
            assert!(played.contains(&exercise_of(&question)), "{}", question.id);
            assert!(question.heading.cards.is_empty() && question.heading.heard.is_none(), "{}", question.id);
        }
    }
}

#[sqlx::test]
async fn a_missed_gender_comes_back_without_a_case_that_was_never_met(pool: PgPool) {
    let scene = unlimited(pool).await;
    for _ in 0..5 {
        scene.play(exercise("articles-a1"), |_| true).await.unwrap();
        for question in scene.play(Source::Review, |_| false).await.unwrap() {
            assert_eq!(exercise_of(&question), "articles-a1", "{}", rule_of(&question));
        }
    }
}
