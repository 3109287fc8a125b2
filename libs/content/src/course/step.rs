//! A step of a unit, and the rounds that it makes.

use std::collections::HashSet;

use fallweise_practice::card::Card;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::{NewRound, Withdrawn};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::Deserialize;

use crate::drills::Recipe;
use crate::provenance::Provenance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    Words,
    Dialogue,
    Rule,
    Practice,
    Use,
    /// The engine adds it.
    #[serde(skip)]
    Check,
}

/// A place in the course. A later one compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub unit: usize,
    step: usize,
    /// The pieces of the step's rule that have been shown.
    pieces: usize,
}

pub struct Step {
    pub kind: StepKind,
    /// An index into the catalogue's units.
    pub unit: usize,
    pub(crate) recipes: Vec<Recipe>,
    pub(super) parts: Vec<Part>,
}

/// Some cards, and the questions that follow them.
pub(super) struct Part {
    pub cards: Vec<Card>,
    /// Indices into the step's recipes, in which those of one frame are neighbours.
    pub recipes: Vec<usize>,
    pub selection: Selection,
    /// Its questions may need whatever has been taught by then.
    pub moment: Moment,
}

#[derive(Clone, Copy)]
pub(super) enum Selection {
    AllInOrder,
    /// Up to this many frames in any order, among them those that were missed.
    Some(usize),
}

impl Moment {
    /// After the step's word cards.
    pub(super) fn of_step(unit: usize, step: usize) -> Self {
        Self { unit, step, pieces: 0 }
    }

    /// After that piece's card.
    pub(super) fn of_piece(unit: usize, step: usize, piece: usize) -> Self {
        Self { unit, step, pieces: piece + 1 }
    }

    pub(super) fn after_unit(unit: usize) -> Self {
        Self::of_step(unit, usize::MAX)
    }
}

impl Step {
    pub(super) fn new(kind: StepKind, unit: usize) -> Self {
        Self { kind, unit, recipes: Vec::new(), parts: Vec::new() }
    }

    pub(super) fn add_part(&mut self, cards: Vec<Card>, recipes: Vec<Recipe>, selection: Selection, moment: Moment) {
        let first = self.recipes.len();
        self.recipes.extend(recipes);
        self.parts.push(Part { cards, recipes: Vec::from_iter(first..self.recipes.len()), selection, moment });
    }

    pub fn round_kind(&self) -> RoundKind {
        if self.kind == StepKind::Check { RoundKind::UnitCheck } else { RoundKind::CourseStep }
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.parts.iter().flat_map(|part| &part.cards)
    }

    pub fn question_count(&self) -> usize {
        let of_part = |part: &Part| match part.selection {
            Selection::AllInOrder => self.frames(part).count(),
            Selection::Some(count) => self.frames(part).count().min(count),
        };
        self.parts.iter().map(of_part).sum()
    }

    /// Whether a review can ask this recipe, away from the step's scene and with no sound.
    pub(crate) fn can_stand_alone(&self, recipe: &Recipe) -> bool {
        let has_own_questions = !matches!(self.kind, StepKind::Use | StepKind::Check);
        has_own_questions && recipe.heard.is_none()
    }

    /// The recipes of each of the part's frames.
    pub(super) fn frames<'a>(&'a self, part: &'a Part) -> impl Iterator<Item = Vec<&'a Recipe>> {
        let of_frames = part.recipes.chunk_by(|one, other| self.recipes[*one].frame == self.recipes[*other].frame);
        of_frames.map(|indices| indices.iter().map(|index| &self.recipes[*index]).collect())
    }

    /// `missed` holds the ids of the questions that the learner missed in their last round of this step.
    pub(crate) fn compose(
        &self,
        provenance: &Provenance,
        missed: &HashSet<String>,
        withdrawn: &Withdrawn,
        rng: &mut impl Rng,
    ) -> NewRound {
        let id_of = |recipe: &Recipe| recipe.question_id(provenance);
        let missed_recipes = self.recipes.iter().filter(|recipe| missed.contains(&id_of(recipe)));
        let missed_frames: HashSet<&str> = missed_recipes.map(|recipe| recipe.frame.as_str()).collect();
        let mut round = NewRound::default();
        // A part whose questions are all withdrawn hands its cards on.
        let mut cards = Vec::new();
        for part in &self.parts {
            cards.extend_from_slice(&part.cards);
            let mut chosen = Vec::new();
            for mut frame in self.frames(part) {
                frame.retain(|recipe| !withdrawn.contains(&id_of(recipe)));
                let as_missed = frame.iter().find(|recipe| missed.contains(&id_of(recipe)));
                chosen.extend(as_missed.or(frame.choose(rng)).copied());
            }
            if let Selection::Some(count) = part.selection {
                chosen.shuffle(rng);
                chosen.sort_by_key(|recipe| !missed_frames.contains(recipe.frame.as_str()));
                chosen.truncate(count);
                chosen.shuffle(rng);
            }
            for recipe in chosen {
                let mut question = recipe.serve_with_sound(provenance, &mut round.setting, rng);
                question.heading.cards = std::mem::take(&mut cards);
                round.questions.push(question);
            }
        }
        round
    }
}
