//! Which orders of a clause's parts are grammatical.

use serde::Deserialize;
use strum::{Display, EnumString};

use crate::diagnosis::{Cause, CauseKind};
use crate::pronoun::PERSONAL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Clause {
    Main,
    /// A yes-or-no question. The order of a statement is right too: *Du kommst mit?*
    Question,
    /// A main clause whose first place is already filled, so the verb comes next.
    Inverted,
    VerbLast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Verb,
    /// A participle or an infinitive.
    #[strum(serialize = "end")]
    NonFinite,
    Prefix,
    Subject,
    /// A pronoun that cannot be stressed, and so cannot open a clause: *sich*, or *es* as an object.
    #[strum(serialize = "weak")]
    WeakPronoun,
    /// A part that may stand anywhere: *morgen*.
    Free,
    /// What completes the verb, and so closes the middle of the clause: *nach Köln*, *müde*.
    #[strum(serialize = "last")]
    Complement,
}

/// A part of a clause that moves as a whole.
#[derive(Clone, Copy, Debug)]
pub struct Chunk<'a> {
    pub role: Role,
    pub text: &'a str,
}

/// The first rule that this order breaks.
pub fn fault(clause: Clause, chunks: &[Chunk]) -> Option<Cause> {
    let verb_index = chunks.iter().position(|chunk| chunk.role == Role::Verb)?;
    let is_verb_last = verb_index + 1 == chunks.len();
    let verb = chunks[verb_index].text;
    match (clause, verb_index) {
        (Clause::Main | Clause::Question, 1) => {
            fault_in_first_place(chunks[0]).or_else(|| fault_in_bracket(clause, &chunks[2..]))
        }
        (Clause::Question | Clause::Inverted, 0) => fault_in_bracket(clause, &chunks[1..]),
        (Clause::VerbLast, _) if is_verb_last => fault_in_bracket(clause, &chunks[..verb_index]),
        (Clause::Main, _) => Some(CauseKind::VerbNotSecond.of(verb)),
        (Clause::Question | Clause::Inverted, _) => Some(CauseKind::VerbNotFirst.of(verb)),
        (Clause::VerbLast, _) => Some(CauseKind::VerbNotLast.of(verb)),
    }
}

fn fault_in_first_place(first: Chunk) -> Option<Cause> {
    match first.role {
        Role::Prefix => Some(CauseKind::BracketNotClosed.of(first.text)),
        Role::WeakPronoun => Some(CauseKind::WeakPronounMisplaced.of(first.text)),
        // Even an infinitive may come first: *Fahren will ich nach Köln*.
        _ => None,
    }
}

/// `chunks` is the clause less its first place and finite verb. A prefix, participle or infinitive must close it.
fn fault_in_bracket(clause: Clause, chunks: &[Chunk]) -> Option<Cause> {
    let closing_part = chunks.iter().position(|chunk| matches!(chunk.role, Role::NonFinite | Role::Prefix));
    match closing_part {
        None => fault_in_middle(chunks),
        Some(index) if index + 1 == chunks.len() => fault_in_middle(&chunks[..index]),
        Some(index) if clause == Clause::VerbLast => Some(CauseKind::PartsNotTogether.of(chunks[index].text)),
        Some(index) => Some(CauseKind::BracketNotClosed.of(chunks[index].text)),
    }
}

fn fault_in_middle(middle: &[Chunk]) -> Option<Cause> {
    for (index, chunk) in middle.iter().enumerate() {
        let is_first = index == 0;
        let is_last = index + 1 == middle.len();
        let follows_only_the_subject = middle[..index].iter().all(|earlier| earlier.role == Role::Subject);
        let kind = match chunk.role {
            Role::Subject if !is_first && is_subject_pronoun(chunk.text) => CauseKind::SubjectPronounLate,
            Role::WeakPronoun if !follows_only_the_subject => CauseKind::WeakPronounMisplaced,
            Role::Complement if !is_last => CauseKind::ComplementTooEarly,
            _ => continue,
        };
        return Some(kind.of(chunk.text));
    }
    None
}

fn is_subject_pronoun(text: &str) -> bool {
    text == "man" || PERSONAL.iter().any(|pronoun| pronoun.nominative() == text)
}
