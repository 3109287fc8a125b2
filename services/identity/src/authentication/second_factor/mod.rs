//! TOTP, with recovery codes.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Entry;
use fallweise_proto::identity::v1::{BeginSecondFactorResponse, Proof};
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Result, secret};
use qrcode::QrCode;
use qrcode::render::svg;
use sqlx::PgConnection;
use totp_rs::{Builder, Secret, Totp};
use uuid::Uuid;

use super::Arrival;
use crate::links::{Purpose, wrong_code};
use crate::receipts::Receipt;
use crate::sign_ins::{self, Visitor};
use crate::throttle::Limit;
use crate::{Identity, accounts};

const RECOVERY_CODES: usize = 10;
/// No two of these are easily mistaken for each other.
const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

fn generator(secret: &str, name: &str) -> Result<Totp> {
    let secret = Secret::try_from_base32(secret).map_err(Failure::internal)?;
    let builder = Builder::new().with_secret(secret).with_skew(1).with_issuer(Some("Fallweise"));
    builder.with_account_name(name.replace(':', " ")).build().map_err(Failure::internal)
}

fn bare(code: &str) -> String {
    code.chars().filter(char::is_ascii_alphanumeric).take(40).collect::<String>().to_lowercase()
}

fn recovery_code() -> String {
    let group = || (0..4).map(|_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())])).collect::<String>();
    [group(), group(), group(), group()].join("-")
}

/// A login that waits for its second factor is no link to the learner, so the cause is named.
fn login_over(cause: &'static str) -> Failure {
    Failure { reasons: vec![cause], ..ErrorReason::LinkInvalid.into() }
}

async fn replace_recovery_codes(connection: &mut PgConnection, account_id: Uuid) -> Result<Vec<String>> {
    let codes: Vec<String> = (0..RECOVERY_CODES).map(|_| recovery_code()).collect();
    let statement = sqlx::query!(
        "WITH old AS (DELETE FROM recovery_code WHERE account_id = $1) INSERT INTO recovery_code SELECT $1, unnest($2::bytea[])",
        account_id,
        &codes.iter().map(|code| secret::hash(&bare(code)).to_vec()).collect::<Vec<_>>(),
    );
    statement.execute(connection).await?;
    Ok(codes)
}

impl Identity {
    /// The time step that the code belongs to.
    fn step_of(&self, secret: &str, code: &str) -> Result<Option<i64>> {
        Ok(generator(secret, "-")?
            .check(&bare(code), self.clock.now().as_second().unsigned_abs())
            .map(u64::cast_signed))
    }

    /// Uses up a code of the app, or a recovery code.
    async fn spend_code(&self, connection: &mut PgConnection, account_id: Uuid, code: &str) -> Result<()> {
        let secret = accounts::credential(&mut *connection, account_id, "totp").await?.ok_or_else(wrong_code)?;
        let spent = match self.step_of(&secret, code)? {
            Some(step) => sqlx::query!(
                "UPDATE credential SET last_step = $2 WHERE account_id = $1 AND kind = 'totp' AND last_step < $2",
                account_id,
                step
            ),
            None => sqlx::query!(
                "DELETE FROM recovery_code WHERE account_id = $1 AND code_hash = $2",
                account_id,
                secret::hash(&bare(code)).to_vec()
            ),
        };
        if spent.execute(connection).await?.rows_affected() == 0 { Err(wrong_code()) } else { Ok(()) }
    }

    /// `proof` has the token of the login, and the code of the second factor.
    pub async fn pass(&self, proof: &Proof, visitor: &Visitor) -> Result<Entry> {
        let link = self.open_link(Purpose::SecondFactor, Some(proof), &visitor.network).await;
        let link = link.map_err(|failure| {
            if failure.reason == ErrorReason::LinkInvalid { login_over("LOGIN_EXPIRED") } else { failure }
        })?;
        if !link.is_repeat && !link.count_guess(&self.pool).await? {
            return Err(login_over("TOO_MANY_GUESSES"));
        }
        let limit = Limit::guesses_inside(link.account_id);
        limit.spend(&self.pool).await?;
        let mut transaction = self.pool.begin().await?;
        if !link.is_repeat {
            self.spend_code(&mut transaction, link.account_id, &proof.code).await?;
        }
        link.redeem(&mut transaction).await?;
        let arrival =
            Arrival { new_password_hash: link.password_hash.as_deref(), ..Arrival::new(link.account_id, visitor) };
        let entry = self.let_in(transaction, arrival).await?;
        limit.refund(&self.pool).await.map(|()| entry)
    }

