//! The queries on links and their codes.

use fallweise_runtime::Result;
use jiff::{SignedDuration, Timestamp};
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::purpose::Purpose;
use crate::accounts::SignUpDetails;
use crate::credentials::Identifier;

const MAX_GUESSES: i32 = 5;
/// How long a call that used something up may be repeated.
pub const RETRY_WINDOW: SignedDuration = SignedDuration::from_mins(5);

pub struct NewLink<'a> {
    pub purpose: Purpose,
    pub account_id: Uuid,
    /// Where it is sent.
    pub address: Option<&'a Identifier>,
    /// Becomes the account's password when the link is used.
    pub password_hash: Option<&'a str>,
    /// Its names and time zone become the account's when the link is used.
    pub details: Option<&'a SignUpDetails>,
}

impl NewLink<'_> {
    pub fn new(purpose: Purpose, account_id: Uuid) -> Self {
        Self { purpose, account_id, address: None, password_hash: None, details: None }
    }
}

pub struct LinkRow {
    pub account_id: Uuid,
    pub kind: Option<String>,
    pub key: Option<String>,
    pub value: Option<String>,
    pub password_hash: Option<String>,
    /// Once the link is used: the hash of that call's attempt id.
    pub used_by: Option<Vec<u8>>,
    /// The account has another link, or does not hold the password that this one carries.
    pub contested: bool,
}

impl LinkRow {
    /// Where the link was sent.
    pub fn address(&self) -> Option<Identifier> {
        Some(Identifier { kind: self.kind.clone()?, key: self.key.clone()?, typed: self.value.clone()? })
    }

    /// A used link stays open only to a repetition of the attempt that used it.
    pub fn is_open_to(&self, attempt_hash: Option<&[u8]>) -> bool {
        self.used_by.is_none() || self.used_by.as_deref() == attempt_hash
    }
}

pub async fn insert_link(
    executor: impl PgExecutor<'_>,
    link: &NewLink<'_>,
    token_hash: &[u8],
    code_hash: Option<&[u8]>,
    now: Timestamp,
) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO link (token_hash, purpose, account_id, kind, key, value, code_hash, password_hash, first_name,
                               last_name, time_zone, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        token_hash,
        link.purpose.to_string(),
        link.account_id,
        link.address.map(|address| &address.kind),
        link.address.map(|address| &address.key),
        link.address.map(|address| &address.typed),
        code_hash,
        link.password_hash,
        link.details.map(|details| &details.first_name),
        link.details.map(|details| &details.last_name),
        link.details.map(|details| &details.time_zone),
        (now + link.purpose.lifetime()).to_sqlx() as _,
    );
    insert.execute(executor).await?;
    Ok(())
}

pub async fn find_unexpired_link(
    executor: impl PgExecutor<'_>,
    token_hash: &[u8],
    purpose: Purpose,
    now: Timestamp,
) -> Result<Option<LinkRow>> {
    let select = sqlx::query_as!(
        LinkRow,
        r#"SELECT account_id, kind, key, value, password_hash, used_by,
                      EXISTS (SELECT FROM link other WHERE other.account_id = link.account_id AND other.token_hash <> $1)
                      OR NOT EXISTS (SELECT FROM credential WHERE account_id = link.account_id AND secret = password_hash)
                      AS "contested!"
               FROM link WHERE token_hash = $1 AND purpose = $2 AND expires_at > $3"#,
        token_hash,
        purpose.to_string(),
        now.to_sqlx() as _,
    );
    Ok(select.fetch_optional(executor).await?)
}

/// The token hash of the link with this code. The guess counts against every other open code for the address.
pub async fn guess_code(
    executor: impl PgExecutor<'_>,
    address: &Identifier,
    purpose: Purpose,
    code_hash: &[u8],
    now: Timestamp,
) -> Result<Option<Vec<u8>>> {
    let update = sqlx::query_scalar!(
        "WITH tried AS (
                 UPDATE link SET guesses = guesses + (code_hash <> $3)::int
                 WHERE key = $1 AND purpose = $2 AND code_hash IS NOT NULL AND guesses < $4 AND expires_at > $5
                 RETURNING token_hash, code_hash
             )
             SELECT token_hash FROM tried WHERE code_hash = $3",
        address.key,
        purpose.to_string(),
        code_hash,
        MAX_GUESSES,
        now.to_sqlx() as _,
    );
    Ok(update.fetch_optional(executor).await?)
}

