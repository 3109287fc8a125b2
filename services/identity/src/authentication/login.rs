//! What follows a right first factor: the question for the second, or the sign-in.

use fallweise_proto::identity::internal::v1::{Entry, entry};
use fallweise_runtime::Result;
use sqlx::PgTransaction;
use uuid::Uuid;

use crate::accounts::{self, CredentialKind};
use crate::links::{self, AddressChanges, Links, NewLink, Purpose};
use crate::sign_ins::{self, SignIns, StaleTokens, Visitor};

/// A login whose first factor was right.
pub struct Login<'a> {
    pub account_id: Uuid,
    pub visitor: &'a Visitor,
    /// Replaces the password, and ends every other sign-in, once the login is complete.
    pub new_password_hash: Option<&'a str>,
    /// Of the sign-ins that the login's transaction has ended so far.
    pub stale_tokens: StaleTokens,
}

impl<'a> Login<'a> {
    pub fn new(account_id: Uuid, visitor: &'a Visitor) -> Self {
        Self { account_id, visitor, new_password_hash: None, stale_tokens: StaleTokens::new() }
    }
}

#[derive(Clone)]
pub struct Logins {
    pub links: Links,
    pub sign_ins: SignIns,
}

impl Logins {
    /// Asks for the account's second factor, or completes the login if it has none.
    pub async fn proceed(&self, mut transaction: PgTransaction<'_>, login: Login<'_>) -> Result<Entry> {
        let totp_secret = accounts::find_credential(&mut *transaction, login.account_id, CredentialKind::Totp).await?;
        if totp_secret.is_none() {
            return self.complete(transaction, login).await;
        }
        let link =
            NewLink { password_hash: login.new_password_hash, ..NewLink::new(Purpose::SecondFactor, login.account_id) };
        let token = self.links.create(&mut transaction, link).await?.token;
        self.sign_ins.commit_and_drop_tokens(transaction, login.stale_tokens).await?;
        Ok(Entry { result: Some(entry::Result::SecondFactorToken(token)) })
    }

    pub async fn complete(&self, mut transaction: PgTransaction<'_>, login: Login<'_>) -> Result<Entry> {
        let Login { account_id, visitor, new_password_hash, mut stale_tokens } = login;
        if let Some(password_hash) = new_password_hash {
            accounts::set_credential(&mut *transaction, account_id, CredentialKind::Password, password_hash).await?;
            links::delete_address_changes(&mut *transaction, account_id, AddressChanges::All).await?;
            stale_tokens.extend(sign_ins::end_all(&mut transaction, account_id).await?);
        }
        let sign_in = self.sign_ins.begin(&mut transaction, account_id, visitor).await?;
        self.sign_ins.commit_and_drop_tokens(transaction, stale_tokens).await?;
        Ok(Entry { result: Some(entry::Result::SignIn(sign_in)) })
    }
}
