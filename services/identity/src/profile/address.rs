//! Changing an account's email address or phone number.

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Result, outbox};
use uuid::Uuid;

use crate::accounts::{self, Account};
use crate::credentials::Identifier;
use crate::links::{self, AddressChanges, NewLink, Purpose};
use crate::mail::{Letter, MailSender, about_account};
use crate::sign_ins::StaleTokens;
use crate::throttle::Limit;
use crate::timing::in_constant_time;
use crate::{Identity, erasure};

impl Identity {
    /// Neither the reply nor the pending change tells whether another account has the address.
    pub async fn begin_address_change(
        &self,
        learner: &Learner,
        address: &Identifier,
        current_password: &str,
    ) -> Result<()> {
        self.check_reachable(address)?;
        self.reauthenticate(learner, current_password).await?;
        let message_limits = Limit::messages_to(address, &learner.id.to_string());
        Limit::spend_all(&message_limits, &self.pool).await?;
        Limit::address_changes(learner.id).spend(&self.pool).await?;
        let locale = accounts::profile(&self.pool, learner.id).await?.locale();
        in_constant_time(self.create_change_link(learner.id, address, locale)).await
    }

    async fn create_change_link(&self, account_id: Uuid, address: &Identifier, locale: Locale) -> Result<()> {
        links::delete_address_changes(&self.pool, account_id, AddressChanges::ReplacedBy(address)).await?;
        let link = NewLink { address: Some(address), ..NewLink::new(Purpose::Change, account_id) };
        let holder = accounts::find(&self.pool, address).await?;
        let is_taken = holder.is_some_and(|holder| is_anothers_active_account(&holder, account_id));
        if !is_taken {
            return self.send_link(address, link, locale).await;
        }
        // The change is pending like any other, but nobody gets its link.
        let mut connection = self.pool.acquire().await?;
        self.create_link(&mut connection, link).await?;
        Ok(())
    }

    /// An abandoned sign-up with the new address is erased to make room.
    pub async fn finish_address_change(&self, proof: Option<&Proof>, network: &str) -> Result<()> {
        let link = self.open_link(Purpose::Change, proof, network).await?;
        let new_address = link.address.as_ref().ok_or(ErrorReason::LinkInvalid)?;
        let mut transaction = self.pool.begin().await?;
        link.redeem(&mut transaction).await?;
        let old_profile = accounts::profile(&mut *transaction, link.account_id).await?;

        let holder = accounts::find(&mut *transaction, new_address).await?;
        let abandoned = holder.filter(|holder| is_anothers_abandoned_sign_up(holder, link.account_id));
        let stale_tokens = match abandoned {
            Some(account) => erasure::erase(&mut transaction, account.id).await?,
            None => StaleTokens::new(),
        };
        if !accounts::attach_identifier(&mut transaction, link.account_id, new_address).await? {
            return Err(ErrorReason::EmailTaken.into());
        }
        if replaces_email(new_address, &old_profile.email) {
            let mail = self.letters.notice(Letter::Changed, &old_profile.email, old_profile.locale());
            outbox::enqueue::<MailSender>(&mut *transaction, &about_account(link.account_id, mail)).await?;
        }
        self.commit_and_drop_tokens(transaction, stale_tokens).await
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
