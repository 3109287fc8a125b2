//! The signed-in person behind a call.

use fallweise_proto::common::v1::{ErrorReason, Role, TokenClaims};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use uuid::Uuid;

use crate::Result;

/// A signed-in person, from a verified token.
#[derive(Clone, Debug)]
pub struct Learner {
    pub id: Uuid,
    pub role: Role,
    pub time_zone: TimeZone,
    pub sign_in_id: Uuid,
}

impl Learner {
    /// In UTC, and with no sign-in.
    pub fn new(id: Uuid, role: Role) -> Self {
        Self { id, role, time_zone: TimeZone::UTC, sign_in_id: Uuid::nil() }
    }

    /// The learner whom the gate attached to this request.
    pub fn of<T>(request: &tonic::Request<T>) -> Result<Self> {
        request.extensions().get().cloned().ok_or(ErrorReason::SessionMissing.into())
    }

    /// The date in the learner's time zone.
    pub fn date_at(&self, time: Timestamp) -> Date {
        self.time_zone.to_datetime(time).date()
    }

    pub fn midnight_after(&self, time: Timestamp) -> Timestamp {
        let midnight = self.date_at(time).tomorrow().and_then(|date| date.to_zoned(self.time_zone.clone()));
        midnight.map_or(Timestamp::MAX, |midnight| midnight.timestamp())
    }

    pub(crate) fn from_claims(claims: TokenClaims) -> Option<Self> {
        let time_zone = TimeZone::get(&claims.time_zone).unwrap_or(TimeZone::UTC);
        Some(Self {
            id: claims.learner_id.parse().ok()?,
            role: claims.role(),
            time_zone,
            sign_in_id: claims.sign_in_id.parse().ok()?,
        })
    }
}
