//! Settings, which reach a process as `FALLWEISE_*` variables.

use std::collections::BTreeMap;

const PREFIX: &str = "FALLWEISE_";

/// Values by the variable's name, without its prefix.
pub type Settings = BTreeMap<String, String>;

/// The settings in the launcher's own environment. An empty one counts as unset.
pub fn from_environment() -> Settings {
    let settings = std::env::vars_os().filter_map(|(name, value)| {
        let value = value.into_string().ok().filter(|value| !value.is_empty())?;
        let name = name.to_str()?.strip_prefix(PREFIX)?;
        Some((name.to_owned(), value))
    });
    settings.collect()
}

pub fn as_variables(settings: &Settings) -> Vec<(String, String)> {
    settings.iter().map(|(name, value)| (format!("{PREFIX}{name}"), value.clone())).collect()
}

/// The name of a setting that belongs to one process: `billing` and `URL` give `BILLING_URL`.
pub fn setting_of(process: &str, setting: &str) -> String {
    format!("{}_{setting}", process.to_uppercase())
}

pub fn database_url<'a>(settings: &'a Settings, service: &str) -> &'a str {
    &settings[&setting_of(service, "DATABASE_URL")]
}
