//! Choosing a word by what it says and by what it does to the clause: connectors, modal verbs, *als* or *wie*.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::diagnosis::{Answers, Appeal, Cause, CauseKind};
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use serde::Deserialize;

use super::draft::Draft;
use super::draft::{Form, GAP, Sentence};
use super::frame::Template;
use super::recipe::Recipe;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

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

struct Candidate {
    id: String,
    shown: String,
    entry: Arc<Use>,
}

impl PickFrame {
    pub fn recipes(&self, template: &Template, uses: &Uses) -> anyhow::Result<Vec<Recipe>> {
        let candidate = |name: &String| {
            let (id, shown) = name.split_once('>').unwrap_or((name, name));
            let entry = uses.get(id).with_context(|| format!("unknown use {id}"))?.clone();
            ensure!(
                shown.split(BETWEEN_PARTS).count() == template.de.matches(GAP).count(),
                "{shown} does not fit the gaps"
            );
            Ok(Candidate { id: id.to_owned(), shown: shown.to_owned(), entry })
        };
        let (right, cue) = (candidate(&self.right)?, self.cue);
        let wrong: Vec<_> = self.wrong.iter().map(candidate).collect::<anyhow::Result<_>>()?;
        let rule = RuleFamily::Use.rule(&right.id);
        Ok(vec![template.recipe("", rule, move |template| draft(template, &right, &wrong, cue))])
    }
}

fn draft(template: &Template, right: &Candidate, wrong: &[Candidate], cue: bool) -> Draft {
    let mut answers = Answers::new([right.shown.clone()]);
    for Candidate { shown, entry, .. } in wrong {
        let same_sense = entry.sense == right.entry.sense && entry.orders;
        let kind = if same_sense { CauseKind::OtherClauseOrder } else { CauseKind::OtherSense };
        answers.foresee(shown, vec![Cause { remark: Some(entry.says.clone()), ..kind.of(shown) }], Appeal::Typical);
    }
    let fills: Vec<&str> = right.shown.split(BETWEEN_PARTS).collect();
    Draft {
        form: Form::Choice,
        cues: cue.then(|| right.entry.sense.clone()).into_iter().collect(),
        translation: template.en.clone(),
        hints: vec![because(if right.entry.orders { ReasonKind::HintClause } else { ReasonKind::HintSense })],
        reasons: vec![because(ReasonKind::Remark).word(&right.shown).remark(&right.entry.says)],
        ..Draft::new(phrase("task_pick"), Sentence::new(&template.de, &fills), answers)
    }
}
