//! Links and codes: stored hashed, good once and for an hour at most.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::{Failure, Result, secret};
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::Identity;
use crate::accounts::Details;
use crate::credentials::Identifier;
use crate::throttle::Limit;

pub const MAX_GUESSES: i32 = 5;
/// How long a call that used something up may be repeated.
pub const REPEAT_MINUTES: i32 = 5;

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    Confirm,
    Reset,
    Login,
    Change,
    SecondFactor,
}

pub struct NewLink<'a> {
    pub purpose: Purpose,
    pub account_id: Uuid,
    pub address: Option<&'a Identifier>,
    pub password_hash: Option<&'a str>,
    pub details: Option<&'a Details>,
}

impl NewLink<'_> {
    pub fn new(purpose: Purpose, account_id: Uuid) -> Self {
        Self { purpose, account_id, address: None, password_hash: None, details: None }
    }
}

pub struct Secrets {
    pub token: String,
    pub code: String,
}

pub struct OpenLink {
    token_hash: Vec<u8>,
    purpose: Purpose,
    /// Of the caller's attempt id, if there is one.
    attempt_hash: Option<Vec<u8>>,
    /// This caller has used it already.
    pub is_repeat: bool,
    pub account_id: Uuid,
    pub address: Option<Identifier>,
    pub password_hash: Option<String>,
    /// It is not the one and only link of the account's first sign-up.
    pub contested: bool,
}

impl Identity {
    /// Six digits could be found from a plain hash, so a secret of the installation goes in too.
    fn code_hash(&self, address: &Identifier, code: &str) -> [u8; 32] {
        secret::hash(&format!("{} {} {code}", self.settings.signing_key.derive("codes"), address.key))
    }

    pub async fn create_link(&self, connection: &mut PgConnection, link: NewLink<'_>) -> Result<Secrets> {
        let (token, code) = (secret::generate(), format!("{:06}", rand::random_range(0..1_000_000)));
        // A code that nobody is told would only be something to guess at.
        let told = link.address.filter(|address| address.is_phone() || link.purpose == Purpose::Login);
        let insert = sqlx::query!(
            "INSERT INTO link (token_hash, purpose, account_id, kind, key, value, code_hash, password_hash, first_name,
                               last_name, time_zone, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, now() + make_interval(mins => $12))",
            &secret::hash(&token),
            link.purpose.to_string(),
            link.account_id,
            link.address.map(|address| &address.kind),
            link.address.map(|address| &address.key),
            link.address.map(|address| &address.typed),
            told.map(|address| self.code_hash(address, &code).to_vec()),
            link.password_hash,
            link.details.map(|details| &details.first_name),
            link.details.map(|details| &details.last_name),
            link.details.map(|details| &details.time_zone),
            if link.purpose == Purpose::SecondFactor { 10 } else { 60 },
        );
        insert.execute(connection).await?;
        Ok(Secrets { token, code })
    }

    /// Finds the link without using it up.
    pub async fn open_link(&self, purpose: Purpose, proof: Option<&Proof>, network: &str) -> Result<OpenLink> {
        let Proof { token, address, code, attempt_id } = proof.ok_or(ErrorReason::LinkInvalid)?;
        let attempt_hash = (!attempt_id.is_empty()).then(|| secret::hash(attempt_id).to_vec());
        let token_hash = match address.is_empty() {
            true => secret::hash(token).to_vec(),
            false => self.guess(purpose, &Identifier::address(address)?, code, network).await?,
        };
        let row = sqlx::query!(
            r#"SELECT account_id, kind, key, value, password_hash, used_by,
                      EXISTS (SELECT FROM link other WHERE other.account_id = link.account_id AND other.token_hash <> $1)
                      OR NOT EXISTS (SELECT FROM credential WHERE account_id = link.account_id AND secret = password_hash)
                      AS "contested!"
               FROM link WHERE token_hash = $1 AND purpose = $2 AND expires_at > now()"#,
            token_hash,
            purpose.to_string()
        );
        let is_open = |used_by: &Option<Vec<u8>>| used_by.is_none() || *used_by == attempt_hash;
        let gone = if address.is_empty() { ErrorReason::LinkInvalid.into() } else { wrong_code() };
        let row = row.fetch_optional(&self.pool).await?.filter(|row| is_open(&row.used_by)).ok_or(gone)?;
        let is_repeat = row.used_by.is_some();
        let address = row.kind.zip(row.key).zip(row.value).map(|((kind, key), typed)| Identifier { kind, key, typed });
        Ok(OpenLink {
            token_hash,
            purpose,
            attempt_hash,
            is_repeat,
            account_id: row.account_id,
            address,
            password_hash: row.password_hash,
            contested: row.contested && !is_repeat,
        })
    }

    /// A guess counts against every open code for the address, before it is compared.
    async fn guess(&self, purpose: Purpose, address: &Identifier, code: &str, network: &str) -> Result<Vec<u8>> {
        let limits = Limit::guesses(&address.key, network);
        Limit::spend_all(&limits, &self.pool).await?;
        let digits: String = code.chars().filter(char::is_ascii_digit).take(7).collect();
        let right = sqlx::query_scalar!(
            "WITH tried AS (
                 UPDATE link SET guesses = guesses + (code_hash <> $3)::int
                 WHERE key = $1 AND purpose = $2 AND code_hash IS NOT NULL AND guesses < $4 AND expires_at > now()
                 RETURNING token_hash, code_hash
             )
             SELECT token_hash FROM tried WHERE code_hash = $3",
            address.key,
            purpose.to_string(),
            &self.code_hash(address, &digits),
            MAX_GUESSES,
        );
        let right = right.fetch_optional(&self.pool).await?.ok_or_else(wrong_code)?;
        for limit in &limits {
            limit.refund(&self.pool).await?;
        }
        Ok(right)
    }
}

