//! Runs PostgreSQL's client programs, such as `pg_dump`.

use std::path::Path;

use anyhow::{Context, ensure};
use percent_encoding::percent_decode_str;
use tokio::process::Command;
use url::Url;

use crate::postgres::find_programs;

/// Where systems keep the public authorities, which the services trust and libpq does not look for.
const PUBLIC_AUTHORITIES: [&str; 3] =
    ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];

/// The password goes in the environment, since every user of the machine can read a command line.
pub fn command(program: &str, url: &str) -> anyhow::Result<Command> {
    let mut url: Url = url.parse()?;
    let password = percent_decode_str(url.password().unwrap_or_default()).decode_utf8()?.into_owned();
    let _ = url.set_password(None);
    // pgbench takes the database as a positional argument.
    let database = if program == "pgbench" { url.to_string() } else { format!("--dbname={url}") };
    let mut command = Command::new(find_programs(None).map_or(program.into(), |folder| folder.join(program)));
    command.arg(database).env("PGPASSWORD", password).kill_on_drop(true);
    if lacks_authorities(&url)
        && let Some(authorities) = PUBLIC_AUTHORITIES.into_iter().find(|path| Path::new(path).exists())
    {
        command.env("PGSSLROOTCERT", authorities);
    }
    Ok(command)
}

/// Returns what the program printed.
pub async fn run(command: &mut Command) -> anyhow::Result<String> {
    let output = command.output().await.context("PostgreSQL's client programs are missing")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Whether the server's certificate is to be verified, but no authorities are named to verify it against.
fn lacks_authorities(url: &Url) -> bool {
    let setting = |name: &str| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value);
    let has_own_file = std::env::home_dir().is_some_and(|home| home.join(".postgresql/root.crt").exists());
    let is_named = setting("sslrootcert").is_some() || std::env::var_os("PGSSLROOTCERT").is_some() || has_own_file;
    setting("sslmode").is_some_and(|mode| mode.starts_with("verify-")) && !is_named
}
