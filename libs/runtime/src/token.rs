//! Access tokens: `<claims>.<Ed25519 signature>`, both in base64url. Only identity can sign one.

use std::str::FromStr;
use std::time::Duration;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use fallweise_proto::common::v1::TokenClaims;
use jiff::Timestamp;
use moka::sync::Cache;
use prost::Message;

use crate::learner::Learner;
use crate::secret;

pub const LIFETIME_SECONDS: i64 = 60;
const REMEMBERED_TOKENS: u64 = 10_000;

#[derive(Clone)]
pub struct TokenSigner {
    key_id: String,
    key: SigningKey,
}

impl TokenSigner {
    pub fn sign(&self, learner: &Learner, now: Timestamp) -> String {
        let claims = TokenClaims {
            key_id: self.key_id.clone(),
            learner_id: learner.id.to_string(),
            role: learner.role.into(),
            time_zone: learner.time_zone.iana_name().unwrap_or("UTC").to_owned(),
            sign_in_id: learner.sign_in_id.to_string(),
            expires_at: now.as_second() + LIFETIME_SECONDS,
        };
        let payload = claims.encode_to_vec();
        let signature = self.key.sign(&payload);
        format!("{}.{}", secret::encode(&payload), secret::encode(&signature.to_bytes()))
    }

    /// A secret for a short-lived purpose. It changes with the key.
    pub fn derive(&self, purpose: &str) -> String {
        let encoded_key = secret::encode(self.key.as_bytes());
        let hash = secret::hash(&format!("{purpose} {encoded_key}"));
        secret::encode(&hash)
    }

    pub fn public_key(&self) -> TokenKey {
        TokenKey { id: self.key_id.clone(), key: self.key.verifying_key() }
    }
}

impl FromStr for TokenSigner {
    type Err = &'static str;

    fn from_str(setting: &str) -> Result<Self, Self::Err> {
        let seed = secret::parse_named(setting)?;
        Ok(Self { key_id: seed.name, key: SigningKey::from_bytes(&seed.bytes) })
    }
}

/// A public key that verifies tokens.
#[derive(Clone)]
pub struct TokenKey {
    id: String,
    key: VerifyingKey,
}

impl FromStr for TokenKey {
    type Err = &'static str;

    fn from_str(setting: &str) -> Result<Self, Self::Err> {
        let named = secret::parse_named(setting)?;
        let key = VerifyingKey::from_bytes(&named.bytes).map_err(|_| "not an Ed25519 public key")?;
        Ok(Self { id: named.name, key })
    }
}

/// Remembers good signatures, since a learner sends the same token for a minute.
pub struct Verifier {
    keys: Vec<TokenKey>,
    verified: Cache<String, TokenClaims>,
}

impl Verifier {
    pub fn new(keys: Vec<TokenKey>) -> Self {
        let lifetime = Duration::from_secs(LIFETIME_SECONDS.unsigned_abs());
        Self { keys, verified: Cache::builder().max_capacity(REMEMBERED_TOKENS).time_to_live(lifetime).build() }
    }

    pub fn verify(&self, token: &str, now: Timestamp) -> Option<TokenClaims> {
        let claims = self.verified.optionally_get_with_by_ref(token, || self.check_signature(token))?;
        (now.as_second() < claims.expires_at).then_some(claims)
    }

    fn check_signature(&self, token: &str) -> Option<TokenClaims> {
        let (encoded_payload, encoded_signature) = token.split_once('.')?;
        let payload = secret::decode(encoded_payload)?;
        let signature = Signature::from_slice(&secret::decode(encoded_signature)?).ok()?;
        let claims = TokenClaims::decode(payload.as_slice()).ok()?;
        let public_key = self.keys.iter().find(|key| key.id == claims.key_id)?;
        public_key.key.verify_strict(&payload, &signature).ok()?;
        Some(claims)
    }
}

#[cfg(test)]
mod tests {
    use fallweise_proto::common::v1::Role;
    use jiff::SignedDuration;
    use uuid::Uuid;

    use super::*;

    fn signer(id: &str) -> TokenSigner {
        format!("{id}:{}", secret::generate()).parse().unwrap()
    }

    #[test]
    fn a_token_holds_for_a_minute_under_its_own_key() {
        let ours = signer("b");
        let older = signer("a");
        let impostor = signer("b");
        let verifier = Verifier::new(vec![older.public_key(), ours.public_key()]);
        let learner = Uuid::new_v4();
        let now = Timestamp::UNIX_EPOCH;
        let after = |seconds| now + SignedDuration::from_secs(seconds);
        let token = ours.sign(&Learner::new(learner, Role::Learner), now);

        assert_eq!(verifier.verify(&token, after(59)).unwrap().learner_id, learner.to_string());
        assert_eq!(verifier.verify(&token, after(60)), None);
        let forged = impostor.sign(&Learner::new(learner, Role::Admin), now);
        assert_eq!(verifier.verify(&forged, now), None);
    }
}
