//! What can be known about the browser behind a request.

use std::net::IpAddr;

use http::HeaderMap;
use http::header::{HOST, ORIGIN};
use ipnet::IpNet;

/// A value that is not plain text counts as present and empty.
fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// The nearest hop that is not one of our proxies. Anything before it in the header may be made up.
pub fn address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").iter().map(|value| value.to_str().unwrap_or_default());
    let nearest_first = lists.flat_map(|list| list.split(',')).rev();
    let mut hops = nearest_first.map_while(|hop| hop.trim().parse::<IpAddr>().ok());
    let mut address = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&address)) {
        let Some(hop) = hops.next() else { break };
        address = hop.to_canonical();
    }
    address
}

/// Whether another site made the browser send this request, judged by `Sec-Fetch-Site` or else `Origin`.
/// A request with neither header comes from no browser, and so carries no cookie by accident.
pub fn is_cross_site(headers: &HeaderMap, public_origin: &str) -> bool {
    if let Some(site) = header(headers, "sec-fetch-site") {
        return !matches!(site, "same-origin" | "none");
    }
    let Some(origin) = header(headers, ORIGIN.as_str()) else { return false };
    let requested_host = header(headers, HOST.as_str());
    let is_requested_host = origin.split_once("://").is_some_and(|(_, host)| Some(host) == requested_host);
    origin != public_origin && !is_requested_host
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Another site's cookie on the same domain may hold any bytes, which must not hide ours.
    let lists = headers.get_all(http::header::COOKIE).iter();
    let pairs = lists.flat_map(|list| list.as_bytes().split(|byte| *byte == b';'));
    let mut readable_pairs = pairs.filter_map(|pair| str::from_utf8(pair).ok());
    readable_pairs.find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), http::HeaderValue::from_bytes(value.as_bytes()).unwrap()))
            .collect()
    }

    #[test]
    fn forwarded_addresses_count_only_from_our_proxies() {
        let proxies = ["127.0.1.0/24".parse().unwrap()];
        let forwarded = headers(&[("x-forwarded-for", "127.9.9.9, 127.0.2.2, 127.0.1.2")]);
        let seen = |peer: &str| address(peer.parse().unwrap(), &forwarded, &proxies).to_string();
        assert_eq!(seen("127.0.1.1"), "127.0.2.2");
        assert_eq!(seen("127.0.3.3"), "127.0.3.3");
    }

    #[test]
    fn other_sites_are_told_apart() {
        let cross = |pairs| is_cross_site(&headers(pairs), "https://fallweise.example");
        assert!(cross(&[("sec-fetch-site", "same-site")]));
        assert!(cross(&[("origin", "https://other.example"), ("host", "fallweise.example")]));
        assert!(cross(&[("origin", "null")]));
        assert!(!cross(&[("origin", "https://fallweise.example")]));
        assert!(!cross(&[("sec-fetch-site", "same-origin")]));
        assert!(!cross(&[]));
    }

    #[test]
    fn a_cookie_is_found_among_odd_ones() {
        assert_eq!(cookie(&headers(&[("cookie", "themes=x; name=Jörg; theme=dark")]), "theme"), Some("dark"));
    }
}
