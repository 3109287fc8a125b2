//! Compiles the messages that this service stores, and rebuilds when a built-in file changes.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["content", "migrations", "storage"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let descriptors = protox::compile(["stored.proto"], ["storage"])?;
    Ok(prost_build::compile_fds(descriptors)?)
}
