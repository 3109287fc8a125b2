//! The headers that reach the renderer, and those added to its replies.

use http::header::*;

const PASSED_ON: [HeaderName; 7] =
    [ACCEPT, ACCEPT_ENCODING, COOKIE, IF_MODIFIED_SINCE, IF_NONE_MATCH, RANGE, USER_AGENT];

pub fn for_renderer(incoming: &HeaderMap, nonce: &str) -> Result<HeaderMap, InvalidHeaderValue> {
    let mut headers = HeaderMap::new();
    for name in PASSED_ON {
        for value in incoming.get_all(&name) {
            headers.append(&name, value.clone());
        }
    }
    headers.insert("x-fallweise-nonce", nonce.parse()?);
    Ok(headers)
}

/// Which security headers the pages get.
pub struct Policy {
    pub https: bool,
    /// Whether to send a content security policy.
    pub restricts_content: bool,
}

impl Policy {
    pub fn apply(&self, headers: &mut HeaderMap, nonce: &str) -> Result<(), InvalidHeaderValue> {
        // These describe the connection to the renderer, not the one to the browser.
        for name in [CONNECTION, TRANSFER_ENCODING, HeaderName::from_static("keep-alive")] {
            headers.remove(name);
        }
        headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
        headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        // The addresses of confirmation and recovery pages hold a token.
        headers.insert(REFERRER_POLICY, HeaderValue::from_static("strict-origin"));
        if self.https {
            headers.insert(STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=31536000"));
        }
        if self.restricts_content {
            let policy = format!(
                "default-src 'self'; script-src 'self' 'nonce-{nonce}'; style-src 'self' 'unsafe-inline'; \
                 img-src 'self' data:; media-src 'self' blob:; object-src 'none'; base-uri 'none'; \
                 form-action 'self'; frame-ancestors 'none'"
            );
            headers.insert(CONTENT_SECURITY_POLICY, policy.parse()?);
        }
        Ok(())
    }
}
