//! The proofreader with its real model. How often it is right is a measurement, and no test.

use std::sync::LazyLock;

use clap::Parser;
use fallweise_encoder::Encoder;
use fallweise_encoder::files::ModelFiles;
use fallweise_proofreading::Proofreader;
use fallweise_proofreading::finding::{Finding, corrected};
use fallweise_proofreading::speller::Speller;
use serde::Deserialize;

const BEGINNERS: &str = include_str!("../../../tools/proofreading/textbook/beginners.jsonl");

#[derive(Parser)]
struct Environment {
    #[command(flatten)]
    files: ModelFiles,
}

#[derive(Deserialize)]
struct Case {
    text: String,
    right: Vec<String>,
}

static PARTS: LazyLock<(Speller, Encoder)> = LazyLock::new(|| {
    let folder = std::env::var("FALLWEISE_TEST_MODEL_DIR").expect("`./fallweise test` fetches and names the model");
    let Environment { files } = Environment::parse_from(["test"]);
    (files.read_speller().unwrap(), Encoder::load(folder.as_ref()).unwrap())
});

fn proofreader() -> Proofreader<'static> {
    let (speller, model) = &*PARTS;
    Proofreader::WithModel { speller, model }
}

fn cases() -> Vec<Case> {
    BEGINNERS.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_beginners_sentence_ends_right_or_is_left_as_it_is() {
    for Case { text, right } in cases() {
        let proposal = corrected(&text, &proofreader().check(&text));
        assert!(right.contains(&proposal) || proposal == text, "{text} became {proposal}");
    }
}

#[test]
fn it_names_the_gender_and_not_a_case() {
    let text = "Ich kaufe der Buch.";
    let findings = proofreader().check(text);
    assert_eq!(corrected(text, &findings), "Ich kaufe das Buch.");
    assert!(findings[0].diagnosis.cause.en.contains("neuter"), "{findings:?}");
}

#[test]
fn it_mends_what_no_rule_can() {
    let text = "Ich warte für den Bus.";
    let Proofreader::WithModel { speller, .. } = proofreader() else { unreachable!() };
    assert!(Proofreader::RulesOnly { speller: Some(speller) }.check(text).is_empty());
    assert_eq!(corrected(text, &proofreader().check(text)), "Ich warte auf den Bus.");
}

#[test]
fn a_text_gets_the_same_findings_alone_and_among_others() {
    let texts: Vec<String> = cases().into_iter().map(|case| case.text).collect();
    let places =
        |findings: Vec<Finding>| Vec::from_iter(findings.into_iter().map(|finding| (finding.span, finding.edits)));
    for (text, among_others) in texts.iter().zip(proofreader().check_all(&texts)) {
        assert_eq!(places(proofreader().check(text)), places(among_others), "{text}");
    }
}
