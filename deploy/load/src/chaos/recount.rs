//! Compares the answers that learners saw acknowledged with those that the services stored.

use std::collections::{HashMap, HashSet};

use fallweise_launcher::stack::Stack;
use uuid::Uuid;

use crate::installation::database;
use crate::learner::Acknowledged;

pub struct Recount {
    /// Acknowledged answers that a service lacks.
    pub lost: i64,
    /// Answers that a service has beyond the acknowledged ones.
    pub doubled: i64,
}

impl Recount {
    /// Each figure is the worse of those in exercises and in statistics.
    pub async fn of(stack: &Stack, answers: &[Acknowledged]) -> anyhow::Result<Self> {
        let exercises = Self::in_exercises(stack, answers).await?;
        let statistics = Self::in_statistics(stack, answers).await?;
        Ok(Self { lost: exercises.lost.max(statistics.lost), doubled: exercises.doubled.max(statistics.doubled) })
    }

    async fn in_exercises(stack: &Stack, answers: &[Acknowledged]) -> anyhow::Result<Self> {
        let mut connection = database(stack, "exercises").await?;
        let query = sqlx::query_as("SELECT round_id::text, position::int, try_number::int FROM turn");
        let stored: HashSet<(String, i32, i32)> = query.fetch_all(&mut connection).await?.into_iter().collect();
        let turns = answers.iter().map(|answer| &answer.turn);
        let keys = turns.map(|turn| (turn.round_id.clone(), turn.position as i32, turn.try_number as i32));
        let kept = keys.filter(|key| stored.contains(key)).count() as i64;
        Ok(Self { lost: answers.len() as i64 - kept, doubled: (stored.len() as i64 - kept).abs() })
    }

    async fn in_statistics(stack: &Stack, answers: &[Acknowledged]) -> anyhow::Result<Self> {
        let mut connection = database(stack, "statistics").await?;
        // Each attempt counts under exactly one type.
        let query =
            sqlx::query_as("SELECT learner_id, sum(attempts) FROM total WHERE facet = 'type' GROUP BY learner_id");
        // Each learner's counted attempts, less their acknowledged answers.
        let mut surplus_by_learner: HashMap<Uuid, i64> = query.fetch_all(&mut connection).await?.into_iter().collect();
        for answer in answers {
            *surplus_by_learner.entry(answer.learner_id).or_default() -= 1;
        }
        let lost = surplus_by_learner.values().map(|&surplus| (-surplus).max(0)).sum();
        let doubled = surplus_by_learner.values().map(|&surplus| surplus.max(0)).sum();
        Ok(Self { lost, doubled })
    }
}
