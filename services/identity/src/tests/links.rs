//! Links and codes.

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_proto::identity::internal::v1::Sms;
use fallweise_proto::identity::v1::Proof;
use fallweise_proto::identity::v1::credentials::Identifier as Address;
use jiff::SignedDuration;
use sqlx::PgPool;

use super::scene::{EMAIL, NETWORK, PASSWORD, Scene, refusal, signed_in, visitor};
use crate::credentials::Identifier;
use crate::links::Purpose;

const PHONE: &str = "+491512345678";

#[sqlx::test]
async fn a_link_is_good_for_an_hour(pool: PgPool) {
    let scene = Scene::new(pool);
    scene.sign_up(Address::Email("late@example.org".to_owned())).await;
    let late_link = scene.mailed_link().await;
    scene.sign_up(Address::Email(EMAIL.to_owned())).await;
    let link = scene.mailed_link().await;

    scene.wait(SignedDuration::from_mins(59));
    assert_eq!(signed_in(scene.confirm(&link).await).profile.unwrap().email, EMAIL);
    scene.wait(SignedDuration::from_mins(1));
    assert_eq!(refusal(scene.confirm(&late_link).await), Some(ErrorReason::LinkInvalid));
}

#[sqlx::test]
async fn only_the_same_attempt_may_use_a_link_again_and_only_for_five_minutes(pool: PgPool) {
    let scene = Scene::new(pool);
    scene.sign_up(Address::Email(EMAIL.to_owned())).await;
    let link = scene.mailed_link().await;
    let attempt = Proof { attempt_id: "first".to_owned(), ..link.clone() };
    signed_in(scene.confirm(&attempt).await);

    scene.wait(SignedDuration::from_mins(4));
    assert_eq!(refusal(scene.confirm(&link).await), Some(ErrorReason::LinkInvalid));
    assert_eq!(refusal(scene.confirm(&attempt).await), None);
    scene.wait(SignedDuration::from_mins(1));
    assert_eq!(refusal(scene.confirm(&attempt).await), Some(ErrorReason::LinkInvalid));
}

#[sqlx::test]
async fn a_code_is_void_after_five_wrong_guesses(pool: PgPool) {
    let scene = Scene::new(pool);
    scene.sign_up(Address::Phone(PHONE.to_owned())).await;
    let right = scene.texted_code(PHONE).await;
    let wrong = Proof { code: format!("{}0", right.code), ..right.clone() };
    for _ in 0..5 {
        assert_eq!(refusal(scene.confirm(&wrong).await), Some(ErrorReason::CodeWrong));
    }
    assert_eq!(refusal(scene.confirm(&right).await), Some(ErrorReason::CodeWrong));
}

#[sqlx::test]
async fn a_number_that_was_stored_with_its_trunk_prefix_still_logs_in(pool: PgPool) {
    let typed = "+49 0151 2345678";
    let scene = Scene::new(pool);
    scene.sign_up(Address::Phone(typed.to_owned())).await;
    let account = signed_in(scene.confirm(&scene.texted_code(typed).await).await).profile.unwrap();
    let as_in_format_1 = "UPDATE identifier SET key = '+4901512345678', value = '+4901512345678'";
    sqlx::query(as_in_format_1).execute(&scene.pool).await.unwrap();

    assert_eq!(signed_in(scene.log_in(typed, PASSWORD, NETWORK).await).profile.unwrap().id, account.id);

    let number = Identifier::address(typed).unwrap();
    scene.handlers.account.link_sender.send_access_link(Purpose::Login, &number, Locale::En, NETWORK).await.unwrap();
    assert_eq!(scene.last_message::<Sms>("sms").await.to, PHONE);
    let code = scene.texted_code(typed).await;
    let by_code = scene.handlers.sign_in.proof_login.log_in_by_code(Some(&code), &visitor(NETWORK)).await;
    assert_eq!(signed_in(by_code).profile.unwrap().id, account.id);
}
