//! No crate depends on a service, and the language libraries do no I/O.

use std::process::Command;

use serde_json::Value;

const PURE_CRATES: [&str; 3] = ["fallweise-german", "fallweise-analysis", "fallweise-word-list"];
const IO_CRATES: [&str; 5] = ["tokio", "tonic", "sqlx", "fallweise-proto", "fallweise-runtime"];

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
