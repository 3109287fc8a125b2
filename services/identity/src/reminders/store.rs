//! Reminders in PostgreSQL.

use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::rules::History;

pub struct Setting {
    pub hour: Option<i16>,
    pub time_zone: String,
    pub has_confirmed_email: bool,
}

pub struct DueReminder {
    pub account_id: Uuid,
    pub hour: i8,
    pub token: String,
    pub history: History,
    pub time_zone: String,
    pub language_code: String,
    /// `None` if the account is suspended, or has no confirmed address any more.
    pub email: Option<String>,
}

pub async fn setting(pool: &PgPool, account_id: Uuid) -> Result<Option<Setting>> {
    let query = sqlx::query_as!(
        Setting,
        r#"SELECT hour, time_zone,
                  EXISTS (SELECT FROM identifier WHERE account_id = $1 AND kind = 'email' AND confirmed_at IS NOT NULL)
                      AS "has_confirmed_email!"
           FROM account LEFT JOIN reminder ON account_id = id WHERE id = $1"#,
        account_id
    );
    Ok(query.fetch_optional(pool).await?)
}

/// An earlier token stays, so that the links in earlier mails go on working.
pub async fn turn_on(pool: &PgPool, account_id: Uuid, hour: i8, next_at: Timestamp, token: &str) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO reminder (account_id, hour, next_at, token) VALUES ($1, $2, $3, $4)
         ON CONFLICT (account_id) DO UPDATE SET hour = $2, next_at = $3, unheeded = 0",
        account_id,
        i16::from(hour),
        next_at.to_sqlx(),
        token,
    );
    upsert.execute(pool).await?;
    Ok(())
}

pub async fn turn_off(pool: &PgPool, account_id: Uuid) -> Result<()> {
    sqlx::query!("UPDATE reminder SET hour = NULL, next_at = NULL WHERE account_id = $1", account_id)
        .execute(pool)
        .await?;
    Ok(())
}

pub async fn owner_of(pool: &PgPool, token: &str) -> Result<Option<Uuid>> {
    Ok(sqlx::query_scalar!("SELECT account_id FROM reminder WHERE token = $1", token).fetch_optional(pool).await?)
}

/// They stay locked until the transaction ends, so no other replica sends them too.
pub async fn claim_due(connection: &mut PgConnection, now: Timestamp, limit: i64) -> Result<Vec<DueReminder>> {
    let query = sqlx::query!(
        r#"SELECT account_id, hour AS "hour!", token, sent_on, unheeded, time_zone, locale,
                  (SELECT value FROM identifier
                   WHERE account_id = id AND kind = 'email' AND confirmed_at IS NOT NULL AND NOT suspended) AS email
           FROM reminder JOIN account ON id = account_id WHERE next_at <= $1
           ORDER BY next_at LIMIT $2 FOR UPDATE OF reminder SKIP LOCKED"#,
        now.to_sqlx(),
        limit,
    );
    let reminders = query.map(|row| DueReminder {
        account_id: row.account_id,
        hour: row.hour as i8,
        token: row.token,
        history: History { sent_on: row.sent_on.map(jiff_sqlx::Date::to_jiff), unheeded: row.unheeded },
        time_zone: row.time_zone,
        language_code: row.locale,
        email: row.email,
    });
    Ok(reminders.fetch_all(connection).await?)
}

pub async fn move_on(
    connection: &mut PgConnection,
    account_id: Uuid,
    history: History,
    next_at: Timestamp,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE reminder SET next_at = $2, sent_on = $3, unheeded = $4 WHERE account_id = $1",
        account_id,
        next_at.to_sqlx(),
        history.sent_on.map(ToSqlx::to_sqlx),
        history.unheeded,
    );
    update.execute(connection).await?;
    Ok(())
}
