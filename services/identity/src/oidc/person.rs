//! What a provider says about the person who has logged in there.

use std::ops::Deref;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use openidconnect::LocalizedClaim;
use openidconnect::core::{CoreIdToken, CoreIdTokenClaims, CoreUserInfoClaims};

#[derive(Clone, Copy, PartialEq)]
pub enum EmailStatus {
    Verified,
    Unverified,
    /// The provider does not say.
    Unstated,
}

impl EmailStatus {
    fn of_claim(email_verified: Option<bool>) -> Self {
        match email_verified {
            Some(true) => Self::Verified,
            Some(false) => Self::Unverified,
            None => Self::Unstated,
        }
    }
}

pub struct Person {
    /// The provider's id for them.
    pub subject: String,
    pub email: Option<String>,
    pub email_status: EmailStatus,
    pub first_name: String,
    pub last_name: String,
}

impl Person {
    /// `claims` are those of `id_token`, which the caller has verified.
    pub fn of_id_token(id_token: &CoreIdToken, claims: &CoreIdTokenClaims) -> Self {
        let email_verified = claims.email_verified().or_else(|| entra_email_verified(&id_token.to_string()));
        Self {
            subject: claims.subject().to_string(),
            email: claims.email().map(|email| email.to_string()),
            email_status: EmailStatus::of_claim(email_verified),
            first_name: untranslated_name(claims.given_name()),
            last_name: untranslated_name(claims.family_name()),
        }
    }

    pub fn of_user_info(claims: &CoreUserInfoClaims) -> Self {
        Self {
            subject: claims.subject().to_string(),
            email: claims.email().map(|email| email.to_string()),
            email_status: EmailStatus::of_claim(claims.email_verified()),
            first_name: untranslated_name(claims.given_name()),
            last_name: untranslated_name(claims.family_name()),
        }
    }
}

/// The form of a name that has no language tag.
fn untranslated_name<Name: Deref<Target = String>>(claim: Option<&LocalizedClaim<Name>>) -> String {
    let name = claim.and_then(|translations| translations.get(None));
    name.map(|name| name.as_str().to_owned()).unwrap_or_default()
}

/// Entra sends no `email_verified`, but says in `xms_edov` that the tenant owns the address.
fn entra_email_verified(id_token: &str) -> Option<bool> {
    let encoded_payload = id_token.split('.').nth(1)?;
    let payload = BASE64_URL_SAFE_NO_PAD.decode(encoded_payload).ok()?;
    let claims: serde_json::Value = serde_json::from_slice(&payload).ok()?;
    let claim = claims.get("xms_edov")?;
    Some(*claim == true || *claim == "true" || *claim == "1")
}
