//! The preposition that a verb takes: by itself, or in a word with *da-* or *wo-*.

use anyhow::{Context, ensure};
use fallweise_german::diagnosis::{Answers, Appeal, CauseKind};
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::{Government, Verb};
use fallweise_german::{Case, preposition};
use serde::Deserialize;

use super::draft::Draft;
use super::draft::{Form, GAP, Sentence};
use super::frame::Template;
use super::recipe::Recipe;
use super::verb_slots;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GovernedFrame {
    verb: String,
    preposition: String,
    wrong: Vec<String>,
    with: Option<Head>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Head {
    Da,
    Wo,
}

fn case_after(verb: &Verb, preposition: &str) -> Option<Case> {
    verb.governs.iter().find_map(|pattern| match pattern {
        Government::Preposition(word, case) if word == preposition => Some(*case),
        _ => None,
    })
}

impl GovernedFrame {
    pub fn recipes(self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        let verb = verb_slots::verb(&self.verb)?;
        let case =
            case_after(verb, &self.preposition).context("the lexicon does not list this preposition for the verb")?;
        ensure!(
            self.wrong.iter().all(|word| case_after(verb, word).is_none()),
            "the verb also takes a wrong preposition"
        );
        let fact = Governor {
            kind: GovernorKind::FixedPreposition,
            word: format!("{} {}", verb.name(), self.preposition),
            case,
        }
        .rule_id();
        let (rule, word_fact) = match self.with {
            Some(head) => (RuleFamily::PronominalAdverb.rule(head), Some(fact)),
            None => (fact, None),
        };
        Ok(vec![Recipe { word_fact, ..template.recipe("", rule, move |template| self.draft(template, verb, case)) }])
    }

    fn draft(&self, template: &Template, verb: &Verb, case: Case) -> Draft {
        let word = |preposition: &str| match self.with {
            Some(head) => preposition::compound(&head.to_string(), preposition),
            None => preposition.to_owned(),
        };
        let key = word(&self.preposition);
        let mut answers = Answers::new([key.clone()]);
        for wrong in &self.wrong {
            answers.foresee(&word(wrong), vec![CauseKind::NotGoverned.of(wrong)], Appeal::Typical);
        }
        let mut reasons =
            vec![because(ReasonKind::VerbTakesPreposition).word(&verb.name()).form(&self.preposition).case(case)];
        if let Some(head) = self.with {
            let (other, kind) = if head == Head::Da { ("wo", ReasonKind::DaWord) } else { ("da", ReasonKind::WoWord) };
            let with_r = format!("{head}r{}", self.preposition);
            let misspelled = if key == with_r { format!("{head}{}", self.preposition) } else { with_r };
            let mut slips = vec![(misspelled, CauseKind::LinkingR)];
            // In place of a wo-word, a da-word often makes a question for yes or no.
            if head == Head::Da {
                slips.push((preposition::compound(other, &self.preposition), CauseKind::DaAndWoConfused));
                slips.extend(
                    (case == Case::Accusative)
                        .then(|| (format!("{} es", self.preposition), CauseKind::PronounForThing)),
                );
            }
            for (form, kind) in slips {
                answers.foresee(&form, vec![kind.of(&form)], Appeal::Typical);
            }
            reasons.push(because(kind).word(&self.preposition).form(&key));
        }
        Draft {
            form: Form::Choice,
            translation: template.en.clone(),
            hints: vec![because(ReasonKind::HintGoverned).word(&verb.name())],
            reasons,
            ..Draft::new(
                phrase(if self.with.is_some() { "task_pick" } else { "task_preposition" }),
                Sentence::new(&template.de, &[&key]),
                answers,
            )
        }
    }
}
