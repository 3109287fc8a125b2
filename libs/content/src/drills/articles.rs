//! *der*, *die* or *das*, for every noun of a level.

use fallweise_german::determiner::Determiner;
use fallweise_german::explanation::gender;
use fallweise_german::gender_rule::{GenderRule, Group};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::wording::phrase;
use fallweise_german::{Case, Gender, Number, diagnosis};

use super::difficulty::{self, Fit};
use super::draft::Draft;
use super::notes::meaning;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::source::Source;
use crate::tables::{self, DeclensionCell};

pub fn recipes(source: &Source) -> Vec<Recipe> {
    let nouns = Lexicon::get().nouns.values().filter(|noun| noun.has_singular());
    nouns
        .filter_map(|noun| Fit::of(noun.level, difficulty::of_gender(noun), source.level).apply(|| Some(recipe(noun))))
        .collect()
}

pub fn recipe(noun: &'static Noun) -> Recipe {
    let fact = RuleId::gender_of(noun);
    // Where no rule gives the gender, the fact is all that the question tests.
    let (rule, word_fact) = match rule_id(noun) {
        Some(rule) => (rule, Some(fact)),
        None => (fact, None),
    };
    Recipe { topic: noun.topic, rule: Some(rule), word_fact, ..Recipe::new(&noun.id, "", || draft(noun)) }
}

/// `None` where the gender must simply be known.
fn rule_id(noun: &Noun) -> Option<RuleId> {
    let name = match &noun.gender_rule {
        GenderRule::Suffix(suffix) => suffix.letters,
        GenderRule::Diminutive => "diminutive",
        GenderRule::Person => "person",
        GenderRule::Compound { .. } => "compound",
        GenderRule::Infinitive => "infinitive",
        GenderRule::Device => "agent",
        GenderRule::Calendar => "calendar",
        GenderRule::PrefixGe => "ge",
        GenderRule::Group(group) => return Some(RuleFamily::GenderRule.rule(group)),
        GenderRule::Exception(_) | GenderRule::AgainstGroup(_) | GenderRule::None => return None,
    };
    Some(RuleFamily::GenderRule.rule(name))
}

fn draft(noun: &Noun) -> Draft {
    let answers = diagnosis::gender::answers(noun);
    let sentence = Sentence::fragment(&format!("{GAP} {}", noun.lemma), &[&answers.accepted[0]]);
    let genders = noun.taught_genders(Number::Singular);
    let is_marked = |cell: DeclensionCell| cell.case == Case::Nominative && genders.contains(&cell.gender);
    let table = match noun.gender_rule {
        GenderRule::Suffix(suffix) if genders.len() == 1 => tables::genders(Some(suffix)),
        _ => tables::articles(Determiner::Definite, is_marked),
    };
    Draft {
        cues: vec![meaning(noun), phrase("singular")],
        hints: vec![hint(noun, genders)],
        reasons: gender::all_reasons(noun),
        table: Some(table),
        gender: Some(noun.gender()),
        ..Draft::new(phrase("task_gender"), sentence, answers)
    }
}

/// Points to the reason without naming the gender.
fn hint(noun: &Noun, genders: &[Gender]) -> Reason {
    use ReasonKind::*;
    match &noun.gender_rule {
        _ if genders.len() > 1 => because(HintNoRule),
        GenderRule::Suffix(suffix) => because(HintEnding).form(suffix.letters),
        GenderRule::Diminutive => {
            let ending = if noun.lemma.ends_with("chen") { "chen" } else { "lein" };
            because(HintEnding).form(ending)
        }
        GenderRule::Compound { head } => because(HintLastPart).word(head),
        GenderRule::Group(Group::VerbStem | Group::VerbT) => because(HintVerbBehind),
        GenderRule::Person | GenderRule::Calendar | GenderRule::Group(_) => because(HintMeaning),
        GenderRule::Device => because(HintEnding).form("er"),
        GenderRule::PrefixGe => because(HintBeginning),
        GenderRule::Infinitive => because(HintInfinitive),
        GenderRule::Exception(_) | GenderRule::AgainstGroup(_) | GenderRule::None => because(HintNoRule),
    }
}
