//! What there is to learn about a verb's form.

use crate::reason::ReasonKind::*;
use crate::reason::{Reason, because};
use crate::rule::{RuleFamily, RuleId};
use crate::verb::{Auxiliary, SeinReason, Verb};
use crate::{Case, Tense};

/// Whether the verb's own form in this tense breaks the regular pattern: *fährt*, *fuhr*, *gefahren*.
pub fn is_irregular(verb: &Verb, tense: Tense) -> bool {
    match tense {
        Tense::Present => verb.irregular_present.is_some() || verb.changed_stem().is_some(),
        Tense::SimplePast => verb.past[0] != verb.regular_past(),
        Tense::FutureSimple => false,
        _ => verb.participles[0] != verb.regular_participle(),
    }
}

/// `auxiliary` counts only in a perfect tense.
pub fn rule_of(verb: &Verb, tense: Tense, auxiliary: Auxiliary) -> RuleId {
    let class = match tense {
        _ if tense.is_perfect() => &auxiliary.to_string(),
        Tense::FutureSimple => "werden",
        _ if !verb.prefix().is_empty() => "separable",
        Tense::Present if verb.changed_stem().is_some() => "stem-change",
        _ if is_irregular(verb, tense) => "irregular",
        _ => "regular",
    };
    RuleFamily::Conjugation.rule(format!("{tense}/{class}"))
}

/// An irregular form is learnt by itself.
pub fn word_fact_of(verb: &Verb, tense: Tense) -> Option<RuleId> {
    let part = if tense.is_perfect() { "participle".to_owned() } else { tense.to_string() };
    is_irregular(verb, tense).then(|| RuleFamily::Verb.rule(format!("{}/{part}", verb.id)))
}

/// Why the perfect takes *haben* or *sein*.
pub fn auxiliary_reason(verb: &Verb, auxiliaries: &[Auxiliary]) -> Reason {
    let kind = match (auxiliaries, verb.sein_reason) {
        (_, Some(SeinReason::Southern)) => HabenOrSouthernSein,
        // *Ich bin den Husten losgeworden.*
        _ if verb.auxiliaries == [Auxiliary::Sein] && verb.takes(Case::Accusative) => SeinWithObject,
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
