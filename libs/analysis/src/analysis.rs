//! What the analyzer finds. Spans count code points in the text as it was given, and their end is exclusive.

use fallweise_german::cause::Cause;
use fallweise_german::governor::Governor;
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::{Gender, Number, Tense};

use crate::tag::Tag;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

pub struct TaggedText {
    pub sentences: Vec<Sentence>,
    pub words: Vec<TaggedWord>,
}

pub struct TaggedWord {
    pub span: Span,
    pub tag: Tag,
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

impl Verb {
    /// The rule for its form, where the course has one.
    pub fn rule_id(&self) -> Option<RuleId> {
        if self.passive {
            return Some(RuleFamily::Construction.rule("passive"));
        }
        self.tense.map(|tense| RuleFamily::Conjugation.rule(tense))
    }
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

#[derive(Clone, Debug)]
pub struct Phrase {
    /// With its preposition, if it has one of its own.
    pub span: Span,
    pub head: Span,
    pub clause: usize,
    /// None for a phrase of time.
    pub role: Option<Role>,
    /// The phrase's case, and what decides it. For a phrase with a mistake, it is the case that it should have.
    pub governor: Governor,
    /// Where the governing word stands.
    pub governor_span: Option<Span>,
    /// None where the words do not show it, and in the plural.
    pub gender: Option<Gender>,
    pub number: Option<Number>,
    /// Its noun is not in the lexicon.
    pub guessed: bool,
}

#[derive(Debug)]
pub struct Mistake {
    pub span: Span,
    pub head: Span,
    pub cause: Cause,
    pub correction: String,
}
