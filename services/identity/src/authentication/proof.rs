//! Proving an address by a link or a code: confirmation, recovery and login. Whoever proves an address owns it.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result};
use sqlx::PgPool;

use super::login::{Login, Logins};
use super::second_factor;
use crate::accounts;
use crate::credentials::Password;
use crate::links::{Links, OpenLink, Purpose};
use crate::mail::Channels;
use crate::passwords::Passwords;
use crate::sign_ins::{self, Visitor};

pub struct ProofLogin {
    pub pool: PgPool,
    pub clock: Clock,
    pub channels: Channels,
    pub links: Links,
    pub logins: Logins,
    pub passwords: Passwords,
}

impl ProofLogin {
    pub async fn confirm_sign_up(&self, proof: Option<&Proof>, password: &str, visitor: &Visitor) -> Result<Entry> {
        let link = self.links.open(Purpose::Confirm, proof, &visitor.network).await?;
        // The owner must not confirm a stranger's password by opening the wrong one of two mails.
        if link.is_contested {
            self.check_password_of_link(&link, password).await?;
        }
        self.log_in_as_owner(&link, link.password_hash.as_deref(), visitor).await
    }

    async fn check_password_of_link(&self, link: &OpenLink, typed_password: &str) -> Result<()> {
        if typed_password.is_empty() {
            return Err(Failure::of_field(ErrorReason::FieldRequired, "password"));
        }
        let password = Password::parse(typed_password)?;
        let is_right = self.passwords.verify(password, link.password_hash.as_deref()).await?;
        if is_right { Ok(()) } else { Err(ErrorReason::CredentialsWrong.into()) }
    }

    pub async fn recover_account(
        &self,
        proof: Option<&Proof>,
        new_password: Password,
        visitor: &Visitor,
    ) -> Result<Entry> {
        // Checked first, so that a made-up token costs no hashing.
        let link = self.links.open(Purpose::Reset, proof, &visitor.network).await?;
        let personal_words: Vec<&str> = link.address.iter().map(|address| address.key.as_str()).collect();
        let password_hash = self.passwords.hash_new(new_password, &personal_words).await?;
        self.log_in_as_owner(&link, Some(&password_hash), visitor).await
    }

    pub async fn log_in_by_code(&self, proof: Option<&Proof>, visitor: &Visitor) -> Result<Entry> {
        let link = self.links.open(Purpose::Login, proof, &visitor.network).await?;
        self.log_in_as_owner(&link, None, visitor).await
    }

    /// Uses up the link and confirms its address. The first proof of an address shuts out whoever signed up with it.
    async fn log_in_as_owner(
        &self,
        link: &OpenLink,
        new_password_hash: Option<&str>,
        visitor: &Visitor,
    ) -> Result<Entry> {
        let address = link.address.as_ref().ok_or(ErrorReason::LinkInvalid)?;
        let mut login = Login { new_password_hash, ..Login::new(link.account_id, visitor) };
        let mut transaction = self.pool.begin().await?;
        self.links.redeem(&mut transaction, link).await?;
        // The address may have gone to another account since the link was sent.
        let holder = accounts::find(&mut *transaction, address).await?;
        let account = holder.filter(|holder| holder.id == link.account_id).ok_or(ErrorReason::LinkInvalid)?;
        if !account.confirmed {
            accounts::void_credentials(&mut *transaction, account.id).await?;
            // With no mail server, the link came from the operator's folder, and is no reason to drop a second factor.
            if self.channels.must_confirm(address) {
                second_factor::remove(&mut *transaction, account.id).await?;
            }
            login.stale_tokens = sign_ins::end_all(&mut transaction, account.id).await?;
        }
        accounts::attach_identifier(&mut transaction, account.id, address, self.clock.now()).await?;
        self.logins.proceed(transaction, login).await
    }
}
