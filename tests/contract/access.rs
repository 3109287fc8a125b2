//! Every RPC admits exactly the callers that its `access` option names.

use fallweise_proto::common::v1::{Access, Role};
use fallweise_proto::rpc::Rpc;
use fallweise_runtime::access::{Learner, SERVICE_HEADER};
use fallweise_runtime::clock::Clock;
use fallweise_runtime::secret;
use fallweise_runtime::token::TokenSigner;
use jiff::SignedDuration;
use tonic::Code;
use uuid::Uuid;

use super::{browser, permitted_caller, rpcs, rpcs_at_the_bff};
use crate::deployment::{Caller, frame, reason, setting};

#[derive(Debug, PartialEq)]
enum Admission {
    Admitted,
    Unauthenticated,
    Forbidden,
}

/// Sends a broken frame: it is refused as malformed exactly if the caller got past the access check.
async fn admission(caller: &Caller, rpc: &Rpc) -> Admission {
    let refusal = caller.send(rpc, vec![0]).await.unwrap_err();
    match (refusal.code, refusal.reason.as_str()) {
        (Code::InvalidArgument, "MALFORMED_REQUEST") => Admission::Admitted,
        (Code::Unauthenticated, "SESSION_MISSING") => Admission::Unauthenticated,
        (Code::PermissionDenied, "FORBIDDEN") => Admission::Forbidden,
        _ => panic!("{}: {refusal:?}", rpc.path),
    }
}

fn access(rpc: &Rpc) -> &Access {
    rpc.access.as_ref().unwrap_or_else(|| panic!("{} has no access option", rpc.path))
}

/// What a caller must get who cannot prove who they are.
fn expected_for_stranger(access: &Access) -> Admission {
    if access.anyone { Admission::Admitted } else { Admission::Unauthenticated }
}

fn expected_for_role(access: &Access, role: Role) -> Admission {
    let is_allowed = access.anyone || access.learner || (role == Role::Admin && access.admin);
    if is_allowed { Admission::Admitted } else { Admission::Forbidden }
}

fn expected_for_service(access: &Access, name: &str) -> Admission {
    let is_allowed = access.anyone || access.services.iter().any(|service| service == name);
    if is_allowed { Admission::Admitted } else { Admission::Forbidden }
}

/// Callers with no proof, a forged token, an expired token and an unknown service secret.
fn strangers(id: Uuid) -> [Caller; 4] {
    let now = Clock::default().now();
    let admin = Learner::new(id, Role::Admin);
    let real_signer: TokenSigner = setting("signing_key").parse().unwrap();
    let key_id = setting("signing_key").split(':').next().unwrap().to_owned();
    let forger: TokenSigner = format!("{key_id}:{}", secret::generate()).parse().unwrap();
    let bearing = |token: String| Caller::default().with("authorization", &format!("Bearer {token}"));
    [
        Caller::default(),
        bearing(forger.sign(&admin, now + SignedDuration::from_hours(1))),
        bearing(real_signer.sign(&admin, now - SignedDuration::from_mins(2))),
        Caller::default().with(SERVICE_HEADER, &secret::generate()),
    ]
}

#[tokio::test]
async fn every_rpc_is_implemented() {
    for rpc in rpcs() {
        let caller = permitted_caller(rpc).await;
        let code = caller.send(rpc, frame(&[])).await.err().map(|refusal| refusal.code);
        let is_fault = matches!(code, Some(Code::Unimplemented | Code::Internal | Code::Unknown | Code::Unavailable));
        assert!(!is_fault, "{}: {code:?}", rpc.path);
    }
}

#[tokio::test]
async fn each_service_enforces_the_option_for_every_kind_of_caller() {
    let id = Uuid::new_v4();
    let strangers = strangers(id);
    for rpc in rpcs().filter(|rpc| rpc.owner != "bff") {
        let access = access(rpc);
        for stranger in &strangers {
            assert_eq!(admission(stranger, rpc).await, expected_for_stranger(access), "a stranger at {}", rpc.path);
        }
        for role in [Role::Learner, Role::Admin] {
            let person = Caller::default().with_token(id, role);
            assert_eq!(admission(&person, rpc).await, expected_for_role(access, role), "{role:?} at {}", rpc.path);
        }
        for name in ["bff", "exercises", "identity"] {
            let service = Caller::default().with_credential_of(name);
            assert_eq!(admission(&service, rpc).await, expected_for_service(access, name), "{name} at {}", rpc.path);
        }
    }
}

#[tokio::test]
async fn the_bff_believes_the_cookie_and_nothing_else() {
    let learner = browser().await;
    let pretender = Caller::browser().with_token(Uuid::new_v4(), Role::Admin).with_credential_of("bff");
    let stale = Caller::browser().with("cookie", &format!("fallweise_session={}", secret::generate()));
    for rpc in rpcs_at_the_bff().filter(|rpc| !rpc.internal) {
        let access = access(rpc);
        for visitor in [&Caller::browser(), &pretender, &stale] {
            assert_eq!(admission(visitor, rpc).await, expected_for_stranger(access), "a visitor at {}", rpc.path);
        }
        assert_eq!(admission(&learner, rpc).await, expected_for_role(access, Role::Learner), "{}", rpc.path);
    }
}

#[tokio::test]
async fn the_bff_refuses_other_sites() {
    let learner = browser().await;
    for rpc in rpcs_at_the_bff().filter(|rpc| !rpc.internal) {
        for (name, value) in [("sec-fetch-site", "cross-site"), ("origin", "https://other.example")] {
            let reply = learner.another_tab().with(name, value).send(rpc, frame(&[])).await;
            assert_eq!(reason(reply), "CROSS_SITE_REQUEST");
        }
    }
}

#[tokio::test]
async fn internal_rpcs_are_for_services_and_unreachable_through_the_bff() {
    let learner = browser().await;
    for rpc in rpcs_at_the_bff() {
        let access = access(rpc);
        assert_eq!(rpc.internal, !access.services.is_empty(), "{}", rpc.path);
        if rpc.internal {
            assert!(!access.anyone && !access.learner && !access.admin, "{}", rpc.path);
            let reply = learner.another_tab().with_credential_of(&access.services[0]).send(rpc, frame(&[])).await;
            assert_eq!(reason(reply), "UNKNOWN_RPC", "{}", rpc.path);
        } else if !access.admin {
            let takes_learner_id = rpc.descriptor.input().get_field_by_name("learner_id").is_some();
            assert!(!takes_learner_id, "{} takes a learner's id", rpc.path);
        }
    }
}
