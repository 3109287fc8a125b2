//! Why a noun has its gender.

use crate::determiner::definite;
use crate::gender_rule::GenderRule;
use crate::noun::Noun;
use crate::reason::{Reason, ReasonKind, because};
use crate::{Case, Gender};

/// `genders` are those that are taught.
pub fn reason(noun: &Noun, genders: &[Gender]) -> Reason {
    use ReasonKind::*;
    match &noun.gender_rule {
        _ if genders.len() > 1 => because(SeveralGenders).word(&noun.lemma).genders(genders),
        GenderRule::Suffix(suffix) => {
            let kind = if suffix.reliable { GenderBySuffix } else { GenderByTendency };
            because(kind).form(suffix.letters).genders(genders)
        }
        GenderRule::Diminutive => because(GenderOfDiminutive),
        GenderRule::Compound { head } => {
            let last_part = format!("{} {head}", definite(Case::Nominative, noun.gender()));
            because(GenderOfCompound).form(&last_part)
        }
        GenderRule::Person if noun.gender() == Gender::Masculine => because(GenderOfMalePerson),
        GenderRule::Person => because(GenderOfFemalePerson),
        GenderRule::Calendar => because(GenderOfCalendarWord),
        GenderRule::Device => because(GenderOfDevice),
        GenderRule::PrefixGe => because(GenderByGe),
        GenderRule::Infinitive => because(GenderOfInfinitive),
        GenderRule::Exception(suffix) => {
            because(GenderAsException).word(&noun.with_article()).form(suffix.letters).genders(&[suffix.gender])
        }
        GenderRule::None => because(GenderWithoutRule).form(&noun.with_article()),
    }
}
