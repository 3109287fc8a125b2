//! Tests of the analyzer with its trained model, and the helpers that they share.

mod input;
mod mistakes;
mod structure;

use fallweise_analysis::Analyzer;
use fallweise_analysis::analysis::{Sentence, Span};

fn text_at(text: &str, span: Span) -> String {
    text.chars().take(span.end as usize).skip(span.start as usize).collect()
}

#[track_caller]
fn sentence(text: &str) -> Sentence {
    let mut sentences = Analyzer::get().analyze(text);
    assert_eq!(sentences.len(), 1, "{text}");
    sentences.remove(0)
}

/// `[Den Hund|DirectObject] füttert [der Nachbar|Subject].` as the analyzer reads it, for phrases that do not nest.
fn marked(text: &str) -> String {
    let mut letters: Vec<String> = text.chars().map(String::from).collect();
    for phrase in Analyzer::get().analyze(text).iter().flat_map(|sentence| &sentence.phrases) {
        let role: String = phrase.role.map_or("Time".into(), |role| format!("{role:?}"));
        letters[phrase.span.start as usize].insert(0, '[');
        letters[phrase.span.end as usize - 1] += &format!("|{role}]");
    }
    letters.concat()
}

/// Asserts that the analyzer puts back the marks that are taken out of `expected`.
#[track_caller]
fn check(expected: &str) {
    let without_roles: String = expected.split(['|', ']']).step_by(2).collect();
    let text = without_roles.replace('[', "");
    assert_eq!(marked(&text), expected);
}
