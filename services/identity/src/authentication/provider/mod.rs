//! Signing in through a provider, and linking its identities to accounts.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::{
    BeginProviderSignInRequest, BeginProviderSignInResponse, Entry, FinishProviderSignInResponse,
};
use fallweise_proto::identity::v1::LinkedIdentity;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Result, input, secret};
use uuid::Uuid;

use super::{Arrival, second_factor};
use crate::Identity;
use crate::accounts::{self, Details};
use crate::credentials::{self, Identifier};
use crate::oidc::Person;
use crate::sign_ins::{self, Visitor};
use crate::throttle::Limit;

const KIND_PREFIX: &str = "oidc/";
const MAX_PATH: usize = 2_000;

impl Identity {
    pub async fn visit_provider(
        &self,
        form: &BeginProviderSignInRequest,
        learner: Option<Learner>,
        network: &str,
    ) -> Result<BeginProviderSignInResponse> {
        let provider = self.providers.get(&form.provider_id).ok_or(ErrorReason::NotOffered)?;
        let linker = form.link.then(|| learner.ok_or(ErrorReason::SessionMissing)).transpose()?;
        if let Some(learner) = &linker {
            self.reauthenticate(learner, &form.current_password).await?;
        }
        let next = input::within("next", &form.next, MAX_PATH)?;
        Limit::sign_ups(network, self.settings.sign_ups_per_hour).spend(&self.pool).await?;
        let visit = self.providers.begin(provider).await.map_err(|error| Failure::unavailable(format!("{error:#}")))?;
        let insert = sqlx::query!(
            "INSERT INTO provider_visit VALUES ($1, $2, $3, $4, $5, $6, $7, $8, now() + interval '15 minutes')",
            &secret::hash(&visit.state),
            provider.id,
            visit.nonce,
            visit.verifier,
            linker.map(|learner| learner.id),
            next,
            accounts::language(form.locale()),
            accounts::time_zone(&form.time_zone).unwrap_or("UTC".to_owned()),
        );
        insert.execute(&self.pool).await?;
        Ok(BeginProviderSignInResponse { url: visit.url, state: visit.state })
    }

    /// An error after the visit is found goes into the reply, which also says where to show it.
    pub async fn return_from_provider(
        &self,
        state: &str,
        code: &str,
        visitor: &Visitor,
    ) -> Result<FinishProviderSignInResponse> {
        let visit = sqlx::query!(
            "DELETE FROM provider_visit WHERE state_hash = $1 AND expires_at > now() RETURNING *",
            &secret::hash(state)
        );
        let visit = visit.fetch_optional(&self.pool).await?.ok_or(ErrorReason::ProviderRefused)?;
        let locale = accounts::locale(&visit.locale);
        let outcome = async {
            let provider = self
                .providers
                .get(&visit.provider_id)
                .filter(|_| !code.is_empty())
                .ok_or(ErrorReason::ProviderRefused)?;
            let person = self.providers.finish(provider, code, visit.nonce, visit.verifier).await;
            let person = person
                .inspect_err(|error| tracing::warn!(provider = provider.id, %error, "a provider's reply was refused"));
            let person = person.map_err(|_| ErrorReason::ProviderRefused)?;
            let label = person.email.clone().unwrap_or_else(|| person.first_name.clone());
            let identity =
                Identifier { kind: format!("{KIND_PREFIX}{}", provider.id), key: person.subject.clone(), typed: label };
            let name = |name| credentials::name("name", name).unwrap_or_default();
            let details = Details {
                first_name: name(&person.first_name),
                last_name: name(&person.last_name),
                locale,
                time_zone: visit.time_zone,
            };
            match visit.account_id {
                Some(account_id) => self.link(account_id, &identity).await.map(|()| None),
                None => self.sign_in_as(&identity, &person, &details, visitor).await.map(Some),
            }
        };
        let (entry, error) = outcome
            .await
            .map_or_else(|failure: Failure| (None, failure.reason), |entry| (entry, ErrorReason::Unspecified));
        Ok(FinishProviderSignInResponse {
            entry,
            error: error.into(),
            link: visit.account_id.is_some(),
            next: visit.next,
            locale: locale.into(),
        })
    }

