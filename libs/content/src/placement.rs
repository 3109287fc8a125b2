//! The placement test: a staircase that goes a level up after a right answer and down after a miss.

use std::collections::BTreeMap;

use fallweise_german::Level;
use fallweise_practice::question::{Branch, Branches, Question};
use fallweise_practice::round::{NewRound, Withdrawn};
use fallweise_practice::shown::{Continuation, Ending, Next};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::catalogue::Catalogue;

pub const PLACEMENT_LENGTH: usize = 20;
const FIRST_LEVEL: Level = Level::A2;
/// Fewer are guessed too easily.
const MIN_OPTIONS: usize = 4;

/// A place on the staircase.
#[derive(Clone, Copy, PartialEq)]
struct Stair {
    answered: usize,
    level: Level,
}

impl Stair {
    fn after_right(self) -> Self {
        let level = Level::all().find(|level| *level > self.level).unwrap_or(self.level);
        Self { answered: self.answered + 1, level }
    }

    fn after_miss(self) -> Self {
        let level = Level::all().filter(|level| *level < self.level).max().unwrap_or(self.level);
        Self { answered: self.answered + 1, level }
    }
}

impl Catalogue {
    /// A question for every stair that can be reached, or none at all if the drills have too few.
    pub fn compose_placement(&self, withdrawn: &Withdrawn, rng: &mut impl Rng) -> NewRound {
        let stairs = reachable_stairs();
        let mut pools: BTreeMap<_, _> =
            Level::all().map(|level| (level, self.placement_pool(level, withdrawn, rng))).collect();
        let questions: Option<Vec<_>> = stairs.iter().map(|stair| pools.get_mut(&stair.level)?.pop()).collect();
        let Some(mut questions) = questions else { return NewRound::default() };
        for (index, stair) in stairs.iter().enumerate() {
            let continuation = continuation_to(stair.after_right(), &stairs, &questions);
            let after_right = vec![Branch { form: None, continuation, solution: None }];
            let after_miss = continuation_to(stair.after_miss(), &stairs, &questions);
            questions[index].branches = Some(Branches { after_right, after_miss });
        }
        NewRound { questions, shortest_way: Some(PLACEMENT_LENGTH), ..NewRound::default() }
    }

    /// As many questions from each of the level's drills.
    fn placement_pool(&self, level: Level, withdrawn: &Withdrawn, rng: &mut impl Rng) -> Vec<Question> {
        let drills: Vec<_> =
            self.drills().filter(|drill| drill.level == level && self.placement.contains(&drill.id)).collect();
        let from_each = PLACEMENT_LENGTH.div_ceil(drills.len().max(1));
        let mut pool = Vec::new();
        for drill in drills {
            let drawn = drill.draw(None, PLACEMENT_LENGTH, withdrawn, rng);
            pool.extend(drawn.into_iter().filter(suits_placement).take(from_each));
        }
        pool.shuffle(rng);
        pool
    }
}

/// One tap answers it, and a guess seldom does.
fn suits_placement(question: &Question) -> bool {
    question.problem.form_key().is_some() && question.problem.options().len() >= MIN_OPTIONS
}

/// In the order of the round's positions.
fn reachable_stairs() -> Vec<Stair> {
    let mut stairs = vec![Stair { answered: 0, level: FIRST_LEVEL }];
    let mut index = 0;
    while let Some(stair) = stairs.get(index).copied() {
        for next in [stair.after_right(), stair.after_miss()] {
            if next.answered < PLACEMENT_LENGTH && !stairs.contains(&next) {
                stairs.push(next);
            }
        }
        index += 1;
    }
    stairs
}

fn continuation_to(stair: Stair, stairs: &[Stair], questions: &[Question]) -> Continuation {
    match stairs.iter().position(|known| *known == stair) {
        Some(position) => {
            Continuation { position: position as u16, next: Next::Question(Box::new(questions[position].shown())) }
        }
        None => Continuation { position: stairs.len() as u16, next: Next::Ending(Ending::default()) },
    }
}
