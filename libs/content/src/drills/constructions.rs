//! The subjunctives, the passive and its substitutes.

use anyhow::ensure;
use fallweise_german::conjugation::Order;
use fallweise_german::diagnosis::construction::{Construction, VerbComplex};
use fallweise_german::reason::{Reason, ReasonKind};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Auxiliary;
use fallweise_german::{Person, Tense};
use serde::Deserialize;

use super::conjugation;
use super::draft::Draft;
use super::draft::other_variants;
use super::frame::Template;
use super::recipe::Recipe;
use super::verb_slots::{self, Subject};
use crate::tables;
use fallweise_german::reason::because;
use fallweise_german::wording::{german, phrase};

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
        use Construction::*;
        let (construction, verb) = (self.form, verb_slots::verb(&self.verb)?);
        let auxiliaries = verb_slots::auxiliaries(verb, self.auxiliary)?;
        let modal = self.modal.as_deref().map(verb_slots::verb).transpose()?;
        ensure!(modal.is_some() == (construction == PassiveModal), "modal goes with passive-modal");
        ensure!(
            auxiliaries.len() == 1 || !matches!(construction, SecondPast | FirstPast),
            "the frame must choose an auxiliary"
        );
        template.require("{subject}")?;
        let order =
            verb_slots::check(template, verb, !matches!(construction, Second | First) || !verb.prefix().is_empty())?;
        let recipe = |entry: &String| {
            let subject = Subject::parse(entry)?;
            let complex =
                VerbComplex { construction, verb, person: subject.person, auxiliary: auxiliaries[0], modal, order };
            check(&complex)?;
            let replaced = if complex.is_replaced() { "/replaced" } else { "" };
            let (variant, rule) =
                (subject.variant.clone(), RuleFamily::Construction.rule(format!("{construction}{replaced}")));
            Ok(template.recipe(&variant, rule, move |template| draft(template, &complex, &subject)))
        };
        self.subjects.iter().map(recipe).collect()
    }
}

/// Refuses the forms that nobody uses.
fn check(complex: &VerbComplex) -> anyhow::Result<()> {
    let VerbComplex { construction, verb, person, .. } = *complex;
    let is_reported = matches!(construction, Construction::First | Construction::FirstPast);
    ensure!(
        !is_reported || !matches!(person, Person::SecondSingular | Person::SecondPlural),
        "nobody is reported as du or ihr"
    );
    let is_one_word_second =
        construction == Construction::Second || (construction == Construction::First && complex.is_replaced());
    let looks_like_past = complex.form().finite == verb.forms(Tense::SimplePast, person, &[])[0].finite;
    ensure!(!is_one_word_second || !looks_like_past || verb.modal, "{} needs würde here", verb.id);
    Ok(())
}

fn pattern(construction: Construction) -> Reason {
    use Construction::*;
    because(match construction {
        Would => ReasonKind::BuildWould,
        Second => ReasonKind::BuildSecondSubjunctive,
        SecondPast => ReasonKind::BuildSecondSubjunctivePast,
        First => ReasonKind::BuildFirstSubjunctive,
        FirstPast => ReasonKind::BuildFirstSubjunctivePast,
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
    let VerbComplex { construction, verb, person, order, auxiliary, modal } = *complex;
    let (key, answers) = (complex.form(), complex.answers());
    let mut reasons = vec![pattern(construction)];
    if matches!(construction, Construction::SecondPast | Construction::FirstPast) {
        reasons.push(conjugation::reasons::auxiliary(verb, &[auxiliary]));
    }
    let carrier = complex.carrier();
    reasons.extend(
        complex
            .is_replaced()
            .then(|| because(ReasonKind::SubjunctiveReplaced).form(&carrier.first_subjunctive(person))),
    );
    reasons.push(because(ReasonKind::FiniteForm).word(&carrier.base).person(person).form(&key.finite));
    reasons.extend((order == Order::VerbLast).then(|| because(ReasonKind::VerbLast)));
    reasons.extend(other_variants(&answers.accepted));
    let form = [phrase(format!("form_{construction}"))].into_iter().chain(modal.map(|modal| german(&modal.infinitive)));
    Draft {
        cues: verb_slots::cues(verb).into_iter().chain(form).chain(subject.cue()).collect(),
        translation: subject.translate(&template.en),
        hints: vec![pattern(construction), because(ReasonKind::HintPerson).person(person)],
        reasons,
        table: Some(tables::construction(complex, Some(person))),
        ..Draft::new(
            phrase("task_verb"),
            verb_slots::sentence(&subject.fill(&template.de), verb, person, &key, order),
            answers,
        )
    }
}
