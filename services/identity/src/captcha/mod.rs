//! ALTCHA: a proof of work that the browser does by itself, with no third party.

mod store;

use altcha::{CreateChallengeOptions, Payload, VerifySolutionOptions};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Result, secret};

use crate::Identity;

const LIFETIME_SECONDS: i64 = 3_600;
/// A browser tries 256 counters on average, each with this many rounds.
const PBKDF2_ROUNDS: u32 = 2_000;

impl Identity {
    /// As JSON. It is empty where captchas are switched off.
    pub fn captcha_challenge(&self) -> Result<String> {
        if !self.settings.captcha {
            return Ok(String::new());
        }
        let options = CreateChallengeOptions {
            algorithm: "PBKDF2/SHA-256".to_owned(),
            cost: PBKDF2_ROUNDS,
            expires_at: Some(self.clock.now().as_second() + LIFETIME_SECONDS),
            hmac_signature_secret: Some(self.captcha_secret()),
            ..CreateChallengeOptions::default()
        };
        let challenge = altcha::create_challenge(options).map_err(Failure::internal)?;
        serde_json::to_string(&challenge).map_err(Failure::internal)
    }

    /// A solution serves one `purpose`, however often that is retried.
    pub async fn check_captcha(&self, payload: &str, purpose: &str) -> Result<()> {
        if !self.settings.captcha {
            return Ok(());
        }
        let nonce = nonce_if_solved(payload, self.captcha_secret()).ok_or(ErrorReason::CaptchaFailed)?;
        let serves_this_purpose = store::claim_solution(&self.pool, &nonce, &secret::hash(purpose)).await?;
        if serves_this_purpose { Ok(()) } else { Err(ErrorReason::CaptchaFailed.into()) }
    }

    fn captcha_secret(&self) -> String {
        self.settings.signing_key.derive("captcha")
    }
}

/// The challenge's nonce, if the payload solves a challenge that was signed with this secret.
fn nonce_if_solved(payload: &str, signing_secret: String) -> Option<String> {
    let json = BASE64_STANDARD.decode(payload).ok()?;
    let Payload { challenge, solution } = serde_json::from_slice(&json).ok()?;
    let options = VerifySolutionOptions::new(&challenge, &solution, signing_secret);
    let verification = altcha::verify_solution(options).ok()?;
    verification.verified.then(|| challenge.parameters.nonce.clone())
}
