//! Logins, logouts and recovery, across the BFF and identity.

use fallweise_runtime::access::ADDRESS_HEADER;
use futures_util::future::join_all;
use serde_json::json;

use crate::deployment::{Caller, PASSWORD, Reply, new_email, reason};
use crate::mailbox::Mailbox;

async fn log_in_from(address: &str, email: &str, password: &str) -> Reply {
    let bff = Caller::default().with_credential_of("bff").with(ADDRESS_HEADER, address);
    bff.call("SignInService/LogIn", json!({ "credentials": { "email": email, "password": password } })).await
}

#[tokio::test]
async fn a_logout_holds_from_the_next_request() {
    let learner = Caller::new_learner().await;
    let copied_cookie = learner.another_tab();
    copied_cookie.call("PlanService/GetPlan", json!({})).await.unwrap();
    learner.call("SessionService/LogOut", json!({})).await.unwrap();
    assert_eq!(reason(copied_cookie.call("PlanService/GetPlan", json!({})).await), "SESSION_MISSING");
}

#[tokio::test]
async fn guessing_is_stopped_without_locking_the_learner_out() {
    let email = new_email();
    Caller::sign_up(&email).await;
    let guesses = join_all((0..25).map(|_| log_in_from("127.0.7.1", &email, "a wrong password"))).await;
    assert_eq!(guesses.into_iter().map(reason).filter(|reason| reason == "CREDENTIALS_WRONG").count(), 10);
    assert_eq!(reason(log_in_from("127.0.7.1", &email, PASSWORD).await), "TOO_MANY_REQUESTS");
    log_in_from("127.0.7.2", &email, PASSWORD).await.unwrap();
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_gets_in() {
    for _ in 0..4 {
        let pupils = (0..10).map(|_| async {
            let email = new_email();
            Caller::sign_up(&email).await;
            log_in_from("127.0.8.1", &email, PASSWORD).await
        });
        assert!(join_all(pupils).await.iter().all(Result::is_ok));
    }
}

#[tokio::test]
async fn without_a_mail_server_a_recovery_link_is_saved_and_works_once() {
    let email = new_email();
    let learner = Caller::sign_up(&email).await.browser;
    let visitor = Caller::browser();
    visitor.call("AccountService/RequestPasswordReset", json!({ "address": email })).await.unwrap();
    let token = Mailbox::default().next_token(&email).await;

    let as_confirmation = visitor.call("SessionService/ConfirmAddress", json!({ "proof": { "token": token } })).await;
    assert_eq!(reason(as_confirmation), "LINK_INVALID");
    let reset = json!({ "proof": { "token": token }, "password": "ein neues Passwort" });
    visitor.call("SessionService/ResetPassword", reset.clone()).await.unwrap();
    assert_eq!(reason(visitor.call("SessionService/ResetPassword", reset).await), "LINK_INVALID");
    assert_eq!(reason(learner.call("PlanService/GetPlan", json!({})).await), "SESSION_MISSING");
    assert_eq!(reason(log_in_from("127.0.9.1", &email, PASSWORD).await), "CREDENTIALS_WRONG");
}
