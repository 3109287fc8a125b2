//! Exercises with a learner's progress, and lessons.

use fallweise_content::catalogue::Catalogue;
use fallweise_content::exercise::ExerciseType;
use fallweise_content::lesson::{Example, Lesson, Section};
use fallweise_content::progress::{ExerciseProgress, Suggestion};
use fallweise_german::{Level, Topic};
use fallweise_german_wire::{Wire, text, wire_or_zero};
use fallweise_practice::round::Withdrawn;
use fallweise_proto::exercises::v1 as pb;
use fallweise_runtime::clock;

use super::explanation::{reasons, solution, table};
use super::question::question;
use super::round::kind_number;
use super::{course, records};
use crate::catalogue::Overview;

pub fn exercise(catalogue: &Catalogue, progress: ExerciseProgress) -> pb::Exercise {
    let exercise = progress.exercise;
    let topics_to_choose = Topic::all().filter(|_| exercise.r#type.by_topic);
    pb::Exercise {
        id: exercise.id.clone(),
        r#type: Some(exercise_type(&exercise.r#type)),
        level: exercise.level.wire(),
        title: Some(text(exercise.title.clone())),
        description: Some(text(exercise.description.clone())),
        created_by: catalogue.created_by.clone(),
        question_count: exercise.question_count() as u32,
        topics: topics_to_choose.map(Wire::wire).collect(),
        locked: progress.is_locked,
        attempts: progress.rounds,
        last_attempt_time: progress.answered_at.and_then(clock::to_proto),
        progress_percent: progress.best_percent,
        kind: kind_number(exercise.kind()),
        topic: wire_or_zero(progress.topic),
        done: progress.is_done,
    }
}

pub fn exercise_type(r#type: &ExerciseType) -> pb::ExerciseType {
    pb::ExerciseType { id: r#type.id.clone(), name: Some(text(r#type.name.clone())), premium: r#type.premium }
}

pub fn path(catalogue: &Catalogue, topic: Topic, level: Level, steps: Vec<ExerciseProgress>) -> pb::Path {
    pb::Path {
        topic: topic.wire(),
        steps: steps.into_iter().map(|step| exercise(catalogue, step)).collect(),
        goal: catalogue.goal_of_path(topic, level).cloned().map(text),
    }
}

pub(crate) fn overview(catalogue: &Catalogue, overview: Overview) -> pb::Overview {
    pb::Overview {
        next: overview.next.map(|next| suggestion(catalogue, next)),
        due_count: overview.due_count as u32,
        exercises_used_today: overview.exercises_used_today,
        daily_exercises: overview.daily_exercises,
        path_step: overview.path_step.map(|step| exercise(catalogue, step)),
        preferences: Some(records::preferences(&overview.preferences)),
        current_unit: overview.course.current().map(course::unit),
        level: overview.course.level.wire(),
        waiting_word_count: overview.waiting_word_count,
        types: catalogue.types.iter().map(exercise_type).collect(),
    }
}

fn suggestion(catalogue: &Catalogue, suggestion: Suggestion) -> pb::overview::Suggestion {
    pb::overview::Suggestion {
        exercise: Some(exercise(catalogue, suggestion.progress)),
        topic: wire_or_zero(suggestion.topic),
        position: suggestion.position,
    }
}

pub fn lesson(lesson: &Lesson) -> pb::Lesson {
    pb::Lesson { sections: lesson.sections.iter().cloned().map(section).collect() }
}

/// With each section's question, unless that is withdrawn.
pub fn lesson_with_trials(read: &Lesson, withdrawn: &Withdrawn) -> pb::Lesson {
    let with_trial = |own: &Section| {
        let trial = own.trial.as_ref().filter(|trial| !withdrawn.contains(&trial.id));
        pb::lesson::Section { trial: trial.map(|trial| question(trial.shown())), ..section(own.clone()) }
    };
    pb::Lesson { sections: read.sections.iter().map(with_trial).collect() }
}

fn section(section: Section) -> pb::lesson::Section {
    pb::lesson::Section {
        title: Some(text(section.title)),
        text: Some(text(section.text)),
        tables: section.tables.into_iter().map(table).collect(),
        examples: section.examples.into_iter().map(example).collect(),
        trial: None,
    }
}

fn example(example: Example) -> pb::lesson::Example {
    pb::lesson::Example {
        solution: Some(solution(example.solution)),
        translation: example.translation,
        reasons: reasons(example.reasons),
    }
}
