//! The course as one learner sees it.

use fallweise_german::Level;

use super::unit::Unit;
use crate::progress::{ExerciseProgress, LearnerProgress};

/// Where the learner said, or a test found, that they should begin.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub level: Level,
    /// It counts only while it is of that level.
    pub unit_id: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitState {
    /// Its check was passed.
    Done,
    /// The learner began or has tested beyond it.
    Skipped,
    Current,
    Ahead,
}

pub struct UnitProgress<'a> {
    pub unit: &'a Unit,
    /// From 1, over the whole course.
    pub number: usize,
    pub state: UnitState,
    pub steps: Vec<ExerciseProgress<'a>>,
}

pub struct CourseProgress<'a> {
    pub units: Vec<UnitProgress<'a>>,
    /// The learner's own, or that to which the course has brought them if it is higher.
    pub level: Level,
}

impl<'a> UnitProgress<'a> {
    /// The first step that was never finished, and the check until it is passed.
    pub fn next_step(&self) -> Option<&ExerciseProgress<'a>> {
        let unfinished = self.steps.iter().find(|step| !step.is_finished);
        unfinished.or(self.steps.last()).filter(|_| self.state != UnitState::Done)
    }

    /// Whether this is its id, or that of one of its steps.
    pub fn has_id(&self, id: &str) -> bool {
        self.unit.id == id || self.steps.iter().any(|step| step.exercise.id == id)
    }
}

impl<'a> CourseProgress<'a> {
    /// `None` beyond A2.
    pub fn current(&self) -> Option<&UnitProgress<'a>> {
        self.units.iter().find(|unit| unit.state == UnitState::Current)
    }
}

impl<'a> LearnerProgress<'a> {
    pub fn course(&self, start: Start) -> CourseProgress<'a> {
        let units = &self.catalogue.units;
        let steps_of = |unit| Vec::from_iter(self.catalogue.steps_of(unit).iter().map(|step| self.of(step)));
        let steps: Vec<_> = units.iter().map(steps_of).collect();
        let is_passed = |steps: &Vec<ExerciseProgress>| steps.last().is_some_and(|check| check.is_done);

        let placed = units.iter().position(|unit| Some(unit.id.as_str()) == start.unit_id && unit.level == start.level);
        let first_of_level = units.partition_point(|unit| unit.level < start.level);
        let after_passed = steps.iter().rposition(is_passed).map_or(0, |furthest| furthest + 1);
        let current = placed.unwrap_or(first_of_level).max(after_passed);

        let progress = |(index, (unit, steps)): (usize, (&'a Unit, Vec<_>))| {
            let state = match index.cmp(&current) {
                _ if is_passed(&steps) => UnitState::Done,
                std::cmp::Ordering::Less => UnitState::Skipped,
                std::cmp::Ordering::Equal => UnitState::Current,
                std::cmp::Ordering::Greater => UnitState::Ahead,
            };
            UnitProgress { unit, number: index + 1, state, steps }
        };
        let beyond_course = units.last().and_then(|last| Level::all().find(|level| *level > last.level));
        let reached = units.get(current).map(|unit| unit.level).or(beyond_course);
        CourseProgress {
            units: units.iter().zip(steps).enumerate().map(progress).collect(),
            level: reached.unwrap_or(start.level).max(start.level),
        }
    }
}
