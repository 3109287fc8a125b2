//! Why a verb has the form it has.

use fallweise_german::conjugation::{Order, ends_in_sibilant, needs_linking_e};
use fallweise_german::diagnosis::verb::Predicate;
use fallweise_german::reason::Reason;
use fallweise_german::reason::ReasonKind::*;
use fallweise_german::verb::{Auxiliary, SeinReason, Verb};
use fallweise_german::{Person, Tense};

use super::is_irregular;
use crate::drills::draft::other_variants;
use fallweise_german::reason::because;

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
        reasons.extend([auxiliary(verb, predicate.auxiliaries), because(kind).form(&verb.participles[0])]);
        reasons.extend((!verb.takes_ge()).then(|| because(ParticipleWithoutGe)));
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
    if verb.irregular_present.is_some() {
        return vec![because(IrregularPresent).word(&verb.base).person(person).form(&finite)];
    }
    let changed = verb.changed_stem().filter(|_| matches!(person, Person::SecondSingular | Person::ThirdSingular));
    let mut reasons: Vec<Reason> =
        changed.map(|stem| because(StemChange).word(&verb.base).form(stem)).into_iter().collect();
    if person == Person::SecondSingular && ends_in_sibilant(changed.unwrap_or(verb.stem())) {
        reasons.push(because(SibilantStem));
    } else if changed != Some(&finite) {
        reasons.extend(personal_ending(&finite, person));
    }
    if changed.is_none() && needs_linking_e(verb.stem()) && finite.ends_with('t') {
        reasons.push(because(LinkingE).form(verb.stem()));
    }
    reasons
}

fn past(predicate: &Predicate) -> Vec<Reason> {
    let Predicate { verb, person, .. } = *predicate;
    let kind = if is_irregular(verb, Tense::SimplePast) { IrregularPast } else { RegularPast };
    let has_ending = !matches!(person, Person::FirstSingular | Person::ThirdSingular);
    let ending = personal_ending(&predicate.forms()[0].finite, person).filter(|_| has_ending);
    [because(kind).word(&verb.base).form(&verb.past[0])].into_iter().chain(ending).collect()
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

pub fn auxiliary(verb: &Verb, auxiliaries: &[Auxiliary]) -> Reason {
    let kind = match (auxiliaries, verb.sein_reason) {
        (_, Some(SeinReason::Southern)) => HabenOrSouthernSein,
        ([Auxiliary::Sein], Some(SeinReason::Motion)) => SeinForMotion,
        ([Auxiliary::Sein], Some(SeinReason::Change)) => SeinForChange,
        ([Auxiliary::Sein], _) => SeinAsException,
        ([Auxiliary::Haben], _) if verb.reflexive.is_some() => HabenForReflexive,
        ([Auxiliary::Haben], None) => HabenAsUsual,
        ([Auxiliary::Haben], Some(_)) => HabenInThisUse,
        _ => EitherAuxiliary,
    };
    because(kind).word(&verb.name())
}
