//! Completing a login that waits for its second factor.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result};
use sqlx::PgPool;

use super::redeem::redeem_code;
use crate::authentication::login::{Login, Logins};
use crate::links::{Links, Purpose};
use crate::sign_ins::Visitor;
use crate::throttle::{Limit, Throttle};

pub struct SecondFactorLogin {
    pub pool: PgPool,
    pub clock: Clock,
    pub links: Links,
    pub logins: Logins,
    pub throttle: Throttle,
}

impl SecondFactorLogin {
    /// `proof` has the token of the login, and the code of the second factor.
    pub async fn log_in(&self, proof: &Proof, visitor: &Visitor) -> Result<Entry> {
        let link = self.links.open(Purpose::SecondFactor, Some(proof), &visitor.network).await;
        let link = link.map_err(invalid_link_as_expired_login)?;
        let is_out_of_guesses = !link.is_repeat && !self.links.count_guess(&link).await?;
        if is_out_of_guesses {
            return Err(login_ended("TOO_MANY_GUESSES"));
        }
        let limit = Limit::guesses_after_first_factor(link.account_id);
        self.throttle.spend(&limit).await?;

        let mut transaction = self.pool.begin().await?;
        if !link.is_repeat {
            redeem_code(&mut transaction, link.account_id, &proof.code, self.clock.now()).await?;
        }
        self.links.redeem(&mut transaction, &link).await?;
        let login = Login { new_password_hash: link.password_hash.as_deref(), ..Login::new(link.account_id, visitor) };
        let entry = self.logins.complete(transaction, login).await?;
        self.throttle.refund(&limit).await?;
        Ok(entry)
    }
}

/// A waiting login is stored as a link, but the learner never saw one. The cause lets `web` word it as a login.
fn login_ended(cause: &'static str) -> Failure {
    Failure { reasons: vec![cause], ..ErrorReason::LinkInvalid.into() }
}

fn invalid_link_as_expired_login(failure: Failure) -> Failure {
    if failure.reason == ErrorReason::LinkInvalid { login_ended("LOGIN_EXPIRED") } else { failure }
}
