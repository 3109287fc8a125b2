//! A verb in one of the six tenses.

pub mod reasons;

use anyhow::{Context, ensure};
use fallweise_german::Tense;
use fallweise_german::conjugation::Order;
use fallweise_german::diagnosis::verb::Predicate;
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::verb::{Auxiliary, Verb};
use serde::Deserialize;

use super::frame::Template;
use super::verb_slots::{self, Subject};
use crate::drills::draft::Draft;
use crate::drills::recipe::Recipe;
use crate::tables;
use fallweise_german::wording::phrase;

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
        let order = verb_slots::check(template, verb, !tense.is_simple() || !verb.prefix().is_empty())?;
        ensure!(
            (order, tense) != (Order::VerbLast, Tense::FuturePerfect),
            "the future perfect has two orders with the verb last"
        );
        let recipe = |entry: &String| {
            let subject = Subject::parse(entry)?;
            Ok(recipe(template, Predicate { verb, tense, person: subject.person, auxiliaries, order }, subject))
        };
        self.subjects.iter().map(recipe).collect()
    }
}

pub fn recipe(template: &Template, predicate: Predicate<'static>, subject: Subject) -> Recipe {
    let variant = subject.variant.clone();
    let recipe = template.recipe(&variant, rule(&predicate), move |template| draft(template, &predicate, &subject));
    Recipe { word_fact: word_fact(predicate.verb, predicate.tense), ..recipe }
}

fn rule(predicate: &Predicate) -> RuleId {
    let Predicate { verb, tense, .. } = predicate;
    let class = match tense {
        _ if tense.is_perfect() => &predicate.auxiliaries[0].to_string(),
        Tense::FutureSimple => "werden",
        _ if !verb.prefix().is_empty() => "separable",
        Tense::Present if verb.changed_stem().is_some() => "stem-change",
        _ if is_irregular(verb, *tense) => "irregular",
        _ => "regular",
    };
    RuleFamily::Conjugation.rule(format!("{tense}/{class}"))
}

/// An irregular form is learnt by itself.
fn word_fact(verb: &Verb, tense: Tense) -> Option<RuleId> {
    let part = if tense.is_perfect() { "participle".to_owned() } else { tense.to_string() };
    is_irregular(verb, tense).then(|| RuleFamily::Verb.rule(format!("{}/{part}", verb.id)))
}

fn is_irregular(verb: &Verb, tense: Tense) -> bool {
    match tense {
        Tense::Present => verb.irregular_present.is_some() || verb.changed_stem().is_some(),
        Tense::SimplePast => verb.past[0] != verb.regular_past(),
        Tense::FutureSimple => false,
        _ => verb.participles[0] != verb.regular_participle(),
    }
}

fn draft(template: &Template, predicate: &Predicate, subject: &Subject) -> Draft {
    let Predicate { verb, tense, person, order, .. } = *predicate;
    let sentence = verb_slots::sentence(&subject.fill(&template.de), verb, person, &predicate.forms()[0], order);
    Draft {
        cues: verb_slots::cues(verb).into_iter().chain([phrase(tense)]).chain(subject.cue()).collect(),
        translation: subject.translate(&template.en),
        hints: reasons::hints(predicate),
        reasons: reasons::reasons(predicate),
        table: Some(tables::conjugation(verb, tense, predicate.auxiliaries[0], Some(person))),
        ..Draft::new(phrase("task_verb"), sentence, predicate.answers())
    }
}
