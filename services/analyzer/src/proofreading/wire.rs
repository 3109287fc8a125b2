//! Converts the proofreader's findings into protobuf messages.

use fallweise_german_wire::text;
use fallweise_proofreading::finding::{Finding, TextEdit};
use fallweise_proto::analyzer::v1 as pb;
use sha2::{Digest, Sha256};

use crate::sentences::span;

const ID_BYTES: usize = 8;

/// `letters` are those of the whole text.
pub fn finding(finding: Finding, letters: &[char]) -> pb::Finding {
    let id = id_of(&finding, letters);
    let diagnosis = finding.diagnosis;
    let edit = |edit: TextEdit| pb::finding::Edit { span: Some(span(edit.span)), text: edit.text };
    pb::Finding {
        id,
        span: Some(span(finding.span)),
        edits: finding.edits.into_iter().map(edit).collect(),
        kind_id: diagnosis.kind.to_string(),
        kind_name: Some(text(diagnosis.kind.name())),
        rule_id: diagnosis.rule.into(),
        word_fact_id: diagnosis.word_fact.map(String::from).unwrap_or_default(),
        hint: Some(text(diagnosis.hint)),
        cause: Some(text(diagnosis.cause)),
    }
}

/// From the rule and the words at the place, so that a dismissal outlasts changes elsewhere in the text.
fn id_of(finding: &Finding, letters: &[char]) -> String {
    let (before, rest) = letters.split_at(finding.span.start as usize);
    let (marked, after) = rest.split_at((finding.span.end - finding.span.start) as usize);
    let is_break = |letter: &char| !letter.is_alphanumeric();
    let word_before = before.rsplit(is_break).find(|word| !word.is_empty()).unwrap_or_default();
    let word_after = after.split(is_break).find(|word| !word.is_empty()).unwrap_or_default();
    let [word_before, marked, word_after] = [word_before, marked, word_after].map(String::from_iter);
    let hash = Sha256::digest(format!("{}\n{word_before}\n{marked}\n{word_after}", finding.diagnosis.rule));
    hex::encode(&hash[..ID_BYTES])
}
