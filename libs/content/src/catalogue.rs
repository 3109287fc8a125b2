//! Everything that can be practised, and where each rule is tested and taught.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use fallweise_german::rule::RuleId;
use fallweise_german::{Bilingual, Level, Topic};
use fallweise_practice::policy::RoundKind;
use fallweise_practice::question::Question;
use fallweise_practice::round::Withdrawn;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::course::syllabus::Syllabus;
use crate::course::unit::Unit;
use crate::drills::Recipe;
use crate::exercise::{Access, Exercise, ExerciseType};
use crate::lesson::Lesson;
use crate::sayings::SayingSet;
use crate::writing::Task;

/// [`crate::load::catalogue`] makes one.
pub struct Catalogue {
    pub created_by: String,
    pub types: Vec<ExerciseType>,
    /// The drills in their order, the scenarios, and the steps of the units.
    pub exercises: Vec<Exercise>,
    pub units: Vec<Unit>,
    pub(crate) syllabus: Arc<Syllabus>,
    /// By level, talks included.
    pub writing_tasks: Vec<Task>,
    /// By level.
    pub saying_sets: Vec<SayingSet>,
    /// The drills of the landing page, as indices into `exercises`.
    pub(crate) demo: Vec<usize>,
    /// The ids of the drills that the placement test draws on.
    pub(crate) placement: Vec<String>,
    pub(crate) grammar_on_path: BTreeMap<Level, BTreeMap<Topic, String>>,
    pub(crate) goal_of_path: BTreeMap<Level, BTreeMap<Topic, Bilingual>>,
    /// By the id of their exercise.
    pub(crate) lessons: HashMap<String, Lesson>,
    /// For a rule's id, or the start of several ids, the exercise whose lesson teaches it.
    pub(crate) lesson_of_rule: HashMap<String, String>,
    /// Those of the drills.
    pub(crate) recipes_by_item: HashMap<RuleId, Vec<RecipeIndex>>,
    pub(crate) course_recipes_by_item: HashMap<RuleId, Vec<RecipeIndex>>,
}

/// `None` matches everything.
pub struct Filter<'a> {
    pub kind: RoundKind,
    pub type_id: Option<&'a str>,
    pub level: Option<Level>,
    pub topic: Option<Topic>,
}

#[derive(Clone, Copy)]
pub(crate) struct RecipeIndex {
    pub exercise: usize,
    pub recipe: usize,
}

/// A question that a round could ask.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub exercise: &'a Exercise,
    pub recipe: &'a Recipe,
}

impl Catalogue {
    pub fn writing_task(&self, id: &str) -> Option<&Task> {
        self.writing_tasks.iter().find(|task| task.id == id)
    }

    pub fn drills(&self) -> impl Iterator<Item = &Exercise> + Clone {
        self.exercises.iter().filter(|exercise| exercise.kind() == RoundKind::Drill)
    }

    pub fn steps_of(&self, unit: &Unit) -> &[Exercise] {
        &self.exercises[unit.steps.clone()]
    }

    pub fn exercise(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    /// The question of a drill that has this id.
    pub fn question(&self, id: &str, rng: &mut impl Rng) -> Option<Question> {
        let exercise = self.exercise(id.split('/').next()?)?;
        let recipe = exercise.recipes().iter().find(|recipe| exercise.question_id(recipe) == id)?;
        Some(exercise.serve(recipe, rng))
    }

    /// Those that match the filter and are not withdrawn, in course order.
    pub fn list(&self, filter: &Filter, withdrawn: &Withdrawn) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().filter(|exercise| filter.matches(exercise) && !exercise.is_withdrawn(withdrawn))
    }

    pub fn types_of(&self, kind: RoundKind) -> impl Iterator<Item = &ExerciseType> {
        let of_kind = self.exercises.iter().filter(move |exercise| exercise.kind() == kind);
        self.types.iter().filter(move |r#type| of_kind.clone().any(|exercise| exercise.r#type.id == r#type.id))
    }

    /// Only a drill has one.
    pub fn lesson(&self, exercise: &Exercise) -> Option<&Lesson> {
        self.lessons.get(&exercise.id)
    }

    /// The exercise whose lesson teaches the rule: the one that the course names, or else the first that tests it.
    pub fn exercise_teaching(&self, rule: &RuleId) -> Option<&Exercise> {
        match rule.scopes().find_map(|scope| self.lesson_of_rule.get(scope)) {
            Some(id) => self.exercise(id),
            None => {
                self.candidates_for(&self.item_practising(rule)?, Access::Premium).next().map(|first| first.exercise)
            }
        }
    }

    /// The same number gives the same question. A withdrawal changes only the numbers that gave that question.
    pub fn demo_question(&self, number: u32, withdrawn: &Withdrawn) -> Option<Question> {
        let exercise = &self.exercises[self.demo[number as usize % self.demo.len()]];
        let draw = |without| exercise.draw(None, 1, without, &mut StdRng::seed_from_u64(number.into())).pop();
        let nothing = Withdrawn::new();
        draw(&nothing).filter(|usual| !withdrawn.contains(&usual.id)).or_else(|| draw(withdrawn))
    }

    /// Whether the course, or a drill that the learner may open, asks about this item.
    pub fn can_review(&self, item: &RuleId, access: Access) -> bool {
        self.course_recipes_by_item.contains_key(item) || self.candidates_for(item, access).next().is_some()
    }

    /// The questions of drills that test this item, in their order.
    pub(crate) fn candidates_for(
        &self,
        item: &RuleId,
        access: Access,
    ) -> impl Iterator<Item = Candidate<'_>> + use<'_> {
        self.candidates(self.recipes_by_item.get(item)).filter(move |candidate| candidate.exercise.is_open_to(access))
    }

    pub(crate) fn candidates<'a>(
        &'a self,
        indices: Option<&'a Vec<RecipeIndex>>,
    ) -> impl Iterator<Item = Candidate<'a>> {
        indices.into_iter().flatten().map(|index| {
            let exercise = &self.exercises[index.exercise];
            Candidate { exercise, recipe: &exercise.recipes()[index.recipe] }
        })
    }
}

impl Filter<'_> {
    fn matches(&self, exercise: &Exercise) -> bool {
        exercise.kind() == self.kind
            && self.type_id.is_none_or(|id| exercise.r#type.id == id)
            && self.level.is_none_or(|level| exercise.level == level)
            && self.topic.is_none_or(|topic| exercise.topic() == Some(topic))
    }
}

impl Candidate<'_> {
    pub fn question_id(&self) -> String {
        self.exercise.question_id(self.recipe)
    }

    pub fn frame_id(&self) -> String {
        self.exercise.frame_id(self.recipe)
    }

    pub fn is_withdrawn(&self, withdrawn: &Withdrawn) -> bool {
        !self.exercise.offers(self.recipe, withdrawn)
    }

    pub fn serve(&self, rng: &mut impl Rng) -> Question {
        self.exercise.serve(self.recipe, rng)
    }
}
