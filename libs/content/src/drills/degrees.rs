//! The comparative and the superlative.

use anyhow::Context;
use fallweise_german::adjective::Adjective;
use fallweise_german::diagnosis::adjective::{Degree, Formation};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::wording::{german, phrase};
use serde::Deserialize;

use super::draft::Draft;
use super::filler::Filler;
use super::frame::Template;
use super::notes::other_variants;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use crate::tables;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DegreeFrame {
    degree: Degree,
    adjectives: Vec<String>,
}

impl DegreeFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        self.adjectives.iter().map(|entry| recipe(template, entry, self.degree)).collect()
    }
}

fn recipe(template: &Template, entry: &str, degree: Degree) -> anyhow::Result<Recipe> {
    let filler = Filler::parse(entry);
    let adjective = Lexicon::get().gradable(filler.german).with_context(|| format!("{entry} has no degrees"))?;
    let english = filler.english.with_context(|| format!("{entry} lacks its English"))?.to_owned();
    let formation = degree.formation(adjective);
    let rule = RuleFamily::Degree.rule(format!("{degree}/{formation}"));
    let word_fact = (formation != Formation::Regular).then(|| RuleFamily::Degrees.rule(&adjective.lemma));
    let recipe = template.recipe(filler.german, rule, move |template| draft(template, adjective, degree, &english));
    Ok(Recipe { word_fact, ..recipe })
}

fn draft(template: &Template, adjective: &Adjective, degree: Degree, english: &str) -> Draft {
    let answers = degree.answers(adjective);
    let mut reasons = reasons_for_form(adjective, degree);
    reasons.extend(other_variants(&answers.usual()));
    let mut cues = vec![german(&adjective.lemma)];
    // The positive needs no cue, since *so … wie* allows no other degree.
    if degree != Degree::Positive {
        cues.push(phrase(degree));
    }
    let task = if degree == Degree::Superlative { "task_superlative" } else { "task_degree" };
    let sentence = Sentence::new(&template.de, &[&answers.accepted[0]]);
    Draft {
        cues,
        translation: template.en.replace("{adjective}", english),
        hints: vec![because(ReasonKind::HintDegree)],
        reasons,
        table: Some(tables::degrees(&[adjective], Some(degree))),
        ..Draft::new(phrase(task), sentence, answers)
    }
}

fn reasons_for_form(adjective: &Adjective, degree: Degree) -> Vec<Reason> {
    let rule = because(match degree {
        Degree::Positive => ReasonKind::Positive,
        Degree::Comparative => ReasonKind::Comparative,
        Degree::Superlative => ReasonKind::Superlative,
    });
    match degree.formation(adjective) {
        Formation::Regular => vec![rule],
        Formation::Umlaut => vec![rule, because(ReasonKind::DegreeUmlaut).word(&adjective.lemma)],
        Formation::Irregular => {
            let all_degrees = Degree::ALL.map(|degree| degree.forms(adjective).swap_remove(0));
            vec![because(ReasonKind::DegreeIrregular).word(&adjective.lemma).form(&all_degrees.join(", "))]
        }
    }
}
