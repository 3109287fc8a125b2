//! Signing up and in with a password.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::{Entry, entry};
use fallweise_proto::identity::v1::NewAccount;
use fallweise_runtime::{Failure, Result};

use super::Arrival;
use super::proof::in_constant_time;
use crate::Identity;
use crate::accounts::{self, Account, Details};
use crate::credentials::{self, Identifier, Password};
use crate::sign_ins::Visitor;
use crate::throttle::Limit;

#[derive(PartialEq)]
enum PasswordMatch {
    Right,
    /// It is that of a sign-up which waits for its confirmation.
    Unconfirmed,
    Wrong,
}

impl Identity {
    pub async fn register(&self, form: &NewAccount, visitor: &Visitor) -> Result<Entry> {
        let (address, password) = credentials::parse(form.credentials.as_ref())?;
        let details = Details {
            first_name: credentials::name("first_name", &form.first_name)?,
            last_name: credentials::name("last_name", &form.last_name)?,
            locale: form.locale(),
            time_zone: accounts::time_zone(&form.time_zone).unwrap_or("UTC".to_owned()),
        };
        self.check_reachable(&address)?;
        self.check_captcha(&form.captcha, &address.key).await?;
        Limit::sign_ups(&visitor.network, self.settings.sign_ups_per_hour).spend(&self.pool).await?;
        let password_hash =
            self.passwords.hash_new(password.clone(), &[&address.key, &details.first_name, &details.last_name]).await?;

        if self.must_confirm(&address) {
            in_constant_time(async {
                accounts::create(&self.pool, &address, Some(&password_hash), &details).await?;
                if let Some(account) = accounts::find(&self.pool, &address).await? {
                    accounts::set_credential(&self.pool, account.id, "sign-up", &password_hash).await?;
                }
                self.send_confirmation(&address, &password_hash, Some(&details), details.locale, &visitor.network).await
            })
            .await?;
            return Ok(Entry { result: Some(entry::Result::ConfirmationRequired(Default::default())) });
        }
        if let Some(id) = accounts::create(&self.pool, &address, Some(&password_hash), &details).await? {
            return self.enter(self.pool.begin().await?, Arrival::new(id, visitor)).await;
        }
        // The same password makes this a retry of a sign-up whose reply was lost.
        self.log_in_with(&address, password, visitor).await.map_err(|failure| match failure.reason {
            ErrorReason::CredentialsWrong => Failure::of_field(ErrorReason::EmailTaken, "email"),
            _ => failure,
        })
    }

    /// After a sign-up, its password gets the same answer in the same time whether or not the address had an account.
    async fn judge_password(
        &self,
        address: &Identifier,
        account: Option<&Account>,
        password: Password,
    ) -> Result<PasswordMatch> {
        let stored = account.and_then(|account| account.password_hash.as_deref());
        let is_own = self.passwords.verify(password.clone(), stored).await?;
        if !self.must_confirm(address) {
            return Ok(if is_own { PasswordMatch::Right } else { PasswordMatch::Wrong });
        }
        if is_own && account.is_some_and(|account| account.confirmed) {
            return Ok(PasswordMatch::Right);
        }
        let sign_up_hash = account.and_then(|account| account.sign_up_hash.as_deref());
        let is_latest_sign_up = self.passwords.verify(password, sign_up_hash).await?;
        // An unused account's own password is only that of its first sign-up, which a known address would not have.
        let is_replaced = sign_up_hash.is_some() && account.is_some_and(Account::is_abandoned);
        Ok(if is_latest_sign_up || (is_own && !is_replaced) {
            PasswordMatch::Unconfirmed
        } else {
            PasswordMatch::Wrong
        })
    }

    pub async fn log_in_with(&self, address: &Identifier, password: Password, visitor: &Visitor) -> Result<Entry> {
        // In this order, an address that is already blocked no longer counts against the account.
        let limits = Limit::guesses(&address.key, &visitor.network);
        Limit::spend_all(&limits, &self.pool).await?;
        let account = accounts::find(&self.pool, address).await?;
        let standing = self.judge_password(address, account.as_ref(), password).await?;
        let account = account.filter(|_| standing != PasswordMatch::Wrong).ok_or(ErrorReason::CredentialsWrong)?;
        if standing == PasswordMatch::Unconfirmed {
            // Anyone can get this far with a sign-up of their own, so the guess stays counted.
            return Err(ErrorReason::EmailNotConfirmed.into());
        }
        for limit in &limits {
            limit.refund(&self.pool).await?;
        }

        // The lock keeps a password that is being replaced right now from starting a sign-in that outlives it.
        let mut transaction = self.pool.begin().await?;
        let still = sqlx::query!(
            "SELECT account_id FROM credential WHERE account_id = $1 AND secret = $2 FOR SHARE",
            account.id,
            account.password_hash
        );
        still.fetch_optional(&mut *transaction).await?.ok_or(ErrorReason::CredentialsWrong)?;
        self.enter(transaction, Arrival::new(account.id, visitor)).await
    }
}
