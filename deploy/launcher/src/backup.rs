//! Backup and restore of the four databases and the uploads. Speech clips are left out, since they are made again on demand.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fallweise_runtime::objects::Objects;

use crate::data::create_private_folder;
use crate::databases::{self, OWNERS};
use crate::settings::{Settings, database_url};
use crate::{postgres_client, snapshots};

/// Written last, so a folder without it is no backup.
const MANIFEST: &str = "backup.json";
const FORMAT: u64 = 1;
const UPLOADS: &str = "avatars";
/// Before PostgreSQL 15 a database's owner does not own its schema, and so cannot drop it.
const DROP_OWN_TABLES_AND_FUNCTIONS: &str = "DO $$ DECLARE statement text; BEGIN
    FOR statement IN
        SELECT format('DROP TABLE IF EXISTS %I CASCADE', tablename) FROM pg_tables
        WHERE schemaname = 'public' AND tableowner = current_user
        UNION ALL
        SELECT format('DROP FUNCTION IF EXISTS %I CASCADE', proname) FROM pg_proc
        WHERE pronamespace = 'public'::regnamespace AND pg_get_userbyid(proowner) = current_user
    LOOP EXECUTE statement; END LOOP;
END $$";

pub async fn save(settings: &Settings, folder: &Path) -> anyhow::Result<()> {
    let has_entries = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!has_entries, "{} is not empty", folder.display());
    create_private_folder(folder)?;
    let live = live_objects(settings)?;
    let copy = objects_in(folder)?;
    // An upload never changes, so copying before and after the snapshots catches each one that they refer to.
    copy_uploads(&live, &copy).await?;
    let snapshots = snapshots::take(settings).await?;
    copy_uploads(&live, &copy).await?;
    for (service, snapshot) in OWNERS.iter().zip(&snapshots) {
        let mut dump = postgres_client::command("pg_dump", database_url(settings, service))?;
        dump.args(["--format=custom", "--snapshot", snapshot.id.as_str(), "--file"]).arg(dump_file(folder, service));
        postgres_client::run(&mut dump).await?;
    }
    let manifest = serde_json::json!({ "format": FORMAT, "version": env!("CARGO_PKG_VERSION") });
    fs::write(folder.join(MANIFEST), manifest.to_string())?;
    println!("Saved to {}", folder.display());
    Ok(())
}

pub async fn restore(settings: &Settings, folder: &Path) -> anyhow::Result<()> {
    let manifest =
        fs::read(folder.join(MANIFEST)).with_context(|| format!("{} holds no complete backup", folder.display()))?;
    let manifest: serde_json::Value = serde_json::from_slice(&manifest)?;
    ensure!(manifest["format"] == FORMAT, "the backup is from a newer version");
    let mut identity = databases::connect(database_url(settings, "identity")).await?;
    let has_accounts =
        sqlx::query("SELECT FROM account LIMIT 1").fetch_optional(&mut identity).await.is_ok_and(|row| row.is_some());
    ensure!(!has_accounts, "this installation has accounts; restore into an empty one, with another --data");
    copy_uploads(&objects_in(folder)?, &live_objects(settings)?).await?;
    // Identity goes last, so that a restore that was cut off can be run again.
    for service in OWNERS.iter().rev() {
        let url = database_url(settings, service);
        let mut connection = databases::connect(url).await?;
        sqlx::raw_sql(DROP_OWN_TABLES_AND_FUNCTIONS).execute(&mut connection).await?;
        let mut restore = postgres_client::command("pg_restore", url)?;
        restore.args(["--no-owner", "--no-privileges", "--no-comments", "--single-transaction"]);
        restore.arg(dump_file(folder, service));
        postgres_client::run(&mut restore).await?;
    }
    println!("Restored from {}", folder.display());
    Ok(())
}

fn dump_file(folder: &Path, service: &str) -> PathBuf {
    folder.join(format!("{service}.dump"))
}

fn live_objects(settings: &Settings) -> anyhow::Result<Objects> {
    Objects::open(&settings["OBJECT_STORE_URL"].parse()?)
}

fn objects_in(folder: &Path) -> anyhow::Result<Objects> {
    Objects::in_folder(&fs::canonicalize(folder)?.join("objects"))
}

async fn copy_uploads(from: &Objects, to: &Objects) -> anyhow::Result<()> {
    copy_missing_uploads(from, to).await.ok().context("cannot reach the object store")
}

async fn copy_missing_uploads(from: &Objects, to: &Objects) -> fallweise_runtime::Result<()> {
    let present: HashSet<String> = to.keys(UPLOADS).await?.into_iter().collect();
    for key in from.keys(UPLOADS).await? {
        if !present.contains(&key)
            && let Some(content) = from.get(&key).await?
        {
            to.put(&key, content).await?;
        }
    }
    Ok(())
}
