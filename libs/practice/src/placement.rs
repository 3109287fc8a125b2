//! The level that the answers of a placement test point to.

use fallweise_german::Level;

/// Being two levels off is this much worse than being one off.
const COST_OF_TWO_LEVELS: f64 = 20.0;

/// A first answer to a question of some level.
#[derive(Clone, Copy, Debug)]
pub struct LevelAnswer {
    pub level: Level,
    pub is_right: bool,
}

/// The level that is least likely to be wrong, and above all to be far off.
pub fn likeliest_level(answers: &[LevelAnswer]) -> Level {
    let risk = |placed: Level| -> f64 { Level::all().map(|real| likelihood(answers, real) * cost(placed, real)).sum() };
    Level::all().min_by(|one, other| risk(*one).total_cmp(&risk(*other))).unwrap_or(Level::A1)
}

/// The chance that a learner of this level gives these answers.
fn likelihood(answers: &[LevelAnswer], learner: Level) -> f64 {
    let chance = |answer: &LevelAnswer| {
        let of_right = chance_of_right_answer(answer.level, learner);
        if answer.is_right { of_right } else { 1.0 - of_right }
    };
    answers.iter().map(chance).product()
}

/// Above the learner's level, it is little more than that of a guess among four options.
fn chance_of_right_answer(question: Level, learner: Level) -> f64 {
    match question as i8 - learner as i8 {
        ..0 => 0.94,
        0 => 0.89,
        1 => 0.35,
        2.. => 0.28,
    }
}

fn cost(placed: Level, real: Level) -> f64 {
    match (placed as u8).abs_diff(real as u8) {
        0 => 0.0,
        1 => 1.0,
        _ => COST_OF_TWO_LEVELS,
    }
}
