//! Fetching a model's files from a hub.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

/// For the connection and for each read, not for the whole download.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(120);
const NO_HUB: &str = "none";
const BUFFER_BYTES: usize = 1 << 16;

pub struct ModelFile {
    pub repository: &'static str,
    pub name: &'static str,
    pub sha256: &'static str,
}

impl ModelFile {
    /// Checks the file in `folder`, or downloads it if it is missing. `on_progress` gets each new percentage.
    pub fn fetch(&self, hub: &str, folder: &Path, on_progress: impl FnMut(u32)) -> anyhow::Result<()> {
        let path = folder.join(self.name);
        if path.exists() {
            return self.check(&path, &checksum(File::open(&path)?, |_| Ok(()))?);
        }
        ensure!(hub != NO_HUB, "{} is missing", path.display());
        self.download(hub, folder, on_progress)
            .with_context(|| format!("cannot download {} of {}", self.name, self.repository))
    }

    /// The file gets its name only once it is whole and right, so a broken download leaves nothing behind.
    fn download(&self, hub: &str, folder: &Path, mut on_progress: impl FnMut(u32)) -> anyhow::Result<()> {
        fs::create_dir_all(folder)?;
        let url = format!("{}/{}/resolve/main/{}", hub.trim_end_matches('/'), self.repository, self.name);
        let client = reqwest::blocking::Client::builder().timeout(NETWORK_TIMEOUT).build()?;
        let reply = client.get(url).send()?.error_for_status()?;
        let size = reply.content_length().unwrap_or_default();
        let percent = |bytes: u64| (100 * bytes).checked_div(size).unwrap_or_default() as u32;
        let mut download = NamedTempFile::new_in(folder)?;
        let mut received = 0;
        let sha256 = checksum(reply, |bytes| {
            let before = percent(received);
            received += bytes.len() as u64;
            if percent(received) > before {
                on_progress(percent(received));
            }
            download.write_all(bytes)
        })?;
        self.check(download.path(), &sha256)?;
        download.persist(folder.join(self.name))?;
        Ok(())
    }

    fn check(&self, path: &Path, sha256: &str) -> anyhow::Result<()> {
        let Self { repository, name, .. } = self;
        ensure!(sha256 == self.sha256, "{} is not {name} of {repository}: its checksum differs", path.display());
        Ok(())
    }
}

/// `keep` sees all that is read.
fn checksum(source: impl Read, mut keep: impl FnMut(&[u8]) -> std::io::Result<()>) -> std::io::Result<String> {
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, source);
    let mut hash = Sha256::new();
    while let bytes @ [_, ..] = reader.fill_buf()? {
        hash.update(bytes);
        keep(bytes)?;
        let count = bytes.len();
        reader.consume(count);
    }
    Ok(hex::encode(hash.finalize()))
}
