//! Counts tries against their limits. The counts are in PostgreSQL, since losing them would lift the limits.

mod limits;
mod store;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use fallweise_runtime::clock::Clock;
use sqlx::PgPool;

pub use self::limits::Limit;

#[derive(Clone)]
pub struct Throttle {
    pub pool: PgPool,
    pub clock: Clock,
    pub sign_ups_per_hour: i32,
}

impl Throttle {
    /// Counts one try, before it is made, so that parallel tries cannot slip past.
    pub async fn spend(&self, limit: &Limit) -> Result<()> {
        let tries = store::count_try(&self.pool, &limit.key_hash, limit.window, self.clock.now()).await?;
        if tries > limit.max_tries { Err(ErrorReason::TooManyRequests.into()) } else { Ok(()) }
    }

    /// Stops at the first limit that is reached.
    pub async fn spend_all(&self, limits: &[Limit]) -> Result<()> {
        for limit in limits {
            self.spend(limit).await?;
        }
        Ok(())
    }

    /// Counts a sign-up, a request for a link, or the start of a login through OpenID Connect.
    pub async fn spend_anonymous_request(&self, network: &str) -> Result<()> {
        self.spend(&Limit::sign_ups(network, self.sign_ups_per_hour)).await
    }

    /// Takes back a guess that was right.
    pub async fn refund(&self, limit: &Limit) -> Result<()> {
        store::take_back_try(&self.pool, &limit.key_hash).await
    }

    pub async fn refund_all(&self, limits: &[Limit]) -> Result<()> {
        for limit in limits {
            self.refund(limit).await?;
        }
        Ok(())
    }
}
