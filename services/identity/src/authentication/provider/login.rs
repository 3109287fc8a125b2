//! Finding or creating the account of someone whom a provider has identified.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_runtime::Result;
use fallweise_runtime::clock::Clock;
use sqlx::PgPool;

use crate::accounts::{self, Account, SignUpDetails};
use crate::authentication::login::{Login, Logins};
use crate::authentication::second_factor;
use crate::credentials::Identifier;
use crate::oidc::{EmailStatus, Person};
use crate::sign_ins::{self, Visitor};

pub struct ProviderLogin {
    pub pool: PgPool,
    pub clock: Clock,
    pub logins: Logins,
}

impl ProviderLogin {
    /// Only an address that the provider has verified leads to an account, or is given to a new one.
    pub async fn log_in(
        &self,
        identity: &Identifier,
        person: &Person,
        details: &SignUpDetails,
        visitor: &Visitor,
    ) -> Result<Entry> {
        let mut transaction = self.pool.begin().await?;
        if let Some(account) = accounts::find(&mut *transaction, identity).await? {
            return self.logins.proceed(transaction, Login::new(account.id, visitor)).await;
        }
        let now = self.clock.now();
        let email = claimed_email(person);
        let email_holder = match &email {
            Some(email) => accounts::find(&mut *transaction, email).await?,
            None => None,
        };
        let existing = account_to_join(email_holder, person.email_status)?;
        let account_id = match &existing {
            Some(account) => account.id,
            None => accounts::create(&mut *transaction, identity, None, details, now)
                .await?
                .ok_or(ErrorReason::Unavailable)?,
        };
        let mut login = Login::new(account_id, visitor);
        // This is the first proof of the address, which shuts out whoever signed up with it.
        if existing.is_some_and(|account| !account.confirmed) {
            accounts::void_credentials(&mut *transaction, account_id).await?;
            second_factor::remove(&mut *transaction, account_id).await?;
            login.stale_tokens = sign_ins::end_all(&mut transaction, account_id).await?;
        }
        if let Some(email) = &email
            && person.email_status == EmailStatus::Verified
        {
            accounts::attach_identifier(&mut transaction, account_id, email, now).await?;
        }
        accounts::attach_identifier(&mut transaction, account_id, identity, now).await?;
        self.logins.proceed(transaction, login).await
    }
}

/// The person's email address, unless it is invalid or known to be unverified.
fn claimed_email(person: &Person) -> Option<Identifier> {
    if person.email_status == EmailStatus::Unverified {
        return None;
    }
    Identifier::email(person.email.as_deref()?).ok()
}

/// The account that a new identity is added to, or `None` if it gets a new one.
fn account_to_join(email_holder: Option<Account>, email_status: EmailStatus) -> Result<Option<Account>> {
    if email_status == EmailStatus::Verified {
        return Ok(email_holder);
    }
    // It is probably their own account, which they can link from the profile. A second one would split their progress.
    let is_email_in_use = email_holder.is_some_and(|account| !account.is_abandoned());
    if is_email_in_use { Err(ErrorReason::LinkFromProfile.into()) } else { Ok(None) }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;

    fn holder(has_signed_in: bool) -> Option<Account> {
        Some(Account {
            id: Uuid::nil(),
            address: "anna@example.org".to_owned(),
            confirmed: false,
            has_signed_in,
            password_hash: None,
            sign_up_hash: None,
        })
    }

    #[test]
    fn only_a_verified_address_leads_into_an_existing_account() {
        assert!(account_to_join(holder(true), EmailStatus::Verified).unwrap().is_some());
        assert!(account_to_join(holder(false), EmailStatus::Unstated).unwrap().is_none());
        let refusal = account_to_join(holder(true), EmailStatus::Unstated).err().unwrap();
        assert_eq!(refusal.reason, ErrorReason::LinkFromProfile);
    }
}
