//! Where a browser's call goes, told from its path. A service can so gain an RPC without a new BFF.

use fallweise_proto::rpc::{self, Rpc};
use http::HeaderMap;
use http::header::CONTENT_LENGTH;

/// The most that is read for an RPC which is newer than this BFF. Its service applies the RPC's own limit.
const MAX_UNKNOWN_REQUEST_BYTES: usize = 16 * 1024 * 1024;
/// Stands for every other path in metrics and traces, so that a caller cannot make up labels.
pub const UNKNOWN_LABEL: &str = "unknown";

pub struct Route {
    pub path: String,
    /// The process that serves it: `billing`.
    pub owner: String,
    /// `None` if the RPC is newer than this BFF, or does not exist.
    known: Option<&'static Rpc>,
}

impl Route {
    /// Accepts only `/fallweise.<owner>.v<n>.<Service>/<Method>`. An `internal` package has one part more.
    pub fn parse(path: &str) -> Option<Self> {
        let (full_service_name, method) = path.strip_prefix('/')?.split_once('/')?;
        let parts: Vec<&str> = full_service_name.split('.').collect();
        let ["fallweise", owner, version, service] = parts[..] else { return None };
        let is_public_rpc = is_version(version) && [owner, service, method].into_iter().all(is_name);
        is_public_rpc.then(|| Self { path: path.to_owned(), owner: owner.to_owned(), known: rpc::find(path) })
    }

    pub fn label(&self) -> &'static str {
        self.known.map_or(UNKNOWN_LABEL, |rpc| &rpc.path)
    }

    /// The call of an unknown RPC counts as an upload if it says that it is large.
    pub fn max_request_bytes(&self, headers: &HeaderMap) -> usize {
        if let Some(rpc) = self.known {
            return rpc.max_request_bytes;
        }
        let is_large = content_length(headers).is_some_and(|length| length > rpc::MAX_REQUEST_BYTES);
        if is_large { MAX_UNKNOWN_REQUEST_BYTES } else { rpc::MAX_REQUEST_BYTES }
    }
}

fn is_version(part: &str) -> bool {
    part.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok())
}

fn is_name(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn content_length(headers: &HeaderMap) -> Option<usize> {
    headers.get(CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_public_rpcs_of_the_protos_have_a_route() {
        for rpc in rpc::all() {
            let owner = Route::parse(&rpc.path).map(|route| route.owner);
            assert_eq!(owner.as_ref(), (!rpc.internal).then_some(&rpc.owner), "{}", rpc.path);
        }
    }
}
