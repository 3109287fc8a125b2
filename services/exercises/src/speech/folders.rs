//! Where clips are kept in the object store. Those of a learner's own material are apart, to be deleted with it.

use uuid::Uuid;

pub const OF_CONTENT: &str = "speech/content";

pub fn of_learner(learner_id: Uuid) -> String {
    format!("speech/learners/{learner_id}")
}

pub fn of_material(learner_id: Uuid, material_id: Uuid) -> String {
    format!("{}/{material_id}", of_learner(learner_id))
}
