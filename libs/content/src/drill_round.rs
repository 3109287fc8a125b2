//! A drill's round for one learner: unseen frames first, some contrasts, and no key that pays to guess.

use std::collections::HashSet;

use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::wording::phrase;
use fallweise_german::{Case, Topic};
use fallweise_practice::question::Question;
use fallweise_practice::round::{NewRound, Withdrawn};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::catalogue::Catalogue;
use crate::drills::Recipe;
use crate::even_keys::KeyBalance;
use crate::exercise::{Access, Exercise, ROUND_LENGTH};
use crate::met::Met;
use crate::seen::{FrameMark, SeenFrames};

const CONTRASTS_IN_ROUND: usize = 3;
/// How many questions are drafted at most for one place in the round.
const MAX_DRAFTS: usize = 8;
/// Rounding leaves this much of a tilt that is really none.
const NO_TILT: f64 = 1e-9;

pub struct DrillLearner<'a> {
    pub access: Access,
    pub met: &'a Met,
    pub seen: &'a SeenFrames,
}

struct Frame<'a> {
    exercise: &'a Exercise,
    recipes: Vec<&'a Recipe>,
    rank: Rank,
}

/// The frames of the least rank are used first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_off_topic: bool,
    last_seen: Option<usize>,
}

struct Dealer {
    /// No wrong option is of a later case than this, since the learner could rule it out unread.
    last_case: Option<Case>,
    balance: KeyBalance,
    asked_facts: HashSet<RuleId>,
}

/// A question that could take the next place.
struct Offer {
    /// An index into the frames.
    frame: usize,
    question: Question,
    repeats_fact: bool,
    tilt: f64,
}

impl Catalogue {
    pub fn compose_drill(
        &self,
        drill: &Exercise,
        topic: Option<Topic>,
        learner: &DrillLearner,
        withdrawn: &Withdrawn,
        rng: &mut impl Rng,
    ) -> NewRound {
        let frames_of = |exercise| frames(exercise, topic, learner.seen, withdrawn);
        let own = frames_of(drill);
        let mut contrasts = Vec::new();
        for other in drill.builds_on.iter().filter_map(|id| self.open_drill(id, learner.access)) {
            contrasts.extend(frames_of(other));
        }
        for other in drill.contrasts.iter().filter_map(|id| self.open_drill(id, learner.access)) {
            let is_met = |frame: &Frame| learner.met.includes(other) || self.has_met_in_course(frame, learner.met);
            contrasts.extend(frames_of(other).into_iter().filter(is_met));
        }

        let last_case = last_case(own.iter().chain(&contrasts).map(|frame| frame.recipes[0]));
        let mut dealer = Dealer { last_case, balance: KeyBalance::default(), asked_facts: HashSet::new() };
        let contrast_count = contrasts.len().min(CONTRASTS_IN_ROUND);
        let mut questions = dealer.deal(own, ROUND_LENGTH - contrast_count, rng);
        if questions.is_empty() {
            return NewRound::default();
        }
        questions.shuffle(rng);
        questions.extend(dealer.deal(contrasts, contrast_count, rng).into_iter().map(as_contrast));
        // A round that opened with a contrast would look like the wrong exercise.
        questions[1..].shuffle(rng);
        questions.into()
    }

    /// With the options that a round gives a learner who has met none of the exercise's contrasts.
    pub fn serve_as_in_round(&self, exercise: &Exercise, recipe: &Recipe, rng: &mut impl Rng) -> Question {
        let mixed = exercise.builds_on.iter().filter_map(|id| self.exercise(id)).chain([exercise]);
        serve_up_to(last_case(mixed.flat_map(Exercise::recipes)), exercise, recipe, rng)
    }

    fn open_drill(&self, id: &str, access: Access) -> Option<&Exercise> {
        self.exercise(id).filter(|drill| drill.is_open_to(access))
    }

    fn has_met_in_course(&self, frame: &Frame, met: &Met) -> bool {
        let in_course = frame.recipes[0].rule.as_ref().and_then(|rule| self.course_recipes_by_item.get(rule));
        self.candidates(in_course).any(|candidate| met.includes(candidate.exercise))
    }
}

fn frames<'a>(
    exercise: &'a Exercise,
    topic: Option<Topic>,
    seen: &SeenFrames,
    withdrawn: &Withdrawn,
) -> Vec<Frame<'a>> {
    let mut frames = Vec::new();
    for of_frame in exercise.recipes().chunk_by(|one, other| one.frame == other.frame) {
        let recipes: Vec<&Recipe> = of_frame.iter().filter(|recipe| exercise.draws(recipe, withdrawn)).collect();
        let Some(first) = recipes.first() else { continue };
        let is_off_topic = topic.is_some() && first.topic != topic;
        let last_seen = seen.last_round(FrameMark::of(&exercise.id, &first.frame));
        frames.push(Frame { exercise, recipes, rank: Rank { is_off_topic, last_seen } });
    }
    frames
}

fn last_case<'a>(recipes: impl Iterator<Item = &'a Recipe>) -> Option<Case> {
    recipes.filter_map(|recipe| recipe.rule.as_ref()?.case()).max()
}

fn serve_up_to(last_case: Option<Case>, exercise: &Exercise, recipe: &Recipe, rng: &mut impl Rng) -> Question {
    let is_about_case = recipe.rule.as_ref().is_some_and(|rule| rule.case().is_some());
    match last_case.filter(|_| is_about_case) {
        Some(case) => exercise.serve(&recipe.with_options_up_to(case), rng),
        None => exercise.serve(recipe, rng),
    }
}

fn as_contrast(mut question: Question) -> Question {
    question.explanation.reasons.push(because(ReasonKind::Remark).remark(&phrase("note_contrast")));
    question
}

impl Dealer {
    fn deal(&mut self, mut frames: Vec<Frame>, count: usize, rng: &mut impl Rng) -> Vec<Question> {
        let mut questions = Vec::new();
        while questions.len() < count {
            let Some(offer) = self.best_offer(&frames, rng) else { break };
            frames.swap_remove(offer.frame);
            self.balance.add(&offer.question);
            self.asked_facts.extend(offer.question.items.word_fact.clone());
            questions.push(offer.question);
        }
        questions
    }

    /// The first question with nothing against it, or else the least bad of a few.
    fn best_offer(&self, frames: &[Frame], rng: &mut impl Rng) -> Option<Offer> {
        let least_rank = frames.iter().map(|frame| frame.rank).min()?;
        let next_frames: Vec<usize> = (0..frames.len()).filter(|index| frames[*index].rank == least_rank).collect();
        let mut offers = Vec::new();
        for _ in 0..MAX_DRAFTS {
            let offer = self.offer(frames, *next_frames.choose(rng)?, rng)?;
            if !offer.repeats_fact && offer.tilt < NO_TILT {
                return Some(offer);
            }
            offers.push(offer);
        }
        offers
            .into_iter()
            .min_by(|one, other| one.repeats_fact.cmp(&other.repeats_fact).then(one.tilt.total_cmp(&other.tilt)))
    }

    fn offer(&self, frames: &[Frame], index: usize, rng: &mut impl Rng) -> Option<Offer> {
        let frame = &frames[index];
        let recipe = *frame.recipes.choose(rng)?;
        let question = serve_up_to(self.last_case, frame.exercise, recipe, rng);
        let repeats_fact = recipe.word_fact.as_ref().is_some_and(|fact| self.asked_facts.contains(fact));
        Some(Offer { frame: index, tilt: self.balance.tilt(&question), repeats_fact, question })
    }
}
