//! Checks on the fields of a request.

use fallweise_proto::common::v1::ErrorReason;
use uuid::Uuid;

use crate::{Failure, Result};

pub fn present<T>(field: &'static str, value: Option<T>) -> Result<T> {
    value.ok_or(Failure::of_field(ErrorReason::FieldRequired, field))
}

pub fn uuid(field: &'static str, value: &str) -> Result<Uuid> {
    value.parse().map_err(|_| invalid(field))
}

/// A count or position that is stored as a smaller type.
pub fn narrowed<T: TryFrom<u32>>(field: &'static str, value: u32) -> Result<T> {
    value.try_into().map_err(|_| invalid(field))
}

/// The text, if it is no longer than the limit.
pub fn at_most<'a>(field: &'static str, value: &'a str, max_characters: usize) -> Result<&'a str> {
    if value.chars().nth(max_characters).is_some() {
        return Err(Failure::of_field(ErrorReason::FieldTooLong, field).with_limit(max_characters));
    }
    Ok(value)
}

/// The trimmed text, which must not be empty.
pub fn required<'a>(field: &'static str, value: &'a str, max_characters: usize) -> Result<&'a str> {
    let text = at_most(field, value.trim(), max_characters)?;
    if text.is_empty() {
        return Err(Failure::of_field(ErrorReason::FieldRequired, field));
    }
    Ok(text)
}

pub fn invalid(field: &'static str) -> Failure {
    Failure::of_field(ErrorReason::FieldInvalid, field)
}
