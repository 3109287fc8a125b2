//! Keeps what the renderer marks public, since Node renders only a few hundred pages a second.

use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use bytes::Bytes;
use http::header::{ACCEPT_ENCODING, CACHE_CONTROL, SET_COOKIE};
use http::{HeaderMap, HeaderValue, Method, StatusCode};
use moka::sync::Cache;

use crate::client;
use crate::session_cookie::SessionCookie;

/// Short, so that a new version of `web` is soon seen.
const LIFETIME: Duration = Duration::from_secs(10);
const CAPACITY_BYTES: u64 = 32 * 1024 * 1024;
const MAX_PAGE_BYTES: usize = 4 * 1024 * 1024;
/// A smaller page counts as this much, since its key and headers take memory too.
const MIN_PAGE_WEIGHT_BYTES: usize = 4096;

/// Everything that a visitor's page depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    path: String,
    is_dark_theme: bool,
    is_german: bool,
    types_answers: bool,
    encodings: Option<HeaderValue>,
}

#[derive(Clone)]
struct Page {
    headers: HeaderMap,
    body: Bytes,
}

impl Page {
    fn into_response(self) -> Response {
        let mut response = Response::new(Body::from(self.body));
        *response.headers_mut() = self.headers;
        response
    }
}

pub struct PageCache {
    pages: Cache<Key, Page>,
    cookie: SessionCookie,
}

/// The place in the cache for one request's page, whether it is filled or not.
pub struct Slot<'a> {
    pages: &'a Cache<Key, Page>,
    key: Key,
}

impl PageCache {
    pub fn new(cookie: SessionCookie) -> Self {
        let weight = |_: &Key, page: &Page| page.body.len().max(MIN_PAGE_WEIGHT_BYTES) as u32;
        Self {
            pages: Cache::builder().time_to_live(LIFETIME).max_capacity(CAPACITY_BYTES).weigher(weight).build(),
            cookie,
        }
    }

    /// `None` for a request whose page must not be cached.
    pub fn slot(&self, request: &Request) -> Option<Slot<'_>> {
        let headers = request.headers();
        // A cached page shares its nonce, so it must hold nothing that a visitor chose.
        let has_query = request.uri().query().is_some();
        let has_session = self.cookie.read(headers).is_some();
        if request.method() != Method::GET || has_query || has_session {
            return None;
        }
        let key = Key {
            path: request.uri().path().to_owned(),
            is_dark_theme: client::cookie(headers, "theme") == Some("dark"),
            is_german: client::cookie(headers, "locale") == Some("de"),
            types_answers: client::cookie(headers, "mode") == Some("input"),
            encodings: headers.get(ACCEPT_ENCODING).cloned(),
        };
        Some(Slot { pages: &self.pages, key })
    }
}

impl Slot<'_> {
    pub fn get(&self) -> Option<Response> {
        self.pages.get(&self.key).map(Page::into_response)
    }

    pub async fn keep_if_public(self, response: Response) -> anyhow::Result<Response> {
        if !is_cacheable(&response) {
            return Ok(response);
        }
        let (head, body) = response.into_parts();
        let page = Page { headers: head.headers, body: axum::body::to_bytes(body, MAX_PAGE_BYTES).await? };
        self.pages.insert(self.key, page.clone());
        Ok(page.into_response())
    }
}

fn is_cacheable(response: &Response) -> bool {
    let headers = response.headers();
    let is_public = headers.get(CACHE_CONTROL).is_some_and(|value| value.as_bytes().starts_with(b"public"));
    is_public && response.status() == StatusCode::OK && !headers.contains_key(SET_COOKIE)
}
