//! Why a noun has its gender.

use crate::determiner::definite;
use crate::gender_rule::{GenderRule, Group};
use crate::noun::Noun;
use crate::reason::{Reason, ReasonKind, because};
use crate::wording::phrase;
use crate::{Case, Gender, Number, gender_reliability};

/// Why it has its gender, how reliable that rule is, and any rare gender.
pub fn all_reasons(noun: &Noun) -> Vec<Reason> {
    let taught = noun.taught_genders(Number::Singular);
    let rare = &noun.genders[taught.len()..];
    let mut reasons = vec![reason(noun, taught)];
    if let Some(share) = gender_reliability::of_noun(noun).filter(|_| taught.len() == 1) {
        reasons
            .push(because(ReasonKind::RuleReliability).form(&share.holds.to_string()).word(&share.total.to_string()));
    }
    if !rare.is_empty() {
        reasons.push(because(ReasonKind::RareGender).genders(rare));
    }
    reasons
}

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
        GenderRule::Group(group) => about_group(GenderByGroup, *group),
        GenderRule::AgainstGroup(group) => about_group(GenderAgainstGroup, *group).word(&noun.with_article()),
        GenderRule::None => because(GenderWithoutRule).form(&noun.with_article()),
    }
}

fn about_group(kind: ReasonKind, group: Group) -> Reason {
    because(kind).remark(&phrase(format!("group_{group}"))).genders(&[group.gender()])
}