pub fn wrong_code() -> Failure {
    Failure::of_field(ErrorReason::CodeWrong, "code")
}

impl OpenLink {
    /// Uses up the link and the account's others, and applies the details that it carries. A pending change of
    /// address is no way in, and stays.
    pub async fn redeem(&self, connection: &mut PgConnection) -> Result<()> {
        let used = sqlx::query!(
            "WITH used AS (
                 UPDATE link SET used_by = coalesce($2, ''::bytea),
                     expires_at = CASE WHEN used_by IS NOT NULL THEN expires_at
                                       WHEN $2 IS NULL THEN '-infinity' ELSE now() + make_interval(mins => $3) END
                 WHERE token_hash = $1 AND (used_by IS NULL OR used_by = $2) RETURNING *
             )
             UPDATE account SET first_name = coalesce(used.first_name, account.first_name),
                                last_name = coalesce(used.last_name, account.last_name),
                                time_zone = coalesce(used.time_zone, account.time_zone)
             FROM used WHERE id = account_id RETURNING id",
            self.token_hash,
            self.attempt_hash,
            REPEAT_MINUTES,
        );
        used.fetch_optional(&mut *connection).await?.ok_or(ErrorReason::LinkInvalid)?;
        let changed_kind =
            self.address.as_ref().filter(|_| self.purpose == Purpose::Change).map(|address| &address.kind);
        let others = sqlx::query!(
            "DELETE FROM link WHERE account_id = $1 AND token_hash <> $2 AND (purpose <> $3 OR kind = $4)",
            self.account_id,
            self.token_hash,
            Purpose::Change.to_string(),
            changed_kind,
        );
        Ok(others.execute(connection).await.map(drop)?)
    }

    /// False once there were too many.
    pub async fn count_guess(&self, pool: &sqlx::PgPool) -> Result<bool> {
        let counted = sqlx::query!(
            "UPDATE link SET guesses = guesses + 1 WHERE token_hash = $1 AND guesses < $2",
            self.token_hash,
            MAX_GUESSES
        );
        Ok(counted.execute(pool).await?.rows_affected() > 0)
    }
}

pub async fn void_all(connection: &mut PgConnection, account_id: Uuid) -> Result<()> {
    Ok(sqlx::query!("DELETE FROM link WHERE account_id = $1", account_id).execute(connection).await.map(drop)?)
}

/// Voids the pending changes of address: all, or those that a request for `successor` replaces.
pub async fn void_changes(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    successor: Option<&Identifier>,
) -> Result<()> {
    let delete = sqlx::query!(
        "DELETE FROM link WHERE account_id = $1 AND purpose = $2 AND ($3::text IS NULL OR (kind = $3 AND key <> $4))",
        account_id,
        Purpose::Change.to_string(),
        successor.map(|address| &address.kind),
        successor.map(|address| &address.key),
    );
    Ok(delete.execute(executor).await.map(drop)?)
}

pub async fn pending_addresses(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Vec<String>> {
    let addresses = sqlx::query_scalar!(
        r#"SELECT DISTINCT ON (kind, key) value AS "value!" FROM link
           WHERE account_id = $1 AND purpose = $2 AND used_by IS NULL AND expires_at > now()"#,
        account_id,
        Purpose::Change.to_string(),
    );
    Ok(addresses.fetch_all(executor).await?)
}
