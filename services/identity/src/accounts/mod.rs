//! Accounts, with their identifiers (what they are found by) and credentials (what they are proved by).

mod store;

use fallweise_proto::common::v1::{ErrorReason, Role};
use fallweise_proto::identity::v1::{Profile, User};
use fallweise_runtime::{Result, clock};
use jiff::Timestamp;
use sqlx::{Connection, PgConnection, PgExecutor};
use uuid::Uuid;

use self::store::UserRow;
pub use self::store::{
    Account, CredentialKind, SignUpDetails, create, find, find_credential, set_credential, void_credentials,
};
use crate::credentials::{EMAIL, Identifier};
use crate::localization;

/// Gives the account a proved identifier, in place of any of its kind. False if another account has it.
pub async fn attach_identifier(
    connection: &mut PgConnection,
    account_id: Uuid,
    identifier: &Identifier,
    now: Timestamp,
) -> Result<bool> {
    // Without a savepoint, a duplicate would abort the caller's whole transaction.
    let mut savepoint = connection.begin().await?;
    let is_attached = store::set_confirmed_identifier(&mut *savepoint, account_id, identifier, now).await?;
    if !is_attached {
        savepoint.rollback().await?;
        return Ok(false);
    }
    if identifier.kind == EMAIL {
        store::adopt_support_requests(&mut *savepoint, account_id, identifier).await?;
    }
    savepoint.commit().await?;
    Ok(true)
}

pub async fn profile(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Profile> {
    let user = users(executor, &[account_id]).await?.pop();
    user.and_then(|user| user.profile).ok_or(ErrorReason::SessionMissing.into())
}

/// The newest first.
pub async fn users(executor: impl PgExecutor<'_>, account_ids: &[Uuid]) -> Result<Vec<User>> {
    let rows = store::find_users(executor, account_ids).await?;
    Ok(rows.into_iter().map(user_of).collect())
}

fn user_of(row: UserRow) -> User {
    let profile = Profile {
        id: row.id.to_string(),
        email: row.email.unwrap_or_default(),
        phone: row.phone.unwrap_or_default(),
        first_name: row.first_name,
        last_name: row.last_name,
        locale: localization::locale_of(&row.locale).into(),
        time_zone: row.time_zone,
        role: role(row.is_admin).into(),
        avatar_id: row.avatar_id.map(|id| id.to_string()).unwrap_or_default(),
        theme: row.theme.into(),
        has_password: row.has_password,
        create_time: clock::to_proto(row.created_at.to_jiff()),
    };
    User { suspended: row.suspended, second_factor: row.second_factor, profile: Some(profile) }
}

/// The role that the `is_admin` column stands for.
pub fn role(is_admin: bool) -> Role {
    if is_admin { Role::Admin } else { Role::Learner }
}
