//! What a round is made from.

use std::collections::BTreeSet;

use fallweise_content::catalogue::Catalogue;
use fallweise_content::contrast::Confusion;
use fallweise_content::exercise::{Access, Exercise};
use fallweise_content::material::MaterialDrill;
use fallweise_german::Topic;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::Step;
use uuid::Uuid;

use crate::storage;

#[derive(Clone)]
pub enum Source {
    /// With the topic whose questions come first in a drill.
    Exercise(&'static Exercise, Option<Topic>),
    ExamRecording(&'static Exercise),
    /// What is due.
    Review,
    /// What was missed in the round with this id.
    Mistakes(Uuid),
    /// The guided questions of this exercise's lesson.
    Lesson(&'static Exercise),
    Placement,
    Material(Uuid, MaterialDrill),
    Confusion(Confusion),
    SavedWords,
}

impl Source {
    /// What `round.source` holds. A learner has at most one unfinished round for each key.
    pub fn key(&self) -> String {
        match self {
            Self::Exercise(exercise, None) => format!("exercise/{}", exercise.id),
            Self::Exercise(exercise, Some(topic)) => format!("exercise/{}/{topic}", exercise.id),
            Self::ExamRecording(exercise) => format!("exam-recording/{}", exercise.id),
            Self::Review => "review".to_owned(),
            Self::Mistakes(round_id) => format!("mistakes/{round_id}"),
            Self::Lesson(exercise) => format!("lesson/{}", exercise.id),
            Self::SavedWords => "saved-words".to_owned(),
            Self::Placement => "placement".to_owned(),
            Self::Material(id, drill) => format!("material/{id}/{}", storage::material_drill_number(*drill)),
            Self::Confusion(confusion) => format!("confusion/{}/{}", confusion.expected, confusion.given),
        }
    }

    /// The key of a confusion lacks its rules, which are taken from the round's `steps`.
    pub fn from_key(catalogue: &'static Catalogue, key: &str, steps: &[Step]) -> Option<Self> {
        Some(match Vec::from_iter(key.splitn(3, '/'))[..] {
            ["exercise", id] => Self::Exercise(catalogue.exercise(id)?, None),
            ["exercise", id, topic] => Self::Exercise(catalogue.exercise(id)?, Some(topic.parse().ok()?)),
            ["exam-recording", id] => Self::ExamRecording(catalogue.exercise(id)?),
            ["review"] => Self::Review,
            ["mistakes", round_id] => Self::Mistakes(round_id.parse().ok()?),
            ["lesson", id] => Self::Lesson(catalogue.exercise(id)?),
            ["saved-words"] => Self::SavedWords,
            ["placement"] => Self::Placement,
            ["material", id, drill] => Self::Material(id.parse().ok()?, storage::material_drill(drill.parse().ok()?)?),
            ["confusion", expected, given] => {
                let rules: BTreeSet<_> = steps.iter().filter_map(|step| step.question.items.rule.clone()).collect();
                let rules = Vec::from_iter(rules);
                Self::Confusion(Confusion { expected: expected.to_owned(), given: given.to_owned(), rules })
            }
            _ => return None,
        })
    }

    pub fn kind(&self) -> RoundKind {
        match self {
            Self::Exercise(exercise, _) => exercise.kind(),
            Self::Review | Self::Mistakes(_) | Self::Confusion(_) | Self::SavedWords => RoundKind::Review,
            Self::ExamRecording(_) => RoundKind::ExamRecording,
            Self::Lesson(_) => RoundKind::Lesson,
            Self::Placement => RoundKind::Placement,
            Self::Material(_, drill) => drill.kind(),
        }
    }

    pub fn needed_access(&self) -> Access {
        match self {
            Self::Exercise(exercise, _) | Self::ExamRecording(exercise) => Access::premium_if(exercise.r#type.premium),
            Self::Material(..) => Access::Premium,
            _ => Access::Free,
        }
    }

    /// The exercise whose progress the round adds to.
    pub fn exercise(&self) -> Option<&'static Exercise> {
        match self {
            Self::Exercise(exercise, _) | Self::ExamRecording(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub fn topic(&self) -> Option<Topic> {
        match self {
            Self::Exercise(exercise, topic) => topic.or(exercise.topic()),
            Self::ExamRecording(exercise) => exercise.topic(),
            _ => None,
        }
    }

    pub fn material_id(&self) -> Option<Uuid> {
        match self {
            Self::Material(id, _) => Some(*id),
            _ => None,
        }
    }
}
