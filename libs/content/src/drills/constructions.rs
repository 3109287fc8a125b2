//! The subjunctives, the passive and its substitutes.

use anyhow::ensure;
use fallweise_german::conjugation::Order;
use fallweise_german::diagnosis::construction::{Construction, VerbComplex};
use fallweise_german::explanation::verb::auxiliary_reason;
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Auxiliary;
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Person, Tense};
use serde::Deserialize;

use super::draft::Draft;
use super::frame::Template;
use super::notes::other_variants;
use super::recipe::Recipe;
use super::verb_slots::{self, Subject, VerbShape};
use crate::tables;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConstructionFrame {
    form: Construction,
    verb: String,
    subjects: Vec<String>,
    auxiliary: Option<Auxiliary>,
    modal: Option<String>,
}

impl ConstructionFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        let construction = self.form;
        let verb = verb_slots::verb(&self.verb)?;
        let auxiliaries = verb_slots::auxiliaries(verb, self.auxiliary)?;
        let modal = self.modal.as_deref().map(verb_slots::verb).transpose()?;
        ensure!(modal.is_some() == (construction == Construction::PassiveModal), "modal goes with passive-modal");
        ensure!(auxiliaries.len() == 1 || !is_past_subjunctive(construction), "the frame must choose an auxiliary");
        template.require("{subject}")?;
        let shape = match construction {
            Construction::SubjunctiveOne | Construction::SubjunctiveTwo => VerbShape::Simple,
            _ => VerbShape::Compound,
        };
        let order = verb_slots::checked_order(template, verb, shape)?;
        let mut recipes = Vec::new();
        for entry in &self.subjects {
            let subject = Subject::parse(entry)?;
            let complex =
                VerbComplex { construction, verb, person: subject.person, auxiliary: auxiliaries[0], modal, order };
            check(&complex)?;
            recipes.push(recipe(template, complex, subject));
        }
        Ok(recipes)
    }
}

fn recipe(template: &Template, complex: VerbComplex<'static>, subject: Subject) -> Recipe {
    let variant = subject.variant.clone();
    let replaced = if complex.is_replaced() { "/replaced" } else { "" };
    let rule = RuleFamily::Construction.rule(format!("{}{replaced}", complex.construction));
    template.recipe(&variant, rule, move |template| draft(template, &complex, &subject))
}

/// These are built with *haben* or *sein*: *hätte gesagt*, *sei gekommen*.
fn is_past_subjunctive(construction: Construction) -> bool {
    matches!(construction, Construction::SubjunctiveOnePast | Construction::SubjunctiveTwoPast)
}

/// Refuses the forms that nobody uses.
fn check(complex: &VerbComplex) -> anyhow::Result<()> {
    let VerbComplex { construction, verb, person, .. } = *complex;
    let is_reported = matches!(construction, Construction::SubjunctiveOne | Construction::SubjunctiveOnePast);
    let is_second_person = matches!(person, Person::SecondSingular | Person::SecondPlural);
    let reports_second_person = is_reported && is_second_person;
    ensure!(!reports_second_person, "nobody is reported as du or ihr");

    // *ich machte* is also the simple past, so German says *ich würde machen*. *ich sollte* is used all the same.
    let is_second_subjunctive = construction == Construction::SubjunctiveTwo
        || (construction == Construction::SubjunctiveOne && complex.is_replaced());
    let looks_like_past = complex.form().finite == verb.forms(Tense::SimplePast, person, &[])[0].finite;
    let needs_wuerde = is_second_subjunctive && looks_like_past && !verb.modal;
    ensure!(!needs_wuerde, "{} needs würde here", verb.id);
    Ok(())
}

/// How the construction is built.
fn pattern(construction: Construction) -> Reason {
    use Construction::*;
    because(match construction {
        Would => ReasonKind::BuildWould,
        SubjunctiveTwo => ReasonKind::BuildSecondSubjunctive,
        SubjunctiveTwoPast => ReasonKind::BuildSecondSubjunctivePast,
        SubjunctiveOne => ReasonKind::BuildFirstSubjunctive,
        SubjunctiveOnePast => ReasonKind::BuildFirstSubjunctivePast,
        Passive => ReasonKind::BuildPassive,
        PassivePast => ReasonKind::BuildPassivePast,
        PassivePerfect => ReasonKind::BuildPassivePerfect,
        PassiveModal => ReasonKind::BuildPassiveModal,
        State => ReasonKind::BuildState,
        SeinZu => ReasonKind::BuildSeinZu,
        Lassen => ReasonKind::BuildLassen,
        Bekommen => ReasonKind::BuildBekommen,
    })
}

fn draft(template: &Template, complex: &VerbComplex, subject: &Subject) -> Draft {
    let VerbComplex { construction, verb, person, order, modal, .. } = *complex;
    let answers = complex.answers();
    let mut reasons = reasons_for_form(complex);
    reasons.extend(other_variants(&answers.usual()));
    let mut cues = verb_slots::cues(verb, template);
    cues.push(phrase(format!("form_{construction}")));
    cues.extend(modal.map(|modal| german(&modal.infinitive)));
    cues.extend(subject.cue());
    let sentence = verb_slots::sentence(&subject.fill(&template.de), verb, person, &complex.form(), order);
    Draft {
        cues,
        translation: subject.translate(&template.en),
        hints: vec![pattern(construction), because(ReasonKind::HintPerson).person(person)],
        reasons,
        table: Some(tables::construction(complex, Some(person))),
        ..Draft::new(phrase("task_verb"), sentence, answers)
    }
}

fn reasons_for_form(complex: &VerbComplex) -> Vec<Reason> {
    let VerbComplex { construction, verb, person, order, auxiliary, .. } = *complex;
    let finite_verb = complex.finite_verb();
    let mut reasons = vec![pattern(construction)];
    if is_past_subjunctive(construction) {
        reasons.push(auxiliary_reason(verb, &[auxiliary]));
    }
    if complex.is_replaced() {
        reasons.push(because(ReasonKind::SubjunctiveReplaced).form(&finite_verb.first_subjunctive(person)));
    }
    reasons.push(because(ReasonKind::FiniteForm).word(&finite_verb.base).person(person).form(&complex.form().finite));
    if order == Order::VerbLast {
        reasons.push(because(ReasonKind::VerbLast));
    }
    reasons
}
