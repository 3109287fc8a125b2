//! Signing up with an address and a password.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::{Entry, entry};
use fallweise_proto::identity::v1::NewAccount;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result};
use sqlx::PgPool;

use super::login::{Login, Logins};
use super::password::PasswordLogin;
use crate::accounts::{self, CredentialKind, SignUpDetails};
use crate::captcha::Captcha;
use crate::credentials::{self, AddressAndPassword, Identifier};
use crate::links::LinkSender;
use crate::localization;
use crate::mail::Channels;
use crate::passwords::Passwords;
use crate::sign_ins::Visitor;
use crate::throttle::Throttle;
use crate::timing::in_constant_time;

pub struct SignUp {
    pub pool: PgPool,
    pub clock: Clock,
    pub captcha: Captcha,
    pub channels: Channels,
    pub link_sender: LinkSender,
    pub logins: Logins,
    pub password_login: PasswordLogin,
    pub passwords: Passwords,
    pub throttle: Throttle,
}

impl SignUp {
    pub async fn register(&self, form: &NewAccount, visitor: &Visitor) -> Result<Entry> {
        let AddressAndPassword { address, password } = credentials::parse(form.credentials.as_ref())?;
        let details = parse_details(form)?;
        self.channels.check_reachable(&address)?;
        self.captcha.check(&form.captcha, &address.key).await?;
        self.throttle.spend_anonymous_request(&visitor.network).await?;
        let personal_words: [&str; 3] = [&address.key, &details.first_name, &details.last_name];
        let password_hash = self.passwords.hash_new(password.clone(), &personal_words).await?;

        if self.channels.must_confirm(&address) {
            in_constant_time(self.register_unconfirmed(&address, &password_hash, &details, &visitor.network)).await?;
            return Ok(Entry { result: Some(entry::Result::ConfirmationRequired(Default::default())) });
        }
        let created = accounts::create(&self.pool, &address, Some(&password_hash), &details, self.clock.now()).await?;
        if let Some(account_id) = created {
            let transaction = self.pool.begin().await?;
            return self.logins.proceed(transaction, Login::new(account_id, visitor)).await;
        }
        // The same password makes this a retry of a sign-up whose reply was lost.
        self.password_login.log_in(&address, password, visitor).await.map_err(wrong_password_as_taken_address)
    }

    /// Takes the same steps whether or not the address has an account.
    async fn register_unconfirmed(
        &self,
        address: &Identifier,
        password_hash: &str,
        details: &SignUpDetails,
        network: &str,
    ) -> Result<()> {
        accounts::create(&self.pool, address, Some(password_hash), details, self.clock.now()).await?;
        // For a known address this is a decoy, so that the login which follows is refused like any unconfirmed one.
        if let Some(account) = accounts::find(&self.pool, address).await? {
            accounts::set_credential(&self.pool, account.id, CredentialKind::SignUp, password_hash).await?;
        }
        self.link_sender.send_confirmation(address, password_hash, Some(details), details.locale, network).await
    }
}

fn parse_details(form: &NewAccount) -> Result<SignUpDetails> {
    Ok(SignUpDetails {
        first_name: credentials::parse_name("first_name", &form.first_name)?,
        last_name: credentials::parse_name("last_name", &form.last_name)?,
        locale: form.locale(),
        time_zone: localization::time_zone_or_utc(&form.time_zone),
    })
}

fn wrong_password_as_taken_address(failure: Failure) -> Failure {
    match failure.reason {
        ErrorReason::CredentialsWrong => Failure::of_field(ErrorReason::EmailTaken, "email"),
        _ => failure,
    }
}
