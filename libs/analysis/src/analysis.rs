//! What the analyzer finds. Spans count code points in the text as it was given, and their end is exclusive.

use fallweise_german::{Case, Gender, Number, Tense};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

#[derive(Debug)]
pub struct Sentence {
    pub span: Span,
    pub clauses: Vec<Clause>,
    /// In the likeliest reading.
    pub phrases: Vec<Phrase>,
    /// Other grammatical readings, each as the phrases that differ.
    pub alternatives: Vec<Vec<Phrase>>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClauseKind {
    Main,
    Subordinate,
    Relative,
    Infinitive,
}

#[derive(Debug)]
pub struct Clause {
    pub kind: ClauseKind,
    /// Several, where another clause interrupts it.
    pub spans: Vec<Span>,
    pub verb: Option<Verb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Indicative,
    Imperative,
    Subjunctive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VerbPart {
    Finite,
    Auxiliary,
    Modal,
    Participle,
    Infinitive,
    Prefix,
}

/// One word of a verb: *war* or *aufgestanden* in *Er war früh aufgestanden.*
#[derive(Clone, Copy, Debug)]
pub struct VerbWord {
    pub span: Span,
    pub part: VerbPart,
}

#[derive(Debug)]
pub struct Verb {
    pub lemma: String,
    /// None outside the indicative, and for an infinitive.
    pub tense: Option<Tense>,
    pub mood: Mood,
    pub passive: bool,
    pub parts: Vec<VerbWord>,
    /// The main verb is not in the lexicon.
    pub guessed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Subject,
    DirectObject,
    IndirectObject,
    GenitiveObject,
    Possessor,
    /// The verb governs the preposition: *warten auf*.
    PrepositionalObject,
    PrepositionalPhrase,
    Predicative,
}

/// What decides a phrase's case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Subject,
    Predicative,
    DirectObject,
    EsGibt,
    Reflexive,
    Recipient,
    Verb,
    Adjective,
    /// A dative for whom something concerns, which the verb is not known to require.
    FreeDative,
    Attribute,
    Preposition,
    /// A preposition that is used with more than one case, with no change in meaning.
    VaryingPreposition,
    TwoWay,
    TwoWayTime,
    FixedPreposition,
    BareTime,
}

#[derive(Clone, Debug)]
pub struct Phrase {
    /// With its preposition, if it has one of its own.
    pub span: Span,
    pub head: Span,
    pub clause: usize,
    /// None for a phrase of time.
    pub role: Option<Role>,
    pub case: Case,
    /// None where the words do not show it, and in the plural.
    pub gender: Option<Gender>,
    pub number: Option<Number>,
    pub rule: Rule,
    /// The word that decides the case: where it stands, and as a dictionary lists it.
    pub governor: Option<Span>,
    pub governing_word: String,
    /// Its noun is not in the lexicon.
    pub guessed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// The phrase is well formed, but in another case.
    Case,
    /// Its words do not fit each other.
    Agreement,
}

#[derive(Debug)]
pub struct Mistake {
    pub span: Span,
    pub head: Span,
    pub kind: MistakeKind,
    pub correction: String,
}
