//! Messages from the contact page, and their answers.

use std::time::Duration;

use fallweise_proto::billing::internal::v1::GetEntitlementsRequest;
use fallweise_proto::billing::internal::v1::entitlement_service_client::EntitlementServiceClient;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Mail;
use fallweise_proto::identity::v1::{Delivery, SendSupportRequestRequest, SupportRequest};
use fallweise_runtime::page::Page;
use fallweise_runtime::{Result, clock, input, outbox, secret};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use crate::credentials::{self, Identifier};
use crate::mail::{Letter, MailSender};
use crate::throttle::Limit;
use crate::{Identity, accounts};

/// What the operator's copy of a request is headed, before its id.
pub const OPERATOR_SUBJECT: &str = "Fallweise support request";
const MAX_MESSAGE: usize = 5_000;
const BILLING_PATIENCE: Duration = Duration::from_secs(1);

impl Identity {
    pub async fn store_support_request(
        &self,
        form: &SendSupportRequestRequest,
        account_id: Option<Uuid>,
        network: &str,
    ) -> Result<()> {
        let id = input::uuid("id", &form.id)?;
        let name = credentials::name("name", &form.name)?;
        let email = Identifier::email(&form.email)?;
        let message = input::required("message", &form.message, MAX_MESSAGE)?;
        self.check_captcha(&form.captcha, &form.id).await?;
        Limit::support_requests(network).spend(&self.pool).await?;
        let priority = self.has_priority(account_id).await;

        let mut transaction = self.pool.begin().await?;
        // Without a mail server no address is ever confirmed, and whoever signed up with it has it.
        let stored = sqlx::query_scalar!(
            "WITH same AS (SELECT FROM support_request WHERE id IN ($1, $2) AND (name, email, message) = ($3, $4, $5))
             INSERT INTO support_request (id, name, email, message, priority, locale, account_id, sent_logged_out)
             SELECT CASE WHEN EXISTS (SELECT FROM support_request WHERE id = $1) THEN $2 ELSE $1 END, $3, $4, $5, $6, $7,
                    coalesce((SELECT id FROM account WHERE id = $8),
                             (SELECT account_id FROM identifier
                              WHERE kind = 'email' AND key = $9 AND (confirmed_at IS NOT NULL OR NOT $10))),
                    $8 IS NULL
             WHERE NOT EXISTS (SELECT FROM same) ON CONFLICT DO NOTHING RETURNING id",
            id,
            id_of_edition(id, [&name, &email.typed, message]),
            name,
            email.typed,
            message,
            priority,
            accounts::language(form.locale()),
            account_id,
            email.key,
            self.sends_mail,
        );
        let new_id = stored.fetch_optional(&mut *transaction).await?;
        if let Some((operator, id)) = self.settings.operator_email.as_ref().zip(new_id) {
            let mail = Mail {
                to: operator.to_string(),
                subject: format!("{OPERATOR_SUBJECT} {id}"),
                body: format!("{name} <{}>\n\n{message}\n", email.typed),
                reply_to: email.typed,
                ..Mail::default()
            };
            outbox::enqueue::<MailSender>(&mut *transaction, &mail).await?;
        }
        transaction.commit().await?;
        self.mail_bell.ring();
        Ok(())
    }

    /// While billing is down, a signed-in learner gets the benefit of the doubt.
    async fn has_priority(&self, account_id: Option<Uuid>) -> bool {
        let Some(id) = account_id else { return false };
        let mut billing = EntitlementServiceClient::new(self.billing.clone());
        let reply = tokio::time::timeout(
            BILLING_PATIENCE,
            billing.get_entitlements(GetEntitlementsRequest { learner_id: id.to_string() }),
        )
        .await;
        reply
            .ok()
            .and_then(|reply| reply.ok()?.into_inner().entitlements)
            .is_none_or(|entitlements| entitlements.priority_support)
    }

    pub async fn own_support_requests(&self, account_id: Uuid) -> Result<Vec<SupportRequest>> {
        let rows = sqlx::query_as!(
            Row,
            "SELECT id, account_id, name, email, message, priority, answer, dismissed, delivery, sent_logged_out, created_at
             FROM support_request WHERE account_id = $1 ORDER BY created_at DESC",
            account_id
        );
        Ok(rows.fetch_all(&self.pool).await?.into_iter().map(Row::into_message).collect())
    }

