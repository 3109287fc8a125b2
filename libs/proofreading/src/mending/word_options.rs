//! The words that might replace a doubted one, and choosing among them.

use super::allowances;
use super::hunches::{self, Hunch};
use super::proposals::Proposal;
use super::respelling::{self, Candidate};
use super::thresholds::{CONFIDENCE_OF_A_RULE, CONFIDENCE_OF_SENSE, SUPPORT_FOR_WEAK_RULE};
use crate::draft::Edit;
use crate::labels::{Change, is_negation, is_small_word};
use crate::model::{Blank, Judgement, Model};
use crate::parse::Parse;
use crate::speller::{Speller, Spelling};
use crate::words::{is_punctuation, with_case_of};

/// A less likely change is not followed up.
const MIN_PROBABILITY: f32 = 0.02;
/// How much a word's fit to its sentence counts against its likeness to what was written.
const WEIGHT_OF_FIT: f32 = 0.6;
const COST_OF_A_WRONG_LETTER: f32 = 4.0;
/// The score of a word that nobody thought of. A respelling must beat it.
const SCORE_OF_UNKNOWN_RESPELLING: f32 = -16.0;
/// By this much, as a logarithm, a right correction typically fits better than the written word.
const USUAL_GAIN_IN_FIT: f32 = 3.0;
const WEIGHT_OF_GAIN: f32 = 0.5;
const MAX_SURPRISE: f32 = 6.0;
/// A candidate that gains no more may be right too, but so is the written word.
const MIN_GAIN_IN_FIT: f32 = 0.0;
const RATING_OF_A_RARE_WORD: f32 = -6.0;
/// A hunch is confirmed if its form is rated this high, and this much above the written word.
const RATING_OF_AN_EXPECTED_WORD: f32 = -1.0;
const GAIN_FOR_A_HUNCH: f32 = 2.0;
/// From this doubt on, a word's candidates are rated. Each rating costs a pass of the model.
const WORTH_RATING: f32 = 0.1;

/// The words that one change may give, and the probability that they share.
struct Group {
    probability: f32,
    candidates: Vec<Candidate>,
    is_respelling: bool,
}

pub struct WordOptions {
    sentence: Vec<String>,
    index: usize,
    /// Then the language model can compare it with the candidates.
    is_real_word: bool,
    groups: Vec<Group>,
    /// The forms of the grammar's hunches.
    suspected: Vec<String>,
    /// Every candidate once, and last the written word.
    fillings: Vec<String>,
}

impl WordOptions {
    pub fn for_doubted_words(
        parse: &Parse,
        judgements: &[Judgement],
        speller: &Speller,
        model: &dyn Model,
    ) -> Vec<Self> {
        let hunches = hunches::of(parse);
        let of_word = |(index, judgement): (usize, &Judgement)| {
            let suspected: Vec<&Hunch> = hunches.iter().filter(|hunch| hunch.index == index).collect();
            let is_doubted = judgement.doubt_of_word() >= WORTH_RATING || !suspected.is_empty();
            is_doubted.then(|| Self::of(&parse.words, index, judgement, &suspected, speller, model))?
        };
        judgements[..parse.words.len()].iter().enumerate().filter_map(of_word).collect()
    }

    fn of(
        words: &[String],
        index: usize,
        judgement: &Judgement,
        hunches: &[&Hunch],
        speller: &Speller,
        model: &dyn Model,
    ) -> Option<Self> {
        let word = &words[index];
        let is_real_word = !matches!(speller.judge(word), Spelling::Unknown);
        let mut groups = Vec::new();
        // The model knows that a word which is none must change, but seldom how.
        let mut of_respelling = 0.0;
        for (change, probability) in judgement.changes() {
            let forms =
                if probability >= MIN_PROBABILITY { forms_of(change, words, index, speller) } else { Vec::new() };
            let is_about_form = !matches!(
                change,
                Change::Keep | Change::Delete | Change::Move | Change::DetachPrefix | Change::JoinNext
            );
            if change == Change::Respell || (forms.is_empty() && is_about_form && !is_real_word) {
                of_respelling += probability;
            } else if !forms.is_empty() {
                let candidates = forms.into_iter().map(|text| Candidate { text, wrong_letters: 0.0 }).collect();
                groups.push(Group { probability, candidates, is_respelling: false });
            }
        }
        if of_respelling >= WORTH_RATING {
            let candidates = respelling::candidates(word, index == 0, speller, model.common_words());
            groups.push(Group { probability: of_respelling, candidates, is_respelling: true });
        }
        let suspected = hunches.iter().map(|hunch| with_case_of(word, &hunch.form));
        let suspected: Vec<String> = suspected.filter(|form| form != word).collect();
        let mut fillings: Vec<String> =
            groups.iter().flat_map(|group| &group.candidates).map(|candidate| candidate.text.clone()).collect();
        fillings.extend_from_slice(&suspected);
        fillings.sort();
        fillings.dedup();
        let reachable: f32 = groups.iter().map(|group| group.probability).sum();
        let is_worth_rating = !suspected.is_empty() || (!fillings.is_empty() && reachable >= WORTH_RATING);
        if is_real_word {
            fillings.push(word.clone());
        }
        is_worth_rating.then(|| Self { sentence: words.to_vec(), index, is_real_word, groups, suspected, fillings })
    }

    pub fn blank(&self) -> Blank {
        Blank {
            before: self.sentence[..self.index].to_vec(),
            after: self.sentence[self.index + 1..].to_vec(),
            fillings: self.fillings.clone(),
        }
    }

