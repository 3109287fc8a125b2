//! What each part may know of the others.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::deployment::Caller;

const PURE_CRATES: [&str; 7] = [
    "fallweise-lookup",
    "fallweise-german",
    "fallweise-analysis",
    "fallweise-practice",
    "fallweise-proofreading",
    "fallweise-content",
    "fallweise-word-list",
];
const IO_CRATES: [&str; 6] = ["tokio", "tonic", "prost", "sqlx", "fallweise-proto", "fallweise-runtime"];

fn name_of(package: &Value) -> &str {
    package["name"].as_str().unwrap()
}

fn is_service(package: &Value) -> bool {
    package["manifest_path"].as_str().unwrap().contains("/services/")
}

#[test]
fn crates_depend_only_on_what_they_may_know() {
    let output = Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version", "1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let services: Vec<&str> = packages.iter().filter(|package| is_service(package)).map(name_of).collect();
    assert_eq!(services.len(), 5);
    for package in packages {
        let name = name_of(package);
        for dependency in package["dependencies"].as_array().unwrap().iter().map(name_of) {
            assert!(!services.contains(&dependency), "{name:?} depends on {dependency:?}");
            let brings_io_to_pure_crate = PURE_CRATES.contains(&name) && IO_CRATES.contains(&dependency);
            assert!(!brings_io_to_pure_crate, "{name:?} depends on {dependency:?}");
        }
    }
}

async fn exercise_ids() -> Vec<String> {
    let learner = Caller::new_learner().await;
    let mut ids = Vec::new();
    for kind in ["DRILL", "TEXT", "RECORDING", "DICTATION", "CONVERSATION"] {
        let mut request = json!({ "kind": format!("ROUND_KIND_{kind}") });
        while request["pageToken"] != "" {
            let page = learner.call("CatalogueService/ListExercises", request.clone()).await.unwrap();
            ids.extend(
                page["exercises"].as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap().to_owned()),
            );
            request["pageToken"] = page["nextPageToken"].clone();
        }
    }
    ids
}

/// Otherwise a new exercise would need a release of these too.
#[tokio::test]
async fn neither_the_bff_nor_the_client_names_an_exercise() {
    let ids = exercise_ids().await;
    assert!(ids.len() > 100);

    let mut search = Command::new("grep");
    search.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    search.args(["-rnF", "--exclude-dir=gen", "--exclude=*.test.*"]);
    for id in ids {
        search.args(["-e", &format!("\"{id}\""), "-e", &format!("/{id}\"")]);
    }
    let found = search.args(["web/app", "bff/src"]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&found.stderr), "");
    assert_eq!(String::from_utf8_lossy(&found.stdout), "");
}
