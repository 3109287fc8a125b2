//! What decides the case of a phrase, in a drill as in a sentence that the analyzer has read.

use std::fmt::{self, Display};

use crate::Case::{self, Accusative, Dative, Genitive, Nominative};
use crate::lexicon::Lexicon;
use crate::reason::{Reason, ReasonKind, because};
use crate::rule::{RuleFamily, RuleId};

/// Its name is the first word of a frame's `why`, and the second part of a rule's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum GovernorKind {
    Subject,
    /// *Er ist **ein Lehrer**.*
    Predicative,
    #[strum(serialize = "object")]
    DirectObject,
    EsGibt,
    /// A time without a preposition: *den ganzen Tag*.
    #[strum(serialize = "duration")]
    BareTime,
    Reflexive,
    /// *Ich gebe **dem Kind** den Ball.*
    Recipient,
    /// A dative for whom something concerns, which the verb is not known to require.
    FreeDative,
    /// *das Haus **des Lehrers***
    Attribute,
    /// *helfen* takes the dative.
    Verb,
    /// *ähnlich* takes the dative.
    Adjective,
    Preposition,
    /// A preposition that takes more than one case, with no change in meaning: *wegen*.
    VaryingPreposition,
    /// A two-way preposition that says where.
    Place,
    /// A two-way preposition that says where to.
    Direction,
    /// A two-way preposition that says when.
    Time,
    /// The verb chooses the preposition: *warten auf*.
    #[strum(serialize = "fixed")]
    FixedPreposition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Governor {
    pub kind: GovernorKind,
    /// As a dictionary lists it: *helfen*, *mit*, *warten auf*. Empty where no word decides, or none was found.
    pub word: String,
    /// The case that it demands.
    pub case: Case,
}

/// Why a `why` cannot be taught.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GovernorError {
    #[error("unknown reason {0}")]
    UnknownKind(String),
    #[error("{0} cannot explain the {1}")]
    WrongCase(String, Case),
    #[error("{0} lacks its word, or has one too many")]
    WrongWordCount(String),
    #[error("unknown preposition {0}")]
    UnknownPreposition(String),
    #[error("{0} is not true of its preposition")]
    WrongKindOfPreposition(String),
    #[error("the {1} is not the usual case of {0}")]
    UnusualCase(String, Case),
}

impl GovernorKind {
    fn has_preposition(self) -> bool {
        use GovernorKind::*;
        matches!(self, Preposition | VaryingPreposition | Place | Direction | Time | FixedPreposition)
    }

    /// A subject is nominative with any verb, but each preposition's case is learnt by itself.
    fn is_learnt_by_word(self) -> bool {
        self.has_preposition() || matches!(self, Self::Verb | Self::Adjective)
    }

    /// The cases that a drill may explain with it. There are none for what only the analyzer finds.
    fn taught_cases(self) -> &'static [Case] {
        use GovernorKind::*;
        match self {
            Subject | Predicative => &[Nominative],
            DirectObject | EsGibt | BareTime | Direction => &[Accusative],
            Recipient | Place | Time => &[Dative],
            Attribute => &[Genitive],
            Verb | Adjective => &[Dative, Genitive],
            Preposition | VaryingPreposition => &[Accusative, Dative, Genitive],
            FixedPreposition => &[Accusative, Dative],
            Reflexive | FreeDative => &[],
        }
    }

    /// Content does not tell the two kinds of plain preposition apart, since the lexicon does.
    fn as_written(self) -> Self {
        if self == Self::VaryingPreposition { Self::Preposition } else { self }
    }
}

impl Governor {
    /// Reads a frame's `why`, such as `preposition mit`, and checks that it is true.
    pub fn parse(why: &str, case: Case) -> Result<Self, GovernorError> {
        Self::read(why, case)?.checked()
    }

    /// As [`Self::parse`], but takes the word and the case on trust.
    pub fn read(why: &str, case: Case) -> Result<Self, GovernorError> {
        let (name, word) = why.split_once(' ').unwrap_or((why, ""));
        let kind = name.parse().map_err(|_| GovernorError::UnknownKind(why.to_owned()))?;
        Ok(Self { kind, word: word.to_owned(), case })
    }

