//! Choosing between written versions that differ in one point, which the content explains in its own words.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Mistake, Plausibility};
use fallweise_german::rule::RuleId;
use fallweise_german::wording::{german, phrase};
use serde::Deserialize;

use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::vocabulary::remark;

/// The entries of `content/points.toml` and of an exercise's own file, by name.
pub type Points = HashMap<String, Arc<Point>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    /// Unless the point's name is its rule.
    rule: Option<RuleId>,
    pub(super) task: Option<Bilingual>,
    says: Bilingual,
    hint: Bilingual,
    /// What is wrong with a wrong answer that names no fault.
    fault: Option<Bilingual>,
    #[serde(default)]
    faults: HashMap<String, Bilingual>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointFrame {
    #[serde(alias = "rule")]
    point: String,
    right: String,
    wrong: Vec<String>,
    /// German that the answer is made from.
    cue: Option<String>,
    /// Lets the learner type. These are the other answers that are right.
    typed: Option<Vec<String>>,
}

/// A point as a frame uses it.
pub(super) struct PointInUse {
    pub point: Arc<Point>,
    pub rule: RuleId,
    /// Each wrong answer, with the name of its fault after a `#`.
    wrong: Vec<String>,
}

impl PointInUse {
    pub fn new(name: &str, wrong: &[String], points: &Points) -> anyhow::Result<Self> {
        let point = points.get(name).with_context(|| format!("unknown point {name}"))?.clone();
        let rule = point.rule.clone().map_or_else(|| name.parse(), Ok)?;
        for entry in wrong {
            point.mistake(entry).with_context(|| format!("the point {name} lacks the fault of {entry}"))?;
        }
        Ok(Self { point, rule, wrong: wrong.to_vec() })
    }

    /// `Answers::foresee` would drop an option that only lacks a capital, which may be the point.
    pub fn answers(&self, accepted: impl IntoIterator<Item = String>) -> Answers {
        let mistakes = self.wrong.iter().filter_map(|entry| self.point.mistake(entry)).collect();
        Answers { mistakes, ..Answers::new(accepted) }
    }

    pub fn draft(&self, template: &Template, usual_task: &str, answers: Answers) -> Draft {
        let task = self.point.task.clone().unwrap_or_else(|| phrase(usual_task));
        let sentence = Sentence::new(&template.de, &[&answers.accepted[0]]);
        Draft {
            translation: template.en.clone(),
            hints: vec![remark(&self.point.hint)],
            reasons: vec![remark(&self.point.says)],
            ..Draft::new(task, sentence, answers)
        }
    }
}

impl Point {
    fn mistake(&self, entry: &str) -> Option<Mistake> {
        let (form, fault) = match entry.split_once('#') {
            Some((form, name)) => (form, self.faults.get(name)?),
            None => (entry, self.fault.as_ref()?),
        };
        let cause = Cause { remark: Some(fault.clone()), ..CauseKind::OtherSense.of(form) };
        Some(Mistake { form: form.to_owned(), causes: vec![cause], plausibility: Plausibility::Typical })
    }
}

impl PointFrame {
    pub fn recipes(self, template: &Template, points: &Points) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        ensure!(!self.wrong.is_empty(), "it needs wrong options");
        let used = PointInUse::new(&self.point, &self.wrong, points)?;
        Ok(vec![template.recipe("", used.rule.clone(), move |template| self.draft(template, &used))])
    }

    fn draft(&self, template: &Template, used: &PointInUse) -> Draft {
        let accepted = std::iter::once(&self.right).chain(self.typed.iter().flatten()).cloned();
        let (format, task) = match self.typed {
            Some(_) => (AnswerFormat::Gap, "task_write"),
            None => (AnswerFormat::Choice, "task_pick"),
        };
        let cues = self.cue.iter().map(|cue| german(cue)).collect();
        Draft { format, cues, ..used.draft(template, task, used.answers(accepted)) }
    }
}
