//! A question with its key. A round stores it whole, so a content update never changes the round.

use std::collections::BTreeSet;

use fallweise_german::rule::RuleId;

use crate::explanation::{Explanation, Solution};
use crate::items::ReviewItems;
use crate::key::{AssignmentKey, DictatedPart, DictationKey, FormKey, OrderKey, SentenceKey};
use crate::setting::Clip;
use crate::shown::{Chunks, Continuation, GappedText, Heading, Matching, Prompt, SentenceTask, ShownQuestion};

/// Stands between the options of a matching or a letter, where they are written as one text.
pub(crate) const OPTION_SEPARATOR: &str = " | ";

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// `<exercise>/<frame>/<variant>`
    pub id: String,
    pub heading: Heading,
    pub problem: Problem,
    pub explanation: Explanation,
    pub items: ReviewItems,
    /// Set in a branching round.
    pub branches: Option<Branches>,
}

/// A [`Prompt`] with the kind of key that fits it.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Gap(GappedText, FormKey),
    Choice(GappedText, FormKey),
    Match(Matching, AssignmentKey),
    Letter(GappedText, AssignmentKey),
    Order(Chunks, OrderKey),
    Dictation(Option<Clip>, DictationKey),
    Sentence(SentenceTask, SentenceKey),
}

/// Where each answer to a question leads.
#[derive(Clone, Debug, PartialEq)]
pub struct Branches {
    pub after_right: Vec<Branch>,
    /// A skip leads there too.
    pub after_miss: Continuation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// The reply that takes this branch; `None` for any right answer.
    pub form: Option<String>,
    pub continuation: Continuation,
    /// Shown in place of the question's solution.
    pub solution: Option<Solution>,
}

impl Question {
    pub fn shown(&self) -> ShownQuestion {
        ShownQuestion { heading: self.heading.clone(), prompt: self.problem.prompt() }
    }

    /// Every review item that an answer to it can say something about.
    pub fn review_items(&self) -> BTreeSet<&RuleId> {
        let mut items = BTreeSet::from_iter(self.items.iter());
        if let Some(key) = self.problem.form_key() {
            items.extend(key.mistakes.iter().filter_map(|mistake| mistake.item.as_ref()));
        }
        if let Problem::Dictation(_, key) = &self.problem {
            for part in &key.parts {
                match part {
                    DictatedPart::Word { meaning, .. } => items.extend([meaning]),
                    DictatedPart::Phrase(phrase) => items.extend(phrase.items.iter()),
                }
            }
        }
        items
    }

    pub(crate) fn after_miss(&self) -> Option<Continuation> {
        self.branches.as_ref().map(|branches| branches.after_miss.clone())
    }

    /// The branch that a right answer takes. `form` is the accepted form that it matched.
    pub(crate) fn branch_for(&self, form: Option<&str>) -> Option<&Branch> {
        let branches = &self.branches.as_ref()?.after_right;
        let own = branches.iter().find(|branch| branch.form.as_deref() == form);
        own.or_else(|| branches.iter().find(|branch| branch.form.is_none()))
    }
}

impl Problem {
    fn prompt(&self) -> Prompt {
        match self {
            Self::Gap(text, _) => Prompt::Gap(text.clone()),
            Self::Choice(text, _) => Prompt::Choice(text.clone()),
            Self::Match(matching, _) => Prompt::Match(matching.clone()),
            Self::Letter(text, _) => Prompt::Letter(text.clone()),
            Self::Order(chunks, _) => Prompt::Order(chunks.clone()),
            Self::Dictation(clip, _) => Prompt::Dictation(*clip),
            Self::Sentence(task, _) => Prompt::Sentence(task.clone()),
        }
    }

    pub fn form_key(&self) -> Option<&FormKey> {
        match self {
            Self::Gap(_, key) | Self::Choice(_, key) => Some(key),
            _ => None,
        }
    }

    /// What there is to pick from, or to put in order.
    pub fn options(&self) -> &[String] {
        match self {
            Self::Gap(text, _) | Self::Choice(text, _) | Self::Letter(text, _) => &text.options,
            Self::Match(matching, _) => &matching.options,
            Self::Order(prompt, _) => &prompt.chunks,
            Self::Dictation(..) | Self::Sentence(..) => &[],
        }
    }

    /// The right answer as text.
    pub fn expected(&self) -> String {
        let joined = |indices: &[usize], separator| {
            let texts: Vec<&str> = indices.iter().map(|index| self.options()[*index].as_str()).collect();
            texts.join(separator)
        };
        match self {
            Self::Gap(_, key) | Self::Choice(_, key) => key.form.clone(),
            Self::Match(_, key) | Self::Letter(_, key) => joined(&key.options, OPTION_SEPARATOR),
            Self::Order(_, key) => joined(&key.neutral_order, " "),
            Self::Dictation(_, key) => key.sentence.clone(),
            Self::Sentence(_, key) => key.text.clone(),
        }
    }
}
