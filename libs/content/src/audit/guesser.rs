//! A guesser who reads no sentence, and picks the option that looks most like the exercise's frequent keys.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use fallweise_german::Level;
use fallweise_practice::question::Question;
use fallweise_practice::round::Withdrawn;
use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::VariantArray;

use crate::catalogue::Catalogue;
use crate::drill_round::DrillLearner;
use crate::even_keys::Feature;
use crate::exercise::{Access, Exercise};
use crate::met::Met;
use crate::seen::{FrameMark, SeenFrames};

/// In percentage points above chance.
pub const MAX_LEAD: f64 = 15.0;
const ROUNDS: usize = 40;
/// To know a key that fewer frames have is to know those sentences, which is not guessing.
const MIN_FRAMES_OF_FREQUENT_KEY: usize = 3;
const FAVOURITES_SHOWN: usize = 5;

/// How far the best way of guessing beats chance.
#[derive(Default)]
pub struct Lead {
    pub points: f64,
    feature: Option<Feature>,
    /// The values of that feature that the keys most often have, with their shares.
    favourites: Vec<String>,
}

/// A question with options, as the guesser sees it.
struct Choice {
    frame: FrameMark,
    key: String,
    options: Vec<String>,
}

impl Catalogue {
    /// The greater of its leads with a learner who has met nothing, and with one who has met every contrast.
    pub fn guessers_lead(&self, drill: &Exercise) -> Lead {
        let newcomer = Met { level: Level::A1, begun: HashSet::new(), finished: HashSet::new() };
        let mut leads = Vec::from_iter(best_lead(&self.play(drill, &newcomer)));
        if !drill.contrasts.is_empty() {
            let veteran = Met { begun: drill.contrasts.iter().cloned().collect(), ..newcomer };
            leads.extend(best_lead(&self.play(drill, &veteran)));
        }
        leads.into_iter().max_by(|one, other| one.points.total_cmp(&other.points)).unwrap_or_default()
    }

    fn play(&self, drill: &Exercise, met: &Met) -> Vec<Choice> {
        let rng = &mut StdRng::seed_from_u64(1);
        let access = Access::premium_if(drill.r#type.premium || !met.begun.is_empty());
        let mut seen = SeenFrames::default();
        let mut choices = Vec::new();
        for _ in 0..ROUNDS {
            let round =
                self.compose_drill(drill, None, &DrillLearner { access, met, seen: &seen }, &Withdrawn::new(), rng);
            seen.add_round(round.questions.iter().map(|question| FrameMark::of_question(&question.id)));
            choices.extend(round.questions.iter().filter_map(Choice::of));
        }
        choices
    }
}

impl Choice {
    fn of(question: &Question) -> Option<Self> {
        let key = question.problem.form_key()?.form.clone();
        let options = question.problem.options().to_vec();
        (!options.is_empty()).then(|| Self { frame: FrameMark::of_question(&question.id), key, options })
    }
}

fn best_lead(choices: &[Choice]) -> Option<Lead> {
    let leads = Feature::VARIANTS.iter().filter(|_| !choices.is_empty()).map(|feature| lead(choices, *feature));
    leads.max_by(|one, other| one.points.total_cmp(&other.points))
}

fn lead(choices: &[Choice], feature: Feature) -> Lead {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut frames: HashMap<String, HashSet<FrameMark>> = HashMap::new();
    for choice in choices {
        *counts.entry(feature.of(&choice.key)).or_default() += 1;
        frames.entry(feature.of(&choice.key)).or_default().insert(choice.frame);
    }
    counts.retain(|value, _| frames[value].len() >= MIN_FRAMES_OF_FREQUENT_KEY);
    let frequency = |option: &String| counts.get(&feature.of(option)).copied().unwrap_or_default();
    let mut gain = 0.0;
    for choice in choices {
        let highest = choice.options.iter().map(frequency).max();
        let tied = choice.options.iter().filter(|option| Some(frequency(option)) == highest).count();
        let success = if Some(frequency(&choice.key)) == highest { 1.0 / tied as f64 } else { 0.0 };
        gain += success - 1.0 / choice.options.len() as f64;
    }
    let mut by_count = Vec::from_iter(counts);
    by_count.sort_by(|one, other| other.1.cmp(&one.1).then(one.0.cmp(&other.0)));
    let share = |(value, count): (String, usize)| format!("{value:?} {}%", count * 100 / choices.len());
    let favourites = by_count.into_iter().take(FAVOURITES_SHOWN).map(share).collect();
    Lead { points: 100.0 * gain / choices.len() as f64, feature: Some(feature), favourites }
}

impl Display for Lead {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Some(feature) = self.feature else { return formatter.write_str("nothing to guess from") };
        write!(formatter, "a guesser leads by {:.1}, by the {feature} ({})", self.points, self.favourites.join(", "))
    }
}
