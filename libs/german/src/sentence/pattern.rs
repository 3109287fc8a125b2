//! The right answers to a writing question, as parts that may move and wordings that may vary.

use super::words::words;
use crate::cause::{Cause, CauseKind};
use crate::grading::{self, Match};
use crate::word_order::{self, Chunk, Clause, Role};

const MAX_PARTS: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub clause: Clause,
    /// In an order that stresses nothing.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub place: Place,
    /// The usual one first. An empty one lets the part be left out.
    pub wordings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Before the clause: a conjunction, another clause, or the whole of an answer that has only one order.
    Opening,
    InClause(Role),
    Closing,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("a bracket is not closed, or text stands between two parts")]
    Brackets,
    #[error("{0} is not a role")]
    UnknownRole(String),
    #[error("it needs exactly one [verb …], and at most {MAX_PARTS} parts")]
    PartCount,
}

/// One way to read the typed words as a pattern's parts.
#[derive(Clone)]
pub(super) struct Arrangement<'a> {
    pattern: &'a Pattern,
    placed: Vec<Placed<'a>>,
    pub words: Vec<Match<'a>>,
}

#[derive(Clone, Copy)]
struct Placed<'a> {
    /// An index into the pattern's parts.
    part: usize,
    wording: &'a str,
}

impl Pattern {
    /// From `weil [subject ich] [free (heute|)] [last (zum|zu dem) Arzt] [verb gehe]`.
    pub fn parse(text: &str, clause: Clause) -> Result<Self, PatternError> {
        let Some((opening, rest)) = text.split_once('[') else {
            return Ok(Self { clause, parts: vec![Part::parse(Place::Opening, text)?] });
        };
        let (inside, closing) = rest.rsplit_once(']').ok_or(PatternError::Brackets)?;
        let mut parts = vec![Part::parse(Place::Opening, opening)?];
        for chunk in inside.split("] [") {
            let (name, wording) = chunk.split_once(' ').ok_or(PatternError::Brackets)?;
            let role = name.parse().map_err(|_| PatternError::UnknownRole(name.to_owned()))?;
            parts.push(Part::parse(Place::InClause(role), wording)?);
        }
        parts.push(Part::parse(Place::Closing, closing)?);
        parts.retain(|part| part.wordings != [""]);
        let verb_count = parts.iter().filter(|part| part.place == Place::InClause(Role::Verb)).count();
        let is_whole = verb_count == 1 && parts.len() <= MAX_PARTS;
        if is_whole { Ok(Self { clause, parts }) } else { Err(PatternError::PartCount) }
    }

    /// The parts in their written order, each in its first wording.
    pub fn text(&self) -> String {
        let wordings = self.parts.iter().map(|part| part.wordings[0].as_str());
        tidy(&wordings.collect::<Vec<_>>().join(" "))
    }

    /// With only the first wording of each part.
    pub(super) fn without_alternatives(&self) -> Self {
        let first_wording = |part: &Part| Part { place: part.place, wordings: part.wordings[..1].to_vec() };
        Self { clause: self.clause, parts: self.parts.iter().map(first_wording).collect() }
    }

    /// Every way in which the words make up all the needed parts, in whatever order.
    pub(super) fn arrangements(&self, typed: &[String]) -> Vec<Arrangement<'_>> {
        let mut complete = Vec::new();
        let mut open = vec![Arrangement { pattern: self, placed: Vec::new(), words: Vec::new() }];
        while let Some(arrangement) = open.pop() {
            let rest = &typed[arrangement.words.len()..];
            if !rest.is_empty() {
                open.extend(arrangement.with_each_next_part(rest));
            } else if arrangement.unplaced().all(|(_, part)| part.is_optional()) {
                complete.push(arrangement);
            }
        }
        complete
    }
}

impl Part {
    fn parse(place: Place, text: &str) -> Result<Self, PatternError> {
        let wordings = expand(text)?.iter().map(|wording| tidy(wording)).collect();
        Ok(Self { place, wordings })
    }

    fn is_optional(&self) -> bool {
        self.wordings.iter().any(|wording| words(wording).next().is_none())
    }
}

impl<'a> Arrangement<'a> {
    /// The first rule of word order that it breaks.
    pub fn fault(&self) -> Option<Cause> {
        let mut chunks = Vec::new();
        for (index, placed) in self.placed.iter().enumerate() {
            let is_first = index == 0;
            let is_last = index + 1 == self.placed.len();
            match self.pattern.parts[placed.part].place {
                Place::Opening if !is_first => return Some(CauseKind::OpeningNotFirst.of(placed.wording)),
                Place::Closing if !is_last => return Some(CauseKind::PhraseTornApart.of("")),
                Place::Opening | Place::Closing => {}
                Place::InClause(role) => chunks.push(Chunk { role, text: placed.wording }),
            }
        }
        word_order::fault(self.pattern.clause, &chunks)
    }

    pub fn has_written_order(&self) -> bool {
        self.placed.is_sorted_by_key(|placed| placed.part)
    }

    fn unplaced(&self) -> impl Iterator<Item = (usize, &'a Part)> {
        let parts = self.pattern.parts.iter().enumerate();
        parts.filter(|(index, _)| self.placed.iter().all(|placed| placed.part != *index))
    }

    fn with_each_next_part(&self, rest: &[String]) -> Vec<Self> {
        let mut longer = Vec::new();
        for (index, part) in self.unplaced() {
            for wording in &part.wordings {
                let Some(matched) = match_start(wording, rest) else { continue };
                let mut next = self.clone();
                next.placed.push(Placed { part: index, wording });
                next.words.extend(matched);
                longer.push(next);
            }
        }
        longer
    }
}

/// The words of `wording`, if `typed` begins with them. `None` for an empty wording too.
pub(super) fn match_start<'a>(wording: &'a str, typed: &[String]) -> Option<Vec<Match<'a>>> {
    let matches = words(wording).enumerate().map(|(index, word)| grading::find([word], typed.get(index)?));
    matches.collect::<Option<Vec<_>>>().filter(|matches| !matches.is_empty())
}

/// One text for each choice among the alternatives in round brackets.
fn expand(text: &str) -> Result<Vec<String>, PatternError> {
    let Some((before, rest)) = text.split_once('(') else {
        let has_stray_sign = text.contains([')', '|', '[', ']']);
        return if has_stray_sign { Err(PatternError::Brackets) } else { Ok(vec![text.to_owned()]) };
    };
    let (alternatives, after) = rest.split_once(')').ok_or(PatternError::Brackets)?;
    let mut texts = Vec::new();
    for alternative in alternatives.split('|') {
        texts.extend(expand(&format!("{before}{alternative}{after}"))?);
    }
    Ok(texts)
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",").replace(" .", ".")
}
