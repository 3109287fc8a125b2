//! Sending the links and codes that prove an address.

use fallweise_proto::common::v1::Locale;
use fallweise_runtime::{Result, outbox};
use sqlx::PgPool;

use super::purpose::Purpose;
use super::secrets::Links;
use super::store::NewLink;
use crate::accounts::{self, Account, SignUpDetails};
use crate::credentials::{Identifier, Password};
use crate::mail::{Channels, MailSender, Mailer, SmsSender, Template, about_account};
use crate::passwords::Passwords;
use crate::throttle::{Limit, Throttle};
use crate::timing::in_constant_time;

struct Recipient {
    account: Account,
    /// Spelled as the account has it, not as the caller typed it.
    address: Identifier,
}

#[derive(Clone)]
pub struct LinkSender {
    pub pool: PgPool,
    pub channels: Channels,
    pub links: Links,
    pub mailer: Mailer,
    pub passwords: Passwords,
    pub throttle: Throttle,
}

impl LinkSender {
    /// An email address that is already confirmed gets a notice instead of a link.
    pub async fn send_confirmation(
        &self,
        address: &Identifier,
        password_hash: &str,
        details: Option<&SignUpDetails>,
        locale: Locale,
        network: &str,
    ) -> Result<()> {
        let Some(Recipient { account, address }) = self.find_recipient(address, network).await? else { return Ok(()) };
        if !account.confirmed {
            let link =
                NewLink { password_hash: Some(password_hash), details, ..NewLink::new(Purpose::Confirm, account.id) };
            return self.send_link(&address, link, locale).await;
        }
        if !address.is_phone() {
            self.mailer.enqueue_notice(&self.pool, account.id, Template::Known, &address.typed, locale).await?;
            self.mailer.notify();
        }
        Ok(())
    }

    /// Takes the password again, since each confirmation link carries the one that it was asked for with.
    pub async fn send_confirmation_again(
        &self,
        address: &Identifier,
        password: Password,
        locale: Locale,
        network: &str,
    ) -> Result<()> {
        self.throttle.spend_anonymous_request(network).await?;
        let password_hash = self.passwords.hash_new(password, &[&address.key]).await?;
        in_constant_time(self.send_confirmation(address, &password_hash, None, locale, network)).await
    }

    /// For resetting the password, or for logging in without one. An unknown address gets nothing.
    pub async fn send_access_link(
        &self,
        purpose: Purpose,
        address: &Identifier,
        locale: Locale,
        network: &str,
    ) -> Result<()> {
        self.throttle.spend_anonymous_request(network).await?;
        in_constant_time(async {
            let Some(recipient) = self.find_recipient(address, network).await? else { return Ok(()) };
            self.send_link(&recipient.address, NewLink::new(purpose, recipient.account.id), locale).await
        })
        .await
    }

    /// Counts a message against the limits. It counts for unknown addresses too, so that reaching one tells nothing.
    async fn find_recipient(&self, address: &Identifier, network: &str) -> Result<Option<Recipient>> {
        self.channels.check_reachable(address)?;
        self.throttle.spend_all(&Limit::messages_to(address, network)).await?;
        let Some(account) = accounts::find(&self.pool, address).await? else { return Ok(None) };
        let stored_address = Identifier { typed: account.address.clone(), ..address.clone() };
        Ok(Some(Recipient { account, address: stored_address }))
    }

    /// Creates the link, and sends it as a mail or its code as a text message.
    pub async fn send_link(&self, to: &Identifier, link: NewLink<'_>, locale: Locale) -> Result<()> {
        let template = template_for(link.purpose);
        let account_id = link.account_id;
        let mut transaction = self.pool.begin().await?;
        let secrets = self.links.create(&mut transaction, NewLink { address: Some(to), ..link }).await?;
        if to.is_phone() {
            let sms = self.mailer.templates.text_message(account_id, &to.key, &secrets.code, locale);
            outbox::enqueue::<SmsSender>(&mut *transaction, &sms).await?;
        } else {
            let mail = self.mailer.templates.link_mail(template, &to.typed, &secrets.token, &secrets.code, locale);
            outbox::enqueue::<MailSender>(&mut *transaction, &about_account(account_id, mail)).await?;
        }
        transaction.commit().await?;
        self.mailer.notify();
        Ok(())
    }
}

fn template_for(purpose: Purpose) -> Template {
    match purpose {
        Purpose::Confirm => Template::Confirm,
        Purpose::Reset => Template::Reset,
        Purpose::Change => Template::Change,
        Purpose::Login | Purpose::SecondFactor => Template::Login,
    }
}
