//! *der*, *die* or *das*, for every noun of a level.

use fallweise_german::determiner::{Determiner, definite};
use fallweise_german::gender_rule::GenderRule;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::reason::{Reason, ReasonKind};
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::{Case, Gender, Number, diagnosis};

use super::draft::Draft;
use super::draft::{GAP, Sentence, meaning};
use super::recipe::Recipe;
use super::source::Source;
use crate::tables;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

pub fn recipes(source: &Source) -> Vec<Recipe> {
    let nouns = Lexicon::get().nouns.values().filter(|noun| noun.level == source.level && noun.has_singular());
    nouns.map(recipe).collect()
}

pub fn recipe(noun: &'static Noun) -> Recipe {
    Recipe {
        frame: noun.id.clone(),
        variant: String::new(),
        topic: noun.topic,
        rule: Some(rule(noun).unwrap_or_else(|| RuleId::gender_of(noun))),
        word_fact: rule(noun).map(|_| RuleId::gender_of(noun)),
        draft: Box::new(|| draft(noun)),
    }
}

/// `None` where the gender must simply be known.
fn rule(noun: &Noun) -> Option<RuleId> {
    let name = match &noun.gender_rule {
        GenderRule::Suffix(suffix) => suffix.letters,
        GenderRule::Diminutive => "diminutive",
        GenderRule::Person => "person",
        GenderRule::Compound { .. } => "compound",
        GenderRule::Infinitive => "infinitive",
        GenderRule::Device => "agent",
        GenderRule::Calendar => "calendar",
        GenderRule::PrefixGe => "ge",
        GenderRule::Exception(_) | GenderRule::None => return None,
    };
    Some(RuleFamily::GenderRule.rule(name))
}

fn draft(noun: &Noun) -> Draft {
    let answers = diagnosis::gender::answers(noun);
    let sentence = Sentence::fragment(&format!("{GAP} {}", noun.lemma), &[&answers.accepted[0]]);
    let genders = noun.taught_genders(Number::Singular);
    let rare = &noun.genders[genders.len()..];
    let (hint, reason) = explanation(noun, genders);
    let table = match noun.gender_rule {
        GenderRule::Suffix(suffix) if genders.len() == 1 => tables::genders(Some(suffix)),
        _ => {
            tables::articles(Determiner::Definite, |case, gender| case == Case::Nominative && genders.contains(&gender))
        }
    };
    Draft {
        cues: vec![meaning(noun), phrase("singular")],
        hints: vec![hint],
        reasons: [reason]
            .into_iter()
            .chain((!rare.is_empty()).then(|| because(ReasonKind::RareGender).genders(rare)))
            .collect(),
        table: Some(table),
        gender: Some(noun.gender()),
        ..Draft::new(phrase("task_gender"), sentence, answers)
    }
}

/// A hint, and the reason that it points to.
fn explanation(noun: &Noun, genders: &[Gender]) -> (Reason, Reason) {
    use ReasonKind::*;
    let by_meaning = |kind| (because(HintMeaning), because(kind));
    match &noun.gender_rule {
        _ if genders.len() > 1 => (because(HintNoRule), because(SeveralGenders).word(&noun.lemma).genders(genders)),
        GenderRule::Suffix(suffix) => {
            let kind = if suffix.reliable { GenderBySuffix } else { GenderByTendency };
            (because(HintEnding).form(suffix.letters), because(kind).form(suffix.letters).genders(genders))
        }
        GenderRule::Diminutive => {
            let ending = if noun.lemma.ends_with("chen") { "chen" } else { "lein" };
            (because(HintEnding).form(ending), because(GenderOfDiminutive))
        }
        GenderRule::Compound { head } => {
            let last_part = format!("{} {head}", definite(Case::Nominative, noun.gender()));
            (because(HintLastPart).word(head), because(GenderOfCompound).form(&last_part))
        }
        GenderRule::Person if noun.gender() == Gender::Masculine => by_meaning(GenderOfMalePerson),
        GenderRule::Person => by_meaning(GenderOfFemalePerson),
        GenderRule::Calendar => by_meaning(GenderOfCalendarWord),
        GenderRule::Device => (because(HintEnding).form("er"), because(GenderOfDevice)),
        GenderRule::PrefixGe => (because(HintBeginning), because(GenderByGe)),
        GenderRule::Infinitive => (because(HintInfinitive), because(GenderOfInfinitive)),
        GenderRule::Exception(suffix) => (
            because(HintNoRule),
            because(GenderAsException).word(&noun.with_article()).form(suffix.letters).genders(&[suffix.gender]),
        ),
        GenderRule::None => (because(HintNoRule), because(GenderWithoutRule).form(&noun.with_article())),
    }
}
