//! A visit to an OpenID Connect provider, which ends in a login or in a linked identity.

use std::sync::Arc;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::{
    BeginProviderSignInRequest, BeginProviderSignInResponse, Entry, FinishProviderSignInResponse,
};
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result, input, secret};
use jiff::SignedDuration;
use sqlx::PgPool;

use super::linking::ProviderLinks;
use super::login::ProviderLogin;
use super::store::{self, Visit};
use crate::accounts::SignUpDetails;
use crate::authentication::reauthentication::Reauthentication;
use crate::credentials::{self, Identifier};
use crate::localization;
use crate::oidc::{Person, Providers};
use crate::sign_ins::Visitor;
use crate::throttle::Throttle;

const MAX_PATH_CHARACTERS: usize = 2_000;
const VISIT_LIFETIME: SignedDuration = SignedDuration::from_mins(15);

pub struct ProviderVisits {
    pub pool: PgPool,
    pub clock: Clock,
    pub providers: Arc<Providers>,
    pub provider_links: ProviderLinks,
    pub provider_login: ProviderLogin,
    pub reauthentication: Reauthentication,
    pub throttle: Throttle,
}

impl ProviderVisits {
    pub async fn begin(
        &self,
        form: &BeginProviderSignInRequest,
        learner: Option<Learner>,
        network: &str,
    ) -> Result<BeginProviderSignInResponse> {
        let provider = self.providers.get(&form.provider_id).ok_or(ErrorReason::NotOffered)?;
        let account_to_link = if form.link {
            let learner = learner.ok_or(ErrorReason::SessionMissing)?;
            self.reauthentication.check(&learner, &form.current_password).await?;
            Some(learner.id)
        } else {
            None
        };
        let next = input::at_most("next", &form.next, MAX_PATH_CHARACTERS)?;
        self.throttle.spend_anonymous_request(network).await?;
        let authorization =
            self.providers.begin(provider).await.map_err(|error| Failure::unavailable(format!("{error:#}")))?;
        let visit = Visit {
            provider_id: provider.id.clone(),
            nonce: authorization.nonce,
            pkce_verifier: authorization.pkce_verifier,
            account_to_link,
            next: next.to_owned(),
            locale: form.locale(),
            time_zone: localization::time_zone_or_utc(&form.time_zone),
        };
        let expires_at = self.clock.now() + VISIT_LIFETIME;
        store::insert_visit(&self.pool, &secret::hash(&authorization.state), &visit, expires_at).await?;
        Ok(BeginProviderSignInResponse { url: authorization.url, state: authorization.state })
    }

    /// An error after the visit is found goes into the reply, which also says where to show it.
    pub async fn finish(&self, state: &str, code: &str, visitor: &Visitor) -> Result<FinishProviderSignInResponse> {
        let visit = store::take_visit(&self.pool, &secret::hash(state), self.clock.now()).await?;
        let visit = visit.ok_or(ErrorReason::ProviderRefused)?;
        let outcome = self.link_or_log_in(&visit, code, visitor).await;
        let error = match &outcome {
            Ok(_) => ErrorReason::Unspecified,
            Err(failure) => failure.reason,
        };
        Ok(FinishProviderSignInResponse {
            entry: outcome.ok().flatten(),
            error: error.into(),
            link: visit.account_to_link.is_some(),
            next: visit.next,
            locale: visit.locale.into(),
        })
    }

    /// `None` after linking.
    async fn link_or_log_in(&self, visit: &Visit, code: &str, visitor: &Visitor) -> Result<Option<Entry>> {
        let person = self.identify_person(visit, code).await?;
        let identity = identity_at(&visit.provider_id, &person);
        if let Some(account_id) = visit.account_to_link {
            self.provider_links.link(account_id, &identity).await?;
            return Ok(None);
        }
        let details = sign_up_details(&person, visit);
        let entry = self.provider_login.log_in(&identity, &person, &details, visitor).await?;
        Ok(Some(entry))
    }

    /// Asks the provider who has logged in there. The code is empty if the provider gave none.
    async fn identify_person(&self, visit: &Visit, code: &str) -> Result<Person> {
        let provider = self.providers.get(&visit.provider_id).ok_or(ErrorReason::ProviderRefused)?;
        if code.is_empty() {
            return Err(ErrorReason::ProviderRefused.into());
        }
        match self.providers.finish(provider, code, &visit.nonce, &visit.pkce_verifier).await {
            Ok(person) => Ok(person),
            Err(error) => {
                tracing::warn!(provider = provider.id, %error, "a provider's reply was refused");
                Err(ErrorReason::ProviderRefused.into())
            }
        }
    }
}

/// The provider's subject is its key. Its typed form is the label that the learner sees among their identities.
fn identity_at(provider_id: &str, person: &Person) -> Identifier {
    let label = person.email.clone().unwrap_or_else(|| person.first_name.clone());
    Identifier { kind: credentials::provider_kind(provider_id), key: person.subject.clone(), typed: label }
}

/// A name that is too long is left out, since the learner has no form in which to correct it.
fn sign_up_details(person: &Person, visit: &Visit) -> SignUpDetails {
    SignUpDetails {
        first_name: credentials::parse_name("name", &person.first_name).unwrap_or_default(),
        last_name: credentials::parse_name("name", &person.last_name).unwrap_or_default(),
        locale: visit.locale,
        time_zone: visit.time_zone.clone(),
    }
}
