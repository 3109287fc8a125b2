//! The run of days with an answer or a checked text.

use fallweise_runtime::Result;
use jiff::ToSpan;
use jiff::civil::Date;
use sqlx::PgPool;
use uuid::Uuid;

pub struct Streak {
    pub days: u32,
    pub includes_today: bool,
}

pub async fn load(pool: &PgPool, learner_id: Uuid, today: Date) -> Result<Streak> {
    let months = sqlx::query!("SELECT month, days FROM calendar WHERE learner_id = $1 ORDER BY month DESC", learner_id);
    let months = months.fetch_all(pool).await?;
    let mut days = months.iter().flat_map(|row| practised_days(row.month.to_jiff(), row.days)).peekable();
    let includes_today = days.peek().is_some_and(|last| *last >= today);
    Ok(Streak { days: length(days, today), includes_today })
}

/// The days whose bit is set, latest first. The lowest bit stands for the first of the month.
fn practised_days(month: Date, day_bits: i32) -> impl Iterator<Item = Date> {
    let set_bits = (0..31_i8).rev().filter(move |bit| (day_bits >> *bit) & 1 == 1);
    set_bits.filter_map(move |bit| month.with().day(bit + 1).build().ok())
}

/// Counts back from the last day with an answer, which lies after `today` if the learner has since moved west.
fn length(latest_first: impl Iterator<Item = Date>, today: Date) -> u32 {
    let mut days = latest_first.peekable();
    let Some(&last) = days.peek().filter(|last| **last >= today - 1.day()) else { return 0 };
    let unbroken = std::iter::successors(Some(last), |day| day.yesterday().ok());
    days.zip(unbroken).take_while(|(day, expected)| day == expected).count() as u32
}
