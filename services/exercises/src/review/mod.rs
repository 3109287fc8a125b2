//! What a learner should meet again.

pub mod store;

use fallweise_content::catalogue::Catalogue;
use fallweise_content::exercise::Access;
use fallweise_content::met::Met;
use fallweise_content::review::DueItem;
use fallweise_practice::round::{NewRound, Withdrawn};
use fallweise_runtime::Result;
use fallweise_runtime::clock::Clock;
use jiff::Timestamp;
use sqlx::PgPool;
use uuid::Uuid;

use crate::learner::preferences;

/// The number of rounds whose questions a review avoids.
const RECENT_ROUNDS: i64 = 5;

#[derive(Clone)]
pub struct Review {
    pub catalogue: &'static Catalogue,
    pub pool: PgPool,
    pub clock: Clock,
}

impl Review {
    /// The weakest first, less those that the plan or the content has no question for.
    pub async fn due_items(&self, learner_id: Uuid, access: Access) -> Result<Vec<DueItem>> {
        let mut items = store::due_items(&self.pool, learner_id, self.clock.now()).await?;
        items.retain(|item| self.catalogue.can_review(&item.id, access));
        Ok(items)
    }

    /// Whether anything was practised, or has become due, since then.
    pub async fn has_changed(&self, learner_id: Uuid, since: Timestamp) -> Result<bool> {
        store::has_changed(&self.pool, learner_id, since, self.clock.now()).await
    }

    pub async fn met(&self, learner_id: Uuid) -> Result<Met> {
        let level = preferences::get(&self.pool, learner_id).await?.assumed_level();
        store::met(&self.pool, learner_id, level).await
    }

    /// A round on these items, in questions that the learner has not just seen.
    pub async fn compose(
        &self,
        learner_id: Uuid,
        items: &[DueItem],
        access: Access,
        withdrawn: &Withdrawn,
    ) -> Result<NewRound> {
        let lately_met = store::questions_met(&self.pool, learner_id, RECENT_ROUNDS).await?;
        let met = self.met(learner_id).await?;
        Ok(self.catalogue.compose_review(items, &lately_met, &met, access, withdrawn, &mut rand::rng()))
    }
}
