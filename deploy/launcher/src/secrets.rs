//! An installation's secrets, generated at its first start.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::Context;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ed25519_dalek::SigningKey;
use sha2::{Digest, Sha256};

use crate::data::write_private;
use crate::settings::{Settings, setting_of};

/// The processes that call others in their own name.
pub const CALLERS: [&str; 3] = ["bff", "exercises", "identity"];

const NAMES: [&str; 10] = [
    "signing-key",
    "postgres",
    "redis",
    "database-identity",
    "database-exercises",
    "database-statistics",
    "database-billing",
    "service-bff",
    "service-exercises",
    "service-identity",
];

pub struct Secrets(BTreeMap<String, String>);

impl Secrets {
    /// Reads the folder's secrets, and generates and saves any that are missing.
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join("secrets.json");
        let mut secrets: BTreeMap<String, String> = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => BTreeMap::new(),
            stored => serde_json::from_slice(&stored?).with_context(|| format!("cannot read {}", path.display()))?,
        };
        for name in NAMES {
            secrets.entry(name.to_owned()).or_insert_with(|| BASE64.encode(rand::random::<[u8; 32]>()));
        }
        write_private(&path, &serde_json::to_vec_pretty(&secrets)?)?;
        Ok(Self(secrets))
    }

    pub fn get(&self, name: &str) -> &str {
        &self.0[name]
    }

    pub fn service(&self, name: &str) -> &str {
        self.get(&format!("service-{name}"))
    }

    /// The secrets in the form in which the processes read them.
    pub fn settings(&self) -> anyhow::Result<Settings> {
        let signing_key = self.get("signing-key");
        let public_key = SigningKey::try_from(BASE64.decode(signing_key)?.as_slice())?.verifying_key();
        // Named after the key, so that an old and a new one can be trusted side by side.
        let bytes = public_key.as_bytes();
        let key_id = format!("key-{:02x}{:02x}{:02x}", bytes[0], bytes[1], bytes[2]);

        let mut settings = Settings::new();
        settings.insert("SIGNING_KEY".into(), format!("{key_id}:{signing_key}"));
        settings.insert("TOKEN_KEYS".into(), format!("{key_id}:{}", BASE64.encode(public_key)));
        settings.insert("CALLERS".into(), self.caller_hashes());
        for name in CALLERS {
            settings.insert(setting_of(name, "SERVICE_SECRET"), self.service(name).to_owned());
        }
        Ok(settings)
    }

    /// Each caller's name with the hash of its secret, by which the others recognise it.
    fn caller_hashes(&self) -> String {
        CALLERS.map(|name| format!("{name}:{}", BASE64.encode(Sha256::digest(self.service(name))))).join(",")
    }
}
