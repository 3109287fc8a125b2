//! Asking a signed-in learner for their password again, and changing it.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Result};

use super::store;
use crate::accounts::{self, CredentialKind};
use crate::credentials::Password;
use crate::receipts::Receipt;
use crate::throttle::Limit;
use crate::{Identity, links, sign_ins};

impl Identity {
    /// Checks the password. For an account without one, a fresh sign-in counts instead.
    pub async fn reauthenticate(&self, learner: &Learner, current_password: &str) -> Result<()> {
        let stored_hash = accounts::find_credential(&self.pool, learner.id, CredentialKind::Password).await?;
        let Some(stored_hash) = stored_hash else {
            let is_fresh = store::is_sign_in_fresh(&self.pool, learner).await?;
            return if is_fresh { Ok(()) } else { Err(ErrorReason::SignInTooOld.into()) };
        };
        let limit = Limit::guesses_after_first_factor(learner.id);
        limit.spend(&self.pool).await?;
        let password = Password::parse(current_password).map_err(|_| wrong_password())?;
        if !self.passwords.verify(password, Some(&stored_hash)).await? {
            return Err(wrong_password());
        }
        limit.refund(&self.pool).await
    }

    /// Also voids the account's links, and ends its other sign-ins.
    pub async fn replace_password(
        &self,
        learner: &Learner,
        current_password: &str,
        new_password: Password,
    ) -> Result<()> {
        if let Err(failure) = self.reauthenticate(learner, current_password).await {
            let is_wrong = failure.reason == ErrorReason::PasswordWrong;
            let is_retry = is_wrong && self.is_repeated_change(learner, current_password, new_password).await?;
            return if is_retry { Ok(()) } else { Err(failure) };
        }
        let profile = accounts::profile(&self.pool, learner.id).await?;
        let personal_words: [&str; 3] = [&profile.email, &profile.first_name, &profile.last_name];
        let new_hash = self.passwords.hash_new(new_password, &personal_words).await?;

        let mut transaction = self.pool.begin().await?;
        let old_hash = accounts::find_credential(&mut *transaction, learner.id, CredentialKind::Password).await?;
        Receipt::for_password_change(learner).save(&mut *transaction, learner, old_hash.as_deref()).await?;
        accounts::set_credential(&mut *transaction, learner.id, CredentialKind::Password, &new_hash).await?;
        links::delete_all(&mut *transaction, learner.id).await?;
        let stale_tokens = sign_ins::end_others(&mut transaction, learner).await?;
        self.commit_and_drop_tokens(transaction, stale_tokens).await
    }

    /// Whether this device has just made this very change, and only its reply was lost.
    async fn is_repeated_change(&self, learner: &Learner, old_password: &str, new_password: Password) -> Result<bool> {
        let Some(receipt) = Receipt::for_password_change(learner).find(&self.pool).await? else { return Ok(false) };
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

fn wrong_password() -> Failure {
    Failure::of_field(ErrorReason::PasswordWrong, "current_password")
}
