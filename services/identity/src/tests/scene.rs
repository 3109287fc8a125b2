//! An installation with a mail server and text messages, and what a visitor does there.

use std::net::TcpListener;
use std::sync::Arc;

use fallweise_proto::common::v1::{ErrorReason, Role};
use fallweise_proto::identity::internal::v1::{Entry, Mail, SignIn, Sms, entry};
use fallweise_proto::identity::v1::credentials::Identifier as Address;
use fallweise_proto::identity::v1::{Credentials, NewAccount, Proof};
use fallweise_runtime::access::Learner;
use fallweise_runtime::cache::Cache;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::objects::Objects;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::token::Verifier;
use fallweise_runtime::{Result, process, secret};
use jiff::SignedDuration;
use prost::Message;
use sqlx::PgPool;
use tempfile::TempDir;
use url::Url;

use crate::config::Settings;
use crate::credentials::{Identifier, Password};
use crate::features::Dependencies;
use crate::handlers::Handlers;
use crate::mail::{Channels, Mailer, Templates};
use crate::oidc::Providers;
use crate::passwords::Passwords;
use crate::sign_ins::Visitor;

pub const EMAIL: &str = "anna@example.org";
pub const PASSWORD: &str = "sieben flinke Otter";
pub const NETWORK: &str = "192.0.2.1";

pub struct Scene {
    pub handlers: Handlers,
    pub pool: PgPool,
    pub clock: Clock,
    verifier: Verifier,
    _objects_folder: TempDir,
}

impl Scene {
    pub fn new(pool: PgPool) -> Self {
        process::allow_tls_and_many_files();
        let closed_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let public_url: Url = "https://fallweise.example".parse().unwrap();
        let objects_folder = TempDir::new().unwrap();
        let clock = Clock::default();
        // Far from today, so that a query which read the database's time would fail its test.
        clock.set("2020-03-02T09:00:00Z".parse().unwrap());
        let settings = Settings {
            public_url: public_url.clone(),
            signing_key: format!("test:{}", secret::generate()).parse().unwrap(),
            sign_ups_per_hour: 300,
            captcha: false,
            operator_name: None,
            operator_address: None,
            operator_email: None,
        };
        let verifier = Verifier::new(vec![settings.signing_key.public_key()]);
        let templates = Arc::new(Templates::load(&public_url).unwrap());
        let dependencies = Dependencies {
            settings,
            pool: pool.clone(),
            clock: clock.clone(),
            cache: Cache::new(&format!("redis://{closed_port}")).unwrap(),
            objects: Objects::in_folder(objects_folder.path()).unwrap(),
            billing: Peer::new(format!("http://{closed_port}").parse().unwrap()),
            channels: Channels { sends_mail: true, sends_sms: true },
            mailer: Mailer { templates, mail_outbox: Default::default(), sms_outbox: Default::default() },
            passwords: Passwords::new(),
            providers: Arc::new(Providers::parse("[]", &public_url, reqwest::Client::new()).unwrap()),
        };
        Self { handlers: dependencies.handlers(), pool, clock, verifier, _objects_folder: objects_folder }
    }

    pub fn wait(&self, duration: SignedDuration) {
        self.clock.set(self.clock.now() + duration);
    }

    pub async fn sign_up(&self, address: Address) {
        let credentials = Credentials { identifier: Some(address), password: PASSWORD.to_owned() };
        let form = NewAccount { credentials: Some(credentials), ..NewAccount::default() };
        self.handlers.sign_in.sign_up.register(&form, &visitor(NETWORK)).await.unwrap();
    }

    pub async fn confirm(&self, proof: &Proof) -> Result<Entry> {
        self.handlers.sign_in.proof_login.confirm_sign_up(Some(proof), "", &visitor(NETWORK)).await
    }

    /// Signs up as [`EMAIL`], and opens the link in the mail.
    pub async fn new_account(&self) -> SignIn {
        self.sign_up(Address::Email(EMAIL.to_owned())).await;
        signed_in(self.confirm(&self.mailed_link().await).await)
    }

    pub async fn log_in(&self, address: &str, password: &str, network: &str) -> Result<Entry> {
        let address = Identifier::address(address)?;
        self.handlers.sign_in.password_login.log_in(&address, Password::parse(password)?, &visitor(network)).await
    }

    /// The learner whom a call with this sign-in's cookie comes from.
    pub async fn learner(&self, sign_in: &SignIn) -> Result<Learner> {
        let token = self.handlers.sign_in.sign_ins.access_token_for(&sign_in.secret).await?;
        let claims = self.verifier.verify(&token, self.clock.now()).unwrap();
        let learner = Learner::new(claims.learner_id.parse().unwrap(), Role::Learner);
        Ok(Learner { sign_in_id: claims.sign_in_id.parse().unwrap(), ..learner })
    }

    pub async fn mailed_link(&self) -> Proof {
        let mail: Mail = self.last_message("mail").await;
        let (_, token) = mail.link.split_once("token=").unwrap();
        Proof { token: token.to_owned(), ..Proof::default() }
    }

    pub async fn texted_code(&self, typed_number: &str) -> Proof {
        let sms: Sms = self.last_message("sms").await;
        let code = sms.text.chars().filter(char::is_ascii_digit).collect();
        Proof { address: typed_number.to_owned(), code, ..Proof::default() }
    }

    pub async fn last_message<M: Message + Default>(&self, destination: &str) -> M {
        let select = sqlx::query_scalar("SELECT payload FROM outbox WHERE destination = $1 ORDER BY id DESC LIMIT 1");
        let payload: Vec<u8> = select.bind(destination).fetch_one(&self.pool).await.unwrap();
        M::decode(payload.as_slice()).unwrap()
    }
}

pub fn visitor(network: &str) -> Visitor {
    let mut visitor = Visitor::of(&tonic::Request::new(()));
    visitor.network = network.to_owned();
    visitor
}

#[track_caller]
pub fn signed_in(outcome: Result<Entry>) -> SignIn {
    match outcome.unwrap().result {
        Some(entry::Result::SignIn(sign_in)) => sign_in,
        other => panic!("not signed in: {other:?}"),
    }
}

/// `None` if the call went through.
pub fn refusal<T>(outcome: Result<T>) -> Option<ErrorReason> {
    outcome.err().map(|failure| failure.reason)
}
