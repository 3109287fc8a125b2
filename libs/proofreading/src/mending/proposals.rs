//! The edits that take more than replacing one word: adding, dropping, joining and moving.

use std::ops::Range;

use super::thresholds::{CONFIDENCE_OF_A_RULE, SUPPORT_FOR_RULE, SUPPORT_FOR_WEAK_RULE};
use crate::draft::Edit;
use crate::labels::{Change, Insertion, is_negation, is_small_word, joined};
use crate::model::Judgement;
use crate::parse::Parse;
use crate::rules::{self, Rule};
use crate::speller::Speller;
use crate::words::is_punctuation;

/// A word moves with its neighbour from this probability on.
const MOVES_ALONG: f32 = 0.35;
/// A word moves only to a place that awaits it with this probability.
const MIN_ARRIVAL: f32 = 0.05;

pub struct Proposal {
    pub edit: Edit,
    /// The probability that it is the right one.
    pub confidence: f32,
}

pub fn beyond_single_words(words: &[String], judgements: &[Judgement], speller: &Speller) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for (index, judgement) in judgements.iter().enumerate() {
        proposals.extend(insertion(index, judgement));
        proposals.extend(join(words, index, judgement, speller));
        if index < words.len() {
            proposals.extend(deletion(words, index, judgement));
            proposals.extend(detached_prefix(words, index, judgements));
        }
    }
    proposals.extend(moving_blocks(judgements).into_iter().filter_map(|block| shift(words, block, judgements)));
    proposals
}

/// What the rules would do. One that has exceptions counts only where the model has its doubts too.
pub fn of_rules(parse: &Parse, judgements: &[Judgement], speller: &Speller) -> Vec<Proposal> {
    let doubt_of = |edit: &Edit| {
        let of_words = judgements[edit.words.clone()].iter().map(Judgement::doubt_of_word);
        of_words.reduce(f32::max).unwrap_or(judgements[edit.words.start].doubt_of_gap())
    };
    let edits_of = |rules: &[Rule]| Vec::from_iter(rules.iter().flat_map(|rule| rule(parse, Some(speller))));
    let supported = |rules: &[Rule], support: f32| {
        let doubted = edits_of(rules).into_iter().filter(move |edit| doubt_of(edit) >= support);
        doubted.map(|edit| Proposal { edit, confidence: CONFIDENCE_OF_A_RULE })
    };
    let sure = edits_of(&rules::WITHOUT_EXCEPTION).into_iter().map(|edit| Proposal { edit, confidence: 1.0 });
    sure.chain(supported(&rules::ALL, SUPPORT_FOR_RULE))
        .chain(supported(&rules::ONLY_WITH_MODEL, SUPPORT_FOR_WEAK_RULE))
        .collect()
}

/// For adding or dropping a word. German often allows a sentence both ways, as with an article, but not with *zu*.
fn discounted(probability: f32, word: &str) -> f32 {
    if word == "zu" { probability } else { probability * probability }
}

fn deletion(words: &[String], index: usize, judgement: &Judgement) -> Option<Proposal> {
    let word = &words[index];
    let is_repeated = words.iter().filter(|other| *other == word).count() > 1;
    let confidence = discounted(judgement.of_change(Change::Delete), word);
    ((is_small_word(word) || is_repeated) && !is_negation(word))
        .then(|| Proposal { edit: Edit::delete(index), confidence })
}

fn insertion(before: usize, judgement: &Judgement) -> Option<Proposal> {
    let proposal = |(insertion, confidence)| match insertion {
        Insertion::Word(word) if is_negation(word) => None,
        Insertion::Word(word) if !is_punctuation(word) => {
            Some(Proposal { edit: Edit::insert(before, word), confidence: discounted(confidence, word) })
        }
        Insertion::Word(word) => Some(Proposal { edit: Edit::insert(before, word), confidence }),
        _ => None,
    };
    judgement.insertions().max_by(|one, other| one.1.total_cmp(&other.1)).and_then(proposal)
}

fn join(words: &[String], index: usize, judgement: &Judgement, speller: &Speller) -> Option<Proposal> {
    let [first, second] = words.get(index..index + 2)? else { return None };
    let confidence = Some(judgement.of_change(Change::JoinNext)).filter(|confidence| *confidence >= MOVES_ALONG)?;
    let word = joined(first, second).into_iter().find(|word| speller.knows(word))?;
    Some(Proposal { edit: Edit { words: index..index + 2, replacement: vec![word] }, confidence })
}

fn detached_prefix(words: &[String], verb: usize, judgements: &[Judgement]) -> Option<Proposal> {
    let leaves = Some(judgements[verb].of_change(Change::DetachPrefix)).filter(|leaves| *leaves >= MOVES_ALONG)?;
    // The model may take the prefix for any missing word.
    let gaps = (verb + 1..judgements.len()).map(|before| (before, judgements[before].doubt_of_gap()));
    let (before, arrives) = likeliest(gaps)?;
    Some(Proposal { edit: Edit::detach_prefix(words, verb, before)?, confidence: leaves.min(arrives) })
}

/// The runs of words that are to move.
fn moving_blocks(judgements: &[Judgement]) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for index in (0..judgements.len()).filter(|index| judgements[*index].of_change(Change::Move) >= MOVES_ALONG) {
        match blocks.last_mut() {
            Some(block) if block.end == index => block.end += 1,
            _ => blocks.push(index..index + 1),
        }
    }
    blocks
}

/// Of several places that await a word, a block goes to the nearest.
fn shift(words: &[String], block: Range<usize>, judgements: &[Judgement]) -> Option<Proposal> {
    let leaves =
        judgements[block.clone()].iter().map(|judgement| judgement.of_change(Change::Move)).reduce(f32::min)?;
    let elsewhere = (0..judgements.len()).filter(|before| !(block.start..=block.end).contains(before));
    let arrivals = elsewhere.map(|before| (before, judgements[before].of_insertion(Insertion::Moved)));
    let awaiting = arrivals.clone().filter(|(_, arrives)| *arrives >= MOVES_ALONG);
    let commas_between = |before: usize| {
        words[before.min(block.end)..before.max(block.start).max(before.min(block.end))]
            .iter()
            .filter(|word| *word == ",")
            .count()
    };
    let nearest = awaiting.min_by_key(|(before, _)| (commas_between(*before), before.abs_diff(block.start)));
    let (before, arrives) = nearest.or_else(|| likeliest(arrivals))?;
    Some(Proposal { edit: Edit::shift(words, block, before), confidence: (leaves * arrives).sqrt() })
}

/// The likeliest of some places, with its probability if the word must go to one of them.
fn likeliest(places: impl Iterator<Item = (usize, f32)> + Clone) -> Option<(usize, f32)> {
    let total: f32 = places.clone().map(|(_, probability)| probability).sum();
    let (place, probability) = places.max_by(|one, other| one.1.total_cmp(&other.1))?;
    (probability >= MIN_ARRIVAL).then_some((place, probability.max(probability / total)))
}
