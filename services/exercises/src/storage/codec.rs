//! What all conversions to and from stored messages share.

use fallweise_german::rule::RuleId;
use fallweise_runtime::Failure;
use prost::Message;

/// Stored bytes that this release cannot read.
#[derive(Debug, thiserror::Error)]
pub enum Damaged {
    #[error("stored data is no message: {0}")]
    Bytes(#[from] prost::DecodeError),
    #[error("stored data has no valid {0}")]
    Field(&'static str),
}

impl From<Damaged> for Failure {
    fn from(damaged: Damaged) -> Self {
        Self::internal(damaged)
    }
}

/// A value that fills a `bytea` column.
pub trait Storable: Sized {
    type Message: Message + Default;

    fn to_message(&self) -> Self::Message;

    fn from_message(message: Self::Message) -> Result<Self, Damaged>;

    fn encode(&self) -> Vec<u8> {
        self.to_message().encode_to_vec()
    }

    fn decode(bytes: &[u8]) -> Result<Self, Damaged> {
        Self::from_message(Self::Message::decode(bytes)?)
    }
}

/// Converts both ways between an enum and the stored one with the same name and variants.
macro_rules! stored_enum {
    ($name:ident: $($variant:ident),+) => {
        impl From<$name> for stored::$name {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant),+ }
            }
        }

        impl TryFrom<stored::$name> for $name {
            type Error = Damaged;

            fn try_from(value: stored::$name) -> Result<Self, Damaged> {
                match value {
                    $(stored::$name::$variant => Ok(Self::$variant),)+
                    stored::$name::Unspecified => Err(Damaged::Field(stringify!($name))),
                }
            }
        }
    };
}
pub(super) use stored_enum;

pub fn required<T>(field: &'static str, value: Option<T>) -> Result<T, Damaged> {
    value.ok_or(Damaged::Field(field))
}

pub fn each<T, U: From<T>>(values: impl IntoIterator<Item = T>) -> Vec<U> {
    values.into_iter().map(U::from).collect()
}

pub fn try_each<T, U: TryFrom<T, Error = Damaged>>(values: Vec<T>) -> Result<Vec<U>, Damaged> {
    values.into_iter().map(U::try_from).collect()
}

pub fn unless_empty(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}

pub fn rule_id(stored: String) -> Option<RuleId> {
    unless_empty(stored).map(RuleId::from_stored)
}

pub fn stored_rule_id(id: Option<&RuleId>) -> String {
    id.map(RuleId::to_string).unwrap_or_default()
}
