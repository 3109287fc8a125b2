//! The reflexive pronoun.

use anyhow::{Context, ensure};
use fallweise_german::conjugation::Order;
use fallweise_german::pronoun::{self, PERSONAL};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Verb;
use fallweise_german::wording::phrase;
use fallweise_german::{Case, Tense, diagnosis};
use serde::Deserialize;

use super::draft::Draft;
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::verb_slots::{self, Subject};
use crate::tables::{self, ReflexiveCell};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReflexiveFrame {
    verb: String,
    subjects: Vec<String>,
    /// Where the lexicon gives none or another: *sich die Hände waschen*.
    case: Option<Case>,
    /// The modal or auxiliary that is conjugated in the verb's place.
    finite: Option<String>,
}

#[derive(Clone, Copy)]
struct Reflexive {
    verb: &'static Verb,
    finite: &'static Verb,
    case: Case,
}

impl ReflexiveFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        template.require("{subject}")?;
        let verb = verb_slots::verb(&self.verb)?;
        let finite = self.finite.as_deref().map_or(Ok(verb), verb_slots::verb)?;
        let case = self.case.or(verb.reflexive).context("the verb is not reflexive, so the frame needs a case")?;
        ensure!(matches!(case, Case::Accusative | Case::Dative), "a reflexive pronoun is accusative or dative");
        let reflexive = Reflexive { verb, finite, case };
        let rule = RuleFamily::Pronoun.rule(format!("reflexive/{case}"));
        let mut recipes = Vec::new();
        for entry in &self.subjects {
            let subject = Subject::parse(entry)?;
            let variant = subject.variant.clone();
            recipes.push(template.recipe(&variant, rule.clone(), move |template| reflexive.draft(template, &subject)));
        }
        Ok(recipes)
    }
}

impl Reflexive {
    fn draft(self, template: &Template, subject: &Subject) -> Draft {
        let Self { verb, finite, case } = self;
        let person = subject.person;
        let form = finite.forms(Tense::Present, person, &[]).swap_remove(0);
        let text = subject.fill(&template.de).replace("{verb}", &form.finite).replace("{rest}", &form.rest);
        let text = text.replace("{final}", &form.text(Order::VerbLast));
        let key = pronoun::reflexive(person, case);
        let personal = PERSONAL.iter().find(|pronoun| pronoun.person == person).expect("each person has a pronoun");
        let kind = if case == Case::Dative { ReasonKind::ReflexiveInDative } else { ReasonKind::ReflexiveInAccusative };
        let reason_for_form = because(ReasonKind::ReflexiveForm).person(person).case(case).form(key);
        Draft {
            translation: subject.translate(&template.en),
            hints: vec![because(ReasonKind::HintReflexive)],
            reasons: vec![because(kind).word(&verb.infinitive), reason_for_form],
            table: Some(tables::reflexive_pronouns(Some(ReflexiveCell { person, case }))),
            case: Some(case),
            ..Draft::new(
                phrase("task_reflexive"),
                Sentence::new(&text, &[key]),
                diagnosis::pronoun::reflexive(personal, case),
            )
        }
    }
}
