//! Choosing between written versions that differ in one point of spelling, capitals, commas or small words.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Mistake, Plausibility};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::wording::phrase;
use serde::Deserialize;

use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};

/// The entries of `content/points.toml`.
pub type Points = HashMap<RuleId, Arc<Point>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    says: Bilingual,
    hint: Bilingual,
    /// What is wrong with each wrong option.
    fault: Bilingual,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointFrame {
    rule: RuleId,
    right: String,
    wrong: Vec<String>,
}

impl PointFrame {
    pub fn recipes(self, template: &Template, points: &Points) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        ensure!(!self.wrong.is_empty() && !self.wrong.contains(&self.right), "it needs wrong options");
        let point = points.get(&self.rule).with_context(|| format!("unknown point {}", self.rule))?.clone();
        Ok(vec![template.recipe("", self.rule.clone(), move |template| self.draft(template, &point))])
    }

    fn draft(&self, template: &Template, point: &Point) -> Draft {
        let mistake = |form: &String| Mistake {
            form: form.clone(),
            causes: vec![Cause { remark: Some(point.fault.clone()), ..CauseKind::OtherSense.of(form) }],
            plausibility: Plausibility::Typical,
        };
        // `Answers::foresee` would drop an option that only lacks a capital, which is the point here.
        let answers =
            Answers { accepted: vec![self.right.clone()], mistakes: self.wrong.iter().map(mistake).collect() };
        Draft {
            format: AnswerFormat::Choice,
            translation: template.en.clone(),
            hints: vec![because(ReasonKind::Remark).remark(&point.hint)],
            reasons: vec![because(ReasonKind::Remark).remark(&point.says)],
            ..Draft::new(phrase("task_pick"), Sentence::new(&template.de, &[&self.right]), answers)
        }
    }
}
