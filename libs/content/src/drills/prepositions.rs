//! Which preposition, its case, and its contractions.

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::preposition::{self, Preposition};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::wording::{german, phrase};
use serde::Deserialize;

use super::cases;
use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::noun_slot::{NounFrame, NounSlot};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use crate::tables;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrepositionFrame {
    preposition: String,
    r#use: String,
    wrong: Vec<String>,
}

pub fn contraction_recipes(frame: &NounFrame, template: &Template) -> anyhow::Result<Vec<Recipe>> {
    let slots = frame.slots(template, &[Determiner::Definite])?;
    ensure!(slots.iter().all(|slot| slot.governor.preposition().is_some()), "why names no preposition");
    Ok(slots.into_iter().map(|slot| slot.recipe(template, contraction)).collect())
}

impl PrepositionFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        let explanation = look_up(&self.preposition)?.uses.get(&self.r#use).context("unknown use")?;
        let mut causes = Vec::new();
        for wrong in &self.wrong {
            let summary = look_up(wrong)?.summary.clone();
            causes.push(Cause { remark: Some(summary), ..CauseKind::WrongPreposition.of(wrong) });
        }
        let word = self.preposition.clone();
        let rule = RuleFamily::Preposition.rule(format!("{word}/{}", self.r#use));
        Ok(vec![template.recipe("", rule, move |template| choice(template, &word, explanation, &causes))])
    }
}

fn look_up(word: &str) -> anyhow::Result<&'static Preposition> {
    Lexicon::get().prepositions.get(word).with_context(|| format!("unknown preposition {word}"))
}

fn choice(template: &Template, word: &str, explanation: &Bilingual, causes: &[Cause]) -> Draft {
    let mut answers = Answers::new([word.to_owned()]);
    for cause in causes {
        answers.foresee(&cause.form, vec![cause.clone()], Plausibility::Typical);
    }
    Draft {
        format: AnswerFormat::Choice,
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintPreposition)],
        reasons: vec![because(ReasonKind::PrepositionUse).word(word).remark(explanation)],
        table: Some(tables::prepositions(Some(word))),
        ..Draft::new(phrase("task_preposition"), Sentence::new(&template.de, &[word]), answers)
    }
}

fn contraction(slot: &NounSlot, template: &Template) -> Draft {
    let word = slot.governor.preposition().unwrap_or_default();
    let article = &slot.phrase.articles()[0];
    let mut answers = slot.phrase.contraction_answers(word);
    cases::favour_two_way_contrast(slot, &mut answers);
    let mut draft = slot.draft(template, phrase("task_contraction"), answers);
    draft.cues = [german(word)].into_iter().chain(slot.cues()).collect();
    let kind = if slot.contraction().is_some() { ReasonKind::Contraction } else { ReasonKind::NoContraction };
    let parts = format!("{word} + {article}");
    draft.reasons.push(because(kind).word(&parts).form(&preposition::with_article(word, article)));
    if let Some(merged) = slot.contraction() {
        draft.table = Some(tables::contractions(Some(merged)));
    }
    draft
}
