//! The stable names of what can be learnt. Drills, dictation, the analyzer, lessons and the review all use them.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Deserialize;

use crate::Case;
use crate::noun::Noun;

/// The first part of a [`RuleId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleFamily {
    Nominative,
    Accusative,
    Dative,
    Genitive,
    Adjective,
    Conjugation,
    /// The subjunctive and the passive.
    Construction,
    Degree,
    GenderRule,
    Imperative,
    Infinitive,
    Negation,
    Order,
    PluralRule,
    Possessive,
    Preposition,
    PronominalAdverb,
    Pronoun,
    Relative,
    /// One use of a connector or a modal verb.
    Use,
    /// Whether a noun has an article at all.
    Article,
    Capital,
    Comma,
    Spelling,
    /// What the proofreader mends by no rule that it can name. No drill asks about it.
    Wording,
    /// What only the course teaches: sounds, greetings, numbers, the time.
    Basics,
    /// Question words, and answers with *doch*.
    Question,
    /// Numbers, dates and times.
    Number,
    WordFormation,
    /// Nominal and verbal style, set phrases and particles.
    Style,

    // Facts about a single word, which no rule gives.
    Degrees,
    Gender,
    Meaning,
    Plural,
    /// A word that a learner has saved, by the id of that entry.
    Saved,
    Verb,
    WeakNoun,
}

impl From<Case> for RuleFamily {
    fn from(case: Case) -> Self {
        match case {
            Case::Nominative => Self::Nominative,
            Case::Accusative => Self::Accusative,
            Case::Dative => Self::Dative,
            Case::Genitive => Self::Genitive,
        }
    }
}

impl RuleFamily {
    /// `RuleFamily::Order.rule("main")` is `order/main`.
    pub fn rule(self, detail: impl Display) -> RuleId {
        RuleId(format!("{self}/{detail}"))
    }
}

/// A rule, such as `dative/preposition/mit`, or a fact about one word, such as `gender/Löffel`. Each is one item of
/// a learner's review schedule, so an id never changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct RuleId(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not the id of a rule")]
pub struct UnknownRule(String);

impl RuleId {
    pub fn gender_of(noun: &Noun) -> Self {
        RuleFamily::Gender.rule(&noun.id)
    }

    pub fn meaning_of(lexicon_id: &str) -> Self {
        RuleFamily::Meaning.rule(lexicon_id)
    }

    /// Takes the id unchecked, since a later release may have stored a family that this one lacks.
    pub fn from_stored(id: String) -> Self {
        Self(id)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_in(&self, family: RuleFamily) -> bool {
        self.scopes().last().and_then(|name| name.parse().ok()) == Some(family)
    }

    /// The case that it is a rule for.
    pub fn case(&self) -> Option<Case> {
        self.scopes().last()?.parse().ok()
    }

    /// This id and each wider one, from the narrowest: `dative/verb/helfen`, `dative/verb`, `dative`.
    pub fn scopes(&self) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(self.as_str()), |scope| scope.rsplit_once('/').map(|(wider, _)| wider))
    }
}

impl FromStr for RuleId {
    type Err = UnknownRule;

    fn from_str(id: &str) -> Result<Self, UnknownRule> {
        match id.split_once('/') {
            Some((family, detail)) if family.parse::<RuleFamily>().is_ok() && !detail.is_empty() => {
                Ok(Self(id.to_owned()))
            }
            _ => Err(UnknownRule(id.to_owned())),
        }
    }
}

impl TryFrom<String> for RuleId {
    type Error = UnknownRule;

    fn try_from(id: String) -> Result<Self, UnknownRule> {
        id.parse()
    }
}

impl From<RuleId> for String {
    fn from(id: RuleId) -> Self {
        id.0
    }
}

impl Display for RuleId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
