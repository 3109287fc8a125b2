//! Exchanges the session cookie for access tokens.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::IssueTokenRequest;
use fallweise_proto::identity::internal::v1::sign_in_service_client::SignInServiceClient;
use fallweise_runtime::cache::Cache;
use fallweise_runtime::failure::reason_of;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Failure, Result, secret};
use tonic::Request;

use crate::session_cookie::SessionCookie;

/// The cookie's value, for the BFF's own handlers.
#[derive(Clone)]
pub struct SessionSecret(pub Option<String>);

impl SessionSecret {
    pub fn of<T>(request: &Request<T>) -> Option<String> {
        let Self(secret) = request.extensions().get::<Self>()?;
        secret.clone()
    }
}

#[derive(Clone)]
pub struct Sessions {
    pub identity: Peer,
    pub cache: Cache,
    pub cookie: SessionCookie,
}

impl Sessions {
    /// `None` only if identity says that the sign-in is over. An outage is an error, and signs nobody out.
    pub async fn token(&self, secret: &str) -> Result<Option<String>> {
        let hash = secret::hash(secret);
        if let Some(token) = self.cache.token(&hash).await {
            return Ok(Some(token));
        }
        match self.sign_ins().issue_token(IssueTokenRequest { secret: secret.to_owned() }).await {
            Ok(response) => {
                self.cache.keep_token(&hash, &response.get_ref().token).await;
                Ok(Some(response.into_inner().token))
            }
            Err(status) => match reason_of(&status) {
                Some(ErrorReason::SessionMissing | ErrorReason::MalformedRequest) => Ok(None),
                _ => Err(Failure::unavailable(status.message())),
            },
        }
    }

    /// The token of this sign-in, or `SessionMissing` if there is no cookie or the sign-in is over.
    pub async fn required_token(&self, secret: Option<&str>) -> Result<String> {
        let secret = secret.ok_or(ErrorReason::SessionMissing)?;
        let token = self.token(secret).await?;
        token.ok_or(ErrorReason::SessionMissing.into())
    }

    /// A call in the name of this sign-in.
    pub async fn request<M>(&self, secret: Option<&str>, message: M) -> Result<Request<M>> {
        let token = self.required_token(secret).await?;
        let mut request = Request::new(message);
        request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().map_err(Failure::internal)?);
        Ok(request)
    }

    pub fn sign_ins(&self) -> SignInServiceClient<Peer> {
        SignInServiceClient::new(self.identity.clone())
    }
}
