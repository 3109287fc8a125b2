//! Logging in with a second factor.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1::{Entry, entry};
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::Result;
use jiff::SignedDuration;
use sqlx::PgPool;
use totp_rs::{Builder, Secret, Totp};

use super::scene::{EMAIL, NETWORK, PASSWORD, Scene, refusal, visitor};

const TIME_STEP: SignedDuration = SignedDuration::from_secs(30);

/// An account whose second factor was switched on just now.
struct Protected {
    scene: Scene,
    app: Totp,
    recovery_codes: Vec<String>,
}

impl Protected {
    async fn new(pool: PgPool) -> Self {
        let scene = Scene::new(pool);
        let learner = scene.learner(&scene.new_account().await).await.unwrap();
        let offer = scene.handlers.security.second_factor.offer_totp_secret(&learner, PASSWORD).await.unwrap();
        let app = Builder::new().with_secret(Secret::try_from_base32(&offer.secret).unwrap()).build().unwrap();
        let mut account = Self { scene, app, recovery_codes: Vec::new() };
        let setup = &account.scene.handlers.security.second_factor;
        account.recovery_codes = setup.enable_totp(&learner, &account.current_code()).await.unwrap();
        account
    }

    fn current_code(&self) -> String {
        self.app.generate(self.scene.clock.now().as_second().unsigned_abs()).to_string()
    }

    /// The token of the login that then waits.
    async fn give_password(&self) -> String {
        match self.scene.log_in(EMAIL, PASSWORD, NETWORK).await.unwrap().result {
            Some(entry::Result::SecondFactorToken(token)) => token,
            other => panic!("no second factor was asked for: {other:?}"),
        }
    }

    async fn give_code(&self, token: &str, code: &str) -> Result<Entry> {
        let proof = Proof { token: token.to_owned(), code: code.to_owned(), ..Proof::default() };
        self.scene.handlers.sign_in.second_factor_login.log_in(&proof, &visitor(NETWORK)).await
    }

    async fn log_in(&self, code: &str) -> Result<Entry> {
        self.give_code(&self.give_password().await, code).await
    }
}

#[sqlx::test]
async fn each_code_of_the_app_works_once(pool: PgPool) {
    let account = Protected::new(pool).await;
    assert_eq!(refusal(account.log_in(&account.current_code()).await), Some(ErrorReason::CodeWrong));
    account.scene.wait(TIME_STEP);
    assert_eq!(refusal(account.log_in(&account.current_code()).await), None);
    assert_eq!(refusal(account.log_in(&account.current_code()).await), Some(ErrorReason::CodeWrong));
}

#[sqlx::test]
async fn each_recovery_code_works_once_however_it_is_typed(pool: PgPool) {
    let account = Protected::new(pool).await;
    let code = &account.recovery_codes[0];
    assert_eq!(refusal(account.log_in(&code.to_uppercase().replace('-', " ")).await), None);
    assert_eq!(refusal(account.log_in(code).await), Some(ErrorReason::CodeWrong));
}

#[sqlx::test]
async fn a_login_waits_ten_minutes_for_its_code(pool: PgPool) {
    let account = Protected::new(pool).await;
    let token = account.give_password().await;
    account.scene.wait(SignedDuration::from_mins(10));
    let failure = account.give_code(&token, &account.current_code()).await.unwrap_err();
    assert_eq!(failure.reasons, ["LOGIN_EXPIRED"]);
}
