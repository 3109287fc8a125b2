//! A note that a learner's call went through, by which its repetition after a lost reply is told from a new call.

use fallweise_runtime::access::Learner;
use fallweise_runtime::{Result, secret};
use sqlx::PgExecutor;

use crate::links::REPEAT_MINUTES;

pub struct Receipt {
    key_hash: [u8; 32],
}

pub struct Kept {
    pub replaced_secret: Option<String>,
}

impl Receipt {
    pub fn for_password_change(learner: &Learner) -> Self {
        Self { key_hash: secret::hash(&format!("password {}", learner.sign_in_id)) }
    }

    pub fn for_renewal(learner: &Learner, code: &str) -> Self {
        Self { key_hash: secret::hash(&format!("renewal {} {code}", learner.sign_in_id)) }
    }

    pub async fn keep(
        &self,
        executor: impl PgExecutor<'_>,
        learner: &Learner,
        replaced_secret: Option<&str>,
    ) -> Result<()> {
        let upsert = sqlx::query!(
            "INSERT INTO receipt VALUES ($1, $2, $3, now() + make_interval(mins => $4))
             ON CONFLICT (key_hash) DO UPDATE SET (replaced_secret, expires_at) = ($3, excluded.expires_at)",
            &self.key_hash,
            learner.id,
            replaced_secret,
            REPEAT_MINUTES,
        );
        Ok(upsert.execute(executor).await.map(drop)?)
    }

    pub async fn find(&self, executor: impl PgExecutor<'_>) -> Result<Option<Kept>> {
        let kept = sqlx::query_as!(
            Kept,
            "SELECT replaced_secret FROM receipt WHERE key_hash = $1 AND expires_at > now()",
            &self.key_hash
        );
        Ok(kept.fetch_optional(executor).await?)
    }
}
