//! The units of the course, with a learner's progress.

use fallweise_content::course::progress::{UnitProgress, UnitState};
use fallweise_content::course::step::StepKind;
use fallweise_content::progress::ExerciseProgress;
use fallweise_german_wire::{Wire, same_variant, text};
use fallweise_proto::exercises::v1 as pb;

pub fn unit(progress: &UnitProgress) -> pb::Unit {
    let unit = progress.unit;
    pb::Unit {
        id: unit.id.clone(),
        number: progress.number as u32,
        level: unit.level.wire(),
        topic: unit.topic.wire(),
        goal: Some(text(unit.goal.clone())),
        grammar: Some(text(unit.grammar.clone())),
        state: same_variant!(progress.state, UnitState => pb::UnitState: Done Skipped Current Ahead),
        steps: progress.steps.iter().map(step).collect(),
        next_step_id: progress.next_step().map(|step| step.exercise.id.clone()).unwrap_or_default(),
    }
}

fn step(progress: &ExerciseProgress) -> pb::unit::Step {
    let kind = |kind: StepKind| same_variant!(kind, StepKind => pb::StepKind: Words Dialogue Rule Practice Use Check);
    pb::unit::Step {
        exercise_id: progress.exercise.id.clone(),
        kind: progress.exercise.step().map_or(0, |step| kind(step.kind)),
        title: Some(text(progress.exercise.title.clone())),
        begun: progress.rounds > 0,
        finished: progress.is_finished,
        done: progress.is_done,
    }
}