    /// The governor as a drill may teach it: its kind fits its case, and the lexicon confirms its preposition.
    pub fn checked(self) -> Result<Self, GovernorError> {
        let mut governor = Self { kind: self.kind.as_written(), ..self };
        if !governor.kind.taught_cases().contains(&governor.case) {
            return Err(GovernorError::WrongCase(governor.to_string(), governor.case));
        }
        let needs_word = !matches!(governor.kind, GovernorKind::EsGibt | GovernorKind::BareTime);
        if needs_word == governor.word.is_empty() {
            return Err(GovernorError::WrongWordCount(governor.to_string()));
        }
        if let Some(preposition) = governor.preposition() {
            governor.kind = governor.kind_by_lexicon(preposition)?;
        }
        Ok(governor)
    }

    fn kind_by_lexicon(&self, preposition: &str) -> Result<GovernorKind, GovernorError> {
        let entry = Lexicon::get().prepositions.get(preposition);
        let entry = entry.ok_or_else(|| GovernorError::UnknownPreposition(preposition.to_owned()))?;
        if !entry.cases.contains(&self.case) {
            return Err(GovernorError::WrongCase(self.to_string(), self.case));
        }
        let claims_two_way = self.kind != GovernorKind::Preposition;
        match self.kind {
            GovernorKind::FixedPreposition => Ok(self.kind),
            _ if claims_two_way != entry.is_two_way() => Err(GovernorError::WrongKindOfPreposition(self.to_string())),
            _ if claims_two_way || entry.cases.len() == 1 => Ok(self.kind),
            _ if entry.cases[0] == self.case => Ok(GovernorKind::VaryingPreposition),
            _ => Err(GovernorError::UnusualCase(preposition.to_owned(), self.case)),
        }
    }

    /// The preposition right before the phrase.
    pub fn preposition(&self) -> Option<&str> {
        self.word.rsplit(' ').next().filter(|_| self.kind.has_preposition())
    }

    /// A case that the preposition also takes, with the same meaning.
    pub fn other_case(&self) -> Option<Case> {
        let preposition = self.preposition().filter(|_| self.kind == GovernorKind::VaryingPreposition)?;
        Lexicon::get().prepositions.get(preposition)?.cases.iter().copied().find(|case| *case != self.case)
    }

    pub fn rule_id(&self) -> RuleId {
        let family = RuleFamily::from(self.case);
        let kind = self.kind.as_written();
        let names_word = kind.is_learnt_by_word() && !self.word.is_empty();
        if names_word { family.rule(format_args!("{kind}/{}", self.word)) } else { family.rule(kind) }
    }

    /// Why the phrase has its case, as a drill teaches it.
    pub fn reason(&self) -> Reason {
        use GovernorKind::*;
        let kind = match self.kind {
            Subject => ReasonKind::Subject,
            Predicative => ReasonKind::Predicative,
            DirectObject => ReasonKind::DirectObject,
            EsGibt => ReasonKind::EsGibt,
            BareTime => ReasonKind::Duration,
            Recipient | FreeDative => ReasonKind::Recipient,
            Attribute => ReasonKind::Attribute,
            Verb | Reflexive => ReasonKind::GovernedByVerb,
            Adjective => ReasonKind::GovernedByAdjective,
            Preposition => ReasonKind::GovernedByPreposition,
            VaryingPreposition => ReasonKind::UsuallyGovernedByPreposition,
            Place => ReasonKind::TwoWayPlace,
            Direction => ReasonKind::TwoWayDirection,
            Time => ReasonKind::TwoWayTime,
            FixedPreposition => ReasonKind::FixedPreposition,
        };
        // The lexicon tells homonyms apart by a sense in brackets, which the learner need not see.
        let without_sense = self.word.split_once(" (").map_or(self.word.as_str(), |(word, _)| word);
        because(kind).word(without_sense).case(self.case)
    }
}

/// As [`Governor::parse`] reads it.
impl Display for Governor {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind.as_written();
        if self.word.is_empty() { write!(formatter, "{kind}") } else { write!(formatter, "{kind} {}", self.word) }
    }
}
