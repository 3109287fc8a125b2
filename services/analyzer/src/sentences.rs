//! Converts the analyzer's findings into protobuf messages.

use fallweise_analysis::analysis::{self as found, Role};
use fallweise_german::Number;
use fallweise_german_wire::Wire;
use fallweise_proto::analyzer::v1 as pb;

/// The first value of every protobuf enum.
const UNSPECIFIED: i32 = 0;

/// Converts between enums whose variants have the same names.
macro_rules! same_variant {
    ($value:expr, $from:ty => $to:ty: $($variant:ident)+) => {
        i32::from(match $value { $(<$from>::$variant => <$to>::$variant),+ })
    };
}

pub fn sentence(sentence: found::Sentence) -> pb::Sentence {
    let alternative =
        |phrases: Vec<_>| pb::sentence::Alternative { phrases: phrases.into_iter().map(phrase).collect() };
    pb::Sentence {
        span: Some(span(sentence.span)),
        clauses: sentence.clauses.into_iter().map(clause).collect(),
        phrases: sentence.phrases.into_iter().map(phrase).collect(),
        alternatives: sentence.alternatives.into_iter().map(alternative).collect(),
        mistakes: sentence.mistakes.into_iter().map(mistake).collect(),
    }
}

fn span(found::Span { start, end }: found::Span) -> pb::Span {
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
        lemma: verb.lemma,
        tense: verb.tense.map_or(UNSPECIFIED, Wire::wire),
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
    pb::Phrase {
        span: Some(span(phrase.span)),
        head: Some(span(phrase.head)),
        clause: phrase.clause as u32,
        role: phrase.role.map_or(pb::Role::Unspecified, role).into(),
        case: phrase.case.wire(),
        gender: phrase.gender.map_or(UNSPECIFIED, Wire::wire),
        number: phrase
            .number
            .map_or(UNSPECIFIED, |number| same_variant!(number, Number => pb::Number: Singular Plural)),
        rule: same_variant!(phrase.rule, found::Rule => pb::Rule:
            Subject Predicative DirectObject EsGibt Reflexive Recipient Verb Adjective FreeDative Attribute
            Preposition VaryingPreposition TwoWay TwoWayTime FixedPreposition BareTime),
        governor: phrase.governor.map(span),
        governing_word: phrase.governing_word,
        guessed: phrase.guessed,
    }
}

fn mistake(mistake: found::Mistake) -> pb::Mistake {
    pb::Mistake {
        span: Some(span(mistake.span)),
        head: Some(span(mistake.head)),
        kind: same_variant!(mistake.kind, found::MistakeKind => pb::MistakeKind: Case Agreement),
        correction: mistake.correction,
    }
}
