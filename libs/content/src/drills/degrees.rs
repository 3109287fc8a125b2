//! The comparative and the superlative.

use anyhow::Context;
use fallweise_german::adjective::Adjective;
use fallweise_german::diagnosis::adjective::{Degree, Formation};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use serde::Deserialize;

use super::draft::Draft;
use super::draft::{GAP, Sentence, other_variants};
use super::frame::{Filler, Template};
use super::recipe::Recipe;
use crate::tables;
use fallweise_german::reason::because;
use fallweise_german::wording::{german, phrase};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DegreeFrame {
    degree: Degree,
    adjectives: Vec<String>,
}

impl DegreeFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        template.require(GAP)?;
        let degree = self.degree;
        let recipe = |entry: &String| {
            let filler = Filler::parse(entry);
            let adjective =
                Lexicon::get().gradable(filler.german).with_context(|| format!("{entry} has no degrees"))?;
            let english = filler.english.with_context(|| format!("{entry} lacks its English"))?.to_owned();
            let formation = degree.formation(adjective);
            let rule = RuleFamily::Degree.rule(format!("{degree}/{formation}"));
            let recipe =
                template.recipe(filler.german, rule, move |template| draft(template, adjective, degree, &english));
            Ok(Recipe {
                word_fact: (formation != Formation::Regular).then(|| RuleFamily::Degrees.rule(&adjective.lemma)),
                ..recipe
            })
        };
        self.adjectives.iter().map(recipe).collect()
    }
}

fn draft(template: &Template, adjective: &Adjective, degree: Degree, english: &str) -> Draft {
    let answers = degree.answers(adjective);
    let rule = because(match degree {
        Degree::Positive => ReasonKind::Positive,
        Degree::Comparative => ReasonKind::Comparative,
        Degree::Superlative => ReasonKind::Superlative,
    });
    let all: Vec<String> = Degree::ALL.map(|degree| degree.forms(adjective).swap_remove(0)).into();
    let mut reasons = match degree.formation(adjective) {
        Formation::Regular => vec![rule],
        Formation::Umlaut => vec![rule, because(ReasonKind::DegreeUmlaut).word(&adjective.lemma)],
        Formation::Irregular => vec![because(ReasonKind::DegreeIrregular).word(&adjective.lemma).form(&all.join(", "))],
    };
    reasons.extend(other_variants(&answers.accepted));
    let sentence = Sentence::new(&template.de, &[&answers.accepted[0]]);
    Draft {
        // *so … wie* shows by itself that no other degree is wanted.
        cues: [german(&adjective.lemma)]
            .into_iter()
            .chain((degree != Degree::Positive).then(|| phrase(degree)))
            .collect(),
        translation: template.en.replace("{adjective}", english),
        hints: vec![because(ReasonKind::HintDegree)],
        reasons,
        table: Some(tables::degrees(&[adjective], Some(degree))),
        ..Draft::new(
            phrase(if degree == Degree::Superlative { "task_superlative" } else { "task_degree" }),
            sentence,
            answers,
        )
    }
}
