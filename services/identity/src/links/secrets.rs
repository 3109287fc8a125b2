//! Making a link, finding it again by its token or code, and using it up.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result, secret};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::purpose::Purpose;
use super::store::{self, NewLink};
use crate::credentials::Identifier;
use crate::throttle::{Limit, Throttle};

const CODE_DIGITS: usize = 6;
const POSSIBLE_CODES: u32 = 1_000_000;

/// The two ways to use a link: by the token in its URL, or by typing its code.
pub struct LinkSecrets {
    pub token: String,
    pub code: String,
}

/// A link whose token or code the caller has shown.
pub struct OpenLink {
    token_hash: Vec<u8>,
    purpose: Purpose,
    /// The hash of the caller's attempt id, if there is one.
    attempt_hash: Option<Vec<u8>>,
    /// This caller has used it already.
    pub is_repeat: bool,
    pub account_id: Uuid,
    pub address: Option<Identifier>,
    pub password_hash: Option<String>,
    /// A stranger may have asked for it, since it is not the only link of the account's first sign-up.
    pub is_contested: bool,
}

#[derive(Clone)]
pub struct Links {
    pub pool: PgPool,
    pub clock: Clock,
    pub throttle: Throttle,
    /// Six digits could be found from a plain hash, so this secret of the installation goes in too.
    pub code_secret: String,
}

impl Links {
    fn code_hash(&self, address: &Identifier, code: &str) -> Vec<u8> {
        secret::hash(&format!("{} {} {code}", self.code_secret, address.key)).to_vec()
    }

    pub async fn create(&self, connection: &mut PgConnection, link: NewLink<'_>) -> Result<LinkSecrets> {
        let token = secret::generate();
        let code = random_code();
        // A code that nobody is told would only be something to guess at.
        let code_recipient = link.address.filter(|address| message_shows_code(link.purpose, address));
        let code_hash = code_recipient.map(|address| self.code_hash(address, &code));
        store::insert_link(connection, &link, &secret::hash(&token), code_hash.as_deref(), self.clock.now()).await?;
        Ok(LinkSecrets { token, code })
    }

    /// Finds the link without using it up. The proof holds a token, or else an address with a code.
    pub async fn open(&self, purpose: Purpose, proof: Option<&Proof>, network: &str) -> Result<OpenLink> {
        let Proof { token, address, code, attempt_id } = proof.ok_or(ErrorReason::LinkInvalid)?;
        let attempt_hash = (!attempt_id.is_empty()).then(|| secret::hash(attempt_id).to_vec());
        let is_by_code = !address.is_empty();
        let token_hash = if is_by_code {
            let address = Identifier::address(address)?;
            self.token_hash_by_code(purpose, &address, code, network).await?
        } else {
            secret::hash(token).to_vec()
        };

        let refusal: Failure = if is_by_code { wrong_code() } else { ErrorReason::LinkInvalid.into() };
        let row = store::find_unexpired_link(&self.pool, &token_hash, purpose, self.clock.now()).await?;
        let row = row.filter(|row| row.is_open_to(attempt_hash.as_deref())).ok_or(refusal)?;
        let is_repeat = row.used_by.is_some();
        Ok(OpenLink {
            token_hash,
            purpose,
            attempt_hash,
            is_repeat,
            account_id: row.account_id,
            address: row.address(),
            password_hash: row.password_hash,
            is_contested: row.contested && !is_repeat,
        })
    }

    /// A wrong code counts against the guess limits.
    async fn token_hash_by_code(
        &self,
        purpose: Purpose,
        address: &Identifier,
        typed_code: &str,
        network: &str,
    ) -> Result<Vec<u8>> {
        let limits = Limit::guesses(&address.key, network);
        self.throttle.spend_all(&limits).await?;
        let code_hash = self.code_hash(address, &digits_of(typed_code));
        let token_hash = store::guess_code(&self.pool, address, purpose, &code_hash, self.clock.now())
            .await?
            .ok_or_else(wrong_code)?;
        self.throttle.refund_all(&limits).await?;
        Ok(token_hash)
    }

    /// Uses up the link and the account's others, and applies the details that it carries.
    /// A link that changes an address is no way to sign in, so only a change of the same kind voids it.
    pub async fn redeem(&self, connection: &mut PgConnection, link: &OpenLink) -> Result<()> {
        let attempt_hash = link.attempt_hash.as_deref();
        let was_open = store::mark_used(&mut *connection, &link.token_hash, attempt_hash, self.clock.now()).await?;
        if !was_open {
            return Err(ErrorReason::LinkInvalid.into());
        }
        store::delete_other_links(connection, link.account_id, &link.token_hash, link.changed_kind()).await
    }

    /// Counts a guess at the second factor's code. False once there were too many.
    pub async fn count_guess(&self, link: &OpenLink) -> Result<bool> {
        store::count_guess(&self.pool, &link.token_hash).await
    }

    /// The new addresses that wait for their confirmation.
    pub async fn pending_addresses(&self, account_id: Uuid) -> Result<Vec<String>> {
        store::pending_addresses(&self.pool, account_id, self.clock.now()).await
    }
}

impl OpenLink {
    /// The kind of address that this link changes, if it is for a change of address.
    fn changed_kind(&self) -> Option<&str> {
        let address = self.address.as_ref()?;
        (self.purpose == Purpose::Change).then_some(address.kind.as_str())
    }
}

pub fn wrong_code() -> Failure {
    Failure::of_field(ErrorReason::CodeWrong, "code")
}

fn random_code() -> String {
    let number = rand::random_range(0..POSSIBLE_CODES);
    format!("{number:0CODE_DIGITS$}")
}

/// Every text message shows the code. Of the mails, only the one for logging in does.
fn message_shows_code(purpose: Purpose, address: &Identifier) -> bool {
    address.is_phone() || purpose == Purpose::Login
}

/// Keeps one digit more than a code has, so that a longer number does not pass as its first six digits.
fn digits_of(typed_code: &str) -> String {
    typed_code.chars().filter(char::is_ascii_digit).take(CODE_DIGITS + 1).collect()
}
