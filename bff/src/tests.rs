//! The BFF in front of services that are newer than it.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::response::Response;
use clap::Parser;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::SERVICE_HEADER;
use fallweise_runtime::failure::reason_of;
use fallweise_runtime::secret;
use http::header::CONTENT_LENGTH;
use tokio::net::TcpListener;
use tonic::Status;

use crate::config::Config;
use crate::rpc::Rpcs;

const NEW_RPC: &str = "/fallweise.exercises.v1.KaraokeService/Sing";
const FRAME: &[u8] = b"\0\0\0\0\x02\x08\x01";
/// The Ed25519 base point, which is a valid public key.
const TOKEN_KEY: &str = "test:WGZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmY";

/// The paths that the stand-in for the services was called at.
type Calls = Arc<Mutex<Vec<String>>>;

async fn echo(State(calls): State<Calls>, request: Request) -> Body {
    assert!(!request.headers().contains_key(SERVICE_HEADER), "a forwarded call carries no service's credential");
    calls.lock().unwrap().push(request.uri().path().to_owned());
    request.into_body()
}

async fn bff_before_echoing_services(calls: &Calls) -> Rpcs {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(axum::serve(listener, Router::new().fallback(echo).with_state(calls.clone())).into_future());
    let closed_port = TcpListener::bind("127.0.0.1:0").await.unwrap().local_addr().unwrap();
    let own_flags = [
        "bff".to_owned(),
        "--listen=127.0.0.1:0".to_owned(),
        "--private-listen=127.0.0.1:0".to_owned(),
        "--public-url=https://fallweise.example".to_owned(),
        format!("--token-keys={TOKEN_KEY}"),
        format!("--service-secret={}", secret::generate()),
        format!("--redis-url=redis://{closed_port}"),
    ];
    let peers = ["identity", "exercises", "analyzer", "statistics", "billing", "web"];
    let peer_flags = peers.map(|peer| format!("--{peer}-url=http://{address}"));
    Rpcs::new(&Config::parse_from(own_flags.into_iter().chain(peer_flags))).unwrap()
}

fn call(path: &str, body: Vec<u8>) -> Request {
    let head = Request::post(path).header(CONTENT_LENGTH, body.len()).header(SERVICE_HEADER, "made up");
    head.body(Body::from(body)).unwrap()
}

fn refusal(response: &Response) -> Option<ErrorReason> {
    reason_of(&Status::from_header_map(response.headers())?)
}

#[tokio::test]
async fn an_rpc_that_the_bff_has_never_seen_reaches_its_service() {
    let calls = Calls::default();
    let bff = bff_before_echoing_services(&calls).await;
    let response = bff.serve(call(NEW_RPC, FRAME.to_vec())).await;
    assert_eq!(to_bytes(response.into_body(), usize::MAX).await.unwrap(), FRAME);
    assert_eq!(*calls.lock().unwrap(), [NEW_RPC]);
}

#[tokio::test]
async fn a_large_call_of_it_needs_a_sign_in_like_any_upload() {
    let calls = Calls::default();
    let bff = bff_before_echoing_services(&calls).await;
    let response = bff.serve(call(NEW_RPC, vec![0; 2 * 1024 * 1024])).await;
    assert_eq!(refusal(&response), Some(ErrorReason::SessionMissing));
    assert!(calls.lock().unwrap().is_empty());
}

#[tokio::test]
async fn nothing_internal_is_forwarded_however_new_or_oddly_spelled() {
    let calls = Calls::default();
    let bff = bff_before_echoing_services(&calls).await;
    for path in [
        "/fallweise.exercises.internal.v1.KaraokeService/Sing",
        "/fallweise.exercises.internal.KaraokeService/Sing",
        "/fallweise.exercises.v1.internal.KaraokeService/Sing",
        "/fallweise.identity.%69nternal%2Ev1.SignInService/IssueToken",
        "/fallweise.identity.v1.X/../fallweise.identity.internal.v1.SignInService/IssueToken",
        "/fallweise.karaoke.v1.KaraokeService/Sing",
        "/fallweise.bff.v1.KaraokeService/Sing",
        "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
    ] {
        let response = bff.serve(call(path, FRAME.to_vec())).await;
        assert_eq!(refusal(&response), Some(ErrorReason::UnknownRpc), "{path}");
    }
    assert!(calls.lock().unwrap().is_empty());
}
