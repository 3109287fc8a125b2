//! The infinitive, with or without *zu*.

use fallweise_german::diagnosis;
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Verb;
use serde::Deserialize;

use super::draft::Draft;
use super::draft::{GAP, Sentence};
use super::frame::Template;
use super::recipe::Recipe;
use super::verb_slots;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InfinitiveFrame {
    verb: String,
    /// The word or words that ask for the infinitive.
    after: String,
    zu: bool,
}

impl InfinitiveFrame {
    pub fn recipes(self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        let verb = verb_slots::verb(&self.verb)?;
        let class = match (self.zu, verb.prefix().is_empty()) {
            (false, _) => "bare",
            (true, true) => "zu",
            (true, false) => "zu/separable",
        };
        Ok(vec![template.recipe("", RuleFamily::Infinitive.rule(class), move |template| self.draft(template, verb))])
    }

    fn draft(&self, template: &Template, verb: &Verb) -> Draft {
        let answers = diagnosis::infinitive::answers(verb, self.zu);
        let key = &answers.accepted[0];
        let mut reasons =
            vec![because(if self.zu { ReasonKind::ZuAfter } else { ReasonKind::NoZuAfter }).word(&self.after)];
        reasons.extend(
            (self.zu && !key.contains(' ')).then(|| because(ReasonKind::ZuInside).word(&verb.infinitive).form(key)),
        );
        Draft {
            cues: verb_slots::cues(verb).into(),
            translation: template.en.clone(),
            hints: vec![because(ReasonKind::HintZu).word(&self.after)],
            reasons,
            ..Draft::new(phrase("task_infinitive"), Sentence::new(&template.de, &[key]), answers)
        }
    }
}
