//! The preposition that a verb, a noun or an adjective takes: by itself, or in a word with *da-* or *wo-*.

use anyhow::{Context, ensure};
use fallweise_german::diagnosis::{Answers, CauseKind, Plausibility};
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::verb::{Government, Verb};
use fallweise_german::wording::phrase;
use fallweise_german::{Case, preposition};
use serde::Deserialize;

use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::verb_slots;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GovernedFrame {
    verb: Option<String>,
    /// In place of `verb`: a noun or an adjective, which needs `case` too.
    head: Option<String>,
    case: Option<Case>,
    preposition: String,
    wrong: Vec<String>,
    with: Option<Prefix>,
}

/// The word that chooses the preposition, and the case after that.
struct Head {
    name: String,
    case: Case,
}

/// What is joined to the preposition: *darauf*, *worauf*.
#[derive(Clone, Copy, PartialEq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Prefix {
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
        let Head { name, case } = self.head()?;
        let word = format!("{name} {}", self.preposition);
        let pairing = match self.verb {
            Some(_) => Governor { kind: GovernorKind::FixedPreposition, word, case }.rule_id(),
            None => RuleFamily::Preposition.rule(format!("after/{word}")),
        };
        let (rule, word_fact) = match self.with {
            Some(prefix) => (RuleFamily::PronominalAdverb.rule(prefix), Some(pairing)),
            None => (pairing, None),
        };
        let recipe = template.recipe("", rule, move |template| self.draft(template, &name, case));
        Ok(vec![Recipe { word_fact, ..recipe }])
    }

    fn head(&self) -> anyhow::Result<Head> {
        let Some(id) = &self.verb else {
            let (name, case) = self.head.clone().zip(self.case).context("it needs a verb, or a head and a case")?;
            Governor::parse(&format!("fixed {name} {}", self.preposition), case)?;
            return Ok(Head { name, case });
        };
        let verb = verb_slots::verb(id)?;
        let case =
            case_after(verb, &self.preposition).context("the lexicon does not list this preposition for the verb")?;
        let others_are_wrong = self.wrong.iter().all(|word| case_after(verb, word).is_none());
        ensure!(others_are_wrong, "the verb also takes a wrong preposition");
        Ok(Head { name: verb.name(), case })
    }

    /// The preposition as it stands in the gap: *auf*, *darauf* or *worauf*.
    fn in_gap(&self, word: &str) -> String {
        match self.with {
            Some(prefix) => preposition::compound(&prefix.to_string(), word),
            None => word.to_owned(),
        }
    }

    fn draft(&self, template: &Template, head: &str, case: Case) -> Draft {
        let key = self.in_gap(&self.preposition);
        let mut answers = Answers::new([key.clone()]);
        for wrong in &self.wrong {
            answers.foresee(&self.in_gap(wrong), vec![CauseKind::NotGoverned.of(wrong)], Plausibility::Typical);
        }
        let mut reasons = vec![because(ReasonKind::VerbTakesPreposition).word(head).form(&self.preposition).case(case)];
        if let Some(prefix) = self.with {
            self.foresee_wrong_compounds(&mut answers, prefix, case);
            let kind = match prefix {
                Prefix::Da => ReasonKind::DaWord,
                Prefix::Wo => ReasonKind::WoWord,
            };
            reasons.push(because(kind).word(&self.preposition).form(&key));
        }
        let task = if self.with.is_some() { "task_pick" } else { "task_preposition" };
        Draft {
            format: AnswerFormat::Choice,
            translation: template.en.clone(),
            hints: vec![because(ReasonKind::HintGoverned).word(head)],
            reasons,
            ..Draft::new(phrase(task), Sentence::new(&template.de, &[&key]), answers)
        }
    }

    fn foresee_wrong_compounds(&self, answers: &mut Answers, prefix: Prefix, case: Case) {
        let word = &self.preposition;
        let mut foresee =
            |form: String, kind: CauseKind| answers.foresee(&form, vec![kind.of(&form)], Plausibility::Typical);

        // *daauf* for *darauf*, or *darmit* for *damit*.
        let with_r = format!("{prefix}r{word}");
        let misspelled = if self.in_gap(word) == with_r { format!("{prefix}{word}") } else { with_r };
        foresee(misspelled, CauseKind::LinkingR);

        // A da-word is not offered in place of a wo-word, since it can be right too: *Darauf wartest du?*
        if prefix == Prefix::Da {
            foresee(preposition::compound("wo", word), CauseKind::DaAndWoConfused);
            if case == Case::Accusative {
                foresee(format!("{word} es"), CauseKind::PronounForThing);
            }
        }
    }
}
