//! Proving an address by a link or a code: confirmation, recovery and login. Whoever proves an address owns it.

use std::time::Duration;

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::{Result, input, outbox};

use super::{Arrival, second_factor};
use crate::Identity;
use crate::accounts::{self, Account, Details};
use crate::credentials::{Identifier, Password};
use crate::links::{NewLink, OpenLink, Purpose};
use crate::mail::{Letter, MailSender, SmsSender, about};
use crate::sign_ins::{self, Visitor};
use crate::throttle::Limit;

/// Well above what the queries behind a mail take.
const REPLY_TIME: Duration = Duration::from_millis(200);

/// Hides whether `work` found an account.
pub async fn in_constant_time<T>(work: impl Future<Output = T>) -> T {
    tokio::join!(tokio::time::sleep(REPLY_TIME), work).1
}

impl Identity {
    pub fn must_confirm(&self, address: &Identifier) -> bool {
        self.sends_mail || address.is_phone()
    }

    pub fn check_reachable(&self, address: &Identifier) -> Result<()> {
        if address.is_phone() && self.sms_bell.is_none() { Err(ErrorReason::NotOffered.into()) } else { Ok(()) }
    }

    pub async fn send_confirmation(
        &self,
        address: &Identifier,
        password_hash: &str,
        details: Option<&Details>,
        locale: Locale,
        network: &str,
    ) -> Result<()> {
        let Some((account, address)) = self.recipient(address, network).await? else { return Ok(()) };
        if !account.confirmed {
            let link =
                NewLink { password_hash: Some(password_hash), details, ..NewLink::new(Purpose::Confirm, account.id) };
            return self.send_link(&address, link, locale).await;
        }
        if !address.is_phone() {
            outbox::enqueue::<MailSender>(
                &self.pool,
                &about(account.id, self.letters.write(Letter::Known, &address.typed, None, "", locale)),
            )
            .await?;
            self.mail_bell.ring();
        }
        Ok(())
    }

    pub async fn resend(&self, address: &Identifier, password: Password, locale: Locale, network: &str) -> Result<()> {
        Limit::sign_ups(network, self.settings.sign_ups_per_hour).spend(&self.pool).await?;
        let password_hash = self.passwords.hash_new(password, &[&address.key]).await?;
        in_constant_time(self.send_confirmation(address, &password_hash, None, locale, network)).await
    }

    /// For recovery, or for logging in.
    pub async fn send_way_in(
        &self,
        purpose: Purpose,
        address: &Identifier,
        locale: Locale,
        network: &str,
    ) -> Result<()> {
        Limit::sign_ups(network, self.settings.sign_ups_per_hour).spend(&self.pool).await?;
        in_constant_time(async {
            let Some((account, address)) = self.recipient(address, network).await? else { return Ok(()) };
            self.send_link(&address, NewLink::new(purpose, account.id), locale).await
        })
        .await
    }

    /// The limit counts for unknown addresses too, so that reaching it tells nothing.
    async fn recipient(&self, address: &Identifier, network: &str) -> Result<Option<(Account, Identifier)>> {
        self.check_reachable(address)?;
        Limit::spend_all(&Limit::messages_to(address, network), &self.pool).await?;
        let Some(account) = accounts::find(&self.pool, address).await? else { return Ok(None) };
        let stored = Identifier { typed: account.address.clone(), ..address.clone() };
        Ok(Some((account, stored)))
    }

    pub async fn send_link(&self, to: &Identifier, link: NewLink<'_>, locale: Locale) -> Result<()> {
        let letter = match link.purpose {
            Purpose::Confirm => Letter::Confirm,
            Purpose::Reset => Letter::Reset,
            Purpose::Change => Letter::Change,
            Purpose::Login | Purpose::SecondFactor => Letter::Login,
        };
        let account_id = link.account_id;
        let mut transaction = self.pool.begin().await?;
        let secrets = self.create_link(&mut transaction, NewLink { address: Some(to), ..link }).await?;
        match to.is_phone() {
            true => {
                outbox::enqueue::<SmsSender>(
                    &mut *transaction,
                    &self.letters.text_message(account_id, &to.key, &secrets.code, locale),
                )
                .await?
            }
            false => {
                let mail = self.letters.write(letter, &to.typed, Some(&secrets.token), &secrets.code, locale);
                outbox::enqueue::<MailSender>(&mut *transaction, &about(account_id, mail)).await?;
            }
        }
        transaction.commit().await?;
        self.sms_bell.iter().chain([&self.mail_bell]).for_each(outbox::Bell::ring);
        Ok(())
    }

    pub async fn confirm(&self, proof: Option<&Proof>, password: &str, visitor: &Visitor) -> Result<Entry> {
        let link = self.open_link(Purpose::Confirm, proof, &visitor.network).await?;
        // The owner must not confirm a stranger's password by opening the wrong one of two mails.
        if link.contested {
            input::present("password", (!password.is_empty()).then_some(()))?;
            if !self.passwords.verify(Password::parse(password)?, link.password_hash.as_deref()).await? {
                return Err(ErrorReason::CredentialsWrong.into());
            }
        }
        self.take_ownership(&link, link.password_hash.as_deref(), visitor).await
    }

    pub async fn recover(&self, proof: Option<&Proof>, password: Password, visitor: &Visitor) -> Result<Entry> {
        // Checked first, so that a made-up token costs no hashing.
        let link = self.open_link(Purpose::Reset, proof, &visitor.network).await?;
        let password_hash = self
            .passwords
            .hash_new(password, &Vec::from_iter(link.address.iter().map(|address| address.key.as_str())))
            .await?;
        self.take_ownership(&link, Some(&password_hash), visitor).await
    }

    pub async fn log_in_by_code(&self, proof: Option<&Proof>, visitor: &Visitor) -> Result<Entry> {
        self.take_ownership(&self.open_link(Purpose::Login, proof, &visitor.network).await?, None, visitor).await
    }

    async fn take_ownership(
        &self,
        link: &OpenLink,
        new_password_hash: Option<&str>,
        visitor: &Visitor,
    ) -> Result<Entry> {
        let address = link.address.as_ref().ok_or(ErrorReason::LinkInvalid)?;
        let mut arrival = Arrival { new_password_hash, ..Arrival::new(link.account_id, visitor) };
        let mut transaction = self.pool.begin().await?;
        link.redeem(&mut transaction).await?;
        let account = accounts::find(&mut *transaction, address).await?.filter(|account| account.id == link.account_id);
        if !account.ok_or(ErrorReason::LinkInvalid)?.confirmed {
            accounts::void_credentials(&mut transaction, link.account_id).await?;
            // With no mail server, the link came from the operator's folder, and is no reason to drop a second factor.
            if self.must_confirm(address) {
                second_factor::remove(&mut transaction, link.account_id).await?;
            }
            arrival.stale = sign_ins::end_all(&mut transaction, link.account_id, None).await?;
        }
        accounts::attach(&mut transaction, link.account_id, address).await?;
        self.enter(transaction, arrival).await
    }
}
