//! The relative pronoun.

use anyhow::ensure;
use fallweise_german::determiner::{Determiner, definite};
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use fallweise_german::{Case, Number, Person, diagnosis, pronoun};
use serde::Deserialize;

use super::cases::{NounFrame, NounSlot};
use super::draft::Draft;
use super::draft::{GAP, Sentence};
use super::english;
use super::frame::Template;
use super::recipe::Recipe;
use crate::tables;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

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
        let recipe = |slot: NounSlot| {
            let Phrase { noun, number, .. } = slot.phrase;
            ensure!(noun.genders_in(number).len() == 1, "{} has several genders", noun.id);
            let rule = RuleFamily::Relative.rule(format!(
                "{}{}",
                self.case,
                if slot.governor.preposition().is_some() { "/preposition" } else { "" }
            ));
            Ok(Recipe {
                rule: Some(rule),
                ..slot.recipe(template, move |slot, template| draft(template, slot, antecedent))
            })
        };
        let slots = NounFrame::plain(self.case, &self.why, &self.nouns).slots(template, &[Determiner::Definite])?;
        slots.into_iter().map(recipe).collect()
    }
}

fn draft(template: &Template, slot: &NounSlot, antecedent: Case) -> Draft {
    let (Phrase { noun, case, number, .. }, gender) = (slot.phrase, slot.phrase.gender());
    let person = if number == Number::Singular { Person::ThirdSingular } else { Person::ThirdPlural };
    let shown = format!("{} {}", definite(antecedent, gender), noun.forms(antecedent, number)[0]);
    let text = english::agree(&template.de.replace("{noun}", &shown), person);
    let key = pronoun::relative(case, gender);
    let agrees = because(ReasonKind::RelativeAgrees).word(&noun.forms(Case::Nominative, number)[0]).genders(&[gender]);
    Draft {
        cues: slot.cues(),
        translation: english::agree(&slot.translate(&template.en), person),
        hints: vec![because(ReasonKind::HintRelative), slot.governor.reason()],
        reasons: vec![slot.governor.reason(), agrees.case(case).form(key)],
        table: Some(tables::relative_pronouns(Some((case, gender)))),
        case: Some(case),
        gender: Some(gender),
        ..Draft::new(
            phrase("task_relative"),
            Sentence::new(&text, &[key]),
            diagnosis::pronoun::relative(case, gender, antecedent),
        )
    }
}
