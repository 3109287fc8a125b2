//! A round as the learner sees it.

use fallweise_german_wire::{same_variant, wire_or_zero};
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::{RoundResult, ShownStep};
use fallweise_practice::setting::Recording;
use fallweise_practice::state::RoundEnd;
use fallweise_proto::exercises::v1 as pb;
use fallweise_proto::exercises::v1::start_round_request as request;

use super::material::drill_number;
use super::question::{passage, question, scene};
use super::verdict::verdict;
use crate::rounds::{RoundView, Source};

pub fn round(view: RoundView) -> pb::Round {
    let RoundView { id, kind, source, shown, has_free_retry, plays_used } = view;
    let recording = |recording: Recording| pb::Recording {
        clip_count: recording.voices.len() as u32,
        pace_percent: recording.pace_percent,
        max_plays: kind.policy().max_plays.unwrap_or_default().into(),
        plays_used: plays_used.into(),
    };
    pb::Round {
        id: id.to_string(),
        steps: shown.steps.into_iter().map(step).collect(),
        position: shown.open_step as u32,
        kind: kind_number(kind),
        length: shown.length as u32,
        pass_percent: kind.policy().pass_percent().unwrap_or_default(),
        schedules_review: kind.policy().schedules_review,
        passage: shown.setting.passage.map(passage),
        conversation: shown.setting.scene.map(scene),
        recording: shown.setting.recording.map(recording),
        origin: source.map(start_request),
        result: shown.result.map(|finished| pb::RoundResult { has_free_retry, ..result(finished) }),
    }
}

pub fn kind_number(kind: RoundKind) -> i32 {
    same_variant!(kind, RoundKind => pb::RoundKind: Drill Text Dictation Conversation Review Lesson Placement CourseStep UnitCheck Recording ExamRecording)
}

fn step(step: ShownStep) -> pb::round::Step {
    pb::round::Step {
        question: Some(question(step.question)),
        verdicts: step.verdicts.into_iter().map(verdict).collect(),
        position: step.position.into(),
    }
}

fn result(RoundResult { end, score }: RoundResult) -> pb::RoundResult {
    pb::RoundResult {
        end: same_variant!(end, RoundEnd => pb::RoundEnd: Completed NotPassed GoalMissed TooMuchHelp Unanswered),
        right_at_first_try: score.right,
        question_count: score.questions,
        is_good: score.is_good(),
        ..pb::RoundResult::default()
    }
}

/// The request that starts another round from this source.
fn start_request(source: Source) -> pb::StartRoundRequest {
    let source = match source {
        Source::Exercise(exercise, topic) => request::Source::Exercise(request::FromExercise {
            id: exercise.id.clone(),
            topic: wire_or_zero(topic),
            as_in_exam: false,
        }),
        Source::ExamRecording(exercise) => {
            request::Source::Exercise(request::FromExercise { id: exercise.id.clone(), topic: 0, as_in_exam: true })
        }
        Source::Review => request::Source::Review(request::FromReview {}),
        Source::Mistakes(round_id) => request::Source::MistakesOfRoundId(round_id.to_string()),
        Source::Lesson(exercise) => request::Source::LessonOfExerciseId(exercise.id.clone()),
        Source::SavedWords => request::Source::SavedWords(request::FromSavedWords {}),
        Source::Placement => request::Source::Placement(request::FromPlacement {}),
        Source::Material(id, drill) => {
            request::Source::Material(request::FromMaterial { id: id.to_string(), drill: drill_number(drill) })
        }
        Source::Confusion(confusion) => request::Source::Confusion(request::FromConfusion {
            expected: confusion.expected,
            given: confusion.given,
            rule_ids: confusion.rules.into_iter().map(String::from).collect(),
        }),
    };
    pb::StartRoundRequest { source: Some(source) }
}
