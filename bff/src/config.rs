//! The BFF's settings, from flags or the environment.

use std::net::SocketAddr;

use clap::Parser;
use fallweise_runtime::access::Trust;
use fallweise_runtime::peer::Target;
use http::{HeaderValue, Uri};
use ipnet::IpNet;
use url::Url;

use crate::redirects::Redirect;

#[derive(Parser)]
pub struct Config {
    #[arg(long, env = "FALLWEISE_LISTEN")]
    pub listen: SocketAddr,
    /// Where the renderer's loaders call; it serves RPCs only
    #[arg(long, env = "FALLWEISE_PRIVATE_LISTEN")]
    pub private_listen: SocketAddr,
    /// The address that browsers use
    #[arg(long, env = "FALLWEISE_PUBLIC_URL")]
    pub public_url: Url,
    /// The networks whose X-Forwarded-For is believed, as `10.0.0.0/8,…`
    #[arg(long, env = "FALLWEISE_TRUSTED_PROXIES", value_delimiter = ',')]
    pub trusted_proxies: Vec<IpNet>,
    #[command(flatten)]
    pub trust: Trust,
    #[arg(long, env = "FALLWEISE_SERVICE_SECRET", hide_env_values = true)]
    pub service_secret: HeaderValue,
    #[arg(long, env = "FALLWEISE_REDIS_URL", hide_env_values = true)]
    pub redis_url: String,
    #[arg(long, env = "FALLWEISE_IDENTITY_URL")]
    pub identity_url: Target,
    #[arg(long, env = "FALLWEISE_EXERCISES_URL")]
    pub exercises_url: Target,
    #[arg(long, env = "FALLWEISE_ANALYZER_URL")]
    pub analyzer_url: Target,
    #[arg(long, env = "FALLWEISE_STATISTICS_URL")]
    pub statistics_url: Target,
    #[arg(long, env = "FALLWEISE_BILLING_URL")]
    pub billing_url: Target,
    #[arg(long, env = "FALLWEISE_WEB_URL")]
    pub web_url: Uri,
    /// Route rules, as `/old=/new /docs/*=https://example.org/*`
    #[arg(long, env = "FALLWEISE_REDIRECTS", value_delimiter = ' ')]
    pub redirects: Vec<Redirect>,
    /// Caches no pages and sends no content security policy, which hot reloading would break
    #[arg(long, env = "FALLWEISE_HOT_RELOAD")]
    pub hot_reload: bool,
}

impl Config {
    pub fn is_https(&self) -> bool {
        self.public_url.scheme() == "https"
    }
}
