//! Changing an account's email address or phone number.

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use sqlx::PgPool;
use uuid::Uuid;

use crate::accounts::{self, Account};
use crate::authentication::Reauthentication;
use crate::credentials::Identifier;
use crate::erasure;
use crate::links::{self, AddressChanges, LinkSender, Links, NewLink, Purpose};
use crate::mail::{Channels, Mailer, Template};
use crate::sign_ins::{SignIns, StaleTokens};
use crate::throttle::{Limit, Throttle};
use crate::timing::in_constant_time;

pub struct AddressChange {
    pub pool: PgPool,
    pub clock: Clock,
    pub channels: Channels,
    pub link_sender: LinkSender,
    pub links: Links,
    pub mailer: Mailer,
    pub reauthentication: Reauthentication,
    pub sign_ins: SignIns,
    pub throttle: Throttle,
}

impl AddressChange {
    /// Neither the reply nor the pending change tells whether another account has the address.
    pub async fn begin(&self, learner: &Learner, address: &Identifier, current_password: &str) -> Result<()> {
        self.channels.check_reachable(address)?;
        self.reauthentication.check(learner, current_password).await?;
        let message_limits = Limit::messages_to(address, &learner.id.to_string());
        self.throttle.spend_all(&message_limits).await?;
        self.throttle.spend(&Limit::address_changes(learner.id)).await?;
        let locale = accounts::profile(&self.pool, learner.id).await?.locale();
        in_constant_time(self.create_change_link(learner.id, address, locale)).await
    }

    async fn create_change_link(&self, account_id: Uuid, address: &Identifier, locale: Locale) -> Result<()> {
        links::delete_address_changes(&self.pool, account_id, AddressChanges::ReplacedBy(address)).await?;
        let link = NewLink { address: Some(address), ..NewLink::new(Purpose::Change, account_id) };
        let holder = accounts::find(&self.pool, address).await?;
        let is_taken = holder.is_some_and(|holder| is_anothers_active_account(&holder, account_id));
        if !is_taken {
            return self.link_sender.send_link(address, link, locale).await;
        }
        // The change is pending like any other, but nobody gets its link.
        let mut connection = self.pool.acquire().await?;
        self.links.create(&mut connection, link).await?;
        Ok(())
    }

    /// An abandoned sign-up with the new address is erased to make room.
    pub async fn finish(&self, proof: Option<&Proof>, network: &str) -> Result<()> {
        let link = self.links.open(Purpose::Change, proof, network).await?;
        let new_address = link.address.as_ref().ok_or(ErrorReason::LinkInvalid)?;
        let mut transaction = self.pool.begin().await?;
        self.links.redeem(&mut transaction, &link).await?;
        let old_profile = accounts::profile(&mut *transaction, link.account_id).await?;

        let holder = accounts::find(&mut *transaction, new_address).await?;
        let abandoned = holder.filter(|holder| is_anothers_abandoned_sign_up(holder, link.account_id));
        let stale_tokens = match abandoned {
            Some(account) => erasure::erase(&mut transaction, account.id).await?,
            None => StaleTokens::new(),
        };
        let is_attached =
            accounts::attach_identifier(&mut transaction, link.account_id, new_address, self.clock.now()).await?;
        if !is_attached {
            return Err(ErrorReason::EmailTaken.into());
        }
        if replaces_email(new_address, &old_profile.email) {
            let locale = old_profile.locale();
            self.mailer
                .enqueue_notice(&mut *transaction, link.account_id, Template::Changed, &old_profile.email, locale)
                .await?;
        }
        self.sign_ins.commit_and_drop_tokens(transaction, stale_tokens).await?;
        self.mailer.notify();
        Ok(())
    }

    pub async fn cancel(&self, learner: &Learner) -> Result<()> {
        links::delete_address_changes(&self.pool, learner.id, AddressChanges::All).await
    }
}

fn is_anothers_active_account(holder: &Account, own_account_id: Uuid) -> bool {
    holder.id != own_account_id && !holder.is_abandoned()
}

fn is_anothers_abandoned_sign_up(holder: &Account, own_account_id: Uuid) -> bool {
    holder.id != own_account_id && holder.is_abandoned()
}

/// Whether the account loses an email address. A profile's `old_email` is empty if it had none.
fn replaces_email(new_address: &Identifier, old_email: &str) -> bool {
    !new_address.is_phone() && !old_email.is_empty() && old_email.to_lowercase() != new_address.key
}
