//! Receipts: notes that a learner's call went through. They tell a retry after a lost reply from a new call.

mod store;

use fallweise_runtime::access::Learner;
use fallweise_runtime::{Result, secret};
use jiff::Timestamp;
use sqlx::PgExecutor;

use self::store::StoredReceipt;

/// Names one call from one sign-in, whether or not a receipt for it is stored.
pub struct Receipt {
    key_hash: [u8; 32],
}

impl Receipt {
    pub fn for_password_change(learner: &Learner) -> Self {
        Self { key_hash: secret::hash(&format!("password {}", learner.sign_in_id)) }
    }

    /// `code` is the second factor that was given for the renewal.
    pub fn for_recovery_code_renewal(learner: &Learner, code: &str) -> Self {
        Self { key_hash: secret::hash(&format!("renewal {} {code}", learner.sign_in_id)) }
    }

    pub async fn save(
        &self,
        executor: impl PgExecutor<'_>,
        learner: &Learner,
        replaced_secret: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        store::save_receipt(executor, &self.key_hash, learner.id, replaced_secret, now).await
    }

    pub async fn find(&self, executor: impl PgExecutor<'_>, now: Timestamp) -> Result<Option<StoredReceipt>> {
        store::find_unexpired_receipt(executor, &self.key_hash, now).await
    }
}
