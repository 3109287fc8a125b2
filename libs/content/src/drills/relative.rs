//! The relative pronoun.

use anyhow::ensure;
use fallweise_german::determiner::{Determiner, definite};
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::wording::phrase;
use fallweise_german::{Case, Number, Person, diagnosis, pronoun};
use serde::Deserialize;

use super::draft::Draft;
use super::english;
use super::frame::Template;
use super::noun_slot::{NounFrame, NounSlot};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use crate::tables::{self, DeclensionCell};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RelativeFrame {
    case: Case,
    why: String,
    nouns: Vec<String>,
    /// The noun's own case, in the main clause.
    antecedent: Option<Case>,
}

impl RelativeFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        let antecedent = self.antecedent.unwrap_or(Case::Nominative);
        let slots = NounFrame::plain(self.case, &self.why, &self.nouns).slots(template, &[Determiner::Definite])?;
        slots.into_iter().map(|slot| recipe(template, slot, antecedent)).collect()
    }
}

fn recipe(template: &Template, slot: NounSlot, antecedent: Case) -> anyhow::Result<Recipe> {
    let Phrase { noun, case, number, .. } = slot.phrase;
    ensure!(noun.genders_in(number).len() == 1, "{} has several genders", noun.id);
    let class = if slot.governor.preposition().is_some() { "/preposition" } else { "" };
    let rule = RuleFamily::Relative.rule(format!("{case}{class}"));
    let recipe = slot.recipe(template, move |slot, template| draft(template, slot, antecedent));
    Ok(Recipe { rule: Some(rule), ..recipe })
}

fn draft(template: &Template, slot: &NounSlot, antecedent: Case) -> Draft {
    let Phrase { noun, case, number, .. } = slot.phrase;
    let gender = slot.phrase.gender();
    let person = if number == Number::Singular { Person::ThirdSingular } else { Person::ThirdPlural };
    let shown = format!("{} {}", definite(antecedent, gender), noun.forms(antecedent, number)[0]);
    // The German has alternatives for singular and plural too, written like the English ones.
    let text = english::agree(&template.de.replace("{noun}", &shown), person);
    let key = pronoun::relative(case, gender);
    let nominative = &noun.forms(Case::Nominative, number)[0];
    let agreement = because(ReasonKind::RelativeAgrees).word(nominative).genders(&[gender]).case(case).form(key);
    let answers = diagnosis::pronoun::relative(case, gender, antecedent);
    Draft {
        cues: slot.cues(),
        translation: english::agree(&slot.translate(&template.en), person),
        hints: vec![because(ReasonKind::HintRelative), slot.governor.reason()],
        reasons: vec![slot.governor.reason(), agreement],
        table: Some(tables::relative_pronouns(Some(DeclensionCell { case, gender }))),
        case: Some(case),
        gender: Some(gender),
        ..Draft::new(phrase("task_relative"), Sentence::new(&text, &[key]), answers)
    }
}
