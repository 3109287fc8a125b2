//! The OpenID Connect protocol: the authorization code flow with PKCE.

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use fallweise_runtime::production;
use openidconnect::core::{CoreAuthenticationFlow, CoreClient, CoreProviderMetadata, CoreUserInfoClaims};
use openidconnect::{
    AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet, EndpointSet, HttpRequest,
    HttpResponse, IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, Scope,
    TokenResponse,
};
use serde::Deserialize;
use url::Url;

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
    /// The domains for whose addresses its word counts; all, if there are none.
    #[serde(default)]
    domains: Vec<String>,
}

pub struct Providers {
    pub all: Vec<Provider>,
    http: reqwest::Client,
    callback: RedirectUrl,
}

/// What must be kept until the browser comes back.
pub struct Visit {
    pub url: String,
    pub state: String,
    pub nonce: String,
    pub verifier: String,
}

pub struct Person {
    pub subject: String,
    pub email: Option<String>,
    /// `None` where the provider does not say.
    pub email_verified: Option<bool>,
    pub first_name: String,
    pub last_name: String,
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
        let (id, secret) =
            (ClientId::new(provider.client_id.clone()), provider.client_secret.clone().map(ClientSecret::new));
        Ok(CoreClient::from_provider_metadata(metadata, id, secret).set_redirect_uri(self.callback.clone()))
    }

    pub async fn begin(&self, provider: &Provider) -> anyhow::Result<Visit> {
        let ((challenge, verifier), client) = (PkceCodeChallenge::new_random_sha256(), self.client(provider).await?);
        let request =
            client.authorize_url(CoreAuthenticationFlow::AuthorizationCode, CsrfToken::new_random, Nonce::new_random);
        let (url, state, nonce) = request
            .add_scopes(["email", "profile"].map(|scope| Scope::new(scope.to_owned())))
            .set_pkce_challenge(challenge)
            .url();
        Ok(Visit {
            url: url.into(),
            state: state.into_secret(),
            nonce: nonce.secret().clone(),
            verifier: verifier.into_secret(),
        })
    }

    pub async fn finish(
        &self,
        provider: &Provider,
        code: &str,
        nonce: String,
        verifier: String,
    ) -> anyhow::Result<Person> {
        let (client, http) = (self.client(provider).await?, |request| send(self.http.clone(), request));
        let exchange = client
            .exchange_code(AuthorizationCode::new(code.to_owned()))?
            .set_pkce_verifier(PkceCodeVerifier::new(verifier));
        let tokens = exchange.request_async(&http).await?;
        let id_token = tokens.id_token().context("no ID token")?;
        // Zitadel names further audiences. The token is then ours only if it names us as the authorized party.
        let verifier = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
        let claims = id_token.claims(&verifier, &Nonce::new(nonce))?;
        let is_ours = claims.authorized_party().is_some_and(|party| **party == provider.client_id);
        ensure!(is_ours || claims.audiences().len() == 1, "the ID token was issued to another client");
        macro_rules! person {
            ($claims:expr) => {
                Person {
                    subject: $claims.subject().to_string(),
                    email: $claims.email().map(|email| email.to_string()),
                    email_verified: $claims.email_verified(),
                    first_name: $claims
                        .given_name()
                        .and_then(|name| name.get(None))
                        .map(|name| name.to_string())
                        .unwrap_or_default(),
                    last_name: $claims
                        .family_name()
                        .and_then(|name| name.get(None))
                        .map(|name| name.to_string())
                        .unwrap_or_default(),
                }
            };
        }
        let mut person = person!(claims);
        person.email_verified = person.email_verified.or_else(|| entra_verdict(&id_token.to_string()));
        // By the standard, the code flow gives these claims only at the user info endpoint.
        if let (None, Ok(request)) =
            (&person.email, client.user_info(tokens.access_token().clone(), Some(claims.subject().clone())))
        {
            let claims: CoreUserInfoClaims = request.request_async(&http).await?;
            person = person!(claims);
        }
        let domain = person.email.as_ref().and_then(|email| email.rsplit('@').next()).unwrap_or_default();
        if !provider.domains.is_empty() && !provider.domains.iter().any(|own| own.eq_ignore_ascii_case(domain)) {
            person.email_verified = Some(false);
        }
        Ok(person)
    }
}

fn check_supported(issuer: &Url) -> anyhow::Result<()> {
    let host = issuer.host_str().unwrap_or_default();
    let tenant = issuer.path_segments().and_then(|mut segments| segments.next()).unwrap_or_default();
    if host == "appleid.apple.com" {
        bail!("Apple is not supported: it needs form_post, and a client secret that is signed anew");
    }
    if host.starts_with("login.microsoftonline.")
        && (["common", "organizations", "consumers"].contains(&tenant) || tenant.contains('.'))
    {
        bail!("Entra's /{tenant} does not name the issuer of its tokens; use https://{host}/<tenant id>/v2.0");
    }
    Ok(())
}

/// Entra sends no `email_verified`, but says in `xms_edov` that the tenant owns the address. The token must be verified.
fn entra_verdict(id_token: &str) -> Option<bool> {
    let payload = BASE64_URL_SAFE_NO_PAD.decode(id_token.split('.').nth(1)?).ok()?;
    let claims: serde_json::Value = serde_json::from_slice(&payload).ok()?;
    let claim = claims.get("xms_edov")?;
    Some(*claim == true || *claim == "true" || *claim == "1")
}

async fn send(http: reqwest::Client, request: HttpRequest) -> Result<HttpResponse, reqwest::Error> {
    let reply = http.execute(request.try_into()?).await?;
    let mut response = HttpResponse::default();
    (*response.status_mut(), *response.headers_mut()) = (reply.status(), reply.headers().clone());
    *response.body_mut() = reply.bytes().await?.into();
    Ok(response)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_provider_that_cannot_work_is_refused_with_the_reason() {
        let refusal = |issuer: &str| check_supported(&issuer.parse().unwrap()).err().map(|error| error.to_string());
        assert!(refusal("https://appleid.apple.com").unwrap().contains("form_post"));
        assert!(refusal("https://login.microsoftonline.com/common/v2.0").unwrap().contains("tenant id"));
        assert_eq!(refusal("https://login.microsoftonline.com/00000000-0000-4000-8000-000000000000/v2.0"), None);
    }
}
