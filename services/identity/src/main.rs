//! The identity service: accounts, sign-ins, mail and support requests.

mod accounts;
mod admin;
mod authentication;
mod avatars;
mod captcha;
mod config;
mod credentials;
mod erasure;
mod features;
mod handlers;
mod links;
mod localization;
mod mail;
mod maintenance;
mod oidc;
mod passwords;
mod phone;
mod profile;
mod receipts;
mod reminders;
mod sign_ins;
mod strength;
mod support;
mod sweeper;
#[cfg(test)]
mod tests;
mod throttle;
mod timing;

use std::sync::Arc;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use fallweise_proto::common::v1::Role;
use fallweise_runtime::cache::Cache;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::database::{self, DatabaseConfig};
use fallweise_runtime::objects::Objects;
use fallweise_runtime::outbox;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{process, server};

use crate::config::Config;
use crate::erasure::{AvatarEraser, BillingEraser, ExercisesEraser, StatisticsEraser};
use crate::features::Dependencies;
use crate::mail::erasure::SavedMailEraser;
use crate::mail::{Channels, MailSender, Mailer, SmsSender, Templates};
use crate::oidc::Providers;
use crate::passwords::Passwords;
use crate::reminders::ReminderSender;

const HTTP_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Parser)]
enum AdminCommand {
    /// Makes an account an admin
    Grant(AccountArgs),
    /// Makes an admin a learner again
    Revoke(AccountArgs),
}

#[derive(Args)]
struct AccountArgs {
    /// A confirmed email address or phone number, or an account's id
    who: String,
    #[command(flatten)]
    database: DatabaseConfig,
    /// With it, the change holds at once, and otherwise within a minute
    #[arg(long, env = "FALLWEISE_REDIS_URL", hide_env_values = true)]
    redis_url: Option<String>,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let is_admin_command = std::env::args().nth(1).is_some_and(|name| AdminCommand::has_subcommand(&name));
    if !is_admin_command {
        return serve().await;
    }
    process::allow_tls_and_many_files();
    match AdminCommand::parse() {
        AdminCommand::Grant(account) => change_role(account, Role::Admin).await,
        AdminCommand::Revoke(account) => change_role(account, Role::Learner).await,
    }
}

async fn change_role(account: AccountArgs, role: Role) -> anyhow::Result<()> {
    let AccountArgs { who, database, redis_url } = account;
    let pool = database.open(sqlx::migrate!()).await?;
    let stale_tokens = admin::set_role(&pool, &who, role).await?;
    if let Some(redis_url) = redis_url {
        let cache = Cache::new(&redis_url)?.connected().await;
        for secret_hash in stale_tokens {
            cache.drop_token(&secret_hash).await;
        }
    }
    println!("{who} is {} admin.", if role == Role::Admin { "now an" } else { "no longer an" });
    Ok(())
}

async fn serve() -> anyhow::Result<()> {
    process::prepare("identity").await?;
    database::migrate_if_asked(sqlx::migrate!()).await?;
    let config = Config::parse();
    config.check()?;
    let http = reqwest::Client::builder().timeout(HTTP_TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
    let cache = Cache::new(&config.redis_url)?;
    let providers = Providers::parse(&config.oidc_providers, &config.settings.public_url, http.clone())?;
    let objects = Objects::open(&config.objects.object_store_url)?;
    let pool = config.database.open(sqlx::migrate!()).await?;
    let clock = Clock::default();
    let mail_sender = MailSender::new(&config.mail, &config.settings.public_url, pool.clone(), clock.clone())?;

    let peer = |target| Peer::new(target).as_service(&config.service_secret);
    let billing = peer(config.billing_url);
    let statistics = peer(config.statistics_url);
    outbox::spawn(pool.clone(), ExercisesEraser { peer: peer(config.exercises_url) });
    outbox::spawn(pool.clone(), StatisticsEraser { peer: statistics.clone() });
    outbox::spawn(pool.clone(), BillingEraser { peer: billing.clone() });
    outbox::spawn(pool.clone(), AvatarEraser { objects: objects.clone() });
    outbox::spawn(pool.clone(), SavedMailEraser { folder: config.mail.mail_dir });
    tokio::spawn(sweeper::run(pool.clone(), clock.clone()));

    let sms_sender =
        config.sms.sms_webhook_url.map(|url| SmsSender { http, url, secret: config.sms.sms_webhook_secret });
    let channels = Channels { sends_mail: config.mail.smtp_url.is_some(), sends_sms: sms_sender.is_some() };
    let mailer = Mailer {
        templates: Arc::new(Templates::load(&config.settings.public_url)?),
        mail_outbox: outbox::spawn(pool.clone(), mail_sender),
        sms_outbox: sms_sender.map(|sender| outbox::spawn(pool.clone(), sender)).unwrap_or_default(),
    };
    if channels.sends_mail {
        tokio::spawn(
            ReminderSender { pool: pool.clone(), clock: clock.clone(), mailer: mailer.clone(), statistics }.run(),
        );
    }
    let dependencies = Dependencies {
        settings: config.settings,
        pool: pool.clone(),
        clock,
        cache,
        objects,
        billing,
        channels,
        mailer,
        passwords: Passwords::new(),
        providers: Arc::new(providers),
    };
    server::serve("identity", config.server, dependencies.handlers().into_routes(), Some(pool)).await
}
