//! The switch that closes the site to everyone but admins.

use fallweise_runtime::Result;
use sqlx::PgPool;

#[derive(Clone)]
pub struct MaintenanceSwitch {
    pub pool: PgPool,
}

impl MaintenanceSwitch {
    pub async fn is_on(&self) -> Result<bool> {
        let select = sqlx::query_scalar!("SELECT maintenance FROM site");
        Ok(select.fetch_one(&self.pool).await?)
    }

    pub async fn set(&self, is_on: bool) -> Result<()> {
        let update = sqlx::query!("UPDATE site SET maintenance = $1", is_on);
        update.execute(&self.pool).await?;
        Ok(())
    }
}
