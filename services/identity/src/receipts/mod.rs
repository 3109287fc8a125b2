//! Receipts: notes that a learner's call went through. They tell a retry after a lost reply from a new call.

mod store;

use fallweise_runtime::access::Learner;
use fallweise_runtime::{Result, secret};
use jiff::Timestamp;
use sqlx::PgExecutor;

use self::store::Receipt;

/// Names one call from one sign-in.
pub struct ReceiptKey {
    key_hash: [u8; 32],
}

impl ReceiptKey {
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
        old_password_hash: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        store::save_receipt(executor, &self.key_hash, learner.id, old_password_hash, now).await
    }

    pub async fn find(&self, executor: impl PgExecutor<'_>, now: Timestamp) -> Result<Option<Receipt>> {
        store::find_unexpired_receipt(executor, &self.key_hash, now).await
    }
}