    pub async fn support_queue(&self, closed: bool, page: &Page) -> Result<Vec<SupportRequest>> {
        let rows = sqlx::query_as!(
            Row,
            "SELECT id, account_id, name, email, message, priority, answer, dismissed, delivery, sent_logged_out, created_at
             FROM support_request WHERE (answer IS NOT NULL OR dismissed) = $1
             ORDER BY CASE WHEN $1 THEN created_at END DESC, priority DESC, created_at OFFSET $2 LIMIT $3",
            closed,
            page.offset,
            page.limit(),
        );
        Ok(rows.fetch_all(&self.pool).await?.into_iter().map(Row::into_message).collect())
    }

    /// One that was dismissed can still be answered.
    pub async fn answer(&self, id: Uuid, answer: &str) -> Result<()> {
        let answer = input::required("answer", answer, MAX_MESSAGE)?;
        let mut transaction = self.pool.begin().await?;
        let request = sqlx::query!("SELECT email, locale, answer FROM support_request WHERE id = $1 FOR UPDATE", id);
        let request = request.fetch_optional(&mut *transaction).await?.ok_or(ErrorReason::NotFound)?;
        if let Some(given) = request.answer {
            return if given == answer { Ok(()) } else { Err(ErrorReason::AlreadyClosed.into()) };
        }
        let delivery = if self.sends_mail { Delivery::Waiting } else { Delivery::NoMailServer };
        sqlx::query!(
            "UPDATE support_request SET answer = $2, delivery = $3 WHERE id = $1",
            id,
            answer,
            delivery as i16
        )
        .execute(&mut *transaction)
        .await?;
        let mail = Mail {
            reply_to: self.settings.operator_email.as_ref().map(ToString::to_string).unwrap_or_default(),
            answered_request_id: id.to_string(),
            ..self.letters.write(Letter::Answer, &request.email, None, answer, accounts::locale(&request.locale))
        };
        outbox::enqueue::<MailSender>(&mut *transaction, &mail).await?;
        transaction.commit().await?;
        self.mail_bell.ring();
        Ok(())
    }

    pub async fn dismiss(&self, id: Uuid) -> Result<()> {
        let update = sqlx::query!("UPDATE support_request SET dismissed = true WHERE id = $1 RETURNING id", id);
        update.fetch_optional(&self.pool).await?.map(drop).ok_or(ErrorReason::NotFound.into())
    }
}

struct Row {
    id: Uuid,
    account_id: Option<Uuid>,
    name: String,
    email: String,
    message: String,
    priority: bool,
    answer: Option<String>,
    dismissed: bool,
    sent_logged_out: bool,
    delivery: i16,
    created_at: jiff_sqlx::Timestamp,
}

impl Row {
    fn into_message(self) -> SupportRequest {
        SupportRequest {
            id: self.id.to_string(),
            name: self.name,
            email: self.email,
            message: self.message,
            priority: self.priority,
            create_time: clock::wire(self.created_at.to_jiff()),
            closed: self.dismissed || self.answer.is_some(),
            answer: self.answer.unwrap_or_default(),
            delivery: self.delivery.into(),
            sent_logged_out: self.sent_logged_out,
            has_account: self.account_id.is_some(),
        }
    }
}

/// For a request that was edited after its reply was lost. The first may have been read by then, so both are kept.
fn id_of_edition(id: Uuid, content: [&str; 3]) -> Uuid {
    let hash = secret::hash(&format!("{id} {content:?}"));
    Uuid::from_bytes(std::array::from_fn(|index| hash[index]))
}

/// Gives an account the requests that were sent from an address before it proved that address.
pub async fn adopt_requests(connection: &mut PgConnection, account_id: Uuid, address: &Identifier) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE support_request SET account_id = $1 WHERE account_id IS NULL AND (lower(email) = $2 OR email = $3)",
        account_id,
        address.key,
        address.typed
    );
    Ok(update.execute(connection).await.map(drop)?)
}

/// A failure here must not send the mail again, so it is only logged.
pub async fn note_delivery(pool: &PgPool, id: Uuid, delivery: Delivery) {
    let update = sqlx::query!("UPDATE support_request SET delivery = $2 WHERE id = $1", id, delivery as i16);
    if let Err(error) = update.execute(pool).await {
        tracing::warn!(%error, "the delivery of an answer is not noted");
    }
}
