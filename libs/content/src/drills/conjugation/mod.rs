//! A verb in one of the six tenses.

pub mod reasons;

use anyhow::{Context, ensure};
use fallweise_german::Tense;
use fallweise_german::conjugation::Order;
use fallweise_german::diagnosis::verb::Predicate;
use fallweise_german::explanation::verb::{rule_of, word_fact_of};
use fallweise_german::verb::Auxiliary;
use fallweise_german::wording::phrase;
use serde::Deserialize;

use super::draft::Draft;
use super::frame::Template;
use super::recipe::Recipe;
use super::verb_slots::{self, Subject, VerbShape};
use crate::tables;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VerbFrame {
    verb: String,
    subjects: Vec<String>,
    auxiliary: Option<Auxiliary>,
    tense: Option<Tense>,
}

impl VerbFrame {
    pub fn recipes(&self, template: &Template, tense_of_file: Option<Tense>) -> anyhow::Result<Vec<Recipe>> {
        let tense = self.tense.or(tense_of_file).context("the frame or its exercise needs a tense")?;
        let verb = verb_slots::verb(&self.verb)?;
        let auxiliaries = verb_slots::auxiliaries(verb, self.auxiliary)?;
        template.require("{subject}")?;
        let order = verb_slots::checked_order(template, verb, VerbShape::of(tense))?;
        let has_two_orders = order == Order::VerbLast && tense == Tense::FuturePerfect;
        ensure!(!has_two_orders, "the future perfect has two orders with the verb last");
        let mut recipes = Vec::new();
        for entry in &self.subjects {
            let subject = Subject::parse(entry)?;
            let predicate = Predicate { verb, tense, person: subject.person, auxiliaries, order };
            recipes.push(recipe(template, predicate, subject));
        }
        Ok(recipes)
    }
}

pub fn recipe(template: &Template, predicate: Predicate<'static>, subject: Subject) -> Recipe {
    let variant = subject.variant.clone();
    let recipe = template.recipe(
        &variant,
        rule_of(predicate.verb, predicate.tense, predicate.auxiliaries[0]),
        move |template| draft(template, &predicate, &subject),
    );
    Recipe { word_fact: word_fact_of(predicate.verb, predicate.tense), ..recipe }
}

fn draft(template: &Template, predicate: &Predicate, subject: &Subject) -> Draft {
    let Predicate { verb, tense, person, order, .. } = *predicate;
    let sentence = verb_slots::sentence(&subject.fill(&template.de), verb, person, &predicate.forms()[0], order);
    let mut cues = verb_slots::cues(verb, template);
    cues.push(phrase(tense));
    cues.extend(subject.cue());
    Draft {
        cues,
        translation: subject.translate(&template.en),
        hints: reasons::hints(predicate),
        reasons: reasons::reasons(predicate),
        table: Some(tables::conjugation(verb, tense, predicate.auxiliaries[0], Some(person))),
        ..Draft::new(phrase("task_verb"), sentence, predicate.answers())
    }
}
