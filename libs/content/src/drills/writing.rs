//! Writing a clause: transforming a sentence, building one from words, or mending one.

use anyhow::{Context, bail, ensure};
use fallweise_german::Bilingual;
use fallweise_german::sentence::Pattern;
use fallweise_german::spelling::capitalise;
use fallweise_german::word_order::Clause;
use fallweise_german::wording::{german, phrase};
use serde::Deserialize;

use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::points::{PointInUse, Points};
use super::recipe::Recipe;
use super::sentence::GAP;
use super::vocabulary::remark;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WriteFrame {
    point: String,
    given: Option<String>,
    /// In place of `given`: a sentence with one mistake.
    mend: Option<String>,
    clause: Option<Clause>,
    right: Vec<String>,
    #[serde(default)]
    wrong: Vec<String>,
    cue: Option<String>,
    /// What the point's rule means in this sentence.
    why: Option<Bilingual>,
}

impl WriteFrame {
    pub fn recipes(self, template: &Template, points: &Points) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        let used = PointInUse::new(&self.point, &self.wrong, points)?;
        match (&self.given, &self.mend) {
            (Some(_), None) => ensure!(used.point.task.is_some(), "its point needs a task"),
            (None, Some(_)) => ensure!(template.de.len() == GAP.len() + 1, "a mended sentence is all gap"),
            _ => bail!("it needs either given or mend"),
        }
        ensure!(!self.patterns()?.is_empty(), "it needs a right answer");
        Ok(vec![template.recipe("", used.rule.clone(), move |template| self.draft(template, &used))])
    }

    /// An entry may begin with a kind of clause of its own: `inverted: …`.
    fn patterns(&self) -> anyhow::Result<Vec<Pattern>> {
        let pattern = |entry: &String| {
            let own = entry.split_once(": ").and_then(|(name, text)| Some((name.parse().ok()?, text)));
            let (clause, text) = own.unwrap_or((self.clause.unwrap_or(Clause::Main), entry));
            Pattern::parse(text, clause).with_context(|| entry.clone())
        };
        self.right.iter().map(pattern).collect()
    }

    fn draft(&self, template: &Template, used: &PointInUse) -> Draft {
        let patterns = self.patterns().expect("they were read as the recipe was made");
        let mut draft = used.draft(template, "task_mend", used.answers([patterns[0].text()]));
        draft.cues.extend(self.cue.as_deref().map(german));
        draft.reasons.splice(..0, self.why.iter().map(remark));
        let given = self.given.as_ref().or(self.mend.as_ref()).cloned().unwrap_or_default();
        let is_sentence = given.ends_with(['.', '!', '?']);
        let given = if is_sentence { capitalise(&given) } else { given };
        // A free paraphrase may be good German, but cannot be graded.
        if self.mend.is_some() {
            draft.task = draft.task.followed_by(&phrase("task_mend_only"));
        } else if is_sentence {
            draft.task = draft.task.followed_by(&phrase("task_change_little"));
        }
        Draft { format: AnswerFormat::Write { given, is_faulty: self.mend.is_some(), patterns }, ..draft }
    }
}
