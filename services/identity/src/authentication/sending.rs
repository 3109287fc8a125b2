//! Sending the links and codes that prove an address.

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_runtime::{Result, outbox};

use crate::Identity;
use crate::accounts::{self, Account, SignUpDetails};
use crate::credentials::{Identifier, Password};
use crate::links::{NewLink, Purpose};
use crate::mail::{Letter, MailSender, SmsSender, about_account};
use crate::throttle::Limit;
use crate::timing::in_constant_time;

struct Recipient {
    account: Account,
    /// Spelled as the account has it, not as the caller typed it.
    address: Identifier,
}

impl Identity {
    pub fn must_confirm(&self, address: &Identifier) -> bool {
        self.sends_mail || address.is_phone()
    }

    /// Refuses a phone number where no text messages can be sent.
    pub fn check_reachable(&self, address: &Identifier) -> Result<()> {
        let is_unreachable = address.is_phone() && self.sms_outbox.is_none();
        if is_unreachable { Err(ErrorReason::NotOffered.into()) } else { Ok(()) }
    }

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
            let mail = self.letters.notice(Letter::Known, &address.typed, locale);
            outbox::enqueue::<MailSender>(&self.pool, &about_account(account.id, mail)).await?;
            self.mail_outbox.notify();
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
        Limit::sign_ups(network, self.settings.sign_ups_per_hour).spend(&self.pool).await?;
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
        Limit::sign_ups(network, self.settings.sign_ups_per_hour).spend(&self.pool).await?;
        in_constant_time(async {
            let Some(recipient) = self.find_recipient(address, network).await? else { return Ok(()) };
            self.send_link(&recipient.address, NewLink::new(purpose, recipient.account.id), locale).await
        })
        .await
    }

    /// Counts a message against the limits. It counts for unknown addresses too, so that reaching one tells nothing.
    async fn find_recipient(&self, address: &Identifier, network: &str) -> Result<Option<Recipient>> {
        self.check_reachable(address)?;
        Limit::spend_all(&Limit::messages_to(address, network), &self.pool).await?;
        let Some(account) = accounts::find(&self.pool, address).await? else { return Ok(None) };
        let stored_address = Identifier { typed: account.address.clone(), ..address.clone() };
        Ok(Some(Recipient { account, address: stored_address }))
    }

    /// Creates the link, and sends it as a mail or its code as a text message.
    pub async fn send_link(&self, to: &Identifier, link: NewLink<'_>, locale: Locale) -> Result<()> {
        let letter = letter_for(link.purpose);
        let account_id = link.account_id;
        let mut transaction = self.pool.begin().await?;
        let secrets = self.create_link(&mut transaction, NewLink { address: Some(to), ..link }).await?;
        if to.is_phone() {
            let sms = self.letters.text_message(account_id, &to.key, &secrets.code, locale);
            outbox::enqueue::<SmsSender>(&mut *transaction, &sms).await?;
        } else {
            let mail = self.letters.link_mail(letter, &to.typed, &secrets.token, &secrets.code, locale);
            outbox::enqueue::<MailSender>(&mut *transaction, &about_account(account_id, mail)).await?;
        }
        transaction.commit().await?;
        if let Some(sms_outbox) = &self.sms_outbox {
            sms_outbox.notify();
        }
        self.mail_outbox.notify();
        Ok(())
    }
}

fn letter_for(purpose: Purpose) -> Letter {
    match purpose {
        Purpose::Confirm => Letter::Confirm,
        Purpose::Reset => Letter::Reset,
        Purpose::Change => Letter::Change,
        Purpose::Login | Purpose::SecondFactor => Letter::Login,
    }
}
