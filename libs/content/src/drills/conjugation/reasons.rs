//! Why a verb has the form it has.

use fallweise_german::conjugation::{Order, ends_in_sibilant, needs_linking_e};
use fallweise_german::diagnosis::verb::Predicate;
use fallweise_german::explanation::verb::{auxiliary_reason, is_irregular};
use fallweise_german::reason::ReasonKind::*;
use fallweise_german::reason::{Reason, because};
use fallweise_german::{Person, Tense};

use crate::drills::notes::other_variants;

pub fn hints(predicate: &Predicate) -> Vec<Reason> {
    construction(predicate.tense).into_iter().chain([because(HintPerson).person(predicate.person)]).collect()
}

pub fn reasons(predicate: &Predicate) -> Vec<Reason> {
    let Predicate { verb, tense, order, .. } = *predicate;
    let mut reasons = match tense {
        Tense::Present => present(predicate),
        Tense::SimplePast => past(predicate),
        _ => construction(tense).into_iter().collect(),
    };
    if tense.is_perfect() {
        let kind = if is_irregular(verb, tense) { IrregularParticiple } else { RegularParticiple };
        reasons.extend([auxiliary_reason(verb, predicate.auxiliaries), because(kind).form(&verb.participles[0])]);
        if !verb.takes_ge() {
            reasons.push(because(ParticipleWithoutGe));
        }
    }
    if order == Order::VerbLast {
        reasons.push(because(VerbLast));
    } else if tense.is_simple() && !verb.prefix().is_empty() {
        reasons.push(because(PrefixSeparates).word(&verb.infinitive).form(verb.prefix()));
    }
    let forms: Vec<String> = predicate.forms().iter().map(|form| form.text(order)).collect();
    reasons.extend(other_variants(&forms));
    reasons
}

/// How a compound tense is built.
fn construction(tense: Tense) -> Option<Reason> {
    match tense {
        Tense::Present | Tense::SimplePast => None,
        Tense::PresentPerfect => Some(because(BuildPresentPerfect)),
        Tense::PastPerfect => Some(because(BuildPastPerfect)),
        Tense::FutureSimple => Some(because(BuildFutureSimple)),
        Tense::FuturePerfect => Some(because(BuildFuturePerfect)),
    }
}

fn present(predicate: &Predicate) -> Vec<Reason> {
    let Predicate { verb, person, .. } = *predicate;
    let finite = predicate.forms().swap_remove(0).finite;
    // *wir wollen* and *ich habe* are formed as in any verb.
    let is_regular_form = finite == verb.regular_present(person);
    if verb.irregular_present.is_some() && !is_regular_form {
        return vec![because(IrregularPresent).word(&verb.base).person(person).form(&finite)];
    }
    let mut reasons = Vec::new();
    // *du fährst* and *er fährt*, but *ich fahre*.
    let changed_stem = verb
        .changed_stem()
        .filter(|_| !is_regular_form && matches!(person, Person::SecondSingular | Person::ThirdSingular));
    if let Some(stem) = changed_stem {
        reasons.push(because(StemChange).word(&verb.base).form(stem));
    }
    // *du heißt* takes *-t* for *-st*.
    let drops_s = person == Person::SecondSingular && ends_in_sibilant(changed_stem.unwrap_or(verb.stem()));
    // *er hält* is the changed stem alone.
    let has_ending = changed_stem != Some(finite.as_str());
    if drops_s {
        reasons.push(because(SibilantStem));
    } else if has_ending {
        reasons.extend(personal_ending(&finite, person));
    }
    // *er arbeitet*
    let has_linking_e = changed_stem.is_none() && needs_linking_e(verb.stem()) && finite.ends_with('t');
    if has_linking_e {
        reasons.push(because(LinkingE).form(verb.stem()));
    }
    reasons
}

fn past(predicate: &Predicate) -> Vec<Reason> {
    let Predicate { verb, person, .. } = *predicate;
    let kind = if is_irregular(verb, Tense::SimplePast) { IrregularPast } else { RegularPast };
    let mut reasons = vec![because(kind).word(&verb.base).form(&verb.past[0])];
    // *ich fuhr* and *er fuhr* add nothing to the past stem.
    let has_ending = !matches!(person, Person::FirstSingular | Person::ThirdSingular);
    if has_ending {
        reasons.extend(personal_ending(&predicate.forms()[0].finite, person));
    }
    reasons
}

fn personal_ending(finite: &str, person: Person) -> Option<Reason> {
    let endings: &[&str] = match person {
        Person::FirstSingular => &["e"],
        Person::SecondSingular => &["st"],
        Person::ThirdSingular | Person::SecondPlural => &["t"],
        Person::FirstPlural | Person::ThirdPlural => &["en", "n"],
    };
    endings
        .iter()
        .find(|ending| finite.ends_with(*ending))
        .map(|ending| because(PersonalEnding).person(person).form(ending))
}
