//! Checking drills while they are written.

use std::io::{BufRead, Write};

use anyhow::{Context, ensure};
use clap::Args;
use fallweise_german::wording;
use fallweise_practice::answer::Answer;
use fallweise_practice::grading::{self, Try};
use serde::Deserialize;
use serde_json::json;

use super::json_lines::answer_lines;
use crate::content;

/// A fault in a frame mostly shows in each of its questions.
const MAX_FAULTS_SHOWN: usize = 40;

#[derive(Args)]
pub struct CheckOptions {
    /// Only the exercises whose ids begin with one of these
    exercises: Vec<String>,
}

#[derive(Deserialize)]
struct Attempt {
    id: String,
    typed: String,
}

pub fn check(options: &CheckOptions, mut output: impl Write) -> anyhow::Result<()> {
    let catalogue = content::read()?;
    let is_wanted =
        |id: &str| options.exercises.is_empty() || options.exercises.iter().any(|start| id.starts_with(start));
    let mut fault_count = 0;
    for drill in catalogue.drills().filter(|drill| is_wanted(&drill.id)) {
        let audit = catalogue.audit_drill(drill);
        writeln!(output, "{}: {} frames, {} sentences; {}", drill.id, audit.frames, audit.sentences, audit.guesser)?;
        for fault in audit.faults.iter().take(MAX_FAULTS_SHOWN) {
            writeln!(output, "  {fault}")?;
        }
        fault_count += audit.faults.len();
    }
    ensure!(fault_count == 0, "the drills have {fault_count} faults");
    Ok(())
}

pub fn grade(input: impl BufRead, output: impl Write) -> anyhow::Result<()> {
    let catalogue = content::read()?;
    answer_lines(input, output, &json!({ "right": false }), |Attempt { id, typed }| {
        let question = catalogue.question(&id, &mut rand::rng()).context("no question has this id")?;
        let answer = match question.problem.options().iter().position(|option| *option == typed) {
            Some(index) => Answer::Picked(index),
            None => Answer::Typed(typed.clone()),
        };
        let verdict = grading::grade(&question, &answer, Try { number: 1, allowed: 1 })?;
        let assessment = verdict.assessment().cloned().unwrap_or_default();
        let causes = Vec::from_iter(assessment.causes.iter().map(|cause| wording::cause(cause).en));
        let notes = Vec::from_iter(assessment.notes.iter().map(|note| wording::reason(note).en));
        Ok(json!({ "typed": typed, "right": verdict.is_correct(), "causes": causes, "notes": notes }))
    })
}