/// False if the link has no guess left.
pub async fn count_guess(executor: impl PgExecutor<'_>, token_hash: &[u8]) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE link SET guesses = guesses + 1 WHERE token_hash = $1 AND guesses < $2",
        token_hash,
        MAX_GUESSES
    );
    Ok(update.execute(executor).await?.rows_affected() > 0)
}

/// Also gives the account the details that the link carries. False if the link is gone, or used by another attempt.
///
/// With an attempt id, the link stays for [`RETRY_WINDOW`]. Without one, it expires at once.
pub async fn mark_used(
    executor: impl PgExecutor<'_>,
    token_hash: &[u8],
    attempt_hash: Option<&[u8]>,
    now: Timestamp,
) -> Result<bool> {
    let update = sqlx::query!(
        "WITH used AS (
                 UPDATE link SET used_by = coalesce($2, ''::bytea),
                     expires_at = CASE WHEN used_by IS NOT NULL THEN expires_at
                                       WHEN $2 IS NULL THEN '-infinity' ELSE $3::timestamptz END
                 WHERE token_hash = $1 AND (used_by IS NULL OR used_by = $2) RETURNING *
             )
             UPDATE account SET first_name = coalesce(used.first_name, account.first_name),
                                last_name = coalesce(used.last_name, account.last_name),
                                time_zone = coalesce(used.time_zone, account.time_zone)
             FROM used WHERE id = account_id RETURNING id",
        token_hash,
        attempt_hash,
        (now + RETRY_WINDOW).to_sqlx() as _,
    );
    Ok(update.fetch_optional(executor).await?.is_some())
}

/// Pending changes of address stay, except those to an address of `changed_kind`.
pub async fn delete_other_links(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    kept_token_hash: &[u8],
    changed_kind: Option<&str>,
) -> Result<()> {
    let delete = sqlx::query!(
        "DELETE FROM link WHERE account_id = $1 AND token_hash <> $2 AND (purpose <> $3 OR kind = $4)",
        account_id,
        kept_token_hash,
        Purpose::Change.to_string(),
        changed_kind,
    );
    delete.execute(executor).await?;
    Ok(())
}

pub async fn delete_all(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<()> {
    let delete = sqlx::query!("DELETE FROM link WHERE account_id = $1", account_id);
    delete.execute(executor).await?;
    Ok(())
}

/// Which of an account's pending changes of address are meant.
#[derive(Clone, Copy)]
pub enum AddressChanges<'a> {
    All,
    /// Those to another address of this one's kind.
    ReplacedBy(&'a Identifier),
}

pub async fn delete_address_changes(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    changes: AddressChanges<'_>,
) -> Result<()> {
    let successor = match changes {
        AddressChanges::All => None,
        AddressChanges::ReplacedBy(address) => Some(address),
    };
    let delete = sqlx::query!(
        "DELETE FROM link WHERE account_id = $1 AND purpose = $2 AND ($3::text IS NULL OR (kind = $3 AND key <> $4))",
        account_id,
        Purpose::Change.to_string(),
        successor.map(|address| &address.kind),
        successor.map(|address| &address.key),
    );
    delete.execute(executor).await?;
    Ok(())
}

/// The new addresses that wait for their confirmation.
pub async fn pending_addresses(executor: impl PgExecutor<'_>, account_id: Uuid, now: Timestamp) -> Result<Vec<String>> {
    let select = sqlx::query_scalar!(
        r#"SELECT DISTINCT ON (kind, key) value AS "value!" FROM link
           WHERE account_id = $1 AND purpose = $2 AND used_by IS NULL AND expires_at > $3"#,
        account_id,
        Purpose::Change.to_string(),
        now.to_sqlx() as _,
    );
    Ok(select.fetch_all(executor).await?)
}
