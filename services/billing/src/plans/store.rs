//! The queries on what gives a learner Premium.

use fallweise_runtime::Result;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::rules::Holdings;

/// Premium without payment, by where it came from. Its `Display` form is the value of the `source` column.
#[derive(strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Gift {
    Switch,
    Admin,
}

pub async fn find_holdings(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<Holdings> {
    let select = sqlx::query!(
        r#"SELECT ARRAY(SELECT source FROM gift WHERE learner_id = $1) AS "gifts!", count(*) > 0 AS "is_customer!",
                  bool_or(active AND ends_at IS NULL) AS renews, max(ends_at) FILTER (WHERE active) AS ends_at,
                  bool_or(awaits_first_payment) AS payment_pending
           FROM subscription WHERE learner_id = $1"#,
        learner_id
    );
    let row = select.fetch_one(executor).await?;
    Ok(Holdings {
        is_granted_by_admin: row.gifts.contains(&Gift::Admin.to_string()),
        is_switched_on: row.gifts.contains(&Gift::Switch.to_string()),
        has_renewing_subscription: row.renews.unwrap_or_default(),
        paid_until: row.ends_at.map(|end| end.to_jiff()),
        has_ever_subscribed: row.is_customer,
        awaits_first_payment: row.payment_pending.unwrap_or_default(),
    })
}

/// Whether Stripe will charge the learner again.
pub async fn will_be_charged(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<bool> {
    let select = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM subscription
                          WHERE learner_id = $1 AND (active OR awaits_first_payment) AND ends_at IS NULL) AS "renews!""#,
        learner_id
    );
    Ok(select.fetch_one(executor).await?)
}

pub async fn add_gift(executor: impl PgExecutor<'_>, learner_id: Uuid, gift: Gift) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO gift (learner_id, source) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        learner_id,
        gift.to_string()
    );
    insert.execute(executor).await?;
    Ok(())
}

pub async fn remove_gift(executor: impl PgExecutor<'_>, learner_id: Uuid, gift: Gift) -> Result<()> {
    let delete = sqlx::query!("DELETE FROM gift WHERE learner_id = $1 AND source = $2", learner_id, gift.to_string());
    delete.execute(executor).await?;
    Ok(())
}

pub async fn remove_all_gifts(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM gift WHERE learner_id = $1", learner_id).execute(executor).await?;
    Ok(())
}
