//! The OpenID Connect protocol: the authorization code flow with PKCE.

mod person;

use anyhow::{Context, bail, ensure};
use fallweise_runtime::production;
use openidconnect::core::{
    CoreAuthenticationFlow, CoreClient, CoreIdTokenClaims, CoreProviderMetadata, CoreUserInfoClaims,
};
use openidconnect::{
    AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet, EndpointSet, HttpRequest,
    HttpResponse, IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, Scope,
    TokenResponse,
};
use serde::Deserialize;
use url::Url;

pub use self::person::{EmailStatus, Person};

/// Entra's paths that stand for many tenants.
const SHARED_ENTRA_TENANTS: [&str; 3] = ["common", "organizations", "consumers"];

/// A client as discovery gives it: with an authorization endpoint, and perhaps those for tokens and user info.
type Client =
    CoreClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointMaybeSet, EndpointMaybeSet>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Provider {
    pub id: String,
    pub name: String,
    issuer: IssuerUrl,
    client_id: String,
    client_secret: Option<String>,
    /// The domains whose addresses it may verify; all, if there are none.
    #[serde(default)]
    domains: Vec<String>,
}

impl Provider {
    fn may_verify(&self, email: Option<&str>) -> bool {
        let domain = email.and_then(|email| email.rsplit('@').next()).unwrap_or_default();
        self.domains.is_empty() || self.domains.iter().any(|allowed| allowed.eq_ignore_ascii_case(domain))
    }

    /// Zitadel names further audiences. The token is then ours only if it names us as the authorized party.
    fn is_token_for_us(&self, claims: &CoreIdTokenClaims) -> bool {
        let is_authorized_party = claims.authorized_party().is_some_and(|party| **party == self.client_id);
        is_authorized_party || claims.audiences().len() == 1
    }
}

pub struct Providers {
    pub all: Vec<Provider>,
    http: reqwest::Client,
    callback: RedirectUrl,
}

/// The URL to send the browser to, and the secrets that check its return.
pub struct AuthorizationRequest {
    pub url: String,
    pub state: String,
    pub nonce: String,
    pub pkce_verifier: String,
}

impl Providers {
    pub fn parse(json: &str, public_url: &Url, http: reqwest::Client) -> anyhow::Result<Self> {
        // The parser's message could quote a secret.
        let all: Vec<Provider> = serde_json::from_str(json).map_err(|error| {
            anyhow::anyhow!("FALLWEISE_OIDC_PROVIDERS is not as documented, at column {}", error.column())
        })?;
        for provider in &all {
            production::require_https(provider.issuer.url(), "an OpenID Connect issuer")?;
            check_supported(provider.issuer.url())
                .with_context(|| format!("the OpenID Connect provider {}", provider.id))?;
        }
        Ok(Self { all, http, callback: RedirectUrl::from_url(public_url.join("/auth/callback")?) })
    }

    pub fn get(&self, id: &str) -> Option<&Provider> {
        self.all.iter().find(|provider| provider.id == id)
    }

    /// Discovered anew each time, so that a provider's new keys count at once.
    async fn client(&self, provider: &Provider) -> anyhow::Result<Client> {
        let metadata =
            CoreProviderMetadata::discover_async(provider.issuer.clone(), &|request| send(self.http.clone(), request))
                .await?;
        let client_id = ClientId::new(provider.client_id.clone());
        let client_secret = provider.client_secret.clone().map(ClientSecret::new);
        let client = CoreClient::from_provider_metadata(metadata, client_id, client_secret);
        Ok(client.set_redirect_uri(self.callback.clone()))
    }

    pub async fn begin(&self, provider: &Provider) -> anyhow::Result<AuthorizationRequest> {
        let (pkce_challenge, pkce_verifier) = PkceCodeChallenge::new_random_sha256();
        let client = self.client(provider).await?;
        let scopes = ["email", "profile"].map(|scope| Scope::new(scope.to_owned()));
        let request =
            client.authorize_url(CoreAuthenticationFlow::AuthorizationCode, CsrfToken::new_random, Nonce::new_random);
        let (url, state, nonce) = request.add_scopes(scopes).set_pkce_challenge(pkce_challenge).url();
        Ok(AuthorizationRequest {
            url: url.into(),
            state: state.into_secret(),
            nonce: nonce.secret().clone(),
            pkce_verifier: pkce_verifier.into_secret(),
        })
    }

    /// Exchanges the code that the browser has brought back.
    pub async fn finish(
        &self,
        provider: &Provider,
        code: &str,
        nonce: &str,
        pkce_verifier: &str,
    ) -> anyhow::Result<Person> {
        let client = self.client(provider).await?;
        let http = |request| send(self.http.clone(), request);
        let exchange = client
            .exchange_code(AuthorizationCode::new(code.to_owned()))?
            .set_pkce_verifier(PkceCodeVerifier::new(pkce_verifier.to_owned()));
        let tokens = exchange.request_async(&http).await?;

        let id_token = tokens.id_token().context("no ID token")?;
        // Further audiences pass here, since `is_token_for_us` judges them.
        let token_verifier = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
        let claims = id_token.claims(&token_verifier, &Nonce::new(nonce.to_owned()))?;
        ensure!(provider.is_token_for_us(claims), "the ID token was issued to another client");
        let mut person = Person::of_id_token(id_token, claims);

        // By the standard, the code flow gives the address and the names only at the user info endpoint.
        if person.email.is_none()
            && let Ok(request) = client.user_info(tokens.access_token().clone(), Some(claims.subject().clone()))
        {
            let user_info: CoreUserInfoClaims = request.request_async(&http).await?;
            person = Person::of_user_info(&user_info);
        }
        if !provider.may_verify(person.email.as_deref()) {
            person.email_status = EmailStatus::Unverified;
        }
        Ok(person)
    }
}

fn check_supported(issuer: &Url) -> anyhow::Result<()> {
    let host = issuer.host_str().unwrap_or_default();
    if host == "appleid.apple.com" {
        bail!("Apple is not supported: it needs form_post, and a client secret that is signed anew");
    }
    let is_entra = host.starts_with("login.microsoftonline.");
    let tenant = issuer.path_segments().and_then(|mut segments| segments.next()).unwrap_or_default();
    let is_shared_or_domain = SHARED_ENTRA_TENANTS.contains(&tenant) || tenant.contains('.');
    if is_entra && is_shared_or_domain {
        bail!("Entra's /{tenant} does not name the issuer of its tokens; use https://{host}/<tenant id>/v2.0");
    }
    Ok(())
}

/// Lets `openidconnect` make its requests with our HTTP client.
async fn send(http: reqwest::Client, request: HttpRequest) -> Result<HttpResponse, reqwest::Error> {
    let reply = http.execute(request.try_into()?).await?;
    let mut response = HttpResponse::default();
    *response.status_mut() = reply.status();
    *response.headers_mut() = reply.headers().clone();
    *response.body_mut() = reply.bytes().await?.into();
    Ok(response)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(issuer: &str) -> Option<String> {
        let issuer: Url = issuer.parse().unwrap();
        check_supported(&issuer).err().map(|error| error.to_string())
    }

    #[test]
    fn a_provider_that_cannot_work_is_refused_with_the_reason() {
        assert!(refusal("https://appleid.apple.com").unwrap().contains("form_post"));
        assert!(refusal("https://login.microsoftonline.com/common/v2.0").unwrap().contains("tenant id"));
        assert_eq!(refusal("https://login.microsoftonline.com/00000000-0000-4000-8000-000000000000/v2.0"), None);
    }
}
