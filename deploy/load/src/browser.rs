//! Calls through the BFF, as a browser makes them: grpc-web over HTTP/1.1, with a cookie and the client's retries.

use std::time::Duration;

use bytes::Bytes;
use http::header::{CONTENT_TYPE, COOKIE, SET_COOKIE};
use http::{HeaderValue, Request};
use http_body_util::{BodyExt, Full};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use prost::Message;
use tonic::{Code, Status};

const RETRIES: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
/// A byte of flags, and four for the length.
const FRAME_HEADER_BYTES: usize = 5;
const OK_TRAILER: &[u8] = b"grpc-status:0";

#[derive(Clone)]
pub struct Browser {
    origin: String,
    pub cookie: Option<HeaderValue>,
    client: Client<HttpConnector, Full<Bytes>>,
}

/// The message as the body of a call.
pub fn frame(message: &impl Message) -> Vec<u8> {
    [&[0][..], &(message.encoded_len() as u32).to_be_bytes(), &message.encode_to_vec()].concat()
}

impl Browser {
    pub fn new(origin: &str) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        Self { origin: origin.to_owned(), cookie: None, client: Client::builder(TokioExecutor::new()).build(connector) }
    }

    /// `rpc` is the path after `/fallweise.`.
    pub async fn call<Reply: Message + Default>(&mut self, rpc: &str, message: &impl Message) -> Result<Reply, Status> {
        let body = Bytes::from(frame(message));
        for retry in 0..RETRIES {
            match self.call_once(rpc, body.clone()).await {
                Err(status) if status.code() == Code::Unavailable => {
                    tokio::time::sleep(FIRST_PAUSE * 2u32.pow(retry)).await
                }
                reply => return reply,
            }
        }
        self.call_once(rpc, body).await
    }

    async fn call_once<Reply: Message + Default>(&mut self, rpc: &str, body: Bytes) -> Result<Reply, Status> {
        let mut request = Request::post(format!("{}/fallweise.{rpc}", self.origin))
            .header(CONTENT_TYPE, "application/grpc-web+proto");
        if let Some(cookie) = &self.cookie {
            request = request.header(COOKIE, cookie);
        }
        let request = request.body(Full::new(body)).map_err(broken_connection)?;
        let (head, body) = self.client.request(request).await.map_err(broken_connection)?.into_parts();
        let body = body.collect().await.map_err(broken_connection)?.to_bytes();
        if let Some(status) = Status::from_header_map(&head.headers).filter(|status| status.code() != Code::Ok) {
            return Err(status);
        }
        if let Some(header) = head.headers.get(SET_COOKIE) {
            self.cookie = cookie_in(header);
        }
        let message = acknowledged_message(&body).ok_or_else(|| broken_connection("the reply was cut off"))?;
        Reply::decode(message).map_err(|error| Status::internal(error.to_string()))
    }
}

fn broken_connection(cause: impl std::fmt::Display) -> Status {
    Status::unavailable(cause.to_string())
}

/// The name and value of a `Set-Cookie` header, without its attributes.
fn cookie_in(header: &HeaderValue) -> Option<HeaderValue> {
    header.to_str().ok()?.split(';').next()?.parse().ok()
}

/// Errors come with HTTP 200, so only the trailer after the message acknowledges a call.
fn acknowledged_message(body: &[u8]) -> Option<&[u8]> {
    let ([_flags, length @ ..], rest) = body.split_first_chunk::<FRAME_HEADER_BYTES>()?;
    let (message, trailer) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
    let is_acknowledged = trailer.windows(OK_TRAILER.len()).any(|text| text == OK_TRAILER);
    is_acknowledged.then_some(message)
}
