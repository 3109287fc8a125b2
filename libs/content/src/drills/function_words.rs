//! Choosing a word by what it says and by what it does to the clause: connectors, modal verbs, *als* or *wie*.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::wording::phrase;
use serde::Deserialize;

use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};

/// Stands between the parts of a word such as *sowohl … als auch*.
const BETWEEN_PARTS: &str = " … ";

/// The entries of `content/uses`, by id.
pub type Uses = HashMap<String, Arc<Use>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Use {
    /// In a word or two. Entries with the same sense differ only in their grammar.
    sense: Bilingual,
    says: Bilingual,
    /// Whether it decides where the verb stands.
    #[serde(default)]
    orders: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PickFrame {
    right: String,
    wrong: Vec<String>,
    /// Shows the sense, where the sentence alone would allow another.
    #[serde(default)]
    cue: bool,
}

/// A word that is offered for the gap.
struct Candidate {
    id: String,
    shown: String,
    entry: Arc<Use>,
}

/// A frame with its words looked up.
struct Pick {
    right: Candidate,
    wrong: Vec<Candidate>,
    shows_sense: bool,
}

impl PickFrame {
    pub fn recipes(&self, template: &Template, uses: &Uses) -> anyhow::Result<Vec<Recipe>> {
        let right = Candidate::parse(&self.right, template, uses)?;
        let wrong: Vec<Candidate> =
            self.wrong.iter().map(|name| Candidate::parse(name, template, uses)).collect::<anyhow::Result<_>>()?;
        let rule = RuleFamily::Use.rule(&right.id);
        let pick = Pick { right, wrong, shows_sense: self.cue };
        Ok(vec![template.recipe("", rule, move |template| pick.draft(template))])
    }
}

impl Candidate {
    /// From an id, or from `id>form` where the sentence needs another form of the word.
    fn parse(name: &str, template: &Template, uses: &Uses) -> anyhow::Result<Self> {
        let (id, shown) = name.split_once('>').unwrap_or((name, name));
        let entry = uses.get(id).with_context(|| format!("unknown use {id}"))?.clone();
        let fits_gaps = shown.split(BETWEEN_PARTS).count() == template.de.matches(GAP).count();
        ensure!(fits_gaps, "{shown} does not fit the gaps");
        Ok(Self { id: id.to_owned(), shown: shown.to_owned(), entry })
    }
}

impl Pick {
    fn draft(&self, template: &Template) -> Draft {
        let right = &self.right;
        let fills: Vec<&str> = right.shown.split(BETWEEN_PARTS).collect();
        let hint = if right.entry.orders { ReasonKind::HintClause } else { ReasonKind::HintSense };
        Draft {
            format: AnswerFormat::Choice,
            cues: if self.shows_sense { vec![right.entry.sense.clone()] } else { Vec::new() },
            translation: template.en.clone(),
            hints: vec![because(hint)],
            reasons: vec![because(ReasonKind::Remark).word(&right.shown).remark(&right.entry.says)],
            ..Draft::new(phrase("task_pick"), Sentence::new(&template.de, &fills), self.answers())
        }
    }

    fn answers(&self) -> Answers {
        let mut answers = Answers::new([self.right.shown.clone()]);
        for Candidate { shown, entry, .. } in &self.wrong {
            // *denn* in place of *weil* has the right sense, but puts the verb elsewhere.
            let differs_only_in_order = entry.sense == self.right.entry.sense && entry.orders;
            let kind = if differs_only_in_order { CauseKind::OtherClauseOrder } else { CauseKind::OtherSense };
            let cause = Cause { remark: Some(entry.says.clone()), ..kind.of(shown) };
            answers.foresee(shown, vec![cause], Plausibility::Typical);
        }
        answers
    }
}
