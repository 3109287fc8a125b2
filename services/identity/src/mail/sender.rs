use std::error::Error;
use std::time::Duration;

use fallweise_proto::identity::internal::v1::Mail;
use fallweise_proto::identity::v1::Delivery;
use fallweise_runtime::outbox::{Receiver, Undelivered};
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncFileTransport, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use sqlx::PgPool;
use url::Url;
use uuid::Uuid;

use super::erasure::SUBJECT_HEADER;
use super::refusals;
use crate::config::MailConfig;
use crate::support;

const SMTP_TIMEOUT: Duration = Duration::from_secs(15);

enum Transport {
    Smtp(AsyncSmtpTransport<Tokio1Executor>),
    Folder(AsyncFileTransport<Tokio1Executor>),
}

/// Hands the outbox's mail to the SMTP server, or saves it where there is none.
pub struct MailSender {
    from: Mailbox,
    transport: Transport,
    pool: PgPool,
}

impl MailSender {
    pub fn new(config: &MailConfig, public_url: &Url, pool: PgPool) -> anyhow::Result<Self> {
        let own_domain = || format!("Fallweise <fallweise@{}>", public_url.domain().unwrap_or("localhost")).parse();
        let from: Mailbox = config.mail_from.clone().map_or_else(own_domain, Ok)?;
        let transport = match &config.smtp_url {
            Some(url) => {
                let mut server = AsyncSmtpTransport::<Tokio1Executor>::from_url(url)?.timeout(Some(SMTP_TIMEOUT));
                // Relays refuse the default greeting, `[127.0.0.1]`. The URL's path may name another.
                if Url::parse(url)?.path().trim_matches('/').is_empty() {
                    let host = public_url.domain().filter(|host| host.contains('.')).unwrap_or(from.email.domain());
                    server = server.hello_name(ClientId::Domain(host.to_owned()));
                }
                Transport::Smtp(server.build())
            }
            None => {
                std::fs::create_dir_all(&config.mail_dir)?;
                Transport::Folder(AsyncFileTransport::new(&config.mail_dir))
            }
        };
        Ok(Self { from, transport, pool })
    }

    async fn send(&self, mail: &Mail) -> Result<(), Undelivered> {
        let message = self.compose(mail).map_err(|error| Undelivered::Refused(error.to_string()))?;
        match &self.transport {
            Transport::Smtp(server) => drop(server.send(message).await.map_err(|error| refusals::classify(&error))?),
            Transport::Folder(folder) => {
                let name = folder.send(message).await.map_err(|error| Undelivered::Later(error.to_string()))?;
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
        let subject_ids = format!("{} {}", mail.account_id, mail.answered_request_id);
        if matches!(self.transport, Transport::Folder(_)) && !subject_ids.trim().is_empty() {
            message = message.raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(SUBJECT_HEADER), subject_ids));
        }
        Ok(message.body(mail.body.clone())?)
    }
}

impl Receiver for MailSender {
    type Message = Mail;
    const DESTINATION: &'static str = "mail";
    // SMTP cannot take a batch whole or not at all, and a repeated batch would repeat mails.
    const BATCH_SIZE: i64 = 1;
    // A provider may block an account that keeps knocking.
    const MAX_PAUSE: Duration = Duration::from_secs(60);

    async fn deliver(&self, batch: Vec<Mail>) -> Result<(), Undelivered> {
        for mail in batch {
            let outcome = self.send(&mail).await;
            let delivery = match (&outcome, &self.transport) {
                (Ok(()), Transport::Smtp(_)) => Delivery::Sent,
                (Ok(()), Transport::Folder(_)) => Delivery::NoMailServer,
                (Err(Undelivered::Refused(_)), _) => Delivery::Refused,
                (Err(_), _) => Delivery::Waiting,
            };
            if let Ok(request_id) = mail.answered_request_id.parse() {
                support::note_delivery(&self.pool, request_id, delivery).await;
            }
            outcome?;
        }
        Ok(())
    }
}
