//! The fields of a request, checked and typed.

use fallweise_content::catalogue::{Catalogue, Filter};
use fallweise_content::contrast::Confusion;
use fallweise_content::exercise::Exercise;
use fallweise_content::material::MaterialDrill;
use fallweise_german::Topic;
use fallweise_german_wire::Wire;
use fallweise_practice::answer::Answer;
use fallweise_practice::policy::RoundKind;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1 as pb;
use fallweise_proto::exercises::v1::start_round_request::{self as request, FromConfusion, FromExercise};
use fallweise_runtime::{Result, input};

use crate::learner::preferences::{MAX_DAILY_GOAL, Preferences, aim_of};
use crate::rounds::{Source, TurnKey};

const MAX_FORM: usize = 40;
const MAX_RULES: usize = 20;

/// An enum field that may be left unspecified, but may not be unknown.
pub fn optional<T: Wire>(field: &'static str, number: i32) -> Result<Option<T>> {
    if number == 0 {
        return Ok(None);
    }
    T::from_wire(number).map(Some).ok_or(input::invalid(field))
}

pub fn exercise<'a>(catalogue: &'a Catalogue, id: &str) -> Result<&'a Exercise> {
    catalogue.exercise(id).ok_or(ErrorReason::NotFound.into())
}

pub fn filter(request: &pb::ListExercisesRequest) -> Result<Filter<'_>> {
    Ok(Filter {
        level: optional("level", request.level)?,
        topic: optional("topic", request.topic)?,
        kind: round_kind(request.kind)?,
        type_id: Some(request.type_id.as_str()).filter(|id| !id.is_empty()),
    })
}

/// Drills, if it is unspecified.
fn round_kind(number: i32) -> Result<RoundKind> {
    Ok(match pb::RoundKind::try_from(number).map_err(|_| input::invalid("kind"))? {
        pb::RoundKind::Unspecified | pb::RoundKind::Drill => RoundKind::Drill,
        pb::RoundKind::Text => RoundKind::Text,
        pb::RoundKind::Dictation => RoundKind::Dictation,
        pb::RoundKind::Conversation => RoundKind::Conversation,
        pb::RoundKind::Review => RoundKind::Review,
        pb::RoundKind::Lesson => RoundKind::Lesson,
        pb::RoundKind::Placement => RoundKind::Placement,
        pb::RoundKind::CourseStep => RoundKind::CourseStep,
        pb::RoundKind::UnitCheck => RoundKind::UnitCheck,
        pb::RoundKind::Recording => RoundKind::Recording,
        pb::RoundKind::ExamRecording => RoundKind::ExamRecording,
    })
}

pub(crate) fn preferences(message: Option<pb::Preferences>) -> Result<Preferences> {
    let pb::Preferences { level, daily_goal, aim } = input::present("preferences", message)?;
    let level = optional("level", level)?;
    if daily_goal > MAX_DAILY_GOAL {
        return Err(input::invalid("daily_goal").with_limit(MAX_DAILY_GOAL as usize));
    }
    let aim = pb::Aim::try_from(aim).map_err(|_| input::invalid("aim"))?;
    Ok(Preferences { level, daily_goal: (daily_goal > 0).then_some(daily_goal), aim: aim_of(aim), start_unit_id: None })
}

pub fn answer(answer: Option<pb::Answer>) -> Answer {
    match answer.and_then(|answer| answer.value) {
        None => Answer::Blank,
        Some(pb::answer::Value::Text(text)) => Answer::Typed(text),
        Some(pb::answer::Value::Option(index)) => Answer::Picked(index as usize),
        Some(pb::answer::Value::Sequence(sequence)) => {
            Answer::Sequence(sequence.indices.into_iter().map(|index| index as usize).collect())
        }
    }
}

pub fn turn_key(turn: Option<&pb::Turn>) -> Result<TurnKey> {
    let turn = input::present("turn", turn)?;
    Ok(TurnKey {
        round_id: input::uuid("round_id", &turn.round_id)?,
        position: smallint("position", turn.position)?,
        try_number: smallint("try_number", turn.try_number)?,
    })
}

/// A number that fits PostgreSQL's `smallint`.
pub fn smallint(field: &'static str, value: u32) -> Result<u16> {
    input::narrowed(field, value).map(i16::unsigned_abs)
}

pub fn source(catalogue: &'static Catalogue, start: &pb::StartRoundRequest) -> Result<Source> {
    Ok(match input::present("source", start.source.as_ref())? {
        request::Source::Exercise(from) => exercise_source(catalogue, from)?,
        request::Source::Review(_) => Source::Review,
        request::Source::MistakesOfRoundId(id) => Source::Mistakes(input::uuid("mistakes_of_round_id", id)?),
        request::Source::LessonOfExerciseId(id) => Source::Lesson(exercise(catalogue, id)?),
        request::Source::Placement(_) => Source::Placement,
        request::Source::Material(from) => {
            Source::Material(input::uuid("id", &from.id)?, material_drill(from.drill())?)
        }
        request::Source::SavedWords(_) => Source::SavedWords,
        request::Source::Confusion(from) => Source::Confusion(confusion(from)?),
    })
}

fn exercise_source(catalogue: &'static Catalogue, from: &FromExercise) -> Result<Source> {
    let exercise = exercise(catalogue, &from.id)?;
    if from.as_in_exam {
        let is_recording = exercise.kind() == RoundKind::Recording;
        return if is_recording { Ok(Source::ExamRecording(exercise)) } else { Err(input::invalid("as_in_exam")) };
    }
    let wanted: Option<Topic> = optional("topic", from.topic)?;
    match (exercise.topic(), wanted) {
        (None, Some(_)) if exercise.step().is_some() => Err(input::invalid("topic")),
        (None, _) => Ok(Source::Exercise(exercise, wanted)),
        (Some(own), Some(wanted)) if own != wanted => Err(input::invalid("topic")),
        // A scenario's own topic is dropped, so that requests with and without it resume the same round.
        (Some(_), _) => Ok(Source::Exercise(exercise, None)),
    }
}

fn material_drill(drill: pb::MaterialDrill) -> Result<MaterialDrill> {
    match drill {
        pb::MaterialDrill::Cases => Ok(MaterialDrill::Cases),
        pb::MaterialDrill::Dictation => Ok(MaterialDrill::Dictation),
        pb::MaterialDrill::Genders => Ok(MaterialDrill::Genders),
        pb::MaterialDrill::Plurals => Ok(MaterialDrill::Plurals),
        pb::MaterialDrill::Conjugation => Ok(MaterialDrill::Conjugation),
        pb::MaterialDrill::Unspecified => Err(ErrorReason::NoQuestions.into()),
    }
}

fn confusion(from: &FromConfusion) -> Result<Confusion> {
    input::required("expected", &from.expected, MAX_FORM)?;
    input::required("given", &from.given, MAX_FORM)?;
    if from.rule_ids.len() > MAX_RULES {
        return Err(input::invalid("rule_ids").with_limit(MAX_RULES));
    }
    // An id that is no rule's has no questions, like a rule that no drill tests.
    let rules = from.rule_ids.iter().filter_map(|id| id.parse().ok()).collect();
    Ok(Confusion { expected: from.expected.clone(), given: from.given.clone(), rules })
}
