//! Asking a signed-in learner for their password again, before a change that could take over the account.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Result};
use sqlx::PgPool;

use crate::accounts::{self, CredentialKind};
use crate::credentials::Password;
use crate::passwords::Passwords;
use crate::sign_ins::SignIns;
use crate::throttle::{Limit, Throttle};

#[derive(Clone)]
pub struct Reauthentication {
    pub pool: PgPool,
    pub passwords: Passwords,
    pub sign_ins: SignIns,
    pub throttle: Throttle,
}

impl Reauthentication {
    /// Checks the password. For an account without one, a fresh sign-in counts instead.
    pub async fn check(&self, learner: &Learner, current_password: &str) -> Result<()> {
        let stored_hash = accounts::find_credential(&self.pool, learner.id, CredentialKind::Password).await?;
        let Some(stored_hash) = stored_hash else {
            let is_fresh = self.sign_ins.is_fresh(learner).await?;
            return if is_fresh { Ok(()) } else { Err(ErrorReason::SignInTooOld.into()) };
        };
        let limit = Limit::guesses_after_first_factor(learner.id);
        self.throttle.spend(&limit).await?;
        let password = Password::parse(current_password).map_err(|_| wrong_password())?;
        if !self.passwords.verify(password, Some(&stored_hash)).await? {
            return Err(wrong_password());
        }
        self.throttle.refund(&limit).await
    }
}

fn wrong_password() -> Failure {
    Failure::of_field(ErrorReason::PasswordWrong, "current_password")
}
