//! The queries on accounts, identifiers and credentials.

use fallweise_proto::common::v1::Locale;
use fallweise_runtime::Result;
use fallweise_runtime::database::is_duplicate;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::credentials::Identifier;
use crate::localization;

/// An account, as found by one of its identifiers.
pub struct Account {
    pub id: Uuid,
    /// The identifier as it was first typed.
    pub address: String,
    /// Whether that identifier has been proved.
    pub confirmed: bool,
    pub has_signed_in: bool,
    pub password_hash: Option<String>,
    /// The password hash of the latest sign-up with this address that waits for its confirmation.
    pub sign_up_hash: Option<String>,
}

impl Account {
    /// A sign-up that was never confirmed or used.
    pub fn is_abandoned(&self) -> bool {
        !self.confirmed && !self.has_signed_in
    }
}

/// What a sign-up says about the person.
pub struct SignUpDetails {
    pub first_name: String,
    pub last_name: String,
    pub locale: Locale,
    pub time_zone: String,
}

#[derive(Clone, Copy)]
pub enum CredentialKind {
    Password,
    /// The password of the latest sign-up with the account's address. It lets nobody in.
    SignUp,
    Totp,
    /// The TOTP secret that was last offered to the learner.
    PendingTotp,
}

impl CredentialKind {
    /// The value of the `kind` column.
    fn as_str(self) -> &'static str {
        match self {
            Self::Password => "password",
            Self::SignUp => "sign-up",
            Self::Totp => "totp",
            Self::PendingTotp => "totp-pending",
        }
    }
}

pub struct UserRow {
    pub id: Uuid,
    pub first_name: String,
    pub last_name: String,
    pub locale: String,
    pub time_zone: String,
    pub theme: i16,
    pub avatar_id: Option<Uuid>,
    pub is_admin: bool,
    pub suspended: bool,
    pub created_at: jiff_sqlx::Timestamp,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub has_password: bool,
    pub second_factor: bool,
}

/// A phone number is also looked up digit for digit. Data format 1 kept a trunk prefix, as in `+49 0151…`, in the key.
pub async fn find(executor: impl PgExecutor<'_>, identifier: &Identifier) -> Result<Option<Account>> {
    let select = sqlx::query_as!(
        Account,
        r#"SELECT identifier.account_id AS id, value AS address, confirmed_at IS NOT NULL AS "confirmed!",
                  secret AS "password_hash?", has_signed_in,
                  (SELECT secret FROM credential WHERE account_id = account.id AND kind = 'sign-up') AS sign_up_hash
           FROM identifier JOIN account ON account.id = identifier.account_id
           LEFT JOIN credential ON credential.account_id = identifier.account_id AND credential.kind = 'password'
           WHERE identifier.kind = $1 AND key IN ($2, $3) ORDER BY key = $3 DESC LIMIT 1"#,
        identifier.kind,
        identifier.key,
        if identifier.is_phone() { &identifier.typed } else { &identifier.key },
    );
    Ok(select.fetch_optional(executor).await?)
}

/// The newest first.
pub async fn find_users(executor: impl PgExecutor<'_>, account_ids: &[Uuid]) -> Result<Vec<UserRow>> {
    let select = sqlx::query_as!(
        UserRow,
        r#"SELECT id, first_name, last_name, locale, time_zone, theme, avatar_id, is_admin, suspended, created_at,
                  (SELECT value FROM identifier WHERE account_id = id AND kind = 'email') AS email,
                  (SELECT value FROM identifier WHERE account_id = id AND kind = 'phone') AS phone,
                  EXISTS (SELECT FROM credential WHERE account_id = id AND kind = 'password') AS "has_password!",
                  EXISTS (SELECT FROM credential WHERE account_id = id AND kind = 'totp') AS "second_factor!"
           FROM account WHERE id = ANY($1) ORDER BY created_at DESC, id"#,
        account_ids
    );
    Ok(select.fetch_all(executor).await?)
}

/// The new account's id, or `None` if the identifier already has an account.
pub async fn create(
    executor: impl PgExecutor<'_>,
    identifier: &Identifier,
    password_hash: Option<&str>,
    details: &SignUpDetails,
    now: Timestamp,
) -> Result<Option<Uuid>> {
    let account_id = Uuid::new_v4();
    let insert = sqlx::query!(
        "WITH account AS (
             INSERT INTO account (id, first_name, last_name, locale, time_zone, created_at)
             VALUES ($1, $2, $3, $4, $5, $10)
         ), identifier AS (
             INSERT INTO identifier (kind, key, value, account_id) VALUES ($6, $7, $8, $1)
         )
         INSERT INTO credential (account_id, kind, secret) SELECT $1, 'password', $9 WHERE $9::text IS NOT NULL",
        account_id,
        details.first_name,
        details.last_name,
        localization::language_code(details.locale),
        details.time_zone,
        identifier.kind,
        identifier.key,
        identifier.typed,
        password_hash,
        now.to_sqlx() as _,
    );
    match insert.execute(executor).await {
        Ok(_) => Ok(Some(account_id)),
        Err(error) if is_duplicate(&error) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Replaces the account's identifier of this kind. False if another account has the identifier.
pub async fn set_confirmed_identifier(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    identifier: &Identifier,
    now: Timestamp,
) -> Result<bool> {
    let upsert = sqlx::query!(
        "INSERT INTO identifier VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (account_id, kind) DO UPDATE SET (key, value, confirmed_at) = ($2, $3, $5)",
        identifier.kind,
        identifier.key,
        identifier.typed,
        account_id,
        now.to_sqlx() as _,
    );
    match upsert.execute(executor).await {
        Ok(_) => Ok(true),
        Err(error) if is_duplicate(&error) => Ok(false),
        Err(error) => Err(error.into()),
    }
}

/// Removes whatever could let in someone who never proved the account's address.
/// The second factor stays, since it lets nobody in by itself.
pub async fn void_credentials(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<()> {
    let delete = sqlx::query!(
        "WITH identifiers AS (DELETE FROM identifier WHERE account_id = $1 AND kind <> 'email'),
              links AS (DELETE FROM link WHERE account_id = $1 AND used_by IS NULL),
              visits AS (DELETE FROM provider_visit WHERE account_id = $1)
         DELETE FROM credential WHERE account_id = $1 AND kind IN ('password', 'sign-up')",
        account_id
    );
    delete.execute(executor).await?;
    Ok(())
}

/// The password hash or the TOTP secret.
pub async fn find_credential(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    kind: CredentialKind,
) -> Result<Option<String>> {
    let select = sqlx::query_scalar!(
        "SELECT secret FROM credential WHERE account_id = $1 AND kind = $2",
        account_id,
        kind.as_str()
    );
    Ok(select.fetch_optional(executor).await?)
}

pub async fn set_credential(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    kind: CredentialKind,
    secret: &str,
) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO credential (account_id, kind, secret) SELECT id, $2, $3 FROM account WHERE id = $1
         ON CONFLICT (account_id, kind) DO UPDATE SET secret = excluded.secret",
        account_id,
        kind.as_str(),
        secret
    );
    upsert.execute(executor).await?;
    Ok(())
}

/// Gives an account the support requests that were sent from an address before it proved that address.
pub async fn adopt_support_requests(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    address: &Identifier,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE support_request SET account_id = $1 WHERE account_id IS NULL AND (lower(email) = $2 OR email = $3)",
        account_id,
        address.key,
        address.typed
    );
    update.execute(executor).await?;
    Ok(())
}
