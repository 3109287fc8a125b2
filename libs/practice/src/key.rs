//! What decides whether an answer is right, for each kind of prompt.

use std::ops::Range;

use fallweise_german::cause::Cause;
use fallweise_german::grading;
use fallweise_german::reason::Reason;
use fallweise_german::rule::RuleId;
use fallweise_german::sentence::Pattern;
use fallweise_german::word_order::{Clause, Role};

use crate::items::ReviewItems;
use crate::setting::Utterance;

/// For an answer that is one form, typed or picked.
#[derive(Clone, Debug, PartialEq)]
pub struct FormKey {
    pub form: String,
    /// The other standard forms, which are right too.
    pub variants: Vec<String>,
    /// Those of the variants that are rare, regional or colloquial.
    pub rare: Vec<String>,
    pub mistakes: Vec<ForeseenMistake>,
    /// What a conversation's partner says to a wrong reply that was not foreseen.
    pub reaction: Option<Utterance>,
}

/// A wrong form whose cause is known.
#[derive(Clone, Debug, PartialEq)]
pub struct ForeseenMistake {
    pub form: String,
    pub causes: Vec<Cause>,
    /// What a conversation's partner says to it.
    pub reaction: Option<Utterance>,
    /// What it gets wrong, where that is not what the question tests.
    pub item: Option<RuleId>,
}

/// For a clause or a sentence that the learner writes.
#[derive(Clone, Debug, PartialEq)]
pub struct SentenceKey {
    /// The answer that is shown.
    pub text: String,
    pub patterns: Vec<Pattern>,
    /// Words whose presence explains a wrong answer.
    pub mistakes: Vec<ForeseenMistake>,
}

/// For a matching or a letter.
#[derive(Clone, Debug, PartialEq)]
pub struct AssignmentKey {
    /// The right option for each item or gap.
    pub options: Vec<usize>,
}

/// For chunks to put in order. Every grammatical order is right.
#[derive(Clone, Debug, PartialEq)]
pub struct OrderKey {
    pub clause: Clause,
    /// One for each chunk, as they are shown.
    pub roles: Vec<Role>,
    /// The order that stresses nothing.
    pub neutral_order: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DictationKey {
    pub sentence: String,
    pub parts: Vec<DictatedPart>,
}

/// Words of a dictation in which a slip can be explained or reviewed. They are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum DictatedPart {
    /// A misheard word comes up for review by its meaning.
    Word {
        index: usize,
        meaning: RuleId,
    },
    Phrase(Box<DictatedPhrase>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DictatedPhrase {
    pub words: Range<usize>,
    /// Wrong forms of its first word.
    pub mistakes: Vec<ForeseenMistake>,
    /// Why it has its case.
    pub reason: Reason,
    pub items: ReviewItems,
}

impl FormKey {
    /// The first of `accepted` is the key. Whoever writes a question gives at least one form.
    pub fn new(mut accepted: Vec<String>, mistakes: Vec<ForeseenMistake>) -> Self {
        let form = accepted.remove(0);
        Self { form, variants: accepted, rare: Vec::new(), mistakes, reaction: None }
    }

    pub fn accepted(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.form).chain(&self.variants).map(String::as_str)
    }
}

impl ForeseenMistake {
    pub fn new(form: &str, causes: Vec<Cause>) -> Self {
        Self { form: form.to_owned(), causes, reaction: None, item: None }
    }

    /// The one that `typed` spells, with the same tolerance as for a right form.
    pub fn find<'a>(mistakes: &'a [Self], typed: &str) -> Option<&'a Self> {
        let found = grading::find(mistakes.iter().map(|mistake| mistake.form.as_str()), typed)?;
        mistakes.iter().find(|mistake| mistake.form == found.form)
    }
}
