//! Right and wrong plurals of a noun.

use super::{Answers, Cause, CauseKind, Plausibility, other_meaning};
use crate::lexicon::Lexicon;
use crate::noun::{Noun, dative_plural};
use crate::plural::Pattern;
use crate::spelling::{is_one_syllable, is_vowel, with_umlaut};
use crate::wording::phrase;
use crate::{Case, Number};

pub fn answers(noun: &Noun) -> Answers {
    let usual = noun.taught_forms(Case::Nominative, Number::Plural);
    let mut answers = Answers::new(usual).or_rarely(noun.plurals.clone());
    for other in Lexicon::get().homonyms(noun) {
        for plural in &other.plurals {
            answers.foresee(plural, vec![other_meaning(plural, other)], Plausibility::NotOffered);
        }
    }
    let key = &noun.plurals[0];
    let right = Pattern::of(&noun.lemma, key);
    answers.foresee(&noun.lemma, vec![CauseKind::StillSingular.of(&noun.lemma)], Plausibility::Typical);
    foresee_endings(&mut answers, noun, right, &noun.lemma);
    if let Some(stem) = umlauted_stem(noun, right) {
        foresee_endings(&mut answers, noun, right, &stem);
    }
    let dative = dative_plural(key);
    answers.foresee(&dative, vec![CauseKind::DativePlural.of(&dative)], Plausibility::Possible);
    answers
}

/// The stem with the umlaut that its plural has, or that a learner might give it.
fn umlauted_stem(noun: &Noun, right: Option<Pattern>) -> Option<String> {
    match right {
        Some(Pattern { ending, umlaut: true }) => noun.plurals[0].strip_suffix(ending).map(String::from),
        _ => with_umlaut(&noun.lemma),
    }
}

/// Tries each likely ending on `stem`, which is the singular with or without an umlaut.
fn foresee_endings(answers: &mut Answers, noun: &Noun, right: Option<Pattern>, stem: &str) {
    let umlaut = stem != noun.lemma;
    // Nobody tries *Hötels*.
    let is_unlikely_umlaut = umlaut && !has_umlaut(right) && !is_one_syllable(&noun.lemma);
    for ending in endings_after(&noun.lemma) {
        let form = format!("{stem}{ending}");
        let is_foreseen = answers.mistakes.iter().any(|known| known.form == form);
        if form == noun.lemma || is_foreseen {
            continue;
        }
        let tried = Pattern { ending, umlaut };
        // *Kontoen* for *Konten*.
        let keeps_too_much = right.is_none() && !ending.is_empty() && noun.plurals[0].ends_with(ending);
        let of_ending = if keeps_too_much {
            Some(Cause { remark: Some(phrase("plural_changes_stem")), ..CauseKind::OtherSense.of(&form) })
        } else {
            ending_cause(right, tried)
        };
        let causes: Vec<Cause> = of_ending.into_iter().chain(umlaut_cause(right, tried)).collect();
        // *Küchen* is wrong for *Kuchen*, but right for *Küche*.
        let makes_another_noun = umlaut && is_another_noun(&form);
        let plausibility = if is_unlikely_umlaut || makes_another_noun {
            Plausibility::NotOffered
        } else if causes.len() == 1 {
            Plausibility::Typical
        } else {
            Plausibility::Possible
        };
        answers.foresee(&form, causes, plausibility);
    }
}

fn has_umlaut(pattern: Option<Pattern>) -> bool {
    pattern.is_some_and(|pattern| pattern.umlaut)
}

fn is_another_noun(form: &str) -> bool {
    Lexicon::get().nouns.values().any(|noun| noun.lemma == form || noun.plurals.iter().any(|plural| plural == form))
}

/// The endings that a learner might try.
fn endings_after(lemma: &str) -> Vec<&'static str> {
    if lemma.ends_with('e') {
        vec!["", "n", "s"]
    } else if lemma.ends_with("er") || lemma.ends_with("el") {
        vec!["", "n", "e", "s"]
    } else if lemma.ends_with(['s', 'ß', 'x', 'z']) {
        vec!["", "e", "en", "er"]
    } else if lemma.ends_with(is_vowel) || lemma.ends_with("en") {
        vec!["", "e", "en", "s"]
    } else {
        vec!["", "e", "en", "er", "s"]
    }
}

fn ending_cause(right: Option<Pattern>, tried: Pattern) -> Option<Cause> {
    let right_ending = right.map(|pattern| pattern.ending);
    if right_ending == Some(tried.ending) {
        return None;
    }
    Some(match (right_ending, tried.ending) {
        (_, "") => CauseKind::PluralEndingMissing.of(""),
        // *Buse* for *Busse*, *Ärztinen* for *Ärztinnen*.
        (Some("se"), "e") | (Some("nen"), "en") => CauseKind::ConsonantNotDoubled.of(""),
        (_, ending) => CauseKind::WrongPluralEnding.of(ending),
    })
}

fn umlaut_cause(right: Option<Pattern>, tried: Pattern) -> Option<Cause> {
    match (has_umlaut(right), tried.umlaut) {
        (true, false) => Some(CauseKind::PluralUmlautMissing.of("")),
        (false, true) => Some(CauseKind::PluralUmlautAdded.of("")),
        _ => None,
    }
}
