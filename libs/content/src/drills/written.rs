//! A question whose answers and causes are all written out, for what no rule of the engine covers.

use anyhow::ensure;
use fallweise_german::Bilingual;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Mistake, Plausibility};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::wording::{german, phrase};
use fallweise_practice::card::Translated;
use fallweise_practice::setting::Utterance;
use serde::Deserialize;

use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenFrame {
    right: Vec<String>,
    #[serde(default)]
    wrong: Vec<WrongAnswer>,
    rule: Option<RuleId>,
    task: Option<Bilingual>,
    why: Option<Bilingual>,
    cue: Option<String>,
    says: Option<Translated>,
    hear: Option<String>,
    #[serde(default)]
    typed: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrongAnswer {
    de: String,
    why: Bilingual,
}

impl WrittenFrame {
    pub fn recipes(self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        ensure!(!self.right.is_empty(), "it needs a right answer");
        ensure!(self.typed || (2..=3).contains(&self.wrong.len()), "a picked answer needs two or three wrong ones");
        ensure!(self.wrong.iter().all(|wrong| !self.right.contains(&wrong.de)), "an answer is right and wrong");
        let rule = self.rule.clone();
        let heard = self.hear.clone();
        let recipe = template.recipe_without_rule("", move |template| self.draft(template));
        Ok(vec![Recipe { rule, heard, ..recipe }])
    }

    fn draft(&self, template: &Template) -> Draft {
        let mistake = |wrong: &WrongAnswer| Mistake {
            form: wrong.de.clone(),
            causes: vec![Cause { remark: Some(wrong.why.clone()), ..CauseKind::UnfittingReply.of(&wrong.de) }],
            plausibility: Plausibility::Typical,
        };
        let answers =
            Answers { mistakes: self.wrong.iter().map(mistake).collect(), ..Answers::new(self.right.clone()) };
        let utterance =
            |says: &Translated| Utterance { text: says.german.clone(), translation: says.english.clone(), clip: None };
        // The author has set the capitals, since a lone word keeps its own.
        let sentence = Sentence::fragment(&template.de, &[&self.right[0]]);
        let is_quoted = |heard: &str| {
            let words = heard.trim_end_matches(['.', '!', '?']);
            self.why.as_ref().is_some_and(|why| why.en.contains(words))
        };
        let heard_besides = self.hear.iter().filter(|heard| !sentence.text().contains(*heard) && !is_quoted(heard));
        let mut reasons: Vec<_> = self.why.iter().map(|why| because(ReasonKind::Remark).remark(why)).collect();
        reasons.extend(heard_besides.map(|heard| because(ReasonKind::WhatWasHeard).form(heard)));
        Draft {
            format: if self.typed { AnswerFormat::Typed } else { AnswerFormat::Choice },
            cues: self.cue.iter().map(|cue| german(cue)).collect(),
            translation: template.en.clone(),
            partner: self.says.as_ref().map(utterance),
            reasons,
            ..Draft::new(self.task(), sentence, answers)
        }
    }

    fn task(&self) -> Bilingual {
        let usual = match (self.typed, self.hear.is_some(), self.says.is_some()) {
            (true, true, _) => "task_type_heard",
            (true, false, _) => "task_write",
            (false, true, _) => "task_heard_word",
            (false, false, true) => "task_reply",
            (false, false, false) => "task_pick",
        };
        self.task.clone().unwrap_or_else(|| phrase(usual))
    }
}
