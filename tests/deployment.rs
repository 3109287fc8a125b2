//! Calls to any RPC, as any kind of caller, with messages written as JSON.

use std::sync::Mutex;

use bytes::Bytes;
use fallweise_proto::common::v1::Role;
use fallweise_proto::rpc::{self, Rpc};
use fallweise_runtime::access::{Learner, SERVICE_HEADER};
use fallweise_runtime::clock::Clock;
use fallweise_runtime::failure::reason_of;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::token::TokenSigner;
use http::header::{CONTENT_TYPE, COOKIE, SET_COOKIE};
use http::{HeaderMap, Request, Response};
use http_body_util::{BodyExt, Full};
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use prost::Message;
use prost_reflect::{DynamicMessage, SerializeOptions};
use serde_json::{Value, json};
use tonic::body::Body;
use tonic::{Code, Status};
use tonic_web::GrpcWebClientLayer;
use tower::{Layer, ServiceExt};
use uuid::Uuid;

pub const PASSWORD: &str = "ein gutes Passwort";
/// A byte of flags, and four for the length.
const FRAME_HEADER_BYTES: usize = 5;

pub fn setting(name: &str) -> String {
    let name = format!("FALLWEISE_{}", name.to_uppercase());
    std::env::var(&name).unwrap_or_else(|_| panic!("{name} is not set; run these tests with ./fallweise test rust"))
}

/// An RPC by the end of its path: `PlanService/GetPlan`.
pub fn find_rpc(name: &str) -> &'static Rpc {
    rpc::all().find(|rpc| rpc.path.ends_with(&format!(".{name}"))).unwrap_or_else(|| panic!("there is no {name}"))
}

pub fn new_email() -> String {
    format!("{}@example.org", Uuid::new_v4())
}

#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub code: Code,
    /// As in `ErrorInfo`; empty if there is none.
    pub reason: String,
}

pub type Reply = Result<Value, Refusal>;

#[track_caller]
pub fn reason(reply: Reply) -> String {
    reply.expect_err("the call should be refused").reason
}

pub struct SignedUp {
    pub browser: Caller,
    pub id: Uuid,
}

#[derive(Default)]
pub struct Caller {
    /// Whether it goes through the BFF, in grpc-web and with cookies. The others call each service directly.
    is_browser: bool,
    headers: Mutex<HeaderMap>,
}

impl Caller {
    pub fn browser() -> Self {
        Self { is_browser: true, ..Self::default() }
    }

    pub async fn sign_up(email: &str) -> SignedUp {
        let browser = Self::browser();
        let account = json!({ "credentials": { "email": email, "password": PASSWORD }, "timeZone": "Europe/Berlin" });
        let reply = browser.call("SessionService/SignUp", json!({ "account": account })).await.unwrap();
        let id = reply["entry"]["signedIn"]["id"].as_str().unwrap().parse().unwrap();
        SignedUp { browser, id }
    }

    pub async fn new_learner() -> Self {
        Self::sign_up(&new_email()).await.browser
    }

    pub fn with_token(self, id: Uuid, role: Role) -> Self {
        let signer: TokenSigner = setting("signing_key").parse().unwrap();
        let token = signer.sign(&Learner::new(id, role), Clock::default().now());
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn with_credential_of(self, name: &str) -> Self {
        self.with(SERVICE_HEADER, &setting(&format!("{name}_service_secret")))
    }

    pub fn with(self, name: &'static str, value: &str) -> Self {
        self.headers.lock().unwrap().insert(name, value.parse().unwrap());
        self
    }

    /// A caller with a copy of the headers, and so of the cookie.
    pub fn another_tab(&self) -> Self {
        Self { is_browser: self.is_browser, headers: Mutex::new(self.headers.lock().unwrap().clone()) }
    }

    pub async fn call(&self, name: &str, request: Value) -> Reply {
        let rpc = find_rpc(name);
        let message = DynamicMessage::deserialize(rpc.descriptor.input(), request)
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        self.send(rpc, frame(&message.encode_to_vec())).await
    }

    /// Sends the body as it is, so it need not be a valid frame.
    pub async fn send(&self, rpc: &Rpc, body: Vec<u8>) -> Reply {
        let response = self.post(rpc, body).await;
        if let Some(cookie) = response.headers().get(SET_COOKIE) {
            let name_and_value = cookie.to_str().unwrap().split(';').next().unwrap();
            self.headers.lock().unwrap().insert(COOKIE, name_and_value.parse().unwrap());
        }
        read_reply(rpc, response).await
    }

    async fn post(&self, rpc: &Rpc, body: Vec<u8>) -> Response<Body> {
        let receiver = if self.is_browser { "bff" } else { &rpc.owner };
        let origin = setting(&format!("{receiver}_url"));
        let mut request =
            Request::post(format!("{origin}{}", rpc.path)).body(Body::new(Full::new(Bytes::from(body)))).unwrap();
        *request.headers_mut() = self.headers.lock().unwrap().clone();
        request.headers_mut().insert(CONTENT_TYPE, "application/grpc".parse().unwrap());
        if self.is_browser {
            let client = GrpcWebClientLayer::new().layer(Client::builder(TokioExecutor::new()).build_http());
            client.oneshot(request).await.unwrap().map(Body::new)
        } else {
            Peer::new(origin.parse().unwrap()).send(request).await.unwrap()
        }
    }
}

async fn read_reply(rpc: &Rpc, response: Response<Body>) -> Reply {
    let (head, mut body) = response.into_parts();
    // The status is in the trailers, or in the headers if there are no trailers.
    let mut status_headers = head.headers;
    let mut bytes: Vec<u8> = Vec::new();
    while let Some(piece) = body.frame().await {
        match piece.unwrap().into_data() {
            Ok(data) => bytes.extend(data),
            Err(trailers) => status_headers = trailers.into_trailers().unwrap(),
        }
        // A stream may never end, so only its first message is read.
        if rpc.descriptor.is_server_streaming() && first_message(&bytes).is_some() {
            break;
        }
    }
    let message = first_message(&bytes);
    let implied_status = message.is_some().then(|| Status::ok(""));
    let status = Status::from_header_map(&status_headers).or(implied_status).expect("a gRPC status");
    if status.code() != Code::Ok {
        let reason = reason_of(&status).map_or("", |reason| reason.as_str_name()).replace("ERROR_REASON_", "");
        return Err(Refusal { code: status.code(), reason });
    }
    let message = DynamicMessage::decode(rpc.descriptor.output(), message.unwrap()).unwrap();
    let options = SerializeOptions::new().skip_default_fields(false);
    Ok(message.serialize_with_options(serde_json::value::Serializer, &options).unwrap())
}

pub fn frame(message: &[u8]) -> Vec<u8> {
    [&[0][..], &(message.len() as u32).to_be_bytes(), message].concat()
}

/// The content of the first frame, once all of it has arrived.
fn first_message(bytes: &[u8]) -> Option<&[u8]> {
    let ([_flags, length @ ..], rest) = bytes.split_first_chunk::<FRAME_HEADER_BYTES>()?;
    rest.get(..u32::from_be_bytes(*length) as usize)
}
