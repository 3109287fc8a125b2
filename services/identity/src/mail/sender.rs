//! Hands the outbox's mail to the SMTP server, or saves it as files where there is none.

use std::error::Error;
use std::time::Duration;

use fallweise_proto::identity::internal::v1::Mail;
use fallweise_proto::identity::v1::Delivery;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::outbox::{Receiver, Undelivered};
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncFileTransport, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use sqlx::PgPool;
use url::Url;
use uuid::Uuid;

use super::{refusals, store};
use crate::config::MailConfig;

/// On a saved mail: the ids of the account and the support request that it is about. Erasure finds it by them.
pub const ABOUT_HEADER: &str = "X-Fallweise-About";
const SMTP_TIMEOUT: Duration = Duration::from_secs(15);

enum Transport {
    Smtp(AsyncSmtpTransport<Tokio1Executor>),
    Folder(AsyncFileTransport<Tokio1Executor>),
}

impl Transport {
    fn smtp(smtp_url: &str, public_url: &Url, from: &Mailbox) -> anyhow::Result<Self> {
        let mut server = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url)?.timeout(Some(SMTP_TIMEOUT));
        // Relays refuse the default greeting, `[127.0.0.1]`. The URL's path may name another.
        let names_greeting = !Url::parse(smtp_url)?.path().trim_matches('/').is_empty();
        if !names_greeting {
            let public_domain = public_url.domain().filter(|domain| domain.contains('.'));
            let greeting = public_domain.unwrap_or(from.email.domain());
            server = server.hello_name(ClientId::Domain(greeting.to_owned()));
        }
        Ok(Self::Smtp(server.build()))
    }
}

pub struct MailSender {
    from: Mailbox,
    transport: Transport,
    pool: PgPool,
    clock: Clock,
}

impl MailSender {
    pub fn new(config: &MailConfig, public_url: &Url, pool: PgPool, clock: Clock) -> anyhow::Result<Self> {
        let from: Mailbox = match &config.mail_from {
            Some(from) => from.clone(),
            None => {
                format!("Fallweise <fallweise@{}>", public_url.domain().unwrap_or("localhost")).parse::<Mailbox>()?
            }
        };
        let transport = match &config.smtp_url {
            Some(smtp_url) => Transport::smtp(smtp_url, public_url, &from)?,
            None => {
                std::fs::create_dir_all(&config.mail_dir)?;
                Transport::Folder(AsyncFileTransport::new(&config.mail_dir))
            }
        };
        Ok(Self { from, transport, pool, clock })
    }

    async fn send(&self, mail: &Mail) -> Result<(), Undelivered> {
        let message = self.compose(mail).map_err(|error| Undelivered::Refused(error.to_string()))?;
        match &self.transport {
            Transport::Smtp(server) => {
                server.send(message).await.map_err(|error| refusals::classify(&error))?;
            }
            Transport::Folder(folder) => {
                let name = folder.send(message).await.map_err(|error| Undelivered::ReceiverDown(error.to_string()))?;
                tracing::info!(file = format!("{name}.eml"), link = mail.link, "no mail server; saved a mail");
            }
        }
        Ok(())
    }

    fn compose(&self, mail: &Mail) -> Result<Message, Box<dyn Error>> {
        let mut message = Message::builder()
            .message_id(Some(format!("<{}@{}>", Uuid::new_v4(), self.from.email.domain())))
            .from(self.from.clone())
            .to(Mailbox::new(None, mail.to.parse()?))
            .subject(&mail.subject)
            .header(ContentType::TEXT_PLAIN);
        if !mail.reply_to.is_empty() {
            message = message.reply_to(Mailbox::new(None, mail.reply_to.parse()?));
        }
        if !mail.unsubscribe_url.is_empty() {
            let header = |name, value: String| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{}>", mail.unsubscribe_url)))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        let about = format!("{} {}", mail.account_id, mail.answered_request_id);
        let is_saved = matches!(self.transport, Transport::Folder(_));
        if is_saved && !about.trim().is_empty() {
            message = message.raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(ABOUT_HEADER), about));
        }
        Ok(message.body(mail.body.clone())?)
    }

    fn delivery_of(&self, outcome: &Result<(), Undelivered>) -> Delivery {
        match (outcome, &self.transport) {
            (Ok(()), Transport::Smtp(_)) => Delivery::Sent,
            (Ok(()), Transport::Folder(_)) => Delivery::NoMailServer,
            (Err(Undelivered::Refused(_)), _) => Delivery::Refused,
            (Err(_), _) => Delivery::Waiting,
        }
    }

    /// A failure here must not send the mail again, so it is only logged.
    async fn note_answer_delivery(&self, request_id: Uuid, delivery: Delivery) {
        if let Err(error) = store::set_answer_delivery(&self.pool, request_id, delivery).await {
            tracing::warn!(%error, "the delivery of an answer is not noted");
        }
    }
}

impl Receiver for MailSender {
    type Message = Mail;
    const DESTINATION: &'static str = "mail";
    // SMTP cannot take a batch whole or not at all, and a repeated batch would repeat mails.
    const BATCH_SIZE: i64 = 1;
    // A provider may block an account that retries too often.
    const MAX_PAUSE: Duration = Duration::from_secs(60);

    async fn deliver(&self, batch: Vec<Mail>) -> Result<(), Undelivered> {
        let now = self.clock.now().as_second();
        for mail in batch.into_iter().filter(|mail| mail.expires_at == 0 || now < mail.expires_at) {
            let outcome = self.send(&mail).await;
            let delivery = self.delivery_of(&outcome);
            if let Ok(request_id) = mail.answered_request_id.parse() {
                self.note_answer_delivery(request_id, delivery).await;
            }
            outcome?;
        }
        Ok(())
    }
}
