//! Finding or creating the account of someone whom a provider has identified.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_runtime::Result;

use crate::Identity;
use crate::accounts::{self, Account, SignUpDetails};
use crate::authentication::{Login, second_factor};
use crate::credentials::Identifier;
use crate::oidc::{EmailStatus, Person};
use crate::sign_ins::{self, Visitor};

impl Identity {
    /// Only an address that the provider has verified leads to an account, or is given to a new one.
    pub async fn log_in_by_provider(
        &self,
        identity: &Identifier,
        person: &Person,
        details: &SignUpDetails,
        visitor: &Visitor,
    ) -> Result<Entry> {
        let mut transaction = self.pool.begin().await?;
        if let Some(account) = accounts::find(&mut *transaction, identity).await? {
            return self.continue_login(transaction, Login::new(account.id, visitor)).await;
        }
        let email = claimed_email(person);
        let email_holder = match &email {
            Some(email) => accounts::find(&mut *transaction, email).await?,
            None => None,
        };
        let existing = account_to_join(email_holder, person.email_status)?;
        let account_id = match &existing {
            Some(account) => account.id,
            None => {
                accounts::create(&mut *transaction, identity, None, details).await?.ok_or(ErrorReason::Unavailable)?
            }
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
            accounts::attach_identifier(&mut transaction, account_id, email).await?;
        }
        accounts::attach_identifier(&mut transaction, account_id, identity).await?;
        self.continue_login(transaction, login).await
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
