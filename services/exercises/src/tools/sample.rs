//! Questions as a reviewer reads them.

use std::io::Write;

use clap::{Args, ValueEnum};
use fallweise_german::cause::Cause;
use fallweise_german::reason::Reason;
use fallweise_german::{Bilingual, wording};
use fallweise_practice::question::{Problem, Question};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Map, Value, json};

use super::json_lines::{Pipe, print};
use crate::content;

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    En,
    De,
}

#[derive(Args)]
pub struct SampleOptions {
    #[arg(long, default_value_t = 3)]
    per_exercise: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The language of tasks, causes and reasons
    #[arg(long, default_value = "en")]
    language: Language,
    /// Only exercises whose id begins with this
    #[arg(long, default_value = "")]
    exercise: String,
    /// The steps of the course, in place of the drills
    #[arg(long)]
    course: bool,
}

pub fn sample(options: &SampleOptions, mut output: impl Write) -> anyhow::Result<()> {
    let mut rng = StdRng::seed_from_u64(options.seed);
    let catalogue = content::catalogue();
    let steps = catalogue.units.iter().filter(|_| options.course).flat_map(|unit| catalogue.steps_of(unit));
    let drills = catalogue.drills().filter(|_| !options.course);
    for exercise in drills.chain(steps).filter(|exercise| exercise.id.starts_with(&options.exercise)) {
        let drawn: Vec<_> = exercise.recipes().iter().filter(|recipe| !recipe.is_too_easy).collect();
        let recipes: Vec<_> = drawn.sample(&mut rng, options.per_exercise).copied().collect();
        for recipe in recipes {
            let question = catalogue.serve_as_in_round(exercise, recipe, &mut rng);
            if print(&mut output, &describe(&question, options.language))? == Pipe::Closed {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn describe(question: &Question, language: Language) -> Value {
    let Question { id, heading, problem, explanation, items, .. } = question;
    let worded =
        |reasons: &[Reason]| Vec::from_iter(reasons.iter().map(|reason| language.pick(wording::reason(reason))));
    let cues = heading.cues.iter().map(|cue| language.pick(cue.clone())).filter(|cue| !cue.is_empty());
    let mut accepted = vec![problem.expected()];
    accepted.extend(problem.form_key().into_iter().flat_map(|key| key.variants.clone()));
    let roles = match problem {
        Problem::Order(_, key) => Some(Vec::from_iter(key.roles.iter().map(ToString::to_string))),
        _ => None,
    };
    json!({
        "id": id,
        "exercise": heading.origin.exercise_id(),
        "rule": items.rule.as_ref().map(ToString::to_string),
        "task": language.pick(heading.task.clone()),
        "cues": Vec::from_iter(cues),
        "question": with_blanks(problem),
        "meaning": heading.meaning.as_deref().unwrap_or_default(),
        "roles": roles,
        "typed": matches!(problem, Problem::Gap(..) | Problem::Sentence(..)),
        "options": problem.options(),
        "key": accepted[0],
        "accepted": accepted,
        "rare": problem.form_key().map(|key| &key.rare),
        "solution": explanation.solution.text(),
        "translation": heading.translation,
        "hints": worded(&explanation.hints),
        "reasons": worded(&explanation.reasons),
        "causes": causes_of_options(problem, language),
    })
}

fn with_blanks(problem: &Problem) -> String {
    match problem {
        Problem::Gap(text, _) | Problem::Choice(text, _) => text.segments.join("___"),
        Problem::Order(prompt, _) => format!("{}___{}", prompt.before, prompt.after),
        Problem::Sentence(task, _) => task.as_gap().segments.join("___"),
        _ => String::new(),
    }
}

/// For each wrong option, what the learner is told on picking it.
fn causes_of_options(problem: &Problem, language: Language) -> Map<String, Value> {
    let line = |cause: &Cause| {
        let text = language.pick(wording::cause(cause));
        if cause.alternative { format!("({}) {text}", language.pick(wording::phrase("or"))) } else { text }
    };
    let mistakes = problem.form_key().into_iter().flat_map(|key| &key.mistakes);
    let offered = mistakes.filter(|mistake| problem.options().contains(&mistake.form));
    offered.map(|mistake| (mistake.form.clone(), mistake.causes.iter().map(line).collect())).collect()
}

impl Language {
    fn pick(self, text: Bilingual) -> String {
        match self {
            Self::En => text.en,
            Self::De => text.de,
        }
    }
}
