//! A database and a role for each service that has one.

use std::path::Path;

use anyhow::anyhow;
use fallweise_runtime::database::connect_options;
use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use url::Url;

/// The services that have a database.
pub const OWNERS: [&str; 4] = ["identity", "exercises", "statistics", "billing"];

pub async fn connect(url: &str) -> sqlx::Result<PgConnection> {
    PgConnection::connect_with(&connect_options(url)?).await
}

/// Creates the service's role and database if they are missing, and returns the URL with which it connects.
pub async fn provide(server: &Url, service: &str, password: &str) -> anyhow::Result<String> {
    // The name is fixed and the password is base64url, so both are safe to put into SQL.
    let name = format!("fallweise_{service}");
    let mut connection = connect(server.as_str()).await?;
    let (has_role, has_database): (bool, bool) = sqlx::query_as(
        "SELECT EXISTS (SELECT FROM pg_roles WHERE rolname = $1), EXISTS (SELECT FROM pg_database WHERE datname = $1)",
    )
    .bind(&name)
    .fetch_one(&mut connection)
    .await?;
    let verb = if has_role { "ALTER" } else { "CREATE" };
    let mut statements = vec![format!("{verb} ROLE {name} LOGIN PASSWORD '{password}'")];
    if !has_database {
        statements.push(format!("GRANT {name} TO CURRENT_USER"));
        statements.push(format!("CREATE DATABASE {name} OWNER {name} ENCODING 'UTF8' TEMPLATE template0"));
        statements.push(format!("REVOKE CONNECT ON DATABASE {name} FROM PUBLIC"));
    }
    for statement in statements {
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
    }
    connection.close().await?;

    let mut url = server.clone();
    url.set_username(&name)
        .and(url.set_password(Some(password)))
        .map_err(|()| anyhow!("the database URL has no host"))?;
    url.set_path(&name);
    Ok(url.into())
}

pub async fn migrate(root: &Path, service: &str, url: &str) -> anyhow::Result<()> {
    let migrator = Migrator::new(root.join("services").join(service).join("migrations")).await?;
    Ok(migrator.run(&mut PgConnection::connect(url).await?).await?)
}
