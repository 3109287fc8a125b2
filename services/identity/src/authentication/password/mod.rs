//! Logging in with a password.

mod store;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_runtime::Result;
use sqlx::PgPool;

use super::login::{Login, Logins};
use crate::accounts::{self, Account};
use crate::credentials::{Identifier, Password};
use crate::mail::Channels;
use crate::passwords::Passwords;
use crate::sign_ins::Visitor;
use crate::throttle::{Limit, Throttle};

enum PasswordMatch {
    Right,
    /// It is the password of a sign-up that waits for its confirmation.
    Unconfirmed,
    Wrong,
}

#[derive(Clone)]
pub struct PasswordLogin {
    pub pool: PgPool,
    pub channels: Channels,
    pub logins: Logins,
    pub passwords: Passwords,
    pub throttle: Throttle,
}

impl PasswordLogin {
    pub async fn log_in(&self, address: &Identifier, password: Password, visitor: &Visitor) -> Result<Entry> {
        let limits = Limit::guesses(&address.key, &visitor.network);
        self.throttle.spend_all(&limits).await?;
        let account = accounts::find(&self.pool, address).await?;
        let password_match = self.match_password(address, account.as_ref(), password).await?;
        let account = match password_match {
            PasswordMatch::Right => account.ok_or(ErrorReason::CredentialsWrong)?,
            // Anyone can get this far with a sign-up of their own, so the guess stays counted.
            PasswordMatch::Unconfirmed => return Err(ErrorReason::EmailNotConfirmed.into()),
            PasswordMatch::Wrong => return Err(ErrorReason::CredentialsWrong.into()),
        };
        self.throttle.refund_all(&limits).await?;

        // The lock keeps a password that is being replaced right now from starting a sign-in that outlives it.
        let mut transaction = self.pool.begin().await?;
        let is_still_current = store::lock_password(&mut *transaction, &account).await?;
        if !is_still_current {
            return Err(ErrorReason::CredentialsWrong.into());
        }
        self.logins.proceed(transaction, Login::new(account.id, visitor)).await
    }

    /// After a sign-up, its password gets the same answer in the same time whether or not the address had an account.
    async fn match_password(
        &self,
        address: &Identifier,
        account: Option<&Account>,
        password: Password,
    ) -> Result<PasswordMatch> {
        let account_hash = account.and_then(|account| account.password_hash.as_deref());
        let matches_account = self.passwords.verify(password.clone(), account_hash).await?;
        if !self.channels.must_confirm(address) {
            return Ok(if matches_account { PasswordMatch::Right } else { PasswordMatch::Wrong });
        }
        if matches_account && account.is_some_and(|account| account.confirmed) {
            return Ok(PasswordMatch::Right);
        }
        let sign_up_hash = account.and_then(|account| account.sign_up_hash.as_deref());
        let matches_latest_sign_up = self.passwords.verify(password, sign_up_hash).await?;
        let is_superseded = account.is_some_and(is_password_superseded);
        let awaits_confirmation = matches_latest_sign_up || (matches_account && !is_superseded);
        Ok(if awaits_confirmation { PasswordMatch::Unconfirmed } else { PasswordMatch::Wrong })
    }
}

/// An account that was never used still has the password of its first sign-up. Only that of the latest may count,
/// as for a known address, or else signing up twice would tell the two apart.
fn is_password_superseded(account: &Account) -> bool {
    account.sign_up_hash.is_some() && account.is_abandoned()
}
