//! What the role model knows of each phrase by itself. A change to any value here needs new weights.

use bitflags::bitflags;

use crate::cells::{Cases, Cells};
use crate::clauses::Clause;
use crate::entry::Entry;
use crate::function_words::Paradigm;
use crate::hash::mix;
use crate::phrases::Phrase;
use crate::tag::Tag;
use crate::tokens::Token;

/// How many tokens before a phrase are searched for the word that joins it.
const LINK_DISTANCE: usize = 3;

/// How a phrase is joined to the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    Apart,
    AfterNoun,
    AfterPronoun,
    AfterGenitive,
    Conjunction,
    Comma,
    Comparison,
    Bracket,
}

impl Link {
    fn of(tokens: &[Token], phrase: &Phrase, previous: Option<&Phrase>) -> Self {
        let begins_with_preposition = phrase.preposition.is_some_and(|index| index <= phrase.head);
        let Some(previous) = previous.filter(|_| !begins_with_preposition) else {
            let is_compared = phrase.start > 0 && tokens[phrase.start - 1].tag == Tag::Comparison;
            return if is_compared { Self::Comparison } else { Self::Apart };
        };
        if previous.precedes_owned {
            return Self::AfterGenitive;
        }
        let between = &tokens[(previous.head + 1).min(phrase.start)..phrase.start];
        if between.is_empty() {
            return if tokens[previous.head].tag.is_pronoun() { Self::AfterPronoun } else { Self::AfterNoun };
        }
        let mut nearest_tags = between.iter().rev().take(LINK_DISTANCE).map(|token| token.tag);
        // *und auch*, *sondern nur*: an adverb does not hide the conjunction.
        match nearest_tags.find(|tag| !matches!(tag, Tag::Adverb | Tag::BareAdjective)) {
            Some(Tag::Conjunction) => Self::Conjunction,
            Some(Tag::Comma) => Self::Comma,
            Some(Tag::Comparison) => Self::Comparison,
            Some(Tag::Break) => Self::Bracket,
            _ => Self::Apart,
        }
    }
}

/// What stands before a noun.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Article {
    Absent = 0,
    AdjectiveOnly = 1,
    Definite = 2,
    Indefinite = 3,
    Possessive = 4,
    Numeral = 5,
    Other = 6,
}

impl Article {
    fn of(tokens: &[Token], phrase: &Phrase) -> Self {
        match phrase.determiner.map(|index| tokens[index].function.paradigm) {
            None if phrase.number.is_some() => Self::Numeral,
            None if phrase.adjective.is_some() => Self::AdjectiveOnly,
            None => Self::Absent,
            Some(Paradigm::Der | Paradigm::Dieser(_)) => Self::Definite,
            Some(Paradigm::Ein("ein" | "kein")) => Self::Indefinite,
            Some(Paradigm::Ein(_)) => Self::Possessive,
            Some(Paradigm::Other) => Self::Other,
        }
    }
}

/// What sort of thing a noun names.
#[derive(Clone, Copy)]
enum Meaning {
    Thing = 0,
    Time = 1,
    Person = 2,
    UnknownName = 4,
    PersonalName = 5,
    PlaceName = 6,
    PersonalOrPlaceName = 7,
}

impl Meaning {
    fn of(noun: &Token) -> Self {
        match noun.tag {
            Tag::Name if noun.entry.contains(Entry::NAME | Entry::PLACE) => Self::PersonalOrPlaceName,
            Tag::Name if noun.entry.has(Entry::PLACE) => Self::PlaceName,
            Tag::Name if noun.entry.has(Entry::NAME) => Self::PersonalName,
            Tag::Name => Self::UnknownName,
            _ if noun.function.is_time => Self::Time,
            _ if noun.entry.has(Entry::PERSON) => Self::Person,
            _ => Self::Thing,
        }
    }
}

bitflags! {
    /// The roles that a phrase can, or must, fill by its form.
    #[derive(Clone, Copy, Default)]
    pub struct Claims: u8 {
        /// It is neither a nominative nor an accusative: *dem Mann*.
        const ONLY_DATIVE_OR_GENITIVE = 1;
        /// It is an accusative and no nominative: *den Mann*.
        const ACCUSATIVE_NOT_NOMINATIVE = 1 << 1;
        const MAY_BE_ACCUSATIVE = 1 << 2;
        /// It agrees with the verb and has no other case: *er*.
        const MUST_BE_SUBJECT = 1 << 3;
        const MAY_BE_SUBJECT = 1 << 4;
    }
}

/// What the features say of one phrase, also to its neighbours.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub link: Link,
    /// Its cases, whether it agrees with the verb, whether it has a preposition, and whether it is embedded.
    pub form: u64,
    /// A pronoun itself; of a noun, its article and what sort of thing it names.
    pub kind: u64,
    pub claims: Claims,
    /// Neither under a preposition nor likely to belong to another phrase.
    pub is_free: bool,
}

impl Summary {
    pub fn new(tokens: &[Token], clause: &Clause, phrase: &Phrase, previous: Option<&Phrase>) -> Self {
        let head = &tokens[phrase.head];
        let link = Link::of(tokens, phrase, previous);
        let article = Article::of(tokens, phrase);
        let cases = phrase.cells.cases();
        let agrees = phrase.persons(tokens).intersects(clause.predicate.persons);
        let has_preposition = phrase.preposition.is_some();

        let form = u64::from(cases.bits()) << 3
            | u64::from(agrees) << 2
            | u64::from(has_preposition) << 1
            | u64::from(phrase.embedded);
        let kind = if head.tag.is_noun() {
            (article as u64) << 5
                | (Meaning::of(head) as u64) << 2
                | u64::from(phrase.precedes_owned) << 1
                | u64::from(has_preposition)
        } else {
            mix(head.word, u64::from(has_preposition))
        };

        let mut claims = Claims::empty();
        claims.set(Claims::MAY_BE_SUBJECT, agrees);
        claims.set(Claims::MUST_BE_SUBJECT, agrees && cases == Cases::NOMINATIVE);
        claims.set(Claims::MAY_BE_ACCUSATIVE, cases.contains(Cases::ACCUSATIVE));
        let nominative_or_accusative = cases & (Cases::NOMINATIVE | Cases::ACCUSATIVE);
        claims.set(Claims::ACCUSATIVE_NOT_NOMINATIVE, nominative_or_accusative == Cases::ACCUSATIVE);
        claims.set(Claims::ONLY_DATIVE_OR_GENITIVE, nominative_or_accusative.is_empty());

        // *das Auto meines Bruders*, *Frau Weber*.
        let is_bare_name = head.tag == Tag::Name && article == Article::Absent;
        let is_attribute = link == Link::AfterNoun && (phrase.cells.intersects(Cells::GENITIVE) || is_bare_name);
        let is_joined = matches!(link, Link::Conjunction | Link::Comparison | Link::Bracket);
        let is_dependent = has_preposition || is_attribute || is_joined || phrase.precedes_owned || phrase.embedded;
        Self { link, form, kind, claims, is_free: !is_dependent }
    }
}
