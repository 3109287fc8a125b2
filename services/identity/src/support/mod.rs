//! Messages from the contact page, and their answers.

mod store;

use std::time::Duration;

use fallweise_proto::billing::internal::v1::GetEntitlementsRequest;
use fallweise_proto::billing::internal::v1::entitlement_service_client::EntitlementServiceClient;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::Mail;
use fallweise_proto::identity::v1::{Delivery, SendSupportRequestRequest, SupportRequest};
use fallweise_runtime::clock::{self, Clock};
use fallweise_runtime::page::Page;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Result, input, outbox, secret};
use sqlx::PgPool;
use uuid::Uuid;

pub use self::store::SupportQueue;
use self::store::{NewRequest, RequestRow};
use crate::captcha::Captcha;
use crate::credentials::{self, Identifier};
use crate::localization;
use crate::mail::{Channels, MailSender, Mailer, OPERATOR_SUBJECT};
use crate::throttle::{Limit, Throttle};

const MAX_MESSAGE_CHARACTERS: usize = 5_000;
const BILLING_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Support {
    pub pool: PgPool,
    pub clock: Clock,
    pub billing: Peer,
    pub captcha: Captcha,
    pub channels: Channels,
    pub mailer: Mailer,
    pub throttle: Throttle,
    pub operator_email: Option<lettre::Address>,
}

impl Support {
    pub async fn receive(
        &self,
        form: &SendSupportRequestRequest,
        account_id: Option<Uuid>,
        network: &str,
    ) -> Result<()> {
        let id = input::uuid("id", &form.id)?;
        let name = credentials::parse_name("name", &form.name)?;
        let email = Identifier::email(&form.email)?;
        let message = input::required("message", &form.message, MAX_MESSAGE_CHARACTERS)?;
        self.captcha.check(&form.captcha, &form.id).await?;
        self.throttle.spend(&Limit::support_requests(network)).await?;
        let priority = self.has_priority(account_id).await;
        let request = NewRequest {
            id,
            id_if_edited: id_of_edited_request(id, [&name, &email.typed, message]),
            name: &name,
            email: &email,
            message,
            priority,
            locale: form.locale(),
            account_id,
            // Without a mail server no address is ever confirmed, and whoever signed up with it has it.
            needs_confirmed_email: self.channels.sends_mail,
            created_at: self.clock.now(),
        };
        self.store_and_forward(&request).await
    }

    /// The operator gets a copy of a new request, and none of a repeated one.
    async fn store_and_forward(&self, request: &NewRequest<'_>) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let stored_id = store::insert_request(&mut *transaction, request).await?;
        if let Some(stored_id) = stored_id
            && let Some(operator) = &self.operator_email
        {
            let mail = copy_for_operator(operator, stored_id, request);
            outbox::enqueue::<MailSender>(&mut *transaction, &mail).await?;
        }
        transaction.commit().await?;
        self.mailer.notify();
        Ok(())
    }

    /// While billing is down, a signed-in learner gets the benefit of the doubt.
    async fn has_priority(&self, account_id: Option<Uuid>) -> bool {
        let Some(account_id) = account_id else { return false };
        let mut billing = EntitlementServiceClient::new(self.billing.clone());
        let request = GetEntitlementsRequest { learner_id: account_id.to_string() };
        let outcome = tokio::time::timeout(BILLING_TIMEOUT, billing.get_entitlements(request)).await;
        let Ok(Ok(reply)) = outcome else { return true };
        reply.into_inner().entitlements.is_none_or(|entitlements| entitlements.priority_support)
    }

    pub async fn requests_of(&self, account_id: Uuid) -> Result<Vec<SupportRequest>> {
        let rows = store::find_by_account(&self.pool, account_id).await?;
        Ok(rows.into_iter().map(support_request_of).collect())
    }

    pub async fn requests_in(&self, queue: SupportQueue, page: &Page) -> Result<Vec<SupportRequest>> {
        let rows = store::find_in_queue(&self.pool, queue, page).await?;
        Ok(rows.into_iter().map(support_request_of).collect())
    }

    /// A request that was dismissed can still be answered.
    pub async fn answer(&self, request_id: Uuid, answer: &str) -> Result<()> {
        let answer = input::required("answer", answer, MAX_MESSAGE_CHARACTERS)?;
        let mut transaction = self.pool.begin().await?;
        let request = store::lock_request(&mut *transaction, request_id).await?.ok_or(ErrorReason::NotFound)?;
        if let Some(earlier_answer) = request.answer {
            let is_retry = earlier_answer == answer;
            return if is_retry { Ok(()) } else { Err(ErrorReason::AlreadyClosed.into()) };
        }
        let delivery = if self.channels.sends_mail { Delivery::Waiting } else { Delivery::NoMailServer };
        store::set_answer(&mut *transaction, request_id, answer, delivery).await?;
        let mail = Mail {
            reply_to: self.operator_email.as_ref().map(ToString::to_string).unwrap_or_default(),
            answered_request_id: request_id.to_string(),
            ..self.mailer.templates.support_answer(&request.email, answer, localization::locale_of(&request.locale))
        };
        outbox::enqueue::<MailSender>(&mut *transaction, &mail).await?;
        transaction.commit().await?;
        self.mailer.notify();
        Ok(())
    }

    pub async fn dismiss(&self, request_id: Uuid) -> Result<()> {
        let request_exists = store::mark_dismissed(&self.pool, request_id).await?;
        if request_exists { Ok(()) } else { Err(ErrorReason::NotFound.into()) }
    }
}

/// For a request that was edited after its reply was lost. The first may have been read by then, so both are kept.
fn id_of_edited_request(id: Uuid, content: [&str; 3]) -> Uuid {
    let hash = secret::hash(&format!("{id} {content:?}"));
    Uuid::from_bytes(std::array::from_fn(|index| hash[index]))
}

fn copy_for_operator(operator: &lettre::Address, stored_id: Uuid, request: &NewRequest<'_>) -> Mail {
    Mail {
        to: operator.to_string(),
        subject: format!("{OPERATOR_SUBJECT} {stored_id}"),
        body: format!("{} <{}>\n\n{}\n", request.name, request.email.typed, request.message),
        reply_to: request.email.typed.clone(),
        ..Mail::default()
    }
}

fn support_request_of(row: RequestRow) -> SupportRequest {
    SupportRequest {
        id: row.id.to_string(),
        name: row.name,
        email: row.email,
        message: row.message,
        priority: row.priority,
        create_time: clock::to_proto(row.created_at.to_jiff()),
        closed: row.dismissed || row.answer.is_some(),
        answer: row.answer.unwrap_or_default(),
        delivery: row.delivery.into(),
        sent_logged_out: row.sent_logged_out,
        has_account: row.account_id.is_some(),
    }
}
