//! The catalogue as one learner sees it: how far each exercise has come, and where to go on.

use std::sync::Arc;

use fallweise_german::{Level, Topic};
use fallweise_practice::policy::GOOD_PERCENT;
use fallweise_practice::round::Withdrawn;
use jiff::Timestamp;

use crate::catalogue::Catalogue;
use crate::exercise::{Access, Exercise};

/// A learner's finished rounds of one exercise on one topic, or one unfinished round.
pub struct Record {
    pub exercise_id: String,
    /// `None` for rounds on all topics.
    pub topic: Option<Topic>,
    pub rounds: u32,
    pub best_percent: u32,
    pub answered_at: Timestamp,
    /// Set for an unfinished round: the questions that are settled.
    pub open_position: Option<u32>,
}

/// What the learner wants German for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Everyday,
    Work,
    Study,
    Exam,
}

impl Aim {
    fn topic(self) -> Option<Topic> {
        match self {
            Self::Everyday => Some(Topic::Shopping),
            Self::Work => Some(Topic::Work),
            Self::Study => Some(Topic::Study),
            // An exam covers them all.
            Self::Exam => None,
        }
    }
}

pub struct LearnerProgress<'a> {
    pub catalogue: &'a Catalogue,
    pub access: Access,
    pub records: Vec<Record>,
    pub withdrawn: Arc<Withdrawn>,
}

#[derive(Clone, Copy)]
pub struct ExerciseProgress<'a> {
    pub exercise: &'a Exercise,
    /// If set, only the rounds on it count.
    pub topic: Option<Topic>,
    pub is_locked: bool,
    /// Those with at least one answer.
    pub rounds: u32,
    pub answered_at: Option<Timestamp>,
    pub best_percent: u32,
    /// A round was played to its end, however well.
    pub is_finished: bool,
    pub is_done: bool,
}

pub struct Suggestion<'a> {
    pub progress: ExerciseProgress<'a>,
    /// Those of the unfinished round, if it is one.
    pub topic: Option<Topic>,
    pub position: u32,
}

impl<'a> LearnerProgress<'a> {
    /// Of someone who has done nothing, and to whom nothing is locked.
    pub fn of_visitor(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, access: Access::Premium, records: Vec::new(), withdrawn: Arc::default() }
    }

    pub fn of(&self, exercise: &'a Exercise) -> ExerciseProgress<'a> {
        self.on_topic(exercise, exercise.topic())
    }

    pub fn path(&self, topic: Topic, level: Level) -> Vec<ExerciseProgress<'a>> {
        let steps = self.catalogue.path(topic, level, &self.withdrawn);
        steps.into_iter().map(|exercise| self.on_topic(exercise, Some(topic))).collect()
    }

    pub fn suggestion(&self, level: Level) -> Option<Suggestion<'a>> {
        let next_drill = || Some(Suggestion { progress: self.next_drill(level)?, topic: None, position: 0 });
        self.unfinished().or_else(next_drill)
    }

    /// The next step on the path that was last taken, or else on the one that suits the aim, or on any other.
    pub fn next_on_path(&self, level: Level, aim: Option<Aim>) -> Option<ExerciseProgress<'a>> {
        let with_topic = self.records.iter().filter(|record| record.topic.is_some());
        let last_topic = with_topic.max_by_key(|record| record.answered_at).and_then(|record| record.topic);
        let topics = last_topic.into_iter().chain(aim.and_then(Aim::topic)).chain(Topic::all());
        topics.flat_map(|topic| self.path(topic, level)).find(|step| !step.is_done && !step.is_locked)
    }

    fn on_topic(&self, exercise: &'a Exercise, topic: Option<Topic>) -> ExerciseProgress<'a> {
        let counts = |record: &&Record| record.exercise_id == exercise.id && (topic.is_none() || record.topic == topic);
        let records = self.records.iter().filter(counts);
        let policy = exercise.kind().policy();
        let mut finished = records.clone().filter(|record| record.open_position.is_none());
        ExerciseProgress {
            exercise,
            topic,
            is_locked: !exercise.is_open_to(self.access),
            rounds: records.clone().map(|record| record.rounds).sum(),
            answered_at: records.clone().map(|record| record.answered_at).max(),
            best_percent: records.map(|record| record.best_percent).max().unwrap_or_default(),
            is_finished: finished.clone().next().is_some(),
            is_done: finished.any(|record| policy.is_done(record.best_percent)),
        }
    }

    /// The round last answered in, if it is still open.
    fn unfinished(&self) -> Option<Suggestion<'a>> {
        let latest = self.records.iter().max_by_key(|record| record.answered_at)?;
        let position = latest.open_position?;
        let exercise = self.catalogue.exercise(&latest.exercise_id)?;
        let can_go_on = exercise.is_open_to(self.access) && !exercise.is_withdrawn(&self.withdrawn);
        // A step is offered with its unit, since a client of an earlier release could not show it.
        let is_offered_here = exercise.step().is_none();
        (can_go_on && is_offered_here).then(|| Suggestion {
            progress: self.of(exercise),
            topic: latest.topic,
            position,
        })
    }

    /// From the drill last practised onward, the first at the learner's level or above that is not yet good enough;
    /// failing that, the weakest.
    fn next_drill(&self, level: Level) -> Option<ExerciseProgress<'a>> {
        let open = self.catalogue.drills().filter(|drill| drill.level >= level && drill.is_open_to(self.access));
        let mut course: Vec<_> = open.map(|drill| self.of(drill)).collect();
        // In reverse, so that the first drill wins where none was practised.
        let last_practised = (0..course.len()).rev().max_by_key(|index| course[*index].answered_at)?;
        course.rotate_left(last_practised);
        let not_yet_good = course.iter().find(|drill| drill.best_percent < GOOD_PERCENT);
        not_yet_good.or_else(|| course.iter().min_by_key(|drill| drill.best_percent)).copied()
    }
}
