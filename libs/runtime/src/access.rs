//! Who is calling, and whether the RPC's access option lets them.

use std::net::{IpAddr, Ipv6Addr};

use clap::Args;
use fallweise_proto::common::v1::{Access, ErrorReason, Role};
use http::HeaderMap;
use http::header::AUTHORIZATION;
use jiff::Timestamp;

pub use crate::learner::Learner;
use crate::secret::NamedBytes;
use crate::token::{TokenKey, Verifier};
use crate::{Result, secret};

/// A calling service's credential.
pub const SERVICE_HEADER: &str = "x-fallweise-service";
/// The browser's network address, as the BFF saw it.
pub const ADDRESS_HEADER: &str = "x-fallweise-address";
/// The browser's User-Agent.
pub const AGENT_HEADER: &str = "x-fallweise-agent";

/// The last bits of an IPv6 address, which one customer can choose freely.
const IPV6_HOST_BITS: u32 = 64;

#[derive(Args, Clone)]
pub struct Trust {
    /// The public keys that verify access tokens, as `id:key,…`
    #[arg(long, env = "FALLWEISE_TOKEN_KEYS", value_delimiter = ',', required = true)]
    pub token_keys: Vec<TokenKey>,
    /// The services that may call this one, as `name:SHA-256 of its secret,…`
    #[arg(long, env = "FALLWEISE_CALLERS", value_delimiter = ',', value_parser = secret::parse_named)]
    pub callers: Vec<NamedBytes>,
    /// Calls served at once; more are refused as unavailable
    #[arg(long, env = "FALLWEISE_MAX_CALLS", default_value_t = 512)]
    pub max_calls: usize,
}

/// Whoever proved an identity in a call. Both are `None` for an anonymous visitor.
#[derive(Default)]
pub struct Caller<'a> {
    pub learner: Option<Learner>,
    pub service: Option<&'a str>,
}

impl Trust {
    /// A token or credential that does not verify counts as absent.
    pub fn identify(&self, headers: &HeaderMap, tokens: &Verifier, now: Timestamp) -> Caller<'_> {
        Caller { learner: calling_learner(headers, tokens, now), service: self.calling_service(headers) }
    }

    fn calling_service(&self, headers: &HeaderMap) -> Option<&str> {
        let credential = headers.get(SERVICE_HEADER)?.to_str().ok()?;
        let hash = secret::hash(credential);
        let service = self.callers.iter().find(|service| service.bytes == hash)?;
        Some(service.name.as_str())
    }
}

fn calling_learner(headers: &HeaderMap, tokens: &Verifier, now: Timestamp) -> Option<Learner> {
    let authorization = headers.get(AUTHORIZATION)?.to_str().ok()?;
    let token = authorization.strip_prefix("Bearer ")?;
    let claims = tokens.verify(token, now)?;
    Learner::from_claims(claims)
}

impl Caller<'_> {
    /// An RPC without an access option is refused to everyone.
    pub fn check(&self, access: Option<&Access>) -> Result<()> {
        let access = access.ok_or(ErrorReason::Forbidden)?;
        if self.is_allowed_by(access) {
            return Ok(());
        }
        let is_anonymous = self.learner.is_none() && self.service.is_none();
        let reason = if is_anonymous { ErrorReason::SessionMissing } else { ErrorReason::Forbidden };
        Err(reason.into())
    }

    fn is_allowed_by(&self, access: &Access) -> bool {
        let is_learner = self.learner.is_some();
        let is_admin = self.learner.as_ref().is_some_and(|learner| learner.role == Role::Admin);
        let is_listed_service = self.service.is_some_and(|name| access.services.iter().any(|listed| listed == name));
        access.anyone || (access.learner && is_learner) || (access.admin && is_admin) || is_listed_service
    }
}

/// The browser's network, as a key for limits. One IPv6 customer holds a whole /64.
pub fn client_network<T>(request: &tonic::Request<T>) -> String {
    match client_address(request) {
        Some(IpAddr::V4(address)) => address.to_string(),
        Some(IpAddr::V6(address)) => {
            let prefix = address.to_bits() >> IPV6_HOST_BITS;
            Ipv6Addr::from_bits(prefix << IPV6_HOST_BITS).to_string()
        }
        None => "unknown".to_owned(),
    }
}

fn client_address<T>(request: &tonic::Request<T>) -> Option<IpAddr> {
    let header = request.metadata().get(ADDRESS_HEADER)?.to_str().ok()?;
    let address: IpAddr = header.parse().ok()?;
    Some(address.to_canonical())
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;

    fn person(role: Role) -> Caller<'static> {
        Caller { learner: Some(Learner::new(Uuid::nil(), role)), service: None }
    }

    #[test]
    fn an_rpc_without_the_option_is_refused_to_everyone() {
        assert_eq!(person(Role::Admin).check(None), Err(ErrorReason::Forbidden.into()));
    }

    #[test]
    fn an_admin_rpc_needs_the_role() {
        let access = Access { admin: true, ..Access::default() };
        assert_eq!(person(Role::Admin).check(Some(&access)), Ok(()));
        assert_eq!(person(Role::Learner).check(Some(&access)), Err(ErrorReason::Forbidden.into()));
        assert_eq!(Caller::default().check(Some(&access)), Err(ErrorReason::SessionMissing.into()));
    }
}
