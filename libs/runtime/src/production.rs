//! With `FALLWEISE_PRODUCTION=true`, a process refuses to start on settings that are only safe on one machine.

use anyhow::ensure;

const MIN_SECRET_BYTES: usize = 32;

pub fn require(is_safe: bool, rule: &str) -> anyhow::Result<()> {
    let is_production =
        std::env::var("FALLWEISE_PRODUCTION").is_ok_and(|value| !matches!(value.as_str(), "" | "false" | "0"));
    ensure!(is_safe || !is_production, "unsafe in production: {rule}");
    Ok(())
}

pub fn require_https(url: &url::Url, setting: &str) -> anyhow::Result<()> {
    require(url.scheme() == "https", &format!("{setting} must begin with https://"))
}

pub fn require_long(secret: &[u8], setting: &str) -> anyhow::Result<()> {
    require(secret.len() >= MIN_SECRET_BYTES, &format!("{setting} needs at least {MIN_SECRET_BYTES} characters"))
}
