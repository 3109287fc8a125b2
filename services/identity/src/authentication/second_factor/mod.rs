//! The second factor of a login: a TOTP code from an authenticator app, or a recovery code.

mod codes;
mod setup;
mod store;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::{Failure, Result};
use sqlx::PgConnection;
use uuid::Uuid;

pub use self::store::remove;
use super::Login;
use crate::Identity;
use crate::accounts::{self, CredentialKind};
use crate::links::{Purpose, wrong_code};
use crate::sign_ins::Visitor;
use crate::throttle::Limit;

impl Identity {
    /// `proof` has the token of the login, and the code of the second factor.
    pub async fn log_in_by_second_factor(&self, proof: &Proof, visitor: &Visitor) -> Result<Entry> {
        let link = self.open_link(Purpose::SecondFactor, Some(proof), &visitor.network).await;
        let link = link.map_err(invalid_link_as_expired_login)?;
        let is_out_of_guesses = !link.is_repeat && !link.count_guess(&self.pool).await?;
        if is_out_of_guesses {
            return Err(login_ended("TOO_MANY_GUESSES"));
        }
        let limit = Limit::guesses_after_first_factor(link.account_id);
        limit.spend(&self.pool).await?;

        let mut transaction = self.pool.begin().await?;
        if !link.is_repeat {
            self.use_code(&mut transaction, link.account_id, &proof.code).await?;
        }
        link.redeem(&mut transaction).await?;
        let login = Login { new_password_hash: link.password_hash.as_deref(), ..Login::new(link.account_id, visitor) };
        let entry = self.complete_login(transaction, login).await?;
        limit.refund(&self.pool).await?;
        Ok(entry)
    }

    /// Uses up a code of the app, or a recovery code.
    async fn use_code(&self, connection: &mut PgConnection, account_id: Uuid, code: &str) -> Result<()> {
        let totp_secret = accounts::find_credential(&mut *connection, account_id, CredentialKind::Totp).await?;
        let totp_secret = totp_secret.ok_or_else(wrong_code)?;
        let step = codes::time_step_of(&totp_secret, code, self.clock.now())?;
        let is_accepted = match step {
            Some(step) => store::use_time_step(connection, account_id, step).await?,
            None => store::use_recovery_code(connection, account_id, &codes::recovery_code_hash(code)).await?,
        };
        if is_accepted { Ok(()) } else { Err(wrong_code()) }
    }
}

/// A waiting login is stored as a link, but the learner never saw one. The cause lets `web` word it as a login.
fn login_ended(cause: &'static str) -> Failure {
    Failure { reasons: vec![cause], ..ErrorReason::LinkInvalid.into() }
}

fn invalid_link_as_expired_login(failure: Failure) -> Failure {
    if failure.reason == ErrorReason::LinkInvalid { login_ended("LOGIN_EXPIRED") } else { failure }
}
