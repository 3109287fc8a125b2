//! What thousands of open live streams cost.

use std::io::ErrorKind;

use anyhow::{Context, ensure};
use fallweise_launcher::stack::Stack;
use fallweise_proto::bff::v1::WatchHomeRequest;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::answers;
use super::measure::{CLIENTS, SECONDS, resident_mib};
use crate::browser::frame;
use crate::learner::Learner;

const STREAMS: usize = 5_000;

pub struct StreamCost {
    pub added_mib: u64,
    /// While the streams are open, and are told of each answer.
    pub answers_per_second: f64,
}

pub async fn cost(stack: &Stack, origin: &str, learners: &[Learner]) -> anyhow::Result<StreamCost> {
    let mib_before = resident_mib(stack)?;
    let idle_learners = Learner::enrol(origin, CLIENTS).await?;
    // Each learner at practice has one stream, as a second device would. The others belong to idle learners.
    let watchers = learners.iter().chain(idle_learners.iter().cycle()).take(STREAMS);
    let mut streams = Vec::new();
    for learner in watchers {
        let mut stream = request_stream(origin, learner).await?;
        let is_accepted = read_acceptance(&mut stream).await?;
        ensure!(is_accepted, "stream {} was refused", streams.len());
        streams.push(stream);
    }
    let answers_per_second = answers::speed(stack, learners, SECONDS).await?.per_second.round();
    ensure!(streams.iter().all(is_still_open), "streams were dropped");
    Ok(StreamCost { added_mib: resident_mib(stack)?.saturating_sub(mib_before), answers_per_second })
}

async fn request_stream(origin: &str, learner: &Learner) -> anyhow::Result<TcpStream> {
    let body = frame(&WatchHomeRequest {});
    let cookie = learner.browser.cookie.as_ref().context("no cookie")?.to_str()?;
    let head = format!(
        "POST /fallweise.bff.v1.HomeService/WatchHome HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/grpc-web+proto\r\nCookie: {cookie}\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    let mut stream = TcpStream::connect(origin.trim_start_matches("http://")).await?;
    stream.write_all(&[head.as_bytes(), &body].concat()).await?;
    Ok(stream)
}

/// A status at the start of the reply means that the call has already ended.
async fn read_acceptance(stream: &mut TcpStream) -> anyhow::Result<bool> {
    let mut reply = [0; 512];
    let length = stream.read(&mut reply).await?;
    Ok(length > 0 && !String::from_utf8_lossy(&reply[..length]).contains("grpc-status"))
}

/// Discards what has arrived. An open stream would then block, and a closed one ends.
fn is_still_open(stream: &TcpStream) -> bool {
    loop {
        match stream.try_read(&mut [0; 65_536]) {
            Ok(0) => return false,
            Ok(_) => {}
            Err(error) => return error.kind() == ErrorKind::WouldBlock,
        }
    }
}
