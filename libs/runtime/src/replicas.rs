//! The replicas behind a service's address. gRPC keeps its connections, so they are balanced here and not by a proxy.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use http::Uri;
use tonic::transport::Channel;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// While a call is open, a frozen replica is noticed within twice this time.
const KEEP_ALIVE: Duration = Duration::from_secs(3);
const LOOKUP_INTERVAL: Duration = Duration::from_secs(3);
/// For this long after a failure, a replica is tried last.
const COOLDOWN: Duration = Duration::from_secs(2);
const MAX_TRIES: usize = 3;
const DEFAULT_HTTP_PORT: u16 = 80;

/// One or more URLs, separated by commas. A host name stands for all of its addresses.
#[derive(Clone)]
pub struct Target {
    urls: Vec<Uri>,
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let urls: Option<Vec<Uri>> = list.split(',').map(parse_http_url).collect();
        let urls = urls.ok_or("expected http://host:port, or several with commas")?;
        Ok(Self { urls })
    }
}

fn parse_http_url(text: &str) -> Option<Uri> {
    let url: Uri = text.trim().parse().ok()?;
    let is_usable = url.scheme_str() == Some("http") && url.host().is_some();
    is_usable.then_some(url)
}

pub struct Replica {
    pub channel: Channel,
    url: Uri,
    failed_at: Mutex<Option<Instant>>,
}

impl Replica {
    fn new(url: Uri) -> Arc<Self> {
        let endpoint = Channel::builder(url.clone()).connect_timeout(CONNECT_TIMEOUT);
        let channel = endpoint.http2_keep_alive_interval(KEEP_ALIVE).keep_alive_timeout(KEEP_ALIVE).connect_lazy();
        Arc::new(Self { channel, url, failed_at: Mutex::default() })
    }

    pub fn mark_failed(&self) {
        *self.failed_at.lock().expect("no holder panics") = Some(Instant::now());
    }

    fn failed_recently(&self) -> bool {
        self.failed_at.lock().expect("no holder panics").is_some_and(|failed| failed.elapsed() < COOLDOWN)
    }
}

pub struct Replicas {
    known: Mutex<Vec<Arc<Replica>>>,
    round_robin: AtomicUsize,
}

impl Replicas {
    pub fn watch(target: Target) -> Arc<Self> {
        let replicas = Arc::new(Self {
            known: Mutex::new(target.urls.iter().cloned().map(Replica::new).collect()),
            round_robin: AtomicUsize::new(0),
        });
        tokio::spawn(refresh_from_dns(target, Arc::downgrade(&replicas)));
        replicas
    }

    /// The replicas to try, in order. They take turns at being first, and those that failed recently come last.
    pub fn candidates(&self) -> Vec<Arc<Replica>> {
        let mut candidates = self.known.lock().expect("no holder panics").clone();
        let first = self.round_robin.fetch_add(1, Ordering::Relaxed) % candidates.len();
        candidates.rotate_left(first);
        candidates.sort_by_cached_key(|replica| replica.failed_recently());
        candidates.truncate(MAX_TRIES);
        candidates
    }

    /// A replica that is still among the addresses keeps its connection.
    fn replace_addresses(&self, addresses: &BTreeSet<SocketAddr>) {
        let mut known = self.known.lock().expect("no holder panics");
        let mut current = Vec::new();
        for address in addresses {
            let Ok(url) = format!("http://{address}").parse::<Uri>() else { continue };
            let existing = known.iter().find(|replica| replica.url == url).cloned();
            current.push(existing.unwrap_or_else(|| Replica::new(url)));
        }
        *known = current;
    }
}

/// Runs until the replicas are dropped. An empty lookup changes nothing, so calls go on during an outage of DNS.
async fn refresh_from_dns(target: Target, replicas: Weak<Replicas>) {
    loop {
        let addresses = look_up(&target).await;
        let Some(replicas) = replicas.upgrade() else { return };
        if !addresses.is_empty() {
            replicas.replace_addresses(&addresses);
        }
        drop(replicas);
        tokio::time::sleep(LOOKUP_INTERVAL).await;
    }
}

async fn look_up(target: &Target) -> BTreeSet<SocketAddr> {
    let mut addresses = BTreeSet::new();
    for url in &target.urls {
        let host = url.host().unwrap_or_default();
        let port = url.port_u16().unwrap_or(DEFAULT_HTTP_PORT);
        let host_and_port = format!("{host}:{port}");
        if let Ok(found) = tokio::net::lookup_host(host_and_port).await {
            addresses.extend(found);
        }
    }
    addresses
}
