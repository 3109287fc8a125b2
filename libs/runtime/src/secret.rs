//! Random secrets. They are long enough that a plain hash is safe to store.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

pub fn generate() -> String {
    encode(&rand::random::<[u8; 32]>())
}

pub fn hash(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}

pub fn encode(bytes: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64_URL_SAFE_NO_PAD.decode(text).ok()
}

/// A key or a hash from the settings, with the name that it goes by.
#[derive(Clone)]
pub struct NamedBytes {
    pub name: String,
    pub bytes: [u8; 32],
}

/// Parses a setting of the form `name:<32 bytes in base64url>`.
pub fn parse_named(setting: &str) -> Result<NamedBytes, &'static str> {
    const EXPECTED: &str = "expected a name, a colon and 32 bytes in unpadded base64url";
    let (name, encoded) = setting.trim().split_once(':').ok_or(EXPECTED)?;
    let decoded = decode(encoded).ok_or(EXPECTED)?;
    let bytes = <[u8; 32]>::try_from(decoded).map_err(|_| EXPECTED)?;
    Ok(NamedBytes { name: name.to_owned(), bytes })
}
