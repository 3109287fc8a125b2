//! Switching the second factor on and off, and renewing its recovery codes.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1::{BeginSecondFactorResponse, Profile};
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Failure, Result};
use qrcode::QrCode;
use qrcode::render::svg;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::redeem::redeem_code;
use super::{codes, store};
use crate::accounts::{self, CredentialKind};
use crate::authentication::reauthentication::Reauthentication;
use crate::links::wrong_code;
use crate::receipts::ReceiptKey;
use crate::sign_ins::{self, SignIns};
use crate::throttle::{Limit, Throttle};

pub struct SecondFactorSetup {
    pub pool: PgPool,
    pub clock: Clock,
    pub reauthentication: Reauthentication,
    pub sign_ins: SignIns,
    pub throttle: Throttle,
}

impl SecondFactorSetup {
    /// The secret stays pending until the learner gives one of its codes.
    pub async fn offer_totp_secret(
        &self,
        learner: &Learner,
        current_password: &str,
    ) -> Result<BeginSecondFactorResponse> {
        self.reauthentication.check(learner, current_password).await?;
        // Replacing the secret must not be a way around giving a code.
        let is_enabled = accounts::find_credential(&self.pool, learner.id, CredentialKind::Totp).await?.is_some();
        if is_enabled {
            return Err(ErrorReason::Forbidden.into());
        }
        let profile = accounts::profile(&self.pool, learner.id).await?;
        let secret = codes::new_totp_secret();
        let otpauth_url = codes::otpauth_url(&secret, &name_in_app(profile))?;
        let qr_svg = QrCode::new(&otpauth_url).map_err(Failure::internal)?.render::<svg::Color>().build();
        accounts::set_credential(&self.pool, learner.id, CredentialKind::PendingTotp, &secret).await?;
        Ok(BeginSecondFactorResponse { secret, otpauth_url, qr_svg })
    }

    /// Returns the recovery codes, and ends the learner's other sign-ins.
    pub async fn enable_totp(&self, learner: &Learner, code: &str) -> Result<Vec<String>> {
        let limit = Limit::guesses_after_first_factor(learner.id);
        self.throttle.spend(&limit).await?;
        let pending = store::find_pending_secret(&self.pool, learner.id).await?.ok_or_else(wrong_code)?;
        let step = codes::time_step_of(&pending.secret, code, self.clock.now())?.ok_or_else(wrong_code)?;
        if !pending.can_be_enabled_at(step) {
            return Err(wrong_code());
        }
        let mut transaction = self.pool.begin().await?;
        store::remove(&mut *transaction, learner.id).await?;
        store::insert_enabled_secret(&mut *transaction, learner.id, &pending.secret, step).await?;
        let recovery_codes = issue_recovery_codes(&mut transaction, learner.id).await?;
        let stale_tokens = sign_ins::end_others(&mut transaction, learner).await?;
        self.sign_ins.commit_and_drop_tokens(transaction, stale_tokens).await?;
        self.throttle.refund(&limit).await?;
        Ok(recovery_codes)
    }

    pub async fn disable_totp(&self, learner: &Learner, code: &str) -> Result<()> {
        let limit = Limit::guesses_after_first_factor(learner.id);
        self.throttle.spend(&limit).await?;
        let mut transaction = self.pool.begin().await?;
        let totp_secret = accounts::find_credential(&mut *transaction, learner.id, CredentialKind::Totp).await?;
        if totp_secret.is_some() {
            redeem_code(&mut transaction, learner.id, code, self.clock.now()).await?;
        }
        store::remove(&mut *transaction, learner.id).await?;
        transaction.commit().await?;
        self.throttle.refund(&limit).await
    }

    pub async fn reissue_recovery_codes(&self, learner: &Learner, code: &str) -> Result<Vec<String>> {
        let limit = Limit::guesses_after_first_factor(learner.id);
        self.throttle.spend(&limit).await?;
        let receipt = ReceiptKey::for_recovery_code_renewal(learner, &codes::normalize(code));
        let mut transaction = self.pool.begin().await?;
        let is_retry = receipt.find(&mut *transaction, self.clock.now()).await?.is_some();
        if !is_retry {
            redeem_code(&mut transaction, learner.id, code, self.clock.now()).await?;
            receipt.save(&mut *transaction, learner, None, self.clock.now()).await?;
        }
        let recovery_codes = issue_recovery_codes(&mut transaction, learner.id).await?;
        transaction.commit().await?;
        self.throttle.refund(&limit).await?;
        Ok(recovery_codes)
    }

    /// `None` without a second factor.
    pub async fn recovery_codes_left(&self, learner: &Learner) -> Result<Option<u32>> {
        let count = store::count_recovery_codes(&self.pool, learner.id).await?;
        Ok(count.map(|count| count as u32))
    }
}

/// Makes new recovery codes, in place of the account's old ones.
async fn issue_recovery_codes(connection: &mut PgConnection, account_id: Uuid) -> Result<Vec<String>> {
    let recovery_codes = codes::new_recovery_codes();
    let code_hashes: Vec<Vec<u8>> = recovery_codes.iter().map(|code| codes::recovery_code_hash(code)).collect();
    store::replace_recovery_codes(connection, account_id, &code_hashes).await?;
    Ok(recovery_codes)
}

/// What the authenticator app calls the account: its email address, else its phone number, else its id.
fn name_in_app(profile: Profile) -> String {
    let address = [profile.email, profile.phone].into_iter().find(|address| !address.is_empty());
    address.unwrap_or(profile.id)
}
