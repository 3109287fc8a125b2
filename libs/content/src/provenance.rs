//! What all questions of one exercise or material have in common.

use std::fmt::Display;

use fallweise_practice::shown::Origin;

pub struct Provenance {
    pub origin: Origin,
    /// What the ids of its questions begin with.
    pub id_prefix: String,
}

impl Provenance {
    pub fn question_id(&self, name: impl Display) -> String {
        format!("{}/{name}", self.id_prefix)
    }
}
