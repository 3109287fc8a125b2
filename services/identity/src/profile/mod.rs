//! What a signed-in learner changes about their account.

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_proto::identity::v1::{Profile, Proof, Theme, UpdateProfileRequest};
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Result, input, outbox};

use crate::authentication::proof::in_constant_time;
use crate::credentials::{self, Identifier, Password};
use crate::links::{self, NewLink, Purpose};
use crate::mail::{Letter, MailSender, about};
use crate::receipts::Receipt;
use crate::throttle::Limit;
use crate::{Identity, accounts, erasure, sign_ins};

impl Identity {
    pub async fn update(&self, learner: &Learner, form: &UpdateProfileRequest) -> Result<Profile> {
        let name = |field, name: &Option<String>| name.as_ref().map(|name| credentials::name(field, name)).transpose();
        let time_zone = form
            .time_zone
            .as_ref()
            .map(|name| accounts::time_zone(name).ok_or(input::invalid("time_zone")))
            .transpose()?;
        let mut transaction = self.pool.begin().await?;
        // Tokens carry the time zone.
        let stale = sqlx::query_scalar!(
            "WITH changed AS (
                 UPDATE account SET first_name = coalesce($2, first_name), last_name = coalesce($3, last_name),
                     locale = coalesce($4, locale), time_zone = coalesce($5, time_zone), theme = coalesce($6, theme)
                 WHERE id = $1
             )
             SELECT secret_hash FROM sign_in WHERE account_id = $1 AND $5 IS NOT NULL",
            learner.id,
            name("first_name", &form.first_name)?,
            name("last_name", &form.last_name)?,
            (form.locale() != Locale::Unspecified).then(|| accounts::language(form.locale())),
            time_zone,
            (form.theme() != Theme::Unspecified).then_some(form.theme as i16),
        );
        let stale = stale.fetch_all(&mut *transaction).await?;
        self.commit(transaction, stale).await?;
        accounts::profile(&self.pool, learner.id).await
    }

    /// By the password, or where there is none by a fresh sign-in.
    pub async fn reauthenticate(&self, learner: &Learner, password: &str) -> Result<()> {
        let Some(stored) = accounts::credential(&self.pool, learner.id, "password").await? else {
            let fresh = sqlx::query!(
                "SELECT id FROM sign_in WHERE account_id = $1 AND id = $2 AND created_at > now() - interval '10 minutes'",
                learner.id,
                learner.sign_in_id
            );
            return fresh.fetch_optional(&self.pool).await?.map(drop).ok_or(ErrorReason::SignInTooOld.into());
        };
        let (limit, wrong) =
            (Limit::guesses_inside(learner.id), Failure::of_field(ErrorReason::PasswordWrong, "current_password"));
        limit.spend(&self.pool).await?;
        if !self.passwords.verify(Password::parse(password).map_err(|_| wrong.clone())?, Some(&stored)).await? {
            return Err(wrong);
        }
        limit.refund(&self.pool).await
    }

    pub async fn replace_password(&self, learner: &Learner, current: &str, password: Password) -> Result<()> {
        if let Err(failure) = self.reauthenticate(learner, current).await {
            let is_wrong = failure.reason == ErrorReason::PasswordWrong;
            return if is_wrong && self.is_repeated_change(learner, current, password).await? {
                Ok(())
            } else {
                Err(failure)
            };
        }
        let profile = accounts::profile(&self.pool, learner.id).await?;
        let hash =
            self.passwords.hash_new(password, &[&profile.email, &profile.first_name, &profile.last_name]).await?;
        let mut transaction = self.pool.begin().await?;
        let replaced = accounts::credential(&mut *transaction, learner.id, "password").await?;
        Receipt::for_password_change(learner).keep(&mut *transaction, learner, replaced.as_deref()).await?;
        accounts::set_credential(&mut *transaction, learner.id, "password", &hash).await?;
        links::void_all(&mut transaction, learner.id).await?;
        let others = sign_ins::end_all(&mut transaction, learner.id, Some(learner.sign_in_id)).await?;
        self.commit(transaction, others).await
    }

    /// Whether this device has just made this very change, and only its reply was lost.
    async fn is_repeated_change(&self, learner: &Learner, before: &str, password: Password) -> Result<bool> {
        let Some(kept) = Receipt::for_password_change(learner).find(&self.pool).await? else { return Ok(false) };
        let had_it = match (kept.replaced_secret, Password::parse(before)) {
            (Some(replaced), Ok(before)) => self.passwords.verify(before, Some(&replaced)).await?,
            (replaced, _) => replaced.is_none() && before.is_empty(),
        };
        let stored = accounts::credential(&self.pool, learner.id, "password").await?;
        Ok(had_it && self.passwords.verify(password, stored.as_deref()).await?)
    }

    /// Neither the reply nor the pending change tells whether another account has the address.
    pub async fn ask_for_address(&self, learner: &Learner, address: &Identifier, current_password: &str) -> Result<()> {
        self.check_reachable(address)?;
        self.reauthenticate(learner, current_password).await?;
        Limit::spend_all(&Limit::messages_to(address, &learner.id.to_string()), &self.pool).await?;
        Limit::sign_ups(&learner.id.to_string(), 10).spend(&self.pool).await?;
        let locale = accounts::profile(&self.pool, learner.id).await?.locale();
        in_constant_time(async {
            links::void_changes(&self.pool, learner.id, Some(address)).await?;
            let link = NewLink { address: Some(address), ..NewLink::new(Purpose::Change, learner.id) };
            match accounts::find(&self.pool, address).await? {
                // It is pending like any other, but nobody gets its link.
                Some(other) if other.id != learner.id && !other.is_abandoned() => {
                    self.create_link(&mut *self.pool.acquire().await?, link).await.map(drop)
                }
                _ => self.send_link(address, link, locale).await,
            }
        })
        .await
    }

    pub async fn take_address(&self, proof: Option<&Proof>, network: &str) -> Result<()> {
        let link = self.open_link(Purpose::Change, proof, network).await?;
        let address = link.address.as_ref().ok_or(ErrorReason::LinkInvalid)?;
        let mut transaction = self.pool.begin().await?;
        link.redeem(&mut transaction).await?;
        let before = accounts::profile(&mut *transaction, link.account_id).await?;
        let holder = accounts::find(&mut *transaction, address).await?;
        let mut stale = Vec::new();
        if let Some(other) = holder.filter(|other| other.id != link.account_id && other.is_abandoned()) {
            stale = erasure::erase(&mut transaction, other.id).await?;
        }
        if !accounts::attach(&mut transaction, link.account_id, address).await? {
            return Err(ErrorReason::EmailTaken.into());
        }
        if !address.is_phone() && !before.email.is_empty() && before.email.to_lowercase() != address.key {
            outbox::enqueue::<MailSender>(
                &mut *transaction,
                &about(link.account_id, self.letters.write(Letter::Changed, &before.email, None, "", before.locale())),
            )
            .await?;
        }
        self.commit(transaction, stale).await
    }
}
