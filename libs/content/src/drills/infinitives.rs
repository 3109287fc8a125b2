//! The infinitive, with or without *zu*.

use fallweise_german::diagnosis;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::Verb;
use fallweise_german::wording::phrase;
use serde::Deserialize;

use super::draft::Draft;
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::verb_slots;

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
        let is_separable = !verb.prefix().is_empty();
        let class = if !self.zu {
            "bare"
        } else if is_separable {
            "zu/separable"
        } else {
            "zu"
        };
        let rule = RuleFamily::Infinitive.rule(class);
        Ok(vec![template.recipe("", rule, move |template| self.draft(template, verb))])
    }

    fn draft(&self, template: &Template, verb: &Verb) -> Draft {
        let answers = diagnosis::infinitive::answers(verb, self.zu);
        let key = &answers.accepted[0];
        let kind = if self.zu { ReasonKind::ZuAfter } else { ReasonKind::NoZuAfter };
        let mut reasons = vec![because(kind).word(&self.after)];
        // *anzurufen*
        let has_zu_inside = self.zu && !key.contains(' ');
        if has_zu_inside {
            reasons.push(because(ReasonKind::ZuInside).word(&verb.infinitive).form(key));
        }
        Draft {
            cues: verb_slots::cues(verb, template),
            translation: template.en.clone(),
            hints: vec![because(ReasonKind::HintZu).word(&self.after)],
            reasons,
            ..Draft::new(phrase("task_infinitive"), Sentence::new(&template.de, &[key]), answers)
        }
    }
}
