//! The analyzer's findings, which come in from it and go out to the learner.

use fallweise_german::Bilingual;
use fallweise_german::rule::RuleId;
use fallweise_german_wire::{same_variant, text};
use fallweise_practice::writing::{Edit, Finding, Limitation, LimitationReason, Proofreading, Span};
use fallweise_proto::analyzer::v1 as pb;
use fallweise_proto::common::v1::Text;

pub fn span(Span { start, end }: Span) -> pb::Span {
    pb::Span { start, end }
}

pub fn to_message(proofreading: Proofreading) -> pb::Proofreading {
    let spans = |spans: Vec<Span>| spans.into_iter().map(span).collect();
    let limitation = |Limitation { reason, start, without_spelling }| pb::Limitation {
        reason: same_variant!(reason, LimitationReason => pb::LimitationReason: ModelLoading ModelMissing Busy TooLong),
        start,
        without_spelling,
    };
    pb::Proofreading {
        findings: proofreading.findings.into_iter().map(finding_to_message).collect(),
        sentences: spans(proofreading.sentences),
        word_count: proofreading.word_count,
        familiar: spans(proofreading.familiar),
        polite: spans(proofreading.polite),
        limitation: proofreading.limitation.map(limitation),
    }
}

fn finding_to_message(finding: Finding) -> pb::Finding {
    let edit = |edit: Edit| pb::finding::Edit { span: Some(span(edit.span)), text: edit.text };
    pb::Finding {
        id: finding.id,
        span: Some(span(finding.span)),
        edits: finding.edits.into_iter().map(edit).collect(),
        kind_id: finding.kind_id,
        kind_name: Some(text(finding.kind_name)),
        rule_id: finding.rule.into(),
        word_fact_id: finding.word_fact.map(String::from).unwrap_or_default(),
        hint: Some(text(finding.hint)),
        cause: Some(text(finding.cause)),
    }
}

pub fn from_message(message: pb::Proofreading) -> Proofreading {
    let spans = |spans: Vec<pb::Span>| spans.into_iter().map(|span| span.start..span.end).collect();
    Proofreading {
        findings: message.findings.into_iter().map(finding_from_message).collect(),
        sentences: spans(message.sentences),
        word_count: message.word_count,
        familiar: spans(message.familiar),
        polite: spans(message.polite),
        limitation: message.limitation.map(limitation_from_message),
    }
}

/// A newer analyzer may name a rule that this release does not know.
fn finding_from_message(message: pb::Finding) -> Finding {
    let span = |span: Option<pb::Span>| span.map_or(0..0, |span| span.start..span.end);
    let bilingual = |text: Option<Text>| text.map(|Text { en, de }| Bilingual { en, de }).unwrap_or_default();
    Finding {
        id: message.id,
        span: span(message.span),
        edits: message.edits.into_iter().map(|edit| Edit { span: span(edit.span), text: edit.text }).collect(),
        kind_id: message.kind_id,
        kind_name: bilingual(message.kind_name),
        rule: RuleId::from_stored(message.rule_id),
        word_fact: message.word_fact_id.parse().ok(),
        hint: bilingual(message.hint),
        cause: bilingual(message.cause),
    }
}

fn limitation_from_message(message: pb::Limitation) -> Limitation {
    let reason = match message.reason() {
        pb::LimitationReason::ModelLoading => LimitationReason::ModelLoading,
        pb::LimitationReason::ModelMissing | pb::LimitationReason::Unspecified => LimitationReason::ModelMissing,
        pb::LimitationReason::Busy => LimitationReason::Busy,
        pb::LimitationReason::TooLong => LimitationReason::TooLong,
    };
    Limitation { reason, start: message.start, without_spelling: message.without_spelling }
}
