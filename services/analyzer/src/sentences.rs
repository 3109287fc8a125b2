//! Converts the analyzer's findings into protobuf messages.

use fallweise_analysis::analysis::{self as found, Role};
use fallweise_german::cause::CauseKind;
use fallweise_german::governor::GovernorKind;
use fallweise_german::{Number, wording};
use fallweise_german_wire::{Wire, same_variant, text, wire_or_zero};
use fallweise_proto::analyzer::v1 as pb;

pub fn sentence(sentence: found::Sentence) -> pb::Sentence {
    let alternative =
        |phrases: Vec<_>| pb::sentence::Alternative { phrases: phrases.into_iter().map(phrase).collect() };
    let mistakes = sentence.mistakes.into_iter().map(|found| mistake(found, &sentence.phrases)).collect();
    pb::Sentence {
        span: Some(span(sentence.span)),
        clauses: sentence.clauses.into_iter().map(clause).collect(),
        phrases: sentence.phrases.into_iter().map(phrase).collect(),
        alternatives: sentence.alternatives.into_iter().map(alternative).collect(),
        mistakes,
    }
}

pub fn span(found::Span { start, end }: found::Span) -> pb::Span {
    pb::Span { start, end }
}

fn clause(clause: found::Clause) -> pb::Clause {
    pb::Clause {
        kind: same_variant!(clause.kind, found::ClauseKind => pb::ClauseKind: Main Subordinate Relative Infinitive),
        spans: clause.spans.into_iter().map(span).collect(),
        verb: clause.verb.map(verb),
    }
}

fn verb(verb: found::Verb) -> pb::Verb {
    pb::Verb {
        rule_id: verb.rule_id().map(String::from).unwrap_or_default(),
        lemma: verb.lemma,
        tense: wire_or_zero(verb.tense),
        mood: same_variant!(verb.mood, found::Mood => pb::Mood: Indicative Imperative Subjunctive),
        passive: verb.passive,
        parts: verb.parts.into_iter().map(verb_part).collect(),
        guessed: verb.guessed,
    }
}

fn verb_part(word: found::VerbWord) -> pb::verb::Part {
    pb::verb::Part {
        span: Some(span(word.span)),
        kind: same_variant!(word.part, found::VerbPart => pb::VerbPartKind:
            Finite Auxiliary Modal Participle Infinitive Prefix),
    }
}

fn role(role: Role) -> pb::Role {
    match role {
        Role::Subject => pb::Role::Subject,
        Role::DirectObject => pb::Role::DirectObject,
        Role::IndirectObject => pb::Role::IndirectObject,
        Role::GenitiveObject => pb::Role::Object,
        Role::Possessor => pb::Role::Possessor,
        Role::PrepositionalObject => pb::Role::PrepositionalObject,
        Role::PrepositionalPhrase => pb::Role::PrepositionalPhrase,
        Role::Predicative => pb::Role::Predicative,
    }
}

fn phrase(phrase: found::Phrase) -> pb::Phrase {
    let governor = phrase.governor;
    let number = phrase.number.map(|number| same_variant!(number, Number => pb::Number: Singular Plural));
    pb::Phrase {
        span: Some(span(phrase.span)),
        head: Some(span(phrase.head)),
        clause: phrase.clause as u32,
        role: phrase.role.map_or(pb::Role::Unspecified, role).into(),
        case: governor.case.wire(),
        gender: wire_or_zero(phrase.gender),
        number: number.unwrap_or_default(),
        rule: rule(governor.kind).into(),
        rule_id: governor.rule_id().into(),
        reason: Some(text(wording::observed(&governor))),
        governor: phrase.governor_span.map(span),
        governing_word: governor.word,
        guessed: phrase.guessed,
    }
}

fn rule(kind: GovernorKind) -> pb::Rule {
    match kind {
        GovernorKind::Subject => pb::Rule::Subject,
        GovernorKind::Predicative => pb::Rule::Predicative,
        GovernorKind::DirectObject => pb::Rule::DirectObject,
        GovernorKind::EsGibt => pb::Rule::EsGibt,
        GovernorKind::BareTime => pb::Rule::BareTime,
        GovernorKind::Reflexive => pb::Rule::Reflexive,
        GovernorKind::Recipient => pb::Rule::Recipient,
        GovernorKind::FreeDative => pb::Rule::FreeDative,
        GovernorKind::Attribute => pb::Rule::Attribute,
        GovernorKind::Verb => pb::Rule::Verb,
        GovernorKind::Adjective => pb::Rule::Adjective,
        GovernorKind::Preposition => pb::Rule::Preposition,
        GovernorKind::VaryingPreposition => pb::Rule::VaryingPreposition,
        GovernorKind::FixedPreposition => pb::Rule::FixedPreposition,
        GovernorKind::Place | GovernorKind::Direction => pb::Rule::TwoWay,
        GovernorKind::Time => pb::Rule::TwoWayTime,
    }
}

fn mistake(mistake: found::Mistake, phrases: &[found::Phrase]) -> pb::Mistake {
    let kind = match mistake.cause.kind {
        CauseKind::PhraseInOtherCase => pb::MistakeKind::Case,
        _ => pb::MistakeKind::Agreement,
    };
    let phrase = phrases.iter().find(|phrase| phrase.head == mistake.head);
    pb::Mistake {
        span: Some(span(mistake.span)),
        head: Some(span(mistake.head)),
        kind: kind.into(),
        cause: Some(text(wording::cause(&mistake.cause))),
        rule_id: phrase.map(|phrase| phrase.governor.rule_id().into()).unwrap_or_default(),
        correction: mistake.correction,
    }
}
