//! Turning the reminder on and off.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1::GetReminderResponse;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result, input, secret};
use sqlx::PgPool;
use uuid::Uuid;

use super::rules::{self, LAST_HOUR};
use super::store;
use crate::localization::local_time;
use crate::mail::Channels;

pub struct Reminders {
    pub pool: PgPool,
    pub clock: Clock,
    pub channels: Channels,
}

impl Reminders {
    pub async fn get(&self, account_id: Uuid) -> Result<GetReminderResponse> {
        let setting = store::setting(&self.pool, account_id).await?.ok_or(ErrorReason::SessionMissing)?;
        Ok(GetReminderResponse {
            hour: setting.hour.map(|hour| hour.unsigned_abs().into()),
            can_be_mailed: self.channels.sends_mail && setting.has_confirmed_email,
        })
    }

    pub async fn set(&self, account_id: Uuid, hour: Option<u32>) -> Result<()> {
        let hour = match hour {
            None => return store::turn_off(&self.pool, account_id).await,
            Some(hour @ ..=LAST_HOUR) => hour as i8,
            Some(_) => return Err(input::invalid("hour").with_limit(LAST_HOUR as usize)),
        };
        if !self.channels.sends_mail {
            return Err(ErrorReason::NotOffered.into());
        }
        let setting = store::setting(&self.pool, account_id).await?.ok_or(ErrorReason::SessionMissing)?;
        if !setting.has_confirmed_email {
            return Err(ErrorReason::EmailNotConfirmed.into());
        }
        let next_at =
            rules::next_time(hour, &local_time(self.clock.now(), &setting.time_zone)).map_err(Failure::internal)?;
        store::turn_on(&self.pool, account_id, hour, next_at, &secret::generate()).await
    }

    pub async fn stop(&self, token: &str) -> Result<()> {
        let account_id = store::owner_of(&self.pool, token).await?.ok_or(ErrorReason::LinkInvalid)?;
        store::turn_off(&self.pool, account_id).await
    }
}
