//! The reason that a caller is given for each error of the rules.

use fallweise_practice::answer::{AnswerError, MAX_TYPED};
use fallweise_practice::turn::TurnError;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Failure;

pub fn of_answer(error: AnswerError) -> Failure {
    let of_field = |reason| Failure::of_field(reason, "answer");
    match error {
        AnswerError::Empty => of_field(ErrorReason::FieldRequired),
        AnswerError::TooLong => of_field(ErrorReason::FieldTooLong).with_limit(MAX_TYPED),
        AnswerError::DoesNotFit => of_field(ErrorReason::FieldInvalid),
    }
}

pub fn of_turn(error: TurnError) -> Failure {
    match error {
        TurnError::OutOfTurn => ErrorReason::OutOfTurn.into(),
        TurnError::Answer(error) => of_answer(error),
        TurnError::Memory(error) => Failure::internal(error),
    }
}
