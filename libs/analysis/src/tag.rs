//! The parts of speech.

use strum::VariantArray;

/// The tagger chooses among those up to `Other`, whose order is that of its columns. The rest follow from a token's
/// shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Tag {
    Noun,
    Name,
    Personal,
    Pronoun,
    Relative,
    Interrogative,
    Determiner,
    /// *dessen* or *deren* in a relative clause.
    RelativeDeterminer,
    Adjective,
    /// An adjective without an ending.
    BareAdjective,
    Adverb,
    QuestionAdverb,
    Number,
    Preposition,
    Postposition,
    Conjunction,
    /// A subordinating conjunction: *weil*, *dass*.
    Subjunction,
    /// *als* or *wie* before a phrase.
    Comparison,
    Zu,
    /// A separated verb prefix: *an* in *Ich rufe an.*
    Prefix,
    Finite,
    Infinitive,
    Participle,
    Other,
    Truncated,
    Comma,
    Break,
    Stop,
}

use Tag::*;

impl Tag {
    pub fn is_verb(self) -> bool {
        matches!(self, Finite | Infinitive | Participle)
    }

    pub fn is_noun(self) -> bool {
        matches!(self, Noun | Name)
    }

    pub fn is_pronoun(self) -> bool {
        matches!(self, Personal | Pronoun | Relative | Interrogative)
    }

    pub fn is_punctuation(self) -> bool {
        matches!(self, Comma | Break | Stop)
    }

    /// Punctuation or a conjunction: what stands between clauses.
    pub fn is_separator(self) -> bool {
        self.is_punctuation() || self == Conjunction
    }
}