    async fn link(&self, account_id: Uuid, identity: &Identifier) -> Result<()> {
        let mut connection = self.pool.acquire().await?;
        match accounts::find(&mut *connection, identity).await? {
            Some(account) if account.id == account_id => Err(ErrorReason::IdentityAlreadyLinked.into()),
            None if accounts::attach(&mut connection, account_id, identity).await? => Ok(()),
            _ => Err(ErrorReason::IdentityLinkedToAnother.into()),
        }
    }

    /// Only an address that the provider has verified leads to an account, or is given to a new one.
    async fn sign_in_as(
        &self,
        identity: &Identifier,
        person: &Person,
        details: &Details,
        visitor: &Visitor,
    ) -> Result<Entry> {
        let mut transaction = self.pool.begin().await?;
        if let Some(account) = accounts::find(&mut *transaction, identity).await? {
            return self.enter(transaction, Arrival::new(account.id, visitor)).await;
        }
        let claimed = person.email.as_deref().filter(|_| person.email_verified != Some(false));
        let claimed = claimed.and_then(|email| Identifier::email(email).ok());
        let holder = match &claimed {
            Some(email) => accounts::find(&mut *transaction, email).await?,
            None => None,
        };
        let is_verified = person.email_verified == Some(true);
        // It is probably their own account, which they can link from the profile. A second one would split their progress.
        if !is_verified && holder.as_ref().is_some_and(|account| !account.is_abandoned()) {
            return Err(ErrorReason::LinkFromProfile.into());
        }
        let email = claimed.filter(|_| is_verified);
        let known = holder.filter(|_| is_verified);
        let account_id = match &known {
            Some(account) => account.id,
            None => {
                accounts::create(&mut *transaction, identity, None, details).await?.ok_or(ErrorReason::Unavailable)?
            }
        };
        let mut arrival = Arrival::new(account_id, visitor);
        if known.is_some_and(|account| !account.confirmed) {
            accounts::void_credentials(&mut transaction, account_id).await?;
            second_factor::remove(&mut transaction, account_id).await?;
            arrival.stale = sign_ins::end_all(&mut transaction, account_id, None).await?;
        }
        for identifier in email.iter().chain([identity]) {
            accounts::attach(&mut transaction, account_id, identifier).await?;
        }
        self.enter(transaction, arrival).await
    }

    pub async fn identities(&self, learner: &Learner) -> Result<Vec<LinkedIdentity>> {
        let rows = sqlx::query!("SELECT kind, value FROM identifier WHERE account_id = $1 ORDER BY kind", learner.id)
            .fetch_all(&self.pool)
            .await?;
        let linked = rows.into_iter().filter_map(|row| {
            Some(LinkedIdentity { provider_id: row.kind.strip_prefix(KIND_PREFIX)?.to_owned(), label: row.value })
        });
        Ok(linked.collect())
    }

    pub async fn unlink(&self, learner: &Learner, provider_id: &str) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        // Locked, so that two calls cannot each remove the way that the other relies on.
        let kinds = sqlx::query_scalar!("SELECT kind FROM identifier WHERE account_id = $1 FOR UPDATE", learner.id);
        let (kinds, unlinked) = (kinds.fetch_all(&mut *transaction).await?, format!("{KIND_PREFIX}{provider_id}"));
        let has_password = accounts::credential(&mut *transaction, learner.id, "password").await?.is_some();
        let is_way_in = |kind: &&String| match kind.strip_prefix(KIND_PREFIX) {
            Some(other) => other != provider_id && self.providers.get(other).is_some(),
            None => has_password || if *kind == credentials::PHONE { self.sms_bell.is_some() } else { self.sends_mail },
        };
        if kinds.contains(&unlinked) && kinds.iter().find(is_way_in).is_none() {
            return Err(ErrorReason::LastWayIn.into());
        }
        sqlx::query!("DELETE FROM identifier WHERE account_id = $1 AND kind = $2", learner.id, unlinked)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }
}
