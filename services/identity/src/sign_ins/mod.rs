//! Sign-ins: one for each browser, known by the hash of its cookie.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::SignIn;
use fallweise_proto::identity::v1::Device;
use fallweise_runtime::access::{AGENT_HEADER, Learner, client_network};
use fallweise_runtime::{Result, clock, secret};
use jiff::tz::TimeZone;
use sqlx::{PgConnection, PgTransaction};
use uuid::Uuid;

use crate::{Identity, accounts};

/// A sign-in ends this long after its last use.
pub const IDLE_DAYS: i32 = 30;

/// The browser behind a call.
pub struct Visitor {
    pub network: String,
    agent: String,
}

impl Visitor {
    pub fn of<T>(request: &tonic::Request<T>) -> Self {
        let agent = request.metadata().get(AGENT_HEADER).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
        Self { network: client_network(request), agent: agent.chars().take(300).collect() }
    }
}

/// The hashes of sign-ins whose cached tokens must go once a change is committed.
pub type Stale = Vec<Vec<u8>>;

pub async fn begin(connection: &mut PgConnection, account_id: Uuid, visitor: &Visitor) -> Result<SignIn> {
    let (secret, agent) =
        (secret::generate(), woothee::parser::Parser::new().parse(&visitor.agent).unwrap_or_default());
    let known = |name: &str| if name == "UNKNOWN" { String::new() } else { name.to_owned() };
    let insert = sqlx::query!(
        "WITH entered AS (UPDATE account SET has_signed_in = true WHERE id = $2 AND NOT suspended RETURNING id)
         INSERT INTO sign_in (secret_hash, account_id, browser, system) SELECT $1, id, $3, $4 FROM entered",
        &secret::hash(&secret),
        account_id,
        known(agent.name),
        known(agent.os),
    );
    if insert.execute(&mut *connection).await?.rows_affected() == 0 {
        return Err(ErrorReason::Suspended.into());
    }
    Ok(SignIn { secret, profile: Some(accounts::profile(connection, account_id).await?) })
}

pub async fn end_all(connection: &mut PgConnection, account_id: Uuid, but: Option<Uuid>) -> Result<Stale> {
    let ended = sqlx::query_scalar!(
        "DELETE FROM sign_in WHERE account_id = $1 AND id IS DISTINCT FROM $2 RETURNING secret_hash",
        account_id,
        but
    );
    Ok(ended.fetch_all(connection).await?)
}

impl Identity {
    pub async fn commit(&self, transaction: PgTransaction<'_>, stale: Stale) -> Result<()> {
        transaction.commit().await?;
        for hash in stale {
            self.cache.drop_token(&hash).await;
        }
        Ok(())
    }

    pub async fn end_sign_in(&self, secret: &str) -> Result<()> {
        let hash = secret::hash(secret);
        sqlx::query!("DELETE FROM sign_in WHERE secret_hash = $1", &hash).execute(&self.pool).await?;
        self.cache.drop_token(&hash).await;
        Ok(())
    }

    /// One device, or else all but `kept`.
    pub async fn end_devices(&self, learner: &Learner, device: Option<Uuid>, kept: Option<Uuid>) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let one = |id: Uuid| {
            sqlx::query_scalar!(
                "DELETE FROM sign_in WHERE account_id = $1 AND id = $2 RETURNING secret_hash",
                learner.id,
                id
            )
        };
        let ended = match device {
            Some(id) => one(id).fetch_all(&mut *transaction).await?,
            None => end_all(&mut transaction, learner.id, kept).await?,
        };
        self.commit(transaction, ended).await
    }

    pub async fn devices(&self, learner: &Learner) -> Result<Vec<Device>> {
        let rows = sqlx::query!(
            "SELECT id, browser, system, created_at, last_used_at FROM sign_in
             WHERE account_id = $1 AND last_used_at > now() - make_interval(days => $2)
             ORDER BY id = $3 DESC, last_used_at DESC LIMIT 100",
            learner.id,
            IDLE_DAYS,
            learner.sign_in_id
        );
        let devices = rows.map(|row| Device {
            id: row.id.to_string(),
            browser: row.browser,
            system: row.system,
            create_time: clock::wire(row.created_at.to_jiff()),
            last_use_time: clock::wire(row.last_used_at.to_jiff()),
            current: row.id == learner.sign_in_id,
        });
        Ok(devices.fetch_all(&self.pool).await?)
    }

    pub async fn token_for(&self, secret: &str) -> Result<String> {
        let row = sqlx::query!(
            "UPDATE sign_in SET last_used_at = now() FROM account
             WHERE secret_hash = $1 AND last_used_at > now() - make_interval(days => $2) AND account.id = account_id
             RETURNING account_id, sign_in.id, is_admin, time_zone",
            &secret::hash(secret),
            IDLE_DAYS
        );
        let row = row.fetch_optional(&self.pool).await?.ok_or(ErrorReason::SessionMissing)?;
        let time_zone = TimeZone::get(&row.time_zone).unwrap_or(TimeZone::UTC);
        let learner = Learner { id: row.account_id, role: accounts::role(row.is_admin), time_zone, sign_in_id: row.id };
        Ok(self.settings.signing_key.sign(&learner, self.clock.now()))
    }
}
