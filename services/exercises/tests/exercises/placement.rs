//! Simulated learners take the placement test.

use fallweise_content::placement::PLACEMENT_LENGTH;
use fallweise_exercises::content::catalogue;
use fallweise_german::Level;
use fallweise_practice::answer::Answer;
use fallweise_practice::grading::{Try, grade};
use fallweise_practice::placement::{LevelAnswer, likeliest_level};
use fallweise_practice::policy::RoundKind;
use fallweise_practice::question::Question;
use fallweise_practice::round::Withdrawn;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::key;

/// They know nine in ten questions up to their level and one in ten of the next, and pick at random otherwise.
fn place(questions: &[Question], learner: Level, rng: &mut StdRng) -> Level {
    let first_try = Try { number: 1, allowed: RoundKind::Placement.policy().tries() };
    let mut position = 0;
    let mut answers = Vec::new();
    loop {
        let question = &questions[position];
        let level = question.heading.origin.level().unwrap();
        let options = question.problem.options();
        let levels_above = (level as usize).saturating_sub(learner as usize).min(2);
        let knows = rng.random_bool([0.9, 0.1, 0.0][levels_above]);
        let right = options.iter().position(|option| *option == key(question).form).unwrap();
        let pick = if knows { right } else { rng.random_range(0..options.len()) };
        let verdict = grade(question, &Answer::Picked(pick), first_try).unwrap();
        answers.push(LevelAnswer { level, is_right: verdict.is_correct() });
        if verdict.ending().is_some() {
            assert_eq!(answers.len(), PLACEMENT_LENGTH);
            return likeliest_level(&answers);
        }
        position = verdict.onward().unwrap().position.into();
    }
}

#[test]
fn learners_are_placed_exactly_in_most_runs_and_hardly_ever_two_levels_off() {
    const RUNS: usize = 1_000;
    let rng = &mut StdRng::seed_from_u64(1);
    let tests: Vec<_> = (0..10).map(|_| catalogue().compose_placement(&Withdrawn::new(), rng).questions).collect();
    for learner in Level::all() {
        let errors: Vec<_> = (0..RUNS)
            .map(|run| (place(&tests[run % tests.len()], learner, rng) as u8).abs_diff(learner as u8))
            .collect();
        let count = |error| errors.iter().filter(|found| **found == error).count();
        println!("{learner}: {} exact and {} one level off, of {RUNS}", count(0), count(1));
        // Lucky guesses cannot be ruled out, so an exact zero would hold only for some seeds.
        assert!(count(0) * 100 >= RUNS * 80 && (count(0) + count(1)) * 1000 >= RUNS * 993, "{learner}");
    }
}
