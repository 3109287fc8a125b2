//! Puts mails and text messages into the outbox.

use std::sync::Arc;

use fallweise_proto::common::v1::Locale;
use fallweise_runtime::Result;
use fallweise_runtime::outbox::{self, Outbox};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::sender::MailSender;
use super::templates::{Template, Templates, about_account};

#[derive(Clone)]
pub struct Mailer {
    pub templates: Arc<Templates>,
    pub mail_outbox: Outbox,
    pub sms_outbox: Outbox,
}

impl Mailer {
    /// A mail that tells of something that happened to an account. It holds no secret.
    pub async fn enqueue_notice(
        &self,
        executor: impl PgExecutor<'_>,
        account_id: Uuid,
        template: Template,
        to: &str,
        locale: Locale,
    ) -> Result<()> {
        let mail = about_account(account_id, self.templates.notice(template, to, locale));
        Ok(outbox::enqueue::<MailSender>(executor, &mail).await?)
    }

    /// Call it after the commit, so that what was enqueued leaves at once.
    pub fn notify(&self) {
        self.mail_outbox.notify();
        self.sms_outbox.notify();
    }
}
