//! The service's settings, from flags and the environment.

use std::path::PathBuf;

use clap::{Args, Parser};
use fallweise_proto::identity::v1::Operator;
use fallweise_runtime::database::DatabaseConfig;
use fallweise_runtime::objects::ObjectsConfig;
use fallweise_runtime::peer::Target;
use fallweise_runtime::production;
use fallweise_runtime::server::ServerConfig;
use fallweise_runtime::token::TokenSigner;
use lettre::message::Mailbox;
use tonic::codegen::http::HeaderValue;
use url::Url;

#[derive(Parser)]
pub struct Config {
    #[command(flatten)]
    pub server: ServerConfig,
    #[command(flatten)]
    pub database: DatabaseConfig,
    #[arg(long, env = "FALLWEISE_REDIS_URL", hide_env_values = true)]
    pub redis_url: String,
    #[command(flatten)]
    pub mail: MailConfig,
    #[command(flatten)]
    pub settings: Settings,
    #[command(flatten)]
    pub objects: ObjectsConfig,
    #[command(flatten)]
    pub sms: SmsConfig,
    /// A JSON list of {"id", "name", "issuer", "client_id", "client_secret", "domains"}
    #[arg(long, env = "FALLWEISE_OIDC_PROVIDERS", hide_env_values = true, default_value = "[]")]
    pub oidc_providers: String,
    #[arg(long, env = "FALLWEISE_SERVICE_SECRET", hide_env_values = true)]
    pub service_secret: HeaderValue,
    #[arg(long, env = "FALLWEISE_EXERCISES_URL")]
    pub exercises_url: Target,
    #[arg(long, env = "FALLWEISE_STATISTICS_URL")]
    pub statistics_url: Target,
    #[arg(long, env = "FALLWEISE_BILLING_URL")]
    pub billing_url: Target,
}

impl Config {
    /// In production, refuses settings that are unsafe there.
    pub fn check(&self) -> anyhow::Result<()> {
        let is_mail_encrypted = self.mail.smtp_url.as_deref().is_some_and(is_encrypted_smtp);
        production::require(is_mail_encrypted, "FALLWEISE_SMTP_URL must be set, with smtps:// or tls=required")?;
        production::require_long(self.service_secret.as_bytes(), "FALLWEISE_SERVICE_SECRET")?;
        if let Some(webhook_url) = &self.sms.sms_webhook_url {
            production::require_https(webhook_url, "FALLWEISE_SMS_WEBHOOK_URL")?;
        }
        production::require_https(&self.settings.public_url, "FALLWEISE_PUBLIC_URL")
    }
}

fn is_encrypted_smtp(url: &str) -> bool {
    let Ok(url) = Url::parse(url) else { return false };
    let requires_starttls =
        url.query_pairs().find(|(name, _)| name == "tls").is_some_and(|(_, mode)| mode == "required");
    url.scheme() == "smtps" || requires_starttls
}

#[derive(Args)]
pub struct SmsConfig {
    /// Gets a POST of {"to", "text"} for each text message
    #[arg(long, env = "FALLWEISE_SMS_WEBHOOK_URL", hide_env_values = true)]
    pub sms_webhook_url: Option<Url>,
    /// Sent to it as a bearer token
    #[arg(long, env = "FALLWEISE_SMS_WEBHOOK_SECRET", hide_env_values = true, default_value = "")]
    pub sms_webhook_secret: String,
}

#[derive(Args)]
pub struct MailConfig {
    /// `smtps://user:password@host`, or `smtp://…?tls=required` for STARTTLS
    #[arg(long, env = "FALLWEISE_SMTP_URL", hide_env_values = true)]
    pub smtp_url: Option<String>,
    /// Where mail is saved when there is no mail server
    #[arg(long, env = "FALLWEISE_MAIL_DIR", default_value = "mail")]
    pub mail_dir: PathBuf,
    /// The sender [default: fallweise@ and the public URL's domain]
    #[arg(long, env = "FALLWEISE_MAIL_FROM")]
    pub mail_from: Option<Mailbox>,
}

#[derive(Args)]
pub struct Settings {
    /// The address that links in mails begin with
    #[arg(long, env = "FALLWEISE_PUBLIC_URL")]
    pub public_url: Url,
    /// The key that signs access tokens, as `id:seed`
    #[arg(long, env = "FALLWEISE_SIGNING_KEY", hide_env_values = true)]
    pub signing_key: TokenSigner,
    /// Sign-ups and requests for mail from one network address
    #[arg(long, env = "FALLWEISE_SIGN_UPS_PER_HOUR", default_value_t = 300)]
    pub sign_ups_per_hour: i32,
    /// Asks for an ALTCHA on sign-up and contact
    #[arg(long, env = "FALLWEISE_CAPTCHA")]
    pub captcha: bool,
    #[arg(long, env = "FALLWEISE_OPERATOR_NAME")]
    pub operator_name: Option<String>,
    #[arg(long, env = "FALLWEISE_OPERATOR_ADDRESS")]
    pub operator_address: Option<String>,
    /// Shown on the legal pages; support requests are mailed to it
    #[arg(long, env = "FALLWEISE_OPERATOR_EMAIL")]
    pub operator_email: Option<lettre::Address>,
}

impl Settings {
    /// Who runs this installation, as the legal pages name them.
    pub fn operator(&self) -> Operator {
        Operator {
            name: self.operator_name.clone().unwrap_or_default(),
            address: self.operator_address.clone().unwrap_or_default(),
            email: self.operator_email.as_ref().map(ToString::to_string).unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_scheme_or_the_tls_parameter_makes_smtp_encrypted() {
        assert!(is_encrypted_smtp("smtps://user:secret@mail.example.org"));
        assert!(is_encrypted_smtp("smtp://mail.example.org:587?tls=required"));
        assert!(!is_encrypted_smtp("smtp://mail.example.org?tls=opportunistic"));
        assert!(!is_encrypted_smtp("smtp://user:tls=required@mail.example.org"));
    }
}