    pub async fn offer_secret(&self, learner: &Learner, current_password: &str) -> Result<BeginSecondFactorResponse> {
        self.reauthenticate(learner, current_password).await?;
        // Replacing the secret must not be a way around giving a code.
        if accounts::credential(&self.pool, learner.id, "totp").await?.is_some() {
            return Err(ErrorReason::Forbidden.into());
        }
        let (profile, secret) =
            (accounts::profile(&self.pool, learner.id).await?, Secret::new_stack(rand::random()).to_base32());
        let name = [profile.email, profile.phone].into_iter().find(|name| !name.is_empty()).unwrap_or(profile.id);
        let otpauth_url = generator(&secret, &name)?.to_url().map_err(Failure::internal)?;
        let qr_svg = QrCode::new(&otpauth_url).map_err(Failure::internal)?.render::<svg::Color>().build();
        accounts::set_credential(&self.pool, learner.id, "totp-pending", &secret).await?;
        Ok(BeginSecondFactorResponse { secret, otpauth_url, qr_svg })
    }

    pub async fn enable(&self, learner: &Learner, code: &str) -> Result<Vec<String>> {
        Limit::guesses_inside(learner.id).spend(&self.pool).await?;
        // The pending secret stays, with the step that enabled it, so that only a retry of this call works again.
        let pending = sqlx::query!(
            "SELECT secret, last_step FROM credential WHERE account_id = $1 AND kind = 'totp-pending'",
            learner.id
        );
        let pending = pending.fetch_optional(&self.pool).await?.ok_or_else(wrong_code)?;
        let step = self
            .step_of(&pending.secret, code)?
            .filter(|step| [0, *step].contains(&pending.last_step))
            .ok_or_else(wrong_code)?;
        let mut transaction = self.pool.begin().await?;
        remove(&mut transaction, learner.id).await?;
        let insert = sqlx::query!(
            "INSERT INTO credential VALUES ($1, 'totp', $2, $3), ($1, 'totp-pending', $2, $3)",
            learner.id,
            pending.secret,
            step,
        );
        insert.execute(&mut *transaction).await?;
        let codes = replace_recovery_codes(&mut transaction, learner.id).await?;
        let others = sign_ins::end_all(&mut transaction, learner.id, Some(learner.sign_in_id)).await?;
        self.commit(transaction, others).await.map(|()| codes)
    }

    pub async fn disable(&self, learner: &Learner, code: &str) -> Result<()> {
        Limit::guesses_inside(learner.id).spend(&self.pool).await?;
        let mut transaction = self.pool.begin().await?;
        if accounts::credential(&mut *transaction, learner.id, "totp").await?.is_some() {
            self.spend_code(&mut transaction, learner.id, code).await?;
        }
        remove(&mut transaction, learner.id).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn renew_codes(&self, learner: &Learner, code: &str) -> Result<Vec<String>> {
        let limit = Limit::guesses_inside(learner.id);
        limit.spend(&self.pool).await?;
        let receipt = Receipt::for_renewal(learner, &bare(code));
        let mut transaction = self.pool.begin().await?;
        if receipt.find(&mut *transaction).await?.is_none() {
            self.spend_code(&mut transaction, learner.id, code).await?;
            receipt.keep(&mut *transaction, learner, None).await?;
        }
        let codes = replace_recovery_codes(&mut transaction, learner.id).await?;
        transaction.commit().await?;
        limit.refund(&self.pool).await.map(|()| codes)
    }

    /// `None` without a second factor.
    pub async fn recovery_codes_left(&self, learner: &Learner) -> Result<Option<u32>> {
        let left = sqlx::query_scalar!(
            r#"SELECT (SELECT count(*) FROM recovery_code WHERE account_id = $1) AS "left!" FROM credential
               WHERE account_id = $1 AND kind = 'totp'"#,
            learner.id
        );
        Ok(left.fetch_optional(&self.pool).await?.map(|left| left as u32))
    }
}

pub async fn remove(connection: &mut PgConnection, account_id: Uuid) -> Result<()> {
    let statement = sqlx::query!(
        "WITH codes AS (DELETE FROM recovery_code WHERE account_id = $1)
         DELETE FROM credential WHERE account_id = $1 AND kind IN ('totp', 'totp-pending')",
        account_id
    );
    Ok(statement.execute(connection).await.map(drop)?)
}
