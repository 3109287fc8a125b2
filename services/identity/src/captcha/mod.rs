//! ALTCHA: a proof of work that the browser does by itself, with no third party.

use altcha::{CreateChallengeOptions, Payload, VerifySolutionOptions};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Result, secret};

use crate::Identity;

const LIFETIME_SECONDS: i64 = 3_600;
/// A browser tries 256 counters on average, each with this many rounds of PBKDF2.
const COST: u32 = 2_000;

impl Identity {
    pub fn challenge(&self) -> Result<String> {
        if !self.settings.captcha {
            return Ok(String::new());
        }
        let options = CreateChallengeOptions {
            algorithm: "PBKDF2/SHA-256".to_owned(),
            cost: COST,
            expires_at: Some(self.clock.now().as_second() + LIFETIME_SECONDS),
            hmac_signature_secret: Some(self.settings.signing_key.derive("captcha")),
            ..CreateChallengeOptions::default()
        };
        serde_json::to_string(&altcha::create_challenge(options).map_err(Failure::internal)?).map_err(Failure::internal)
    }

    /// A solution serves one `purpose`, however often that is retried.
    pub async fn check_captcha(&self, payload: &str, purpose: &str) -> Result<()> {
        if !self.settings.captcha {
            return Ok(());
        }
        let verified = || {
            let Payload { challenge, solution } =
                serde_json::from_slice(&BASE64_STANDARD.decode(payload).ok()?).ok()?;
            let options =
                VerifySolutionOptions::new(&challenge, &solution, self.settings.signing_key.derive("captcha"));
            altcha::verify_solution(options)
                .ok()
                .filter(|result| result.verified)
                .map(|_| challenge.parameters.nonce.clone())
        };
        let first_use = sqlx::query_scalar!(
            r#"INSERT INTO used_captcha VALUES ($1, $2, now() + interval '2 hours')
               ON CONFLICT (nonce) DO UPDATE SET nonce = $1 RETURNING purpose_hash = $2 AS "same!""#,
            verified().ok_or(ErrorReason::CaptchaFailed)?,
            &secret::hash(purpose)
        );
        if first_use.fetch_one(&self.pool).await? { Ok(()) } else { Err(ErrorReason::CaptchaFailed.into()) }
    }
}
