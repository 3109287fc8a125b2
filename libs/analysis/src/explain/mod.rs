//! Turns labels into the analysis that a learner reads: each role with the word and the rule behind its case.

mod government;
mod phrase;
mod verb;

use self::government::Explainer;
use crate::ambiguities::{self, LabelChange};
use crate::analysis::{self, Mistake, Sentence, Span, Verb};
use crate::clauses::Clause;
use crate::parse::Parse;
use crate::roles::Label;
use crate::word_forms::WordForms;

pub fn sentence(
    text: &str,
    parse: &Parse,
    labels: &[Label],
    mistakes: Vec<Mistake>,
    word_forms: &WordForms,
) -> Sentence {
    let verbs: Vec<Option<Verb>> =
        parse.clauses.iter().map(|clause| verb::describe(text, parse, clause, labels, word_forms)).collect();
    let explainer = Explainer { text, parse, verbs: &verbs, labels };
    let phrases = (0..labels.len()).filter_map(|index| phrase::describe(&explainer, index)).collect();
    let other_readings = if mistakes.is_empty() { ambiguities::other_labellings(parse, labels) } else { Vec::new() };
    let alternatives = other_readings.iter().map(|changes| changed_phrases(&explainer, changes)).collect();
    let clauses = parse.clauses.iter().zip(verbs).map(|(clause, verb)| analysis::Clause {
        kind: clause.kind,
        spans: clause_spans(parse, clause),
        verb,
    });
    Sentence {
        span: parse.span(0, parse.tokens.len() - 1),
        clauses: clauses.collect(),
        phrases,
        alternatives,
        mistakes,
    }
}

/// The phrases that differ in another reading.
fn changed_phrases(explainer: &Explainer, changes: &[LabelChange]) -> Vec<analysis::Phrase> {
    let mut labels = explainer.labels.to_vec();
    for change in changes {
        labels[change.phrase] = change.label;
    }
    let explainer = Explainer { labels: &labels, ..*explainer };
    changes.iter().filter_map(|change| phrase::describe(&explainer, change.phrase)).collect()
}

/// One span for each run of adjacent segments, without the punctuation at its ends.
fn clause_spans(parse: &Parse, clause: &Clause) -> Vec<Span> {
    let is_word = |index: &usize| !parse.tokens[*index].tag.is_punctuation();
    let runs = clause.segments.chunk_by(|earlier, later| earlier.end == later.start);
    let spans = runs.filter_map(|run| {
        let mut indexes = run[0].start..run[run.len() - 1].end;
        let first = indexes.clone().find(is_word)?;
        let last = indexes.rfind(is_word)?;
        Some(parse.span(first, last))
    });
    spans.collect()
}
