//! The product's seven processes, and the settings that each of them gets.

use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::health::Probe;
use crate::ports::Ports;
use crate::settings::{Settings, as_variables, setting_of};
use crate::supervisor::Process;

pub const SERVICES: [&str; 5] = ["identity", "exercises", "analyzer", "statistics", "billing"];

const COMMON_INSTALLATION_SETTINGS: [&str; 2] = ["TOKEN_KEYS", "CALLERS"];
const COMMON_USER_SETTINGS: [&str; 5] = ["DATABASE_CONNECTIONS", "LOG", "MAX_CALLS", "OTLP_URL", "PRODUCTION"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Built,
    HotReload,
}

/// A process to start, and how to tell that it is healthy.
pub struct Launch {
    pub process: Process,
    pub probe: Probe,
}

pub struct Wiring<'a> {
    pub root: &'a Path,
    pub mode: Mode,
    pub ports: &'a mut Ports,
    /// The whole installation, from which each process gets its part.
    pub installation: &'a Settings,
    pub user_settings: &'a Settings,
}

impl Wiring<'_> {
    /// `instance` is `name` for the first replica, and `billing-2`, say, for a further one.
    pub fn rust_process(&mut self, name: &str, instance: &str) -> anyhow::Result<Launch> {
        let mut settings = self.pick(installation_settings_of(name).iter().chain(&COMMON_INSTALLATION_SETTINGS));
        for setting in ["DATABASE_URL", "SERVICE_SECRET"] {
            if let Some(value) = self.installation.get(&setting_of(name, setting)) {
                settings.insert(setting.to_owned(), value.clone());
            }
        }
        for &setting in user_settings_of(name).iter().chain(&COMMON_USER_SETTINGS) {
            if let Some(value) = self.user_settings.get(setting) {
                settings.insert(setting.to_owned(), value.clone());
            }
        }
        settings.insert("LISTEN".into(), self.ports.address(instance));
        settings.insert("METRICS_LISTEN".into(), self.ports.address(&format!("{instance}-metrics")));
        let mut probe = Probe::Grpc(self.ports.of(instance));
        if name == "bff" {
            settings.extend(self.pick(SERVICES.map(|service| setting_of(service, "URL"))));
            settings.insert("HOT_RELOAD".into(), (self.mode == Mode::HotReload).to_string());
            probe = Probe::Http(self.ports.of(name));
        }
        let process = Process { environment: as_variables(&settings), ..Process::new(instance, program(name)?) };
        Ok(Launch { process, probe })
    }

    /// The Node server that renders pages.
    pub fn web(&mut self) -> anyhow::Result<Launch> {
        let mut settings = self.pick(["PUBLIC_URL"]);
        settings.insert("LISTEN".into(), self.ports.address("web"));
        settings.insert("BFF_URL".into(), format!("http://{}", self.ports.address("bff-private")));
        let mut environment = as_variables(&settings);
        let node_env = if self.mode == Mode::HotReload { "development" } else { "production" };
        environment.push(("NODE_ENV".into(), node_env.into()));
        let node = Process::new("web", which::which("node").context("Node is not installed")?);
        let process =
            Process { arguments: vec!["server.mjs".into()], folder: self.root.join("web"), environment, ..node };
        Ok(Launch { process, probe: Probe::Http(self.ports.of("web")) })
    }

    fn pick(&self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Settings {
        names.into_iter().map(|name| (name.as_ref().to_owned(), self.installation[name.as_ref()].clone())).collect()
    }
}

/// What a process needs of the settings that the launcher works out.
fn installation_settings_of(process: &str) -> &'static [&'static str] {
    match process {
        "identity" => &[
            "REDIS_URL",
            "PUBLIC_URL",
            "SIGNING_KEY",
            "MAIL_DIR",
            "OBJECT_STORE_URL",
            "EXERCISES_URL",
            "STATISTICS_URL",
            "BILLING_URL",
        ],
        "exercises" => &["ANALYZER_URL", "BILLING_URL", "STATISTICS_URL", "OBJECT_STORE_URL", "SPEECH_DIR"],
        "analyzer" => &["REDIS_URL", "MODEL_DIR"],
        "billing" => &["PUBLIC_URL"],
        "bff" => &["REDIS_URL", "PUBLIC_URL", "PRIVATE_LISTEN", "WEB_URL"],
        _ => &["REDIS_URL"],
    }
}

/// What is passed on to a process from the user's environment.
fn user_settings_of(process: &str) -> &'static [&'static str] {
    match process {
        "identity" => &[
            "SMTP_URL",
            "MAIL_FROM",
            "OPERATOR_NAME",
            "OPERATOR_ADDRESS",
            "OPERATOR_EMAIL",
            "SIGN_UPS_PER_HOUR",
            "SMS_WEBHOOK_URL",
            "SMS_WEBHOOK_SECRET",
            "OIDC_PROVIDERS",
            "CAPTCHA",
        ],
        "exercises" => &["VOICE", "RECORDING_VOICES", "SPEECH_DIR", "CONTENT_DIR"],
        "billing" => {
            &["FREE_DAILY_EXERCISES", "STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET", "STRIPE_PRICE_ID", "STRIPE_API_URL"]
        }
        "analyzer" => &["MODEL_DIR", "MODEL_HUB", "DICTIONARY", "RECOGNISER"],
        "bff" => &["TRUSTED_PROXIES", "REDIRECTS"],
        _ => &[],
    }
}

/// The programs are built, and packaged, side by side.
pub fn program(name: &str) -> anyhow::Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(format!("fallweise-{name}")))
}
