//! One entry of the catalogue, and the rounds that it makes.

use std::collections::HashSet;

use fallweise_german::{Bilingual, Level, Topic};
use fallweise_practice::policy::RoundKind;
use fallweise_practice::question::Question;
use fallweise_practice::round::{NewRound, Withdrawn};
use fallweise_practice::shown::Origin;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde::Deserialize;

use crate::course::step::Step;
use crate::drills::{Recipe, choose};
use crate::provenance::Provenance;
use crate::scenarios::Scenario;

/// The questions in a round of a drill or a review.
pub const ROUND_LENGTH: usize = 10;
const GUIDED_QUESTIONS: usize = 5;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExerciseType {
    pub id: String,
    pub name: Bilingual,
    #[serde(default)]
    pub premium: bool,
    /// Whether it asks about single words, enough of which belong to each topic to fill a round.
    #[serde(default)]
    pub by_topic: bool,
}

pub struct Exercise {
    pub id: String,
    pub r#type: ExerciseType,
    pub level: Level,
    pub title: Bilingual,
    pub description: Bilingual,
    /// The drills that its lesson takes for granted. Some of their questions are mixed into its rounds.
    pub builds_on: Vec<String>,
    /// The same, but only once the learner has met them.
    pub contrasts: Vec<String>,
    pub body: Body,
}

pub enum Body {
    /// Each round draws other questions.
    Drill(Vec<Recipe>),
    /// Each round is the same text, dictation or conversation.
    Scenario(Topic, Scenario),
    /// It teaches, and then asks.
    Step(Step),
}

/// The content that a learner's plan includes, or that a round needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Free,
    Premium,
}

impl Access {
    pub fn premium_if(is_premium: bool) -> Self {
        if is_premium { Self::Premium } else { Self::Free }
    }
}

impl Exercise {
    pub(crate) fn new(
        id: String,
        r#type: ExerciseType,
        level: Level,
        title: Bilingual,
        description: Bilingual,
        body: Body,
    ) -> Self {
        Self { id, r#type, level, title, description, builds_on: Vec::new(), contrasts: Vec::new(), body }
    }

    pub fn kind(&self) -> RoundKind {
        match &self.body {
            Body::Drill(_) => RoundKind::Drill,
            Body::Scenario(_, scenario) => scenario.kind(),
            Body::Step(step) => step.round_kind(),
        }
    }

    /// A scenario has none.
    pub fn recipes(&self) -> &[Recipe] {
        match &self.body {
            Body::Drill(recipes) => recipes,
            Body::Scenario(..) => &[],
            Body::Step(step) => &step.recipes,
        }
    }

    pub fn scenario(&self) -> Option<&Scenario> {
        match &self.body {
            Body::Drill(_) | Body::Step(_) => None,
            Body::Scenario(_, scenario) => Some(scenario),
        }
    }

    pub fn step(&self) -> Option<&Step> {
        match &self.body {
            Body::Step(step) => Some(step),
            Body::Drill(_) | Body::Scenario(..) => None,
        }
    }

    /// Only a scenario has one.
    pub fn topic(&self) -> Option<Topic> {
        match self.body {
            Body::Drill(_) | Body::Step(_) => None,
            Body::Scenario(topic, _) => Some(topic),
        }
    }

    pub fn question_count(&self) -> usize {
        match &self.body {
            Body::Drill(_) => ROUND_LENGTH,
            Body::Scenario(_, scenario) => scenario.length(),
            Body::Step(step) => step.question_count(),
        }
    }

    pub fn is_open_to(&self, access: Access) -> bool {
        access == Access::Premium || !self.r#type.premium
    }

    /// A conversation cannot do without one of its turns, and a text or dictation needs one question.
    pub fn is_withdrawn(&self, withdrawn: &Withdrawn) -> bool {
        let is_own = |question_id: &&String| question_id.split('/').next() == Some(&self.id);
        let own_count = withdrawn.iter().filter(is_own).count();
        match self.scenario() {
            None => false,
            Some(Scenario::Conversation(_)) => own_count > 0,
            Some(scenario) => own_count >= scenario.length(),
        }
    }

    /// A round that suits any learner. It has no questions if the exercise is withdrawn.
    pub fn compose_round(&self, topic: Option<Topic>, withdrawn: &Withdrawn, rng: &mut impl Rng) -> NewRound {
        let scenario = match &self.body {
            Body::Drill(_) => return self.draw(topic, ROUND_LENGTH, withdrawn, rng).into(),
            Body::Step(_) => return self.compose_repeat(&HashSet::new(), withdrawn, rng),
            Body::Scenario(_, scenario) => scenario,
        };
        if self.is_withdrawn(withdrawn) {
            return NewRound::default();
        }
        let mut round = scenario.compose(&self.provenance(), rng);
        round.questions.retain(|question| !withdrawn.contains(&question.id));
        round
    }

    /// A round of a course step that brings back the questions with these ids. Any other exercise makes none.
    pub fn compose_repeat(&self, missed: &HashSet<String>, withdrawn: &Withdrawn, rng: &mut impl Rng) -> NewRound {
        self.step().map(|step| step.compose(&self.provenance(), missed, withdrawn, rng)).unwrap_or_default()
    }

    /// Always the same few questions, since a lesson is free on every plan. Each shows its hints from the start.
    pub fn compose_guided(&self, withdrawn: &Withdrawn) -> NewRound {
        let mut questions = self.draw(None, GUIDED_QUESTIONS, withdrawn, &mut StdRng::seed_from_u64(0));
        for question in &mut questions {
            question.heading.guidance.clone_from(&question.explanation.hints);
        }
        questions.into()
    }

    /// Up to `count` questions of a drill, each from another frame.
    pub fn draw(&self, topic: Option<Topic>, count: usize, withdrawn: &Withdrawn, rng: &mut impl Rng) -> Vec<Question> {
        let offered = self.recipes().iter().filter(|recipe| self.draws(recipe, withdrawn));
        choose(offered, topic, count, rng).into_iter().map(|recipe| self.serve(recipe, rng)).collect()
    }

    pub fn serve(&self, recipe: &Recipe, rng: &mut impl Rng) -> Question {
        recipe.serve(&self.provenance(), rng)
    }

    pub(crate) fn draws(&self, recipe: &Recipe, withdrawn: &Withdrawn) -> bool {
        !recipe.is_too_easy && self.offers(recipe, withdrawn)
    }

    pub(crate) fn offers(&self, recipe: &Recipe, withdrawn: &Withdrawn) -> bool {
        // Mostly nothing is withdrawn, which spares building an id for each of thousands of recipes.
        withdrawn.is_empty() || !withdrawn.contains(&self.question_id(recipe))
    }

    pub(crate) fn question_id(&self, recipe: &Recipe) -> String {
        self.frame_id(recipe) + &recipe.variant
    }

    /// What the ids of all questions from the recipe's frame begin with.
    pub(crate) fn frame_id(&self, recipe: &Recipe) -> String {
        format!("{}/{}/", self.id, recipe.frame)
    }

    fn provenance(&self) -> Provenance {
        let origin = Origin::Exercise { id: self.id.clone(), type_id: self.r#type.id.clone(), level: self.level };
        Provenance { origin, id_prefix: self.id.clone() }
    }
}
