//! Accepting each code of the second factor only once.

use fallweise_runtime::Result;
use jiff::Timestamp;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{codes, store};
use crate::accounts::{self, CredentialKind};
use crate::links::wrong_code;

/// Uses up a code of the app, or a recovery code.
pub async fn redeem_code(connection: &mut PgConnection, account_id: Uuid, code: &str, now: Timestamp) -> Result<()> {
    let totp_secret = accounts::find_credential(&mut *connection, account_id, CredentialKind::Totp).await?;
    let totp_secret = totp_secret.ok_or_else(wrong_code)?;
    let step = codes::time_step_of(&totp_secret, code, now)?;
    let is_accepted = match step {
        Some(step) => store::use_time_step(connection, account_id, step).await?,
        None => store::use_recovery_code(connection, account_id, &codes::recovery_code_hash(code)).await?,
    };
    if is_accepted { Ok(()) } else { Err(wrong_code()) }
}
