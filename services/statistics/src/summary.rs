//! A learner's figures, from their running sums.

use std::cmp::Reverse;

use fallweise_proto::statistics::v1::summary::{Confusion, Day, Mastery, OfType};
use fallweise_proto::statistics::v1::{Summary, Totals};
use fallweise_runtime::Result;
use jiff::ToSpan;
use jiff::civil::Date;
use sqlx::PgPool;
use uuid::Uuid;

use crate::facets::{CELL, CONFUSION, CONFUSION_RULE, DAY, TYPE};
use crate::streak;

const CHART_DAYS: i32 = 30;
const WEEK_DAYS: usize = 7;
const MAX_CONFUSIONS: i64 = 5;

/// A row of the table `total`.
struct Sum {
    facet: String,
    key: String,
    totals: Totals,
    /// Kept beside the seconds in `totals`, so that a sum of sums is rounded only once.
    milliseconds: i64,
}

pub async fn load(pool: &PgPool, learner_id: Uuid, today: Date) -> Result<Summary> {
    let dates: Vec<String> = (0..CHART_DAYS).rev().map(|ago| (today - ago.days()).to_string()).collect();
    let sums = load_sums(pool, learner_id, &dates[0]).await?;
    let all_time = all_time(&sums);
    let last_week = dates.iter().rev().take(WEEK_DAYS);
    let completed_by_days_ago: Vec<u32> = last_week.map(|date| totals_on(&sums, date).exercises_completed).collect();
    let streak = streak::load(pool, learner_id, today).await?;
    Ok(Summary {
        streak_days: streak.days,
        streak_kept_today: streak.includes_today,
        accuracy: share(all_time.correct_attempts, all_time.attempts),
        completion: share(all_time.exercises_completed, all_time.exercises_started),
        all_time: Some(all_time),
        today: Some(totals_on(&sums, &today.to_string())),
        days: dates.iter().map(|date| Day { date: date.clone(), totals: Some(totals_on(&sums, date)) }).collect(),
        weekly_average: f64::from(completed_by_days_ago.iter().sum::<u32>()) / WEEK_DAYS as f64,
        change_since_yesterday: completed_by_days_ago[0].cast_signed() - completed_by_days_ago[1].cast_signed(),
        breakdown: breakdown(&sums),
        mastery: of_facet(&sums, CELL).filter_map(mastery).collect(),
        confusions: load_confusions(pool, learner_id).await?,
    })
}

fn of_facet<'a>(sums: &'a [Sum], facet: &'static str) -> impl Iterator<Item = &'a Sum> {
    sums.iter().filter(move |sum| sum.facet == facet)
}

fn totals_on(sums: &[Sum], date: &str) -> Totals {
    of_facet(sums, DAY).find(|sum| sum.key == date).map(|sum| sum.totals).unwrap_or_default()
}

/// Every event has one type, so the sums of the types add up to the whole.
fn all_time(sums: &[Sum]) -> Totals {
    let mut totals = Totals::default();
    let mut milliseconds = 0;
    for sum in of_facet(sums, TYPE) {
        totals.attempts += sum.totals.attempts;
        totals.correct_attempts += sum.totals.correct_attempts;
        totals.exercises_started += sum.totals.exercises_started;
        totals.exercises_completed += sum.totals.exercises_completed;
        milliseconds += sum.milliseconds;
    }
    Totals { seconds_spent: whole_seconds(milliseconds), ..totals }
}

fn whole_seconds(milliseconds: i64) -> u32 {
    (milliseconds / 1000) as u32
}

fn share(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| (f64::from(part) / f64::from(whole)).min(1.0))
}

/// The types that the learner has tried, the most practised first.
fn breakdown(sums: &[Sum]) -> Vec<OfType> {
    let mut tried: Vec<&Sum> = of_facet(sums, TYPE).filter(|sum| sum.totals.attempts > 0).collect();
    tried.sort_by_key(|sum| (Reverse(sum.totals.attempts), sum.key.clone()));
    tried.into_iter().map(|sum| OfType { type_id: sum.key.clone(), totals: Some(sum.totals) }).collect()
}

fn mastery(sum: &Sum) -> Option<Mastery> {
    let (case, gender) = sum.key.split_once(' ')?;
    Some(Mastery {
        case: case.parse().ok()?,
        gender: gender.parse().ok()?,
        attempts: sum.totals.attempts,
        correct_attempts: sum.totals.correct_attempts,
    })
}

/// The sums of all types and cells, and of the days from `first_day` on.
async fn load_sums(pool: &PgPool, learner_id: Uuid, first_day: &str) -> Result<Vec<Sum>> {
    let rows = sqlx::query!(
        "SELECT total.* FROM unnest(ARRAY[$2, $3, $4], ARRAY['', '', $5]) AS wanted (facet, first),
         LATERAL (SELECT * FROM total WHERE learner_id = $1 AND facet = wanted.facet AND key >= first ORDER BY key) total",
        learner_id,
        TYPE,
        CELL,
        DAY,
        first_day
    );
    let sums = rows.map(|row| {
        let totals = Totals {
            attempts: row.attempts.unsigned_abs(),
            correct_attempts: row.correct_attempts.unsigned_abs(),
            exercises_started: row.exercises_started.unsigned_abs(),
            exercises_completed: row.exercises_completed.unsigned_abs(),
            seconds_spent: whole_seconds(row.milliseconds_spent),
        };
        Sum { facet: row.facet, key: row.key, totals, milliseconds: row.milliseconds_spent }
    });
    Ok(sums.fetch_all(pool).await?)
}

/// The pairs of forms that the learner confuses most, each with the rules under which it happened most.
async fn load_confusions(pool: &PgPool, learner_id: Uuid) -> Result<Vec<Confusion>> {
    let rows = sqlx::query!(
        r#"SELECT key, attempts, ARRAY(
               SELECT substr(rule.key, length(pair.key) + 2) FROM total rule
               WHERE learner_id = $1 AND facet = $3 AND rule.key > pair.key || ' ' AND rule.key < pair.key || '!'
               ORDER BY rule.attempts DESC, rule.key LIMIT 10
           ) AS "rule_ids!"
           FROM (SELECT key, attempts FROM total WHERE learner_id = $1 AND facet = $2 ORDER BY attempts DESC, key LIMIT $4) pair
           ORDER BY attempts DESC, key"#,
        learner_id,
        CONFUSION,
        CONFUSION_RULE,
        MAX_CONFUSIONS
    );
    let confusions = rows.map(|row| {
        let (expected, given) = row.key.split_once(' ').unwrap_or_default();
        Confusion {
            expected: expected.to_owned(),
            given: given.to_owned(),
            count: row.attempts.unsigned_abs(),
            rule_ids: row.rule_ids,
        }
    });
    Ok(confusions.fetch_all(pool).await?)
}