    /// Revises the doubt of the word by the `ratings` of [`Self::blank`], and proposes the likeliest candidate.
    pub fn decide(
        &self,
        ratings: &[f32],
        parse: &Parse,
        judgements: &mut [Judgement],
        speller: &Speller,
    ) -> Option<Proposal> {
        let judgement = &mut judgements[self.index];
        let priors = self.probabilities(ratings);
        if let Some(form) = self.confirmed_hunch(ratings, &priors) {
            judgement.set_doubt_of_word(judgement.doubt_of_word().max(CONFIDENCE_OF_A_RULE));
            return Some(Proposal { edit: self.edit_to(form), confidence: CONFIDENCE_OF_A_RULE });
        }
        let keep = judgement.of_change(Change::Keep).min(1.0 - priors.iter().sum::<f32>()).max(f32::MIN_POSITIVE);
        let unreached = (1.0 - keep - priors.iter().sum::<f32>()).max(0.0);
        let odds: Vec<f32> =
            (0..priors.len()).map(|filling| priors[filling] * self.second_opinion(filling, ratings)).collect();
        let total = keep + unreached + odds.iter().sum::<f32>();
        judgement.set_doubt_of_word(1.0 - keep / total);
        let best = (0..odds.len()).max_by(|one, other| odds[*one].total_cmp(&odds[*other]))?;
        let written = ratings[ratings.len() - 1];
        let fits_as_written =
            self.is_real_word && written > RATING_OF_A_RARE_WORD && ratings[best] - written <= MIN_GAIN_IN_FIT;
        let is_matter_of_sense = allowances::is_matter_of_sense(parse, self.index, &self.fillings[best], speller);
        let ceiling = if is_matter_of_sense { CONFIDENCE_OF_SENSE } else { 1.0 };
        let confidence = (odds[best] / total).min(ceiling);
        (!fits_as_written).then(|| Proposal { edit: self.edit_to(&self.fillings[best]), confidence })
    }

    fn edit_to(&self, filling: &str) -> Edit {
        Edit { words: self.index..self.index + 1, replacement: filling.split(' ').map(String::from).collect() }
    }

    /// One that is the very word which the model expects there, or that the tagger asks for and that fits better.
    fn confirmed_hunch(&self, ratings: &[f32], priors: &[f32]) -> Option<&String> {
        let written = ratings[ratings.len() - 1];
        let is_confirmed = |filling: &usize| {
            let gain = ratings[*filling] - written;
            let is_expected = ratings[*filling] >= RATING_OF_AN_EXPECTED_WORD && gain >= GAIN_FOR_A_HUNCH;
            let is_asked_for = priors[*filling] >= SUPPORT_FOR_WEAK_RULE && gain > MIN_GAIN_IN_FIT;
            self.suspected.contains(&self.fillings[*filling]) && (is_expected || is_asked_for)
        };
        (0..self.fillings.len()).find(is_confirmed).map(|filling| &self.fillings[filling])
    }

    /// Above 1 for a filling that fits much better than the written word, and below for one that does not.
    fn second_opinion(&self, filling: usize, ratings: &[f32]) -> f32 {
        let are_both_rare =
            self.is_real_word && ratings[filling].max(ratings[ratings.len() - 1]) < RATING_OF_A_RARE_WORD;
        let surprise = if is_punctuation(&self.fillings[filling]) || are_both_rare {
            0.0
        } else if self.is_real_word {
            ratings[filling] - ratings[ratings.len() - 1] - USUAL_GAIN_IN_FIT
        } else {
            // A rare word has a low rating though it is right, so only a high one counts.
            (ratings[filling] - RATING_OF_A_RARE_WORD).max(0.0)
        };
        (WEIGHT_OF_GAIN * surprise.clamp(-MAX_SURPRISE, MAX_SURPRISE)).exp()
    }

    /// For each filling: its groups' probabilities, shared out by fit and by likeness to what was written.
    fn probabilities(&self, ratings: &[f32]) -> Vec<f32> {
        let position =
            |text: &String| self.fillings.iter().position(|filling| filling == text).expect("it is a filling");
        let mut probabilities = vec![0.0; self.fillings.len()];
        for group in &self.groups {
            let weight = |candidate: &Candidate| {
                (WEIGHT_OF_FIT * ratings[position(&candidate.text)] - COST_OF_A_WRONG_LETTER * candidate.wrong_letters)
                    .exp()
            };
            let of_unknown = if group.is_respelling { SCORE_OF_UNKNOWN_RESPELLING.exp() } else { f32::MIN_POSITIVE };
            let total = group.candidates.iter().map(weight).sum::<f32>() + of_unknown;
            for candidate in &group.candidates {
                probabilities[position(&candidate.text)] += group.probability * weight(candidate) / total;
            }
        }
        probabilities
    }
}

fn forms_of(change: Change, words: &[String], index: usize, speller: &Speller) -> Vec<String> {
    let word = &words[index];
    let forms = match change {
        Change::Replace(other) if !is_small_word(word) && !looks_like(word, other) => Vec::new(),
        Change::Replace(other) if is_negation(word) != is_negation(other) => Vec::new(),
        Change::Split => respelling::splits(word, speller),
        _ => change.forms(word, speller),
    };
    // *Sie* is polite inside a sentence, and stays so in another case.
    let stays_polite = |form: &str| ["Sie", "Ihnen"].contains(&word.as_str()) && ["sie", "ihnen"].contains(&form);
    let is_replaced = matches!(change, Change::Replace(_));
    let in_place = |form: String| {
        if is_replaced && (index == 0 || stays_polite(&form)) { with_case_of(word, &form) } else { form }
    };
    forms.into_iter().map(in_place).filter(|form| form != word).collect()
}

/// *Mann* for *man*, *seid* for *seit*.
fn looks_like(word: &str, small_word: &str) -> bool {
    strsim::osa_distance(&word.to_lowercase(), small_word) <= 2
}
