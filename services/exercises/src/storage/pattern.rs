//! The right answers to a writing question.

use fallweise_german::sentence::{Part, Pattern, Place};

use super::codec::{Damaged, each, required, try_each};
use super::stored;

const OPENING: &str = "opening";
const CLOSING: &str = "closing";

impl From<&Pattern> for stored::Pattern {
    fn from(pattern: &Pattern) -> Self {
        Self { clause: pattern.clause.to_string(), parts: each(&pattern.parts) }
    }
}

impl TryFrom<stored::Pattern> for Pattern {
    type Error = Damaged;

    fn try_from(pattern: stored::Pattern) -> Result<Self, Damaged> {
        Ok(Self { clause: required("clause", pattern.clause.parse().ok())?, parts: try_each(pattern.parts)? })
    }
}

impl From<&Part> for stored::pattern::Part {
    fn from(part: &Part) -> Self {
        let place = match part.place {
            Place::Opening => OPENING.to_owned(),
            Place::InClause(role) => role.to_string(),
            Place::Closing => CLOSING.to_owned(),
        };
        Self { place, wordings: part.wordings.clone() }
    }
}

impl TryFrom<stored::pattern::Part> for Part {
    type Error = Damaged;

    fn try_from(part: stored::pattern::Part) -> Result<Self, Damaged> {
        let place = match part.place.as_str() {
            OPENING => Place::Opening,
            CLOSING => Place::Closing,
            role => Place::InClause(required("role", role.parse().ok())?),
        };
        let wordings = required("wording", Some(part.wordings).filter(|wordings| !wordings.is_empty()))?;
        Ok(Self { place, wordings })
    }
}
