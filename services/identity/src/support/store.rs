//! The queries on support requests.

use fallweise_proto::common::v1::Locale;
use fallweise_proto::identity::v1::Delivery;
use fallweise_runtime::Result;
use fallweise_runtime::page::Page;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::credentials::Identifier;
use crate::localization;

pub struct NewRequest<'a> {
    /// Chosen by the sender's browser.
    pub id: Uuid,
    /// Used if `id` already names a request with other content.
    pub id_if_edited: Uuid,
    pub name: &'a str,
    pub email: &'a Identifier,
    pub message: &'a str,
    pub priority: bool,
    pub locale: Locale,
    /// `None` if the sender is logged out. The request then goes to the account that has the email address.
    pub account_id: Option<Uuid>,
    /// Whether that account must have confirmed the address.
    pub needs_confirmed_email: bool,
    pub created_at: Timestamp,
}

pub struct RequestRow {
    pub id: Uuid,
    pub account_id: Option<Uuid>,
    pub name: String,
    pub email: String,
    pub message: String,
    pub priority: bool,
    pub answer: Option<String>,
    pub dismissed: bool,
    pub sent_logged_out: bool,
    pub delivery: i16,
    pub created_at: jiff_sqlx::Timestamp,
}

pub struct RequestToAnswer {
    pub email: String,
    pub locale: String,
    /// The answer that it already has.
    pub answer: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SupportQueue {
    /// Listed with priority first, then the oldest first.
    Open,
    /// Answered or dismissed. Listed with the newest first.
    Closed,
}

/// The id under which the request was stored, or `None` if it was there already.
pub async fn insert_request(executor: impl PgExecutor<'_>, request: &NewRequest<'_>) -> Result<Option<Uuid>> {
    let insert = sqlx::query_scalar!(
        "WITH same AS (SELECT FROM support_request WHERE id IN ($1, $2) AND (name, email, message) = ($3, $4, $5))
             INSERT INTO support_request (id, name, email, message, priority, locale, account_id, sent_logged_out,
                                          created_at)
             SELECT CASE WHEN EXISTS (SELECT FROM support_request WHERE id = $1) THEN $2 ELSE $1 END, $3, $4, $5, $6, $7,
                    coalesce((SELECT id FROM account WHERE id = $8),
                             (SELECT account_id FROM identifier
                              WHERE kind = 'email' AND key = $9 AND (confirmed_at IS NOT NULL OR NOT $10))),
                    $8 IS NULL, $11
             WHERE NOT EXISTS (SELECT FROM same) ON CONFLICT DO NOTHING RETURNING id",
        request.id,
        request.id_if_edited,
        request.name,
        request.email.typed,
        request.message,
        request.priority,
        localization::language_code(request.locale),
        request.account_id,
        request.email.key,
        request.needs_confirmed_email,
 request.created_at.to_sqlx() as _,
    );
    Ok(insert.fetch_optional(executor).await?)
}

/// The newest first.
pub async fn find_by_account(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Vec<RequestRow>> {
    let select = sqlx::query_as!(
        RequestRow,
        "SELECT id, account_id, name, email, message, priority, answer, dismissed, delivery, sent_logged_out, created_at
             FROM support_request WHERE account_id = $1 ORDER BY created_at DESC",
        account_id
    );
    Ok(select.fetch_all(executor).await?)
}

pub async fn find_in_queue(executor: impl PgExecutor<'_>, queue: SupportQueue, page: &Page) -> Result<Vec<RequestRow>> {
    let is_closed = queue == SupportQueue::Closed;
    let select = sqlx::query_as!(
        RequestRow,
        "SELECT id, account_id, name, email, message, priority, answer, dismissed, delivery, sent_logged_out, created_at
             FROM support_request WHERE (answer IS NOT NULL OR dismissed) = $1
             ORDER BY CASE WHEN $1 THEN created_at END DESC, priority DESC, created_at OFFSET $2 LIMIT $3",
        is_closed,
        page.offset,
        page.limit(),
    );
    Ok(select.fetch_all(executor).await?)
}

pub async fn lock_request(executor: impl PgExecutor<'_>, request_id: Uuid) -> Result<Option<RequestToAnswer>> {
    let select = sqlx::query_as!(
        RequestToAnswer,
        "SELECT email, locale, answer FROM support_request WHERE id = $1 FOR UPDATE",
        request_id
    );
    Ok(select.fetch_optional(executor).await?)
}

pub async fn set_answer(
    executor: impl PgExecutor<'_>,
    request_id: Uuid,
    answer: &str,
    delivery: Delivery,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE support_request SET answer = $2, delivery = $3 WHERE id = $1",
        request_id,
        answer,
        delivery as i16
    );
    update.execute(executor).await?;
    Ok(())
}

/// False if there is no such request.
pub async fn mark_dismissed(executor: impl PgExecutor<'_>, request_id: Uuid) -> Result<bool> {
    let update = sqlx::query!("UPDATE support_request SET dismissed = true WHERE id = $1 RETURNING id", request_id);
    Ok(update.fetch_optional(executor).await?.is_some())
}
