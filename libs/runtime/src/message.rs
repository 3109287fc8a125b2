//! Reads and screens a request's message, since tonic would answer a malformed one with `INTERNAL`.

use axum::body::Body;
use bytes::Bytes;
use fallweise_proto::common::v1::ErrorReason;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use prost_reflect::{DynamicMessage, FieldDescriptor, MessageDescriptor, ReflectMessage, Value};

use crate::{Failure, Result};

/// A compression flag and the message's length.
const FRAME_HEADER_BYTES: usize = 5;
const UNCOMPRESSED: u8 = 0;
const MAX_LOGGED_ID_CHARACTERS: usize = 200;

/// The whole body of a request, refused as soon as it passes the limit.
pub async fn read(body: Body, limit: usize) -> Result<Bytes> {
    match Limited::new(body, FRAME_HEADER_BYTES + limit).collect().await {
        Ok(collected) => Ok(collected.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => {
            Err(Failure::from(ErrorReason::MessageTooLarge).with_limit(limit))
        }
        Err(_) => Err(ErrorReason::MalformedRequest.into()),
    }
}

/// Accepts exactly one uncompressed frame that holds a message of this type.
pub fn screen(frame: &[u8], message_type: MessageDescriptor) -> Result<DynamicMessage> {
    let payload = payload_of(frame).ok_or(ErrorReason::MalformedRequest)?;
    let message = DynamicMessage::decode(message_type, payload).map_err(|_| ErrorReason::MalformedRequest)?;
    if message.fields().any(|(_, value)| holds_nul(value)) {
        return Err(ErrorReason::MalformedRequest.into());
    }
    Ok(message)
}

/// The bytes after the frame's header, if they are uncompressed and as many as it declares.
fn payload_of(frame: &[u8]) -> Option<&[u8]> {
    let (header, payload) = frame.split_first_chunk::<FRAME_HEADER_BYTES>()?;
    let [compression, length @ ..] = *header;
    let declared_length = u32::from_be_bytes(length) as usize;
    (compression == UNCOMPRESSED && declared_length == payload.len()).then_some(payload)
}

/// A request's ids and booleans, as `name=value …`. Other fields may be personal, and stay out of the log.
pub fn loggable_fields(message: &DynamicMessage) -> String {
    let descriptor = message.descriptor();
    let entries: Vec<String> = descriptor.fields().filter_map(|field| log_entry(message, &field)).collect();
    entries.join(" ")
}

fn log_entry(message: &DynamicMessage, field: &FieldDescriptor) -> Option<String> {
    let name = field.name();
    match &*message.get_field(field) {
        Value::String(id) if name.ends_with("_id") => Some(format!("{name}={id:.MAX_LOGGED_ID_CHARACTERS$}")),
        Value::Bool(flag) => Some(format!("{name}={flag}")),
        _ => None,
    }
}

/// PostgreSQL cannot store U+0000 in text, and nobody types it.
fn holds_nul(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('\0'),
        Value::Message(message) => message.fields().any(|(_, value)| holds_nul(value)),
        Value::List(values) => values.iter().any(holds_nul),
        Value::Map(entries) => entries.values().any(holds_nul),
        _ => false,
    }
}
