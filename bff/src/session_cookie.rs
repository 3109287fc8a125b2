//! The one cookie that a sign-in is known by.

use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use http::{HeaderMap, HeaderValue};

use crate::client;

/// The longest that browsers allow. Identity ends a sign-in 30 days after its last use.
const MAX_AGE: Duration = Duration::days(400);
/// How long a visitor may take at a sign-in provider.
const PROVIDER_STATE_MAX_AGE: Duration = Duration::minutes(15);

#[derive(Clone, Copy)]
pub struct SessionCookie {
    pub https: bool,
}

impl SessionCookie {
    fn name(self, purpose: &str) -> String {
        let prefix = if self.https { "__Host-" } else { "" };
        format!("{prefix}fallweise_{purpose}")
    }

    pub fn read(self, headers: &HeaderMap) -> Option<&str> {
        client::cookie(headers, &self.name("session")).filter(|secret| !secret.is_empty())
    }

    pub fn set(self, secret: &str) -> HeaderValue {
        self.header("session", secret, MAX_AGE)
    }

    pub fn clear(self) -> HeaderValue {
        self.header("session", "", Duration::ZERO)
    }

    /// A second cookie, which ties a sign-in at an OpenID Connect provider to the browser that began it.
    pub fn set_provider_state(self, state: &str) -> HeaderValue {
        self.header("visit", state, PROVIDER_STATE_MAX_AGE)
    }

    pub fn read_provider_state(self, headers: &HeaderMap) -> Option<&str> {
        client::cookie(headers, &self.name("visit"))
    }

    fn header(self, purpose: &str, value: &str, max_age: Duration) -> HeaderValue {
        let cookie = Cookie::build((self.name(purpose), value)).path("/").http_only(true).secure(self.https);
        cookie.same_site(SameSite::Lax).max_age(max_age).to_string().parse().expect("secrets are base64url")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn under_https_the_cookie_is_bound_to_the_host() {
        assert_eq!(
            SessionCookie { https: true }.set("abc"),
            "__Host-fallweise_session=abc; HttpOnly; SameSite=Lax; Secure; Path=/; Max-Age=34560000"
        );
    }
}
