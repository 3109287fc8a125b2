//! What admins do with accounts.

mod case_folding;
mod store;

use anyhow::Context;
use fallweise_proto::common::v1::{ErrorReason, Role};
use fallweise_proto::identity::v1::{Profile, User};
use fallweise_runtime::page::Page;
use fallweise_runtime::{Result, input};
use sqlx::PgPool;
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::accounts;
use crate::authentication::second_factor;
use crate::mail::{Mailer, Template};
use crate::sign_ins::{self, SignIns, StaleTokens};

const MAX_QUERY_CHARACTERS: usize = 254;

pub struct Admin {
    pub pool: PgPool,
    pub mailer: Mailer,
    pub sign_ins: SignIns,
}

impl Admin {
    pub async fn search_users(&self, query: &str, page: &Page) -> Result<Vec<User>> {
        let query: String = input::at_most("query", query.trim(), MAX_QUERY_CHARACTERS)?.nfc().collect();
        let account_ids = store::search_account_ids(&self.pool, &query, page).await?;
        accounts::users(&self.pool, &account_ids).await
    }

    /// The learner is told, in case it was somebody else who asked for it.
    pub async fn remove_second_factor_of(&self, account_id: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let user = accounts::users(&mut *transaction, &[account_id]).await?.pop().ok_or(ErrorReason::NotFound)?;
        second_factor::remove(&mut *transaction, account_id).await?;
        if let Some(profile) = profile_to_notify(user) {
            let notice = Template::SecondFactorReset;
            self.mailer.enqueue_notice(&mut *transaction, account_id, notice, &profile.email, profile.locale()).await?;
        }
        transaction.commit().await?;
        self.mailer.notify();
        Ok(())
    }

    /// Suspending an account also ends its sign-ins.
    pub async fn set_suspended(&self, account_id: Uuid, suspended: bool) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let account_exists = store::set_suspended(&mut *transaction, account_id, suspended).await?;
        if !account_exists {
            return Err(ErrorReason::NotFound.into());
        }
        let stale_tokens =
            if suspended { sign_ins::end_all(&mut transaction, account_id).await? } else { StaleTokens::new() };
        self.sign_ins.commit_and_drop_tokens(transaction, stale_tokens).await
    }
}

/// Only a learner who had a second factor, and who has an email address, is told of its removal.
fn profile_to_notify(user: User) -> Option<Profile> {
    let had_second_factor = user.second_factor;
    user.profile.filter(|profile| had_second_factor && !profile.email.is_empty())
}

/// Anyone can sign up with an address that is not theirs, so only a confirmed one names an account.
pub async fn set_role(pool: &PgPool, id_or_address: &str, role: Role) -> anyhow::Result<StaleTokens> {
    let key = id_or_address.trim().to_lowercase();
    let stale_tokens = store::set_role(pool, &key, role).await?;
    stale_tokens.context("no account has this id or this confirmed address; the profile page shows an account's id")
}
