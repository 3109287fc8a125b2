//! Logging in, staying signed in, and the limits on guessing.

use fallweise_proto::common::v1::ErrorReason;
use jiff::SignedDuration;
use sqlx::PgPool;

use super::scene::{EMAIL, NETWORK, PASSWORD, Scene, refusal, signed_in};
use crate::credentials::Password;

fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

#[sqlx::test]
async fn a_sign_in_ends_thirty_days_after_its_last_use(pool: PgPool) {
    let scene = Scene::new(pool);
    let sign_in = scene.new_account().await;
    for _ in 0..2 {
        scene.wait(days(29));
        assert_eq!(refusal(scene.learner(&sign_in).await), None);
    }
    scene.wait(days(30));
    assert_eq!(refusal(scene.learner(&sign_in).await), Some(ErrorReason::SessionMissing));
}

#[sqlx::test]
async fn ten_wrong_passwords_block_their_network_for_a_quarter_of_an_hour(pool: PgPool) {
    let scene = Scene::new(pool);
    scene.new_account().await;
    for _ in 0..10 {
        assert_eq!(
            refusal(scene.log_in(EMAIL, "not the password", NETWORK).await),
            Some(ErrorReason::CredentialsWrong)
        );
    }
    scene.wait(SignedDuration::from_mins(14));
    assert_eq!(refusal(scene.log_in(EMAIL, PASSWORD, NETWORK).await), Some(ErrorReason::TooManyRequests));
    assert_eq!(refusal(scene.log_in(EMAIL, PASSWORD, "192.0.2.2").await), None, "the owner is elsewhere");
    scene.wait(SignedDuration::from_mins(1));
    assert_eq!(refusal(scene.log_in(EMAIL, PASSWORD, NETWORK).await), None);
}

#[sqlx::test]
async fn without_a_password_a_sign_in_counts_as_proof_for_ten_minutes(pool: PgPool) {
    let scene = Scene::new(pool);
    let learner = scene.learner(&scene.new_account().await).await.unwrap();
    sqlx::query("DELETE FROM credential").execute(&scene.pool).await.unwrap();
    let reauthentication = &scene.handlers.account.reauthentication;

    scene.wait(SignedDuration::from_mins(9));
    assert_eq!(refusal(reauthentication.check(&learner, "").await), None);
    scene.wait(SignedDuration::from_mins(1));
    assert_eq!(refusal(reauthentication.check(&learner, "").await), Some(ErrorReason::SignInTooOld));
}

#[sqlx::test]
async fn a_new_password_ends_the_other_sign_ins_and_may_be_retried_for_five_minutes(pool: PgPool) {
    let scene = Scene::new(pool);
    let laptop = scene.new_account().await;
    let phone = signed_in(scene.log_in(EMAIL, PASSWORD, NETWORK).await);
    let learner = scene.learner(&laptop).await.unwrap();
    let new_password = Password::parse("neun leise Dachse").unwrap();
    let change = || scene.handlers.security.password_change.replace(&learner, PASSWORD, new_password.clone());

    change().await.unwrap();
    assert_eq!(refusal(scene.learner(&laptop).await), None);
    assert_eq!(refusal(scene.learner(&phone).await), Some(ErrorReason::SessionMissing));

    scene.wait(SignedDuration::from_mins(4));
    assert_eq!(refusal(change().await), None);
    scene.wait(SignedDuration::from_mins(1));
    assert_eq!(refusal(change().await), Some(ErrorReason::PasswordWrong));
}
