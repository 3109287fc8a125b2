//! Accounts, with what they are found and proved by.

use fallweise_proto::common::v1::{ErrorReason, Locale, Role};
use fallweise_proto::identity::v1::{Profile, User};
use fallweise_runtime::database::is_duplicate;
use fallweise_runtime::{Result, clock};
use jiff::tz::TimeZone;
use sqlx::{Connection, PgConnection, PgExecutor};
use uuid::Uuid;

use crate::credentials::{EMAIL, Identifier};
use crate::support;

pub struct Account {
    pub id: Uuid,
    /// The identifier as it was first typed.
    pub address: String,
    pub confirmed: bool,
    pub has_signed_in: bool,
    pub password_hash: Option<String>,
    /// Of the latest sign-up with this address that waits for its confirmation.
    pub sign_up_hash: Option<String>,
}

impl Account {
    /// A sign-up that was never confirmed or used.
    pub fn is_abandoned(&self) -> bool {
        !self.confirmed && !self.has_signed_in
    }
}

/// What a sign-up says about the person.
pub struct Details {
    pub first_name: String,
    pub last_name: String,
    pub locale: Locale,
    pub time_zone: String,
}

pub async fn find(executor: impl PgExecutor<'_>, identifier: &Identifier) -> Result<Option<Account>> {
    let account = sqlx::query_as!(
        Account,
        r#"SELECT identifier.account_id AS id, value AS address, confirmed_at IS NOT NULL AS "confirmed!",
                  secret AS "password_hash?", has_signed_in,
                  (SELECT secret FROM credential WHERE account_id = account.id AND kind = 'sign-up') AS sign_up_hash
           FROM identifier JOIN account ON account.id = identifier.account_id
           LEFT JOIN credential ON credential.account_id = identifier.account_id AND credential.kind = 'password'
           WHERE identifier.kind = $1 AND key = $2"#,
        identifier.kind,
        identifier.key
    );
    Ok(account.fetch_optional(executor).await?)
}

/// The new account's id, or `None` if the identifier already has an account.
pub async fn create(
    executor: impl PgExecutor<'_>,
    identifier: &Identifier,
    password_hash: Option<&str>,
    details: &Details,
) -> Result<Option<Uuid>> {
    let id = Uuid::new_v4();
    let created = sqlx::query!(
        "WITH account AS (
             INSERT INTO account (id, first_name, last_name, locale, time_zone) VALUES ($1, $2, $3, $4, $5)
         ), identifier AS (
             INSERT INTO identifier (kind, key, value, account_id) VALUES ($6, $7, $8, $1)
         )
         INSERT INTO credential (account_id, kind, secret) SELECT $1, 'password', $9 WHERE $9::text IS NOT NULL",
        id,
        details.first_name,
        details.last_name,
        language(details.locale),
        details.time_zone,
        identifier.kind,
        identifier.key,
        identifier.typed,
        password_hash,
    );
    match created.execute(executor).await {
        Ok(_) => Ok(Some(id)),
        Err(error) if is_duplicate(&error) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Gives the account a proved identifier, in place of any of its kind. False if another account has it.
pub async fn attach(connection: &mut PgConnection, id: Uuid, identifier: &Identifier) -> Result<bool> {
    let upsert = sqlx::query!(
        "INSERT INTO identifier VALUES ($1, $2, $3, $4, now())
         ON CONFLICT (account_id, kind) DO UPDATE SET (key, value, confirmed_at) = ($2, $3, now())",
        identifier.kind,
        identifier.key,
        identifier.typed,
        id
    );
    let mut savepoint = connection.begin().await?;
    match upsert.execute(&mut *savepoint).await {
        Err(error) if is_duplicate(&error) => Ok(savepoint.rollback().await.map(|()| false)?),
        stored => {
            stored?;
            if identifier.kind == EMAIL {
                support::adopt_requests(&mut savepoint, id, identifier).await?;
            }
            Ok(savepoint.commit().await.map(|()| true)?)
        }
    }
}

/// Removes whatever could let in someone who never proved the account's address. A second factor lets nobody in.
pub async fn void_credentials(connection: &mut PgConnection, id: Uuid) -> Result<()> {
    let statement = sqlx::query!(
        "WITH identifiers AS (DELETE FROM identifier WHERE account_id = $1 AND kind <> 'email'),
              links AS (DELETE FROM link WHERE account_id = $1 AND used_by IS NULL),
              visits AS (DELETE FROM provider_visit WHERE account_id = $1)
         DELETE FROM credential WHERE account_id = $1 AND kind IN ('password', 'sign-up')",
        id
    );
    Ok(statement.execute(connection).await.map(drop)?)
}

pub async fn credential(executor: impl PgExecutor<'_>, id: Uuid, kind: &str) -> Result<Option<String>> {
    let secret = sqlx::query_scalar!("SELECT secret FROM credential WHERE account_id = $1 AND kind = $2", id, kind);
    Ok(secret.fetch_optional(executor).await?)
}

pub async fn set_credential(executor: impl PgExecutor<'_>, id: Uuid, kind: &str, secret: &str) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO credential (account_id, kind, secret) SELECT id, $2, $3 FROM account WHERE id = $1
         ON CONFLICT (account_id, kind) DO UPDATE SET secret = excluded.secret",
        id,
        kind,
        secret
    );
    Ok(upsert.execute(executor).await.map(drop)?)
}

pub async fn profile(executor: impl PgExecutor<'_>, id: Uuid) -> Result<Profile> {
    users(executor, &[id]).await?.pop().and_then(|user| user.profile).ok_or(ErrorReason::SessionMissing.into())
}

/// The newest first.
pub async fn users(executor: impl PgExecutor<'_>, ids: &[Uuid]) -> Result<Vec<User>> {
    let rows = sqlx::query!(
        r#"SELECT id, first_name, last_name, locale, time_zone, theme, avatar_id, is_admin, suspended, created_at,
                  (SELECT value FROM identifier WHERE account_id = id AND kind = 'email') AS email,
                  (SELECT value FROM identifier WHERE account_id = id AND kind = 'phone') AS phone,
                  EXISTS (SELECT FROM credential WHERE account_id = id AND kind = 'password') AS "has_password!",
                  EXISTS (SELECT FROM credential WHERE account_id = id AND kind = 'totp') AS "second_factor!"
           FROM account WHERE id = ANY($1) ORDER BY created_at DESC, id"#,
        ids
    );
    let user = rows.map(|row| User {
        suspended: row.suspended,
        second_factor: row.second_factor,
        profile: Some(Profile {
            id: row.id.to_string(),
            email: row.email.unwrap_or_default(),
            phone: row.phone.unwrap_or_default(),
            first_name: row.first_name,
            last_name: row.last_name,
            locale: locale(&row.locale).into(),
            time_zone: row.time_zone,
            role: role(row.is_admin).into(),
            avatar_id: row.avatar_id.map(|id| id.to_string()).unwrap_or_default(),
            theme: row.theme.into(),
            has_password: row.has_password,
            create_time: clock::wire(row.created_at.to_jiff()),
        }),
    });
    Ok(user.fetch_all(executor).await?)
}

pub fn role(is_admin: bool) -> Role {
    if is_admin { Role::Admin } else { Role::Learner }
}

pub fn language(locale: Locale) -> &'static str {
    if locale == Locale::De { "de" } else { "en" }
}

pub fn locale(language: &str) -> Locale {
    if language == "de" { Locale::De } else { Locale::En }
}

pub fn time_zone(name: &str) -> Option<String> {
    TimeZone::get(name).ok()?.iana_name().map(String::from)
}
