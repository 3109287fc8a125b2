//! Sign-ins: one for each browser, known by the hash of its cookie.

mod store;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::SignIn;
use fallweise_proto::identity::v1::Device;
use fallweise_runtime::access::{AGENT_HEADER, Learner, client_network};
use fallweise_runtime::cache::Cache;
use fallweise_runtime::clock::{self, Clock};
use fallweise_runtime::token::TokenSigner;
use fallweise_runtime::{Result, secret};
use jiff::SignedDuration;
use jiff::tz::TimeZone;
use sqlx::{PgConnection, PgPool, PgTransaction};
use uuid::Uuid;

use self::store::{ActiveSignIn, DeviceRow, NewSignIn};
pub use self::store::{IDLE_LIMIT, StaleTokens};
use crate::accounts;

const MAX_USER_AGENT_CHARACTERS: usize = 300;
const FRESH_FOR: SignedDuration = SignedDuration::from_mins(10);

/// The browser behind a call.
pub struct Visitor {
    pub network: String,
    user_agent: String,
}

impl Visitor {
    pub fn of<T>(request: &tonic::Request<T>) -> Self {
        let header = request.metadata().get(AGENT_HEADER);
        let user_agent = header.and_then(|value| value.to_str().ok()).unwrap_or_default();
        Self {
            network: client_network(request),
            user_agent: user_agent.chars().take(MAX_USER_AGENT_CHARACTERS).collect(),
        }
    }
}

/// Which of a learner's devices are meant.
#[derive(Clone, Copy)]
pub enum DeviceChoice {
    One(Uuid),
    /// All but the one that the call comes from.
    Others,
    All,
}

/// The parser has a word for a browser or system that it does not know, which learners should not read.
fn empty_if_unknown(name: &str) -> &str {
    if name == "UNKNOWN" { "" } else { name }
}

pub async fn end_all(connection: &mut PgConnection, account_id: Uuid) -> Result<StaleTokens> {
    store::delete_all_except(connection, account_id, None).await
}

/// Ends all but the sign-in that the learner's call comes from.
pub async fn end_others(connection: &mut PgConnection, learner: &Learner) -> Result<StaleTokens> {
    store::delete_all_except(connection, learner.id, Some(learner.sign_in_id)).await
}

#[derive(Clone)]
pub struct SignIns {
    pub pool: PgPool,
    pub clock: Clock,
    pub cache: Cache,
    pub signer: TokenSigner,
}

impl SignIns {
    pub async fn begin(&self, connection: &mut PgConnection, account_id: Uuid, visitor: &Visitor) -> Result<SignIn> {
        let cookie_secret = secret::generate();
        let secret_hash = secret::hash(&cookie_secret);
        let user_agent = woothee::parser::Parser::new().parse(&visitor.user_agent).unwrap_or_default();
        let sign_in = NewSignIn {
            secret_hash: &secret_hash,
            account_id,
            browser: empty_if_unknown(user_agent.name),
            system: empty_if_unknown(user_agent.os),
            created_at: self.clock.now(),
        };
        let is_stored = store::insert_sign_in(&mut *connection, &sign_in).await?;
        if !is_stored {
            return Err(ErrorReason::Suspended.into());
        }
        let profile = accounts::profile(connection, account_id).await?;
        Ok(SignIn { secret: cookie_secret, profile: Some(profile) })
    }

    /// Whether the learner has logged in just now, on the device that the call comes from.
    pub async fn is_fresh(&self, learner: &Learner) -> Result<bool> {
        store::began_after(&self.pool, learner, self.clock.now() - FRESH_FOR).await
    }

    pub async fn commit_and_drop_tokens(
        &self,
        transaction: PgTransaction<'_>,
        stale_tokens: StaleTokens,
    ) -> Result<()> {
        transaction.commit().await?;
        for secret_hash in stale_tokens {
            self.cache.drop_token(&secret_hash).await;
        }
        Ok(())
    }

    pub async fn log_out(&self, cookie_secret: &str) -> Result<()> {
        let secret_hash = secret::hash(cookie_secret);
        store::delete_by_secret(&self.pool, &secret_hash).await?;
        self.cache.drop_token(&secret_hash).await;
        Ok(())
    }

    pub async fn sign_out_devices(&self, learner: &Learner, choice: DeviceChoice) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let stale_tokens = match choice {
            DeviceChoice::One(sign_in_id) => store::delete_by_id(&mut *transaction, learner.id, sign_in_id).await?,
            DeviceChoice::Others => end_others(&mut transaction, learner).await?,
            DeviceChoice::All => end_all(&mut transaction, learner.id).await?,
        };
        self.commit_and_drop_tokens(transaction, stale_tokens).await
    }

    pub async fn devices(&self, learner: &Learner) -> Result<Vec<Device>> {
        let rows = store::find_devices(&self.pool, learner, self.clock.now()).await?;
        Ok(rows.into_iter().map(|row| device_of(row, learner.sign_in_id)).collect())
    }

    /// Also extends the sign-in.
    pub async fn access_token_for(&self, cookie_secret: &str) -> Result<String> {
        let secret_hash = secret::hash(cookie_secret);
        let now = self.clock.now();
        let sign_in = store::extend_sign_in(&self.pool, &secret_hash, now).await?.ok_or(ErrorReason::SessionMissing)?;
        Ok(self.signer.sign(&learner_of(&sign_in), now))
    }
}

fn device_of(row: DeviceRow, current_sign_in_id: Uuid) -> Device {
    Device {
        id: row.id.to_string(),
        browser: row.browser,
        system: row.system,
        create_time: clock::to_proto(row.created_at.to_jiff()),
        last_use_time: clock::to_proto(row.last_used_at.to_jiff()),
        current: row.id == current_sign_in_id,
    }
}

fn learner_of(sign_in: &ActiveSignIn) -> Learner {
    Learner {
        id: sign_in.account_id,
        role: accounts::role(sign_in.is_admin),
        time_zone: TimeZone::get(&sign_in.time_zone).unwrap_or(TimeZone::UTC),
        sign_in_id: sign_in.id,
    }
}
