//! The message that tells the statistics service of a turn.

use fallweise_german_wire::wire_or_zero;
use fallweise_practice::event::{Attempt, Event, Forms};
use fallweise_proto::statistics::internal::v1 as pb;
use jiff::civil::Date;
use uuid::Uuid;

use crate::rounds::TurnKey;

pub fn event(event: Event, learner_id: Uuid, key: TurnKey, local_date: Date, type_id: &str) -> pb::PracticeEvent {
    pb::PracticeEvent {
        learner_id: learner_id.to_string(),
        round_id: key.round_id.to_string(),
        position: key.position.into(),
        try_number: key.try_number.into(),
        local_date: local_date.to_string(),
        type_id: type_id.to_owned(),
        attempt: event.attempt.map(attempt),
        starts_exercise: event.starts_exercise,
        completes_exercise: event.completes_exercise,
        hands_in_text: false,
    }
}

/// The first check of a text, which is a whole exercise.
pub fn of_writing(learner_id: Uuid, writing_id: Uuid, local_date: Date) -> pb::PracticeEvent {
    pb::PracticeEvent {
        learner_id: learner_id.to_string(),
        round_id: writing_id.to_string(),
        try_number: 1,
        local_date: local_date.to_string(),
        type_id: "writing".to_owned(),
        starts_exercise: true,
        completes_exercise: true,
        hands_in_text: true,
        ..pb::PracticeEvent::default()
    }
}

fn attempt(attempt: Attempt) -> pb::Attempt {
    let without_forms = pb::Attempt {
        correct: attempt.is_correct,
        level: wire_or_zero(attempt.level),
        rule_id: attempt.rule.map(String::from).unwrap_or_default(),
        case: wire_or_zero(attempt.case),
        gender: wire_or_zero(attempt.gender),
        duration_ms: attempt.duration.as_millis() as u32,
        ..pb::Attempt::default()
    };
    match attempt.forms {
        Forms::Confused { expected, given } => pb::Attempt { expected, given, confused: true, ..without_forms },
        Forms::Other { expected, given } => pb::Attempt { expected, given, ..without_forms },
        Forms::Private => without_forms,
    }
}
