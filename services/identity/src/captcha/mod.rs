//! ALTCHA: a proof of work that the browser does by itself, with no third party.

mod store;

use altcha::{CreateChallengeOptions, Payload, VerifySolutionOptions};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result, secret};
use jiff::SignedDuration;
use sqlx::PgPool;

const LIFETIME: SignedDuration = SignedDuration::from_hours(1);
/// A used solution is remembered until well after its challenge has expired.
const REMEMBERED_FOR: SignedDuration = SignedDuration::from_hours(2);
/// A browser tries 256 counters on average, each with this many rounds.
const PBKDF2_ROUNDS: u32 = 2_000;

#[derive(Clone)]
pub struct Captcha {
    pub pool: PgPool,
    pub clock: Clock,
    /// Signs the challenges. `None` where captchas are switched off.
    pub signing_secret: Option<String>,
}

impl Captcha {
    /// As JSON. It is empty where captchas are switched off.
    pub fn challenge(&self) -> Result<String> {
        let Some(signing_secret) = self.signing_secret.clone() else { return Ok(String::new()) };
        let options = CreateChallengeOptions {
            algorithm: "PBKDF2/SHA-256".to_owned(),
            cost: PBKDF2_ROUNDS,
            expires_at: Some((self.clock.now() + LIFETIME).as_second()),
            hmac_signature_secret: Some(signing_secret),
            ..CreateChallengeOptions::default()
        };
        let challenge = altcha::create_challenge(options).map_err(Failure::internal)?;
        serde_json::to_string(&challenge).map_err(Failure::internal)
    }

    /// A solution serves one `purpose`, however often that is retried.
    pub async fn check(&self, payload: &str, purpose: &str) -> Result<()> {
        let Some(signing_secret) = self.signing_secret.clone() else { return Ok(()) };
        let nonce = nonce_if_solved(payload, signing_secret).ok_or(ErrorReason::CaptchaFailed)?;
        let remember_until = self.clock.now() + REMEMBERED_FOR;
        let serves_this_purpose =
            store::claim_solution(&self.pool, &nonce, &secret::hash(purpose), remember_until).await?;
        if serves_this_purpose { Ok(()) } else { Err(ErrorReason::CaptchaFailed.into()) }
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
