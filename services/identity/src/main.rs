//! The identity service: accounts, sign-ins, mail and support requests.

mod accounts;
mod admin;
mod authentication;
mod avatars;
mod captcha;
mod config;
mod credentials;
mod erasure;
mod links;
mod mail;
mod oidc;
mod passwords;
mod profile;
mod receipts;
mod service;
mod sign_ins;
mod strength;
mod support;
mod sweeper;
mod throttle;

use std::sync::Arc;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use fallweise_runtime::cache::Cache;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::database::{self, DatabaseConfig};
use fallweise_runtime::objects::Objects;
use fallweise_runtime::outbox::{self, Bell};
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{process, server};
use sqlx::PgPool;

use crate::config::{Config, Settings};
use crate::mail::{Letters, MailSender, SmsSender};
use crate::oidc::Providers;
use crate::passwords::Passwords;

const HTTP_TIMEOUT: Duration = Duration::from_secs(8);

pub struct Identity {
    settings: Settings,
    pool: PgPool,
    cache: Cache,
    objects: Objects,
    clock: Clock,
    passwords: Passwords,
    letters: Letters,
    providers: Providers,
    billing: Peer,
    /// Whether a mail server is configured. Only then must an address be confirmed.
    sends_mail: bool,
    mail_bell: Bell,
    /// Set where text messages can be sent.
    sms_bell: Option<Bell>,
}

#[derive(Parser)]
enum Tool {
    /// Makes an account an admin
    Grant(Who),
    /// Makes an admin a learner again
    Revoke(Who),
}

#[derive(Args)]
struct Who {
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
    if !std::env::args().nth(1).is_some_and(|name| Tool::has_subcommand(&name)) {
        return serve().await;
    }
    process::allow_tls_and_many_files();
    let (is_admin, Who { who, database, redis_url }) = match Tool::parse() {
        Tool::Grant(who) => (true, who),
        Tool::Revoke(who) => (false, who),
    };
    let sign_ins = admin::set_admin(&database.open(sqlx::migrate!()).await?, &who, is_admin).await?;
    if let Some(cache) = redis_url.as_deref().map(Cache::new).transpose()? {
        let cache = cache.connected().await;
        for hash in sign_ins {
            cache.drop_token(&hash).await;
        }
    }
    println!("{who} is {} admin.", if is_admin { "now an" } else { "no longer an" });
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
    let mail_sender = MailSender::new(&config.mail, &config.settings.public_url, pool.clone())?;

    let peer = |target| Peer::new(target).as_service(&config.service_secret);
    let billing = peer(config.billing_url);
    outbox::spawn(pool.clone(), erasure::InExercises(peer(config.exercises_url)));
    outbox::spawn(pool.clone(), erasure::InStatistics(peer(config.statistics_url)));
    outbox::spawn(pool.clone(), erasure::InBilling(billing.clone()));
    outbox::spawn(pool.clone(), erasure::InObjects(objects.clone()));
    outbox::spawn(pool.clone(), mail::erasure::SavedMail(config.mail.mail_dir));
    tokio::spawn(sweeper::run(pool.clone()));
    let sms = config.sms.sms_webhook_url.map(|url| SmsSender { http, url, secret: config.sms.sms_webhook_secret });
    let identity = Identity {
        letters: Letters::load(&config.settings.public_url)?,
        settings: config.settings,
        pool: pool.clone(),
        cache,
        objects,
        clock: Clock::default(),
        passwords: Passwords::new(),
        providers,
        billing,
        sends_mail: config.mail.smtp_url.is_some(),
        mail_bell: outbox::spawn(pool.clone(), mail_sender),
        sms_bell: sms.map(|sender| outbox::spawn(pool.clone(), sender)),
    };
    server::serve("identity", config.server, service::handlers(Arc::new(identity)), Some(pool)).await
}
