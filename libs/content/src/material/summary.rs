//! A material as the library lists it.

use jiff::Timestamp;
use uuid::Uuid;

use super::rounds::{DrillOffer, MaterialContent};

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub id: Uuid,
    pub kind: MaterialKind,
    pub title: String,
    /// The learner who added it, and who alone can see it.
    pub creator_id: Uuid,
    pub created_at: Timestamp,
    pub drills: Vec<DrillOffer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaterialKind {
    Text,
    WordList,
}

impl MaterialContent {
    pub fn kind(&self) -> MaterialKind {
        match self {
            Self::Text { .. } => MaterialKind::Text,
            Self::WordList { .. } => MaterialKind::WordList,
        }
    }
}
