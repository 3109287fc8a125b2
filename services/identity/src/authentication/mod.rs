//! The ways to log in. Each checks a first factor, and then calls [`Identity::continue_login`].

mod password;
mod proof;
mod provider;
pub mod second_factor;
mod sending;
mod sign_up;

use fallweise_proto::identity::internal::v1::{Entry, entry};
use fallweise_runtime::Result;
use sqlx::PgTransaction;
use uuid::Uuid;

use crate::Identity;
use crate::accounts::{self, CredentialKind};
use crate::links::{self, AddressChanges, NewLink, Purpose};
use crate::sign_ins::{self, StaleTokens, Visitor};

/// A login whose first factor was right.
struct Login<'a> {
    account_id: Uuid,
    visitor: &'a Visitor,
    /// Replaces the password, and ends every other sign-in, once the login is complete.
    new_password_hash: Option<&'a str>,
    /// Of the sign-ins that the login's transaction has ended so far.
    stale_tokens: StaleTokens,
}

impl<'a> Login<'a> {
    fn new(account_id: Uuid, visitor: &'a Visitor) -> Self {
        Self { account_id, visitor, new_password_hash: None, stale_tokens: StaleTokens::new() }
    }
}

impl Identity {
    /// Asks for the account's second factor, or completes the login if it has none.
    async fn continue_login(&self, mut transaction: PgTransaction<'_>, login: Login<'_>) -> Result<Entry> {
        let totp_secret = accounts::find_credential(&mut *transaction, login.account_id, CredentialKind::Totp).await?;
        if totp_secret.is_none() {
            return self.complete_login(transaction, login).await;
        }
        let link =
            NewLink { password_hash: login.new_password_hash, ..NewLink::new(Purpose::SecondFactor, login.account_id) };
        let token = self.create_link(&mut transaction, link).await?.token;
        self.commit_and_drop_tokens(transaction, login.stale_tokens).await?;
        Ok(Entry { result: Some(entry::Result::SecondFactorToken(token)) })
    }

    async fn complete_login(&self, mut transaction: PgTransaction<'_>, login: Login<'_>) -> Result<Entry> {
        let Login { account_id, visitor, new_password_hash, mut stale_tokens } = login;
        if let Some(password_hash) = new_password_hash {
            accounts::set_credential(&mut *transaction, account_id, CredentialKind::Password, password_hash).await?;
            links::delete_address_changes(&mut *transaction, account_id, AddressChanges::All).await?;
            stale_tokens.extend(sign_ins::end_all(&mut transaction, account_id).await?);
        }
        let sign_in = sign_ins::begin(&mut transaction, account_id, visitor).await?;
        self.commit_and_drop_tokens(transaction, stale_tokens).await?;
        Ok(Entry { result: Some(entry::Result::SignIn(sign_in)) })
    }
}
