//! Changing the password of a signed-in learner.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use sqlx::PgPool;

use crate::accounts::{self, CredentialKind};
use crate::authentication::Reauthentication;
use crate::credentials::Password;
use crate::links;
use crate::passwords::Passwords;
use crate::receipts::ReceiptKey;
use crate::sign_ins::{self, SignIns};

pub struct PasswordChange {
    pub pool: PgPool,
    pub clock: Clock,
    pub passwords: Passwords,
    pub reauthentication: Reauthentication,
    pub sign_ins: SignIns,
}

impl PasswordChange {
    /// Also voids the account's links, and ends its other sign-ins.
    pub async fn replace(&self, learner: &Learner, current_password: &str, new_password: Password) -> Result<()> {
        if let Err(failure) = self.reauthentication.check(learner, current_password).await {
            let is_wrong = failure.reason == ErrorReason::PasswordWrong;
            let is_retry = is_wrong && self.is_repeated_change(learner, current_password, new_password).await?;
            return if is_retry { Ok(()) } else { Err(failure) };
        }
        let profile = accounts::profile(&self.pool, learner.id).await?;
        let personal_words: [&str; 3] = [&profile.email, &profile.first_name, &profile.last_name];
        let new_hash = self.passwords.hash_new(new_password, &personal_words).await?;

        let mut transaction = self.pool.begin().await?;
        let old_hash = accounts::find_credential(&mut *transaction, learner.id, CredentialKind::Password).await?;
        let receipt = ReceiptKey::for_password_change(learner);
        receipt.save(&mut *transaction, learner, old_hash.as_deref(), self.clock.now()).await?;
        accounts::set_credential(&mut *transaction, learner.id, CredentialKind::Password, &new_hash).await?;
        links::delete_all(&mut *transaction, learner.id).await?;
        let stale_tokens = sign_ins::end_others(&mut transaction, learner).await?;
        self.sign_ins.commit_and_drop_tokens(transaction, stale_tokens).await
    }

    /// Whether this device has just made this very change, and only its reply was lost.
    async fn is_repeated_change(&self, learner: &Learner, old_password: &str, new_password: Password) -> Result<bool> {
        let receipt = ReceiptKey::for_password_change(learner).find(&self.pool, self.clock.now()).await?;
        let Some(receipt) = receipt else { return Ok(false) };
        let was_old_password = match (receipt.replaced_secret, Password::parse(old_password)) {
            (Some(old_hash), Ok(password)) => self.passwords.verify(password, Some(&old_hash)).await?,
            (Some(_), Err(_)) => false,
            // The change gave the account its first password.
            (None, _) => old_password.is_empty(),
        };
        let stored_hash = accounts::find_credential(&self.pool, learner.id, CredentialKind::Password).await?;
        Ok(was_old_password && self.passwords.verify(new_password, stored_hash.as_deref()).await?)
    }
}
