//! A loopback port for each listener of an installation.

use std::collections::BTreeMap;
use std::net::TcpListener;
use std::ops::Range;

use anyhow::Context;

/// Below the range that the system gives to outgoing connections.
const CANDIDATES: Range<u16> = 20_000..32_000;

#[derive(Default)]
pub struct Ports {
    by_name: BTreeMap<String, u16>,
}

impl Ports {
    /// The first call for a name picks a free port.
    pub fn of(&mut self, name: &str) -> u16 {
        while !self.by_name.contains_key(name) {
            let port = rand::random_range(CANDIDATES);
            let is_assigned = self.by_name.values().any(|assigned| *assigned == port);
            if !is_assigned && TcpListener::bind(("127.0.0.1", port)).is_ok() {
                self.by_name.insert(name.to_owned(), port);
            }
        }
        self.by_name[name]
    }

    pub fn assign(&mut self, name: &str, port: u16) -> anyhow::Result<()> {
        TcpListener::bind(("127.0.0.1", port))
            .with_context(|| format!("cannot use port {port}; choose another with --port"))?;
        self.by_name.insert(name.to_owned(), port);
        Ok(())
    }

    pub fn address(&mut self, name: &str) -> String {
        format!("127.0.0.1:{}", self.of(name))
    }
}
