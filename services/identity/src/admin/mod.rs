//! What admins do with accounts and with the site.

use anyhow::Context;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1::User;
use fallweise_runtime::page::Page;
use fallweise_runtime::{Result, input, outbox};
use sqlx::PgPool;
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use crate::authentication::second_factor;
use crate::mail::{Letter, MailSender, about};
use crate::{Identity, accounts, sign_ins};

const MAX_QUERY: usize = 254;

/// Arguments for SQL's `translate`, since `lower` knows only ASCII in a database with the C locale.
#[derive(Default)]
struct CaseFolding {
    capitals: String,
    small_letters: String,
}

impl CaseFolding {
    fn for_query(query: &str) -> Self {
        let mut folding = Self::default();
        for letter in query.chars() {
            let small = letter.to_lowercase().next().unwrap_or(letter);
            // *ß* has no capital of one letter, and Turkish gives *i* a second one.
            let capitals = small.to_uppercase().filter(|_| small != 'ß').take(1).chain((small == 'i').then_some('İ'));
            for capital in capitals {
                folding.capitals.push(capital);
                folding.small_letters.push(small);
            }
        }
        folding
    }
}

impl Identity {
    pub async fn search(&self, query: &str, page: &Page) -> Result<Vec<User>> {
        let query: String = input::within("query", query.trim(), MAX_QUERY)?.nfc().collect();
        let folding = CaseFolding::for_query(&query);
        let ids = sqlx::query_scalar!(
            "SELECT id FROM account
             WHERE id::text = $1 OR strpos(translate(first_name || ' ' || last_name, $2, $3), translate($4, $2, $3)) > 0
                OR id IN (SELECT account_id FROM identifier WHERE strpos(key, $1) > 0)
             ORDER BY created_at DESC, id OFFSET $5 LIMIT $6",
            query.to_lowercase(),
            folding.capitals,
            folding.small_letters,
            query,
            page.offset,
            page.limit()
        );
        accounts::users(&self.pool, &ids.fetch_all(&self.pool).await?).await
    }

    /// The learner is told, in case it was somebody else who asked for it.
    pub async fn lift_second_factor(&self, account_id: Uuid) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let user = accounts::users(&mut *transaction, &[account_id]).await?.pop().ok_or(ErrorReason::NotFound)?;
        second_factor::remove(&mut transaction, account_id).await?;
        if let Some(profile) = user.profile.filter(|profile| user.second_factor && !profile.email.is_empty()) {
            let mail = self.letters.write(Letter::SecondFactorReset, &profile.email, None, "", profile.locale());
            outbox::enqueue::<MailSender>(&mut *transaction, &about(account_id, mail)).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn suspend(&self, account_id: Uuid, suspended: bool) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let update =
            sqlx::query!("UPDATE account SET suspended = $2 WHERE id = $1 RETURNING id", account_id, suspended);
        update.fetch_optional(&mut *transaction).await?.ok_or(ErrorReason::NotFound)?;
        let ended = if suspended { sign_ins::end_all(&mut transaction, account_id, None).await? } else { Vec::new() };
        self.commit(transaction, ended).await
    }

    pub async fn maintenance(&self) -> Result<bool> {
        Ok(sqlx::query_scalar!("SELECT maintenance FROM site").fetch_one(&self.pool).await?)
    }

    pub async fn switch_maintenance(&self, maintenance: bool) -> Result<()> {
        Ok(sqlx::query!("UPDATE site SET maintenance = $1", maintenance).execute(&self.pool).await.map(drop)?)
    }
}

/// Anyone can sign up with an address that is not theirs, so only a confirmed one names an account.
/// Returns the hashes of its sign-ins.
pub async fn set_admin(pool: &PgPool, who: &str, is_admin: bool) -> anyhow::Result<Vec<Vec<u8>>> {
    let update = sqlx::query_scalar!(
        r#"UPDATE account SET is_admin = $2
           WHERE id::text = $1 OR id IN
               (SELECT account_id FROM identifier WHERE kind IN ('email', 'phone') AND key = $1 AND confirmed_at IS NOT NULL)
           RETURNING ARRAY(SELECT secret_hash FROM sign_in WHERE account_id = account.id) AS "sign_ins!""#,
        who.trim().to_lowercase(),
        is_admin
    );
    update
        .fetch_optional(pool)
        .await?
        .context("no account has this id or this confirmed address; the profile page shows an account's id")
}
