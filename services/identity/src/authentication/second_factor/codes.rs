//! Making and checking TOTP secrets, the codes of an authenticator app, and recovery codes.

use fallweise_runtime::{Failure, Result, secret};
use jiff::Timestamp;
use totp_rs::{Builder, Secret, Totp};

/// An app's clock may be off by this many time steps.
const SKEW_STEPS: u16 = 1;
/// The library needs an account name even to check a code, where it plays no part.
const UNUSED_ACCOUNT_NAME: &str = "-";
const MAX_CODE_CHARACTERS: usize = 40;

const RECOVERY_CODE_COUNT: usize = 10;
const RECOVERY_CODE_GROUPS: usize = 4;
const CHARACTERS_PER_GROUP: usize = 4;
/// No two of these are easily mistaken for each other.
const RECOVERY_ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// In base32.
pub fn new_totp_secret() -> String {
    Secret::new_stack(rand::random()).to_base32()
}

/// The URL from which an authenticator app reads the secret.
pub fn otpauth_url(totp_secret: &str, account_name: &str) -> Result<String> {
    totp(totp_secret, account_name)?.to_url().map_err(Failure::internal)
}

/// The time step that the code belongs to, or `None` if it is not a current code of this secret.
pub fn time_step_of(totp_secret: &str, typed_code: &str, now: Timestamp) -> Result<Option<i64>> {
    let totp = totp(totp_secret, UNUSED_ACCOUNT_NAME)?;
    let step = totp.check(&normalize(typed_code), now.as_second().unsigned_abs());
    Ok(step.map(u64::cast_signed))
}

fn totp(totp_secret: &str, account_name: &str) -> Result<Totp> {
    let decoded = Secret::try_from_base32(totp_secret).map_err(Failure::internal)?;
    let builder = Builder::new().with_secret(decoded).with_skew(SKEW_STEPS).with_issuer(Some("Fallweise"));
    // In the URL, a colon parts the issuer from the account name.
    builder.with_account_name(account_name.replace(':', " ")).build().map_err(Failure::internal)
}

/// Without spaces and hyphens, and in lower case.
pub fn normalize(typed_code: &str) -> String {
    let code: String = typed_code.chars().filter(char::is_ascii_alphanumeric).take(MAX_CODE_CHARACTERS).collect();
    code.to_lowercase()
}

pub fn recovery_code_hash(code: &str) -> Vec<u8> {
    secret::hash(&normalize(code)).to_vec()
}

pub fn new_recovery_codes() -> Vec<String> {
    (0..RECOVERY_CODE_COUNT).map(|_| new_recovery_code()).collect()
}

/// Such as `k7mq-2xfa-9hre-tb4w`.
fn new_recovery_code() -> String {
    let groups: Vec<String> = (0..RECOVERY_CODE_GROUPS).map(|_| random_group()).collect();
    groups.join("-")
}

fn random_group() -> String {
    (0..CHARACTERS_PER_GROUP).map(|_| random_character()).collect()
}

fn random_character() -> char {
    let index = rand::random_range(0..RECOVERY_ALPHABET.len());
    char::from(RECOVERY_ALPHABET[index])
}
