//! Makes a word of a listed verb: from the lexicon where it has the verb, and otherwise from the row.

use fallweise_analysis::dictionary;
use fallweise_german::Tense;
use fallweise_german::verb::Verb;

use super::listed_verbs::as_listed;
use super::matching::{best_fitting, shares_word};
use super::verb_forms::{compare_form, lexicon_form, listed_form};
use crate::agreement::Agreement;
use crate::entry::VerbEntry;
use crate::{Disagreement, SkipReason, Word, lexicon_index};

const TENSES: [Tense; 3] = [Tense::Present, Tense::SimplePast, Tense::PresentPerfect];

/// How well a verb of the lexicon fits a row. An earlier field outweighs the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    agreeing_forms: usize,
    meaning_agrees: bool,
    is_main_sense: bool,
}

pub fn word(entry: VerbEntry, meaning: &str) -> Result<Word, SkipReason> {
    let candidates = candidates(&entry, meaning);
    let Some(verb) = candidates.first().copied() else { return as_listed(entry, meaning) };
    if is_homonym(&entry, verb, meaning) {
        return as_listed(entry, meaning);
    }

    let present = lexicon_form(verb, Tense::Present);
    let word = Word { lemma: verb.name(), verb: true, ..Word::default() };
    let is_ambiguous = candidates.iter().any(|other| other.past != verb.past || other.participles != verb.participles);
    if is_ambiguous {
        // The row does not say which meaning it has, so only what they share is taught.
        let is_present_shared = candidates.iter().all(|other| other.third_person == verb.third_person);
        return Ok(if is_present_shared { Word { present, ..word } } else { word });
    }
    Ok(Word {
        present,
        past: lexicon_form(verb, Tense::SimplePast),
        perfect: lexicon_form(verb, Tense::PresentPerfect),
        disagreements: TENSES.into_iter().filter_map(|tense| disagreement(&entry, verb, tense)).collect(),
        lexicon_id: verb.id.clone(),
        ..word
    })
}

/// The verbs of the lexicon that fit the row best.
fn candidates(entry: &VerbEntry, meaning: &str) -> Vec<&'static Verb> {
    let same_spelling = lexicon_index::verbs(&entry.infinitive);
    let same_reflexivity: Vec<&'static Verb> =
        same_spelling.iter().copied().filter(|verb| verb.reflexive.is_some() == entry.is_reflexive).collect();
    // Without its *sich* and without forms, *beeilen* can only mean *sich beeilen*.
    let may_lack_sich = same_reflexivity.is_empty() && !entry.is_reflexive && !entry.has_forms();
    let verbs = if may_lack_sich { same_spelling } else { same_reflexivity.as_slice() };
    best_fitting(verbs, |verb: &Verb| fit(entry, verb, meaning))
}

fn fit(entry: &VerbEntry, verb: &Verb, meaning: &str) -> Fit {
    let agreeing = TENSES.into_iter().filter(|tense| compare_form(entry, verb, *tense) == Agreement::Agrees);
    Fit {
        agreeing_forms: agreeing.count(),
        meaning_agrees: shares_word(&verb.gloss, meaning),
        is_main_sense: verb.sense.is_none(),
    }
}

/// The row spells out another verb than the lexicon's, as *setzt über* is beside *übersetzt*.
fn is_homonym(entry: &VerbEntry, verb: &Verb, meaning: &str) -> bool {
    let Some(participle) = &entry.participle else { return false };
    let is_confirmed = dictionary::look_up(participle).participle_of() == Some(entry.infinitive.as_str());
    let has_other_participle = is_confirmed && !verb.participles.contains(participle);
    let has_other_past = compare_form(entry, verb, Tense::SimplePast) == Agreement::Disagrees;
    let has_other_meaning = !meaning.is_empty() && !shares_word(&verb.gloss, meaning);
    has_other_participle && has_other_past && has_other_meaning
}

fn disagreement(entry: &VerbEntry, verb: &Verb, tense: Tense) -> Option<Disagreement> {
    if compare_form(entry, verb, tense) != Agreement::Disagrees {
        return None;
    }
    Some(Disagreement { listed: listed_form(entry, tense)?, lexicon: lexicon_form(verb, tense) })
}
