//! What is stored about learners, for their export and for admins.

use fallweise_german_wire::wire_or_zero;
use fallweise_practice::verdict::Verdict;
use fallweise_proto::exercises::v1 as pb;
use fallweise_proto::statistics::internal::v1::PracticeEvent;
use fallweise_runtime::clock;
use uuid::Uuid;

use super::explanation::solution;
use super::question::question;
use crate::learner::history::{PastTurn, TurnContent, WholeTurn};
use crate::learner::preferences::{Preferences, aim_number};
use crate::moderation::store::{Report, ReportedQuestion};
use crate::review::store::ScheduledItem;
use crate::rounds::TurnKey;

pub fn preferences(preferences: &Preferences) -> pb::Preferences {
    pb::Preferences {
        level: wire_or_zero(preferences.level),
        daily_goal: preferences.assumed_daily_goal(),
        aim: preferences.aim.map_or(0, aim_number),
    }
}

/// Asks for the attempts after this turn.
pub fn page_token(key: TurnKey) -> String {
    format!("{}/{}/{}", key.round_id, key.position, key.try_number)
}

/// The empty token stands before every turn.
pub fn turn_of_page_token(token: &str) -> Option<TurnKey> {
    let number = |text: &str| text.parse().ok().map(i16::unsigned_abs);
    match Vec::from_iter(token.split('/'))[..] {
        [""] => Some(TurnKey { round_id: Uuid::nil(), position: 0, try_number: 0 }),
        [round_id, position, try_number] => Some(TurnKey {
            round_id: round_id.parse().ok()?,
            position: number(position)?,
            try_number: number(try_number)?,
        }),
        _ => None,
    }
}

/// `None` for a turn that has nothing to show.
pub fn attempt(turn: PastTurn) -> Option<pb::AttemptRecord> {
    let content = match turn.content {
        TurnContent::Whole(whole) => from_question(*whole)?,
        TurnContent::Event(event) => from_event(*event)?,
        TurnContent::KeptBack => return None,
    };
    Some(pb::AttemptRecord {
        time: clock::to_proto(turn.taken_at),
        local_date: turn.local_date.to_string(),
        round_id: turn.key.round_id.to_string(),
        try_number: turn.key.try_number.into(),
        duration_ms: turn.duration_ms,
        ..content
    })
}

fn from_question(WholeTurn { question, verdict, is_open }: WholeTurn) -> Option<pb::AttemptRecord> {
    // The learner had no part in passing over a withdrawn question.
    if verdict.is_passed_over() {
        return None;
    }
    let origin = &question.heading.origin;
    let mut record = pb::AttemptRecord {
        exercise_id: origin.exercise_id().unwrap_or_default().to_owned(),
        type_id: origin.type_id().to_owned(),
        level: wire_or_zero(origin.level()),
        rule_id: question.items.rule.map(String::from).unwrap_or_default(),
        given: verdict.given().to_owned(),
        correct: verdict.is_correct(),
        skipped: matches!(verdict, Verdict::Skipped { .. }),
        ..pb::AttemptRecord::default()
    };
    if !is_open {
        record.solution = question.explanation.solution.text();
        record.expected = question.problem.expected();
    }
    Some(record)
}

fn from_event(event: PracticeEvent) -> Option<pb::AttemptRecord> {
    let attempt = event.attempt?;
    Some(pb::AttemptRecord {
        type_id: event.type_id,
        level: attempt.level,
        rule_id: attempt.rule_id,
        expected: attempt.expected,
        given: attempt.given,
        correct: attempt.correct,
        ..pb::AttemptRecord::default()
    })
}

pub fn schedule_and_reports(schedule: Vec<ScheduledItem>, reports: Vec<Report>) -> pb::GetRecordsResponse {
    let item = |item: ScheduledItem| pb::get_records_response::ScheduledItem {
        item_id: item.id,
        review_time: clock::to_proto(item.reviewed_at),
        due_time: clock::to_proto(item.due_at),
    };
    let report = |report: Report| pb::get_records_response::Report {
        question_id: report.question_id,
        comment: report.comment,
        create_time: clock::to_proto(report.created_at),
    };
    pb::GetRecordsResponse {
        schedule: schedule.into_iter().map(item).collect(),
        reports: reports.into_iter().map(report).collect(),
    }
}

pub fn reported_question(reported: ReportedQuestion) -> pb::ReportedQuestion {
    pb::ReportedQuestion {
        question: Some(question(reported.question.shown())),
        question_id: reported.question.id,
        solution: Some(solution(reported.question.explanation.solution)),
        report_count: reported.report_count,
        comments: reported.comments,
        last_report_time: reported.last_reported_at.and_then(clock::to_proto),
        withdrawn: reported.is_withdrawn,
    }
}
