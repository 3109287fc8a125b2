//! The analyzer's limits on traffic and on the length of a text or a recording.

use std::process::Command;

use base64::prelude::*;
use fallweise_runtime::access::ADDRESS_HEADER;
use serde_json::json;

use crate::deployment::{Caller, Reply, reason};

async fn analyze_from(address: &str, text: &str) -> Reply {
    Caller::default().with(ADDRESS_HEADER, address).call("AnalyzerService/AnalyzeText", json!({ "text": text })).await
}

#[tokio::test]
async fn a_visitor_is_limited_and_others_are_not() {
    let mut served = 0;
    while served < 200 && analyze_from("127.0.6.1", "Es regnet.").await.is_ok() {
        served += 1;
    }
    // A call for which Redis is slow is served too.
    assert!((60..200).contains(&served), "{served}");
    analyze_from("127.0.6.2", "Es regnet.").await.unwrap();
}

#[tokio::test]
async fn twenty_thousand_characters_are_the_limit() {
    let text = "Bären äsen über Öl. ".repeat(1000);
    assert_eq!(analyze_from("127.0.6.3", &text).await.unwrap()["sentences"].as_array().unwrap().len(), 1000);
    assert_eq!(reason(analyze_from("127.0.6.3", &format!("{text}a")).await), "FIELD_TOO_LONG");
}

#[tokio::test]
async fn a_recording_that_is_too_long_or_too_large_is_refused() {
    let learner = Caller::new_learner().await;
    let silence = ["-v", "error", "-f", "lavfi", "-i", "anullsrc=r=8000:cl=mono", "-t", "190", "-f", "wav", "-"];
    let too_long = Command::new("ffmpeg").args(silence).output().unwrap().stdout;
    for (audio, expected) in [(too_long, "RECORDING_TOO_LONG"), (vec![0; 8_000_001], "FILE_TOO_LARGE")] {
        let request = json!({ "audio": BASE64_STANDARD.encode(audio) });
        assert_eq!(reason(learner.call("RecognitionService/Recognise", request).await), expected);
    }
}
