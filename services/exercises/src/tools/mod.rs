//! The commands that work without a server.

pub mod drills;
mod json_lines;
pub mod sample;
pub mod words;

use std::io::{BufRead, Write};

use anyhow::{Context, ensure};
use fallweise_german::{Person, Tense, conjugation, dictation, heard};
use serde::Deserialize;
use serde_json::json;

use self::json_lines::answer_lines;
use crate::content;

/// Comparing takes time by the product of both lengths.
const MAX_DICTATED: usize = 5_000;

#[derive(Deserialize)]
struct VerbQuery {
    verb: String,
    tense: Tense,
    person: String,
}

#[derive(Deserialize)]
struct Dictated {
    target: String,
    typed: String,
}

#[derive(Deserialize)]
struct Heard {
    sentences: Vec<String>,
    text: String,
}

pub fn conjugate(input: impl BufRead, output: impl Write) -> anyhow::Result<()> {
    answer_lines(input, output, &json!({ "forms": [] }), |query: VerbQuery| {
        let person = Person::from_abbreviation(&query.person).context("person is one of 1s, 2s, 3s, 1p, 2p, 3p")?;
        Ok(json!({ "forms": conjugation::conjugate(&query.verb, query.tense, person) }))
    })
}

pub fn grade_dictation(input: impl BufRead, output: impl Write) -> anyhow::Result<()> {
    answer_lines(input, output, &json!({ "score": 0.0, "pass": false }), |Dictated { target, typed }| {
        ensure!(
            target.chars().count().max(typed.chars().count()) <= MAX_DICTATED,
            "a text has at most {MAX_DICTATED} characters"
        );
        let comparison = dictation::compare(&target, &typed);
        Ok(json!({ "score": comparison.score(), "pass": comparison.passes() }))
    })
}

pub fn compare_heard(input: impl BufRead, output: impl Write) -> anyhow::Result<()> {
    answer_lines(
        input,
        output,
        &json!({ "understood": [], "other_words": [], "nearest": [] }),
        |Heard { sentences, text }| {
            let is_short = |text: &String| text.chars().count() <= MAX_DICTATED;
            ensure!(sentences.iter().chain([&text]).all(is_short), "a text has at most {MAX_DICTATED} characters");
            let is_understood = |sentence: &String| heard::words(sentence, &text).iter().all(|word| word.is_understood);
            let understood: Vec<bool> = sentences.iter().map(is_understood).collect();
            let other_words: Vec<bool> =
                sentences.iter().map(|sentence| heard::has_other_words(sentence, &text)).collect();
            Ok(
                json!({ "understood": understood, "other_words": other_words, "nearest": heard::nearest(&sentences, &text) }),
            )
        },
    )
}

pub fn content_ids(mut output: impl Write) -> anyhow::Result<()> {
    for id in content::catalogue().stable_ids() {
        writeln!(output, "{id}")?;
    }
    Ok(())
}

pub fn check_course(mut output: impl Write) -> anyhow::Result<()> {
    let faults = content::read()?.course_faults();
    for fault in &faults {
        writeln!(output, "{fault}")?;
    }
    ensure!(faults.is_empty(), "the course has {} faults", faults.len());
    Ok(())
}
