//! A question with its key, and the kind of its round.

use fallweise_practice::explanation::Explanation;
use fallweise_practice::items::ReviewItems;
use fallweise_practice::key::{
    AssignmentKey, DictatedPart, DictatedPhrase, DictationKey, ForeseenMistake, FormKey, OrderKey, SentenceKey,
};
use fallweise_practice::policy::{Policy, RoundKind};
use fallweise_practice::question::{Branch, Branches, Problem, Question};
use fallweise_practice::shown::{Prompt, ShownQuestion};
use prost::Message;

use super::codec::{Damaged, Storable, each, required, rule_id, stored_enum, stored_rule_id, try_each, unless_empty};
use super::explanation::{causes, reason, reasons};
use super::stored;

/// What `max_tries` means where it is 0.
const DEFAULT_TRIES: u16 = 2;

stored_enum!(RoundKind: Drill, Text, Dictation, Conversation, Review, Lesson, Placement, CourseStep, UnitCheck, Recording, ExamRecording);

pub fn round_kind_number(kind: RoundKind) -> i16 {
    stored::RoundKind::from(kind) as i16
}

pub fn round_kind(number: i16) -> Result<RoundKind, Damaged> {
    stored::RoundKind::try_from(i32::from(number)).unwrap_or_default().try_into()
}

/// As [`Storable::encode`], with the tries that release 316aa86 expects to find in each question.
pub fn encode_for_round(question: &Question, policy: &Policy) -> Vec<u8> {
    let max_tries = if policy.tries() == DEFAULT_TRIES { 0 } else { policy.tries().into() };
    stored::Question { max_tries, ..question.to_message() }.encode_to_vec()
}

impl Storable for Question {
    type Message = stored::Question;

    fn to_message(&self) -> stored::Question {
        let Self { id, problem, explanation, items, branches, .. } = self;
        stored::Question {
            id: id.clone(),
            shown: Some(self.shown().into()),
            solution: Some((&explanation.solution).into()),
            hints: each(&explanation.hints),
            reasons: each(&explanation.reasons),
            table: explanation.table.as_ref().map(Into::into),
            rule_id: stored_rule_id(items.rule.as_ref()),
            word_fact_id: stored_rule_id(items.word_fact.as_ref()),
            branches: each(branches.iter().flat_map(|branches| &branches.after_right)),
            after_miss: branches.as_ref().map(|branches| (&branches.after_miss).into()),
            ..key_fields(problem)
        }
    }

    fn from_message(mut message: stored::Question) -> Result<Self, Damaged> {
        let ShownQuestion { heading, prompt } = required("prompt", message.shown.take())?.try_into()?;
        let problem = take_key(prompt, &mut message)?;
        let explanation = Explanation {
            solution: message.solution.unwrap_or_default().into(),
            hints: reasons(message.hints),
            reasons: reasons(message.reasons),
            table: message.table.map(Into::into),
        };
        let items = ReviewItems { rule: rule_id(message.rule_id), word_fact: rule_id(message.word_fact_id) };
        let after_right = try_each(message.branches)?;
        let after_miss = message.after_miss.map(TryInto::try_into).transpose()?;
        let branches = after_miss.map(|after_miss| Branches { after_right, after_miss });
        Ok(Self { id: message.id, heading, problem, explanation, items, branches })
    }
}

/// A message in which only the key is set.
fn key_fields(problem: &Problem) -> stored::Question {
    let numbers = |indices: &[usize]| indices.iter().map(|index| *index as u32).collect();
    let mut message = stored::Question { accepted: vec![problem.expected()], ..stored::Question::default() };
    match problem {
        Problem::Gap(_, key) | Problem::Choice(_, key) => {
            message.accepted.extend_from_slice(&key.variants);
            message.rare.clone_from(&key.rare);
            message.mistakes = each(&key.mistakes);
            message.reaction = key.reaction.as_ref().map(Into::into);
        }
        Problem::Match(_, key) | Problem::Letter(_, key) => message.right_sequence = numbers(&key.options),
        Problem::Order(_, key) => {
            let roles = key.roles.iter().map(ToString::to_string).collect();
            message.clause = Some(stored::Clause { kind: key.clause.to_string(), roles });
            message.right_sequence = numbers(&key.neutral_order);
        }
        Problem::Dictation(_, key) => message.parts = each(&key.parts),
        Problem::Sentence(_, key) => {
            message.patterns = each(&key.patterns);
            message.mistakes = each(&key.mistakes);
        }
    }
    message
}

/// Takes the key that fits the prompt out of the message.
fn take_key(prompt: Prompt, message: &mut stored::Question) -> Result<Problem, Damaged> {
    if message.accepted.is_empty() {
        return Err(Damaged::Field("key"));
    }
    let mut accepted = std::mem::take(&mut message.accepted);
    let sequence = message.right_sequence.iter().map(|index| *index as usize).collect();
    let mut form_key = |accepted| FormKey {
        rare: std::mem::take(&mut message.rare),
        reaction: message.reaction.take().map(Into::into),
        ..FormKey::new(accepted, each(message.mistakes.drain(..)))
    };
    Ok(match prompt {
        Prompt::Gap(text) => Problem::Gap(text, form_key(accepted)),
        Prompt::Choice(text) => Problem::Choice(text, form_key(accepted)),
        Prompt::Match(matching) => Problem::Match(matching, AssignmentKey { options: sequence }),
        Prompt::Letter(text) => Problem::Letter(text, AssignmentKey { options: sequence }),
        Prompt::Order(chunks) => {
            Problem::Order(chunks, required("clause", order_key(message.clause.take(), sequence))?)
        }
        Prompt::Dictation(clip) => {
            let parts = message.parts.drain(..).filter_map(dictated_part).collect();
            Problem::Dictation(clip, DictationKey { sentence: accepted.swap_remove(0), parts })
        }
        Prompt::Sentence(task) => {
            let patterns = try_each(std::mem::take(&mut message.patterns))?;
            let mistakes = each(message.mistakes.drain(..));
            Problem::Sentence(task, SentenceKey { text: accepted.swap_remove(0), patterns, mistakes })
        }
    })
}

fn order_key(clause: Option<stored::Clause>, neutral_order: Vec<usize>) -> Option<OrderKey> {
    let stored::Clause { kind, roles } = clause?;
    let roles = roles.iter().map(|role| role.parse().ok()).collect::<Option<_>>()?;
    Some(OrderKey { clause: kind.parse().ok()?, roles, neutral_order })
}

impl From<&ForeseenMistake> for stored::Mistake {
    fn from(mistake: &ForeseenMistake) -> Self {
        Self {
            form: mistake.form.clone(),
            causes: each(&mistake.causes),
            reaction: mistake.reaction.as_ref().map(Into::into),
            item_id: stored_rule_id(mistake.item.as_ref()),
        }
    }
}

impl From<stored::Mistake> for ForeseenMistake {
    fn from(mistake: stored::Mistake) -> Self {
        Self {
            form: mistake.form,
            causes: causes(mistake.causes),
            reaction: mistake.reaction.map(Into::into),
            item: rule_id(mistake.item_id),
        }
    }
}

impl From<&DictatedPart> for stored::DictatedPart {
    fn from(part: &DictatedPart) -> Self {
        match part {
            DictatedPart::Word { index, meaning } => {
                Self { first_word: *index as u32, word_count: 1, item_id: meaning.to_string(), ..Self::default() }
            }
            DictatedPart::Phrase(phrase) => Self {
                first_word: phrase.words.start as u32,
                word_count: phrase.words.len() as u32,
                mistakes: each(&phrase.mistakes),
                reason: Some((&phrase.reason).into()),
                item_id: stored_rule_id(phrase.items.rule.as_ref()),
                word_fact_id: stored_rule_id(phrase.items.word_fact.as_ref()),
            },
        }
    }
}

/// `None` where its reason is of a kind that only a later release knows.
fn dictated_part(part: stored::DictatedPart) -> Option<DictatedPart> {
    let start = part.first_word as usize;
    let Some(stored_reason) = part.reason else {
        return Some(DictatedPart::Word { index: start, meaning: rule_id(part.item_id)? });
    };
    Some(DictatedPart::Phrase(Box::new(DictatedPhrase {
        words: start..start + part.word_count as usize,
        mistakes: each(part.mistakes),
        reason: reason(stored_reason)?,
        items: ReviewItems { rule: rule_id(part.item_id), word_fact: rule_id(part.word_fact_id) },
    })))
}

impl From<&Branch> for stored::Branch {
    fn from(branch: &Branch) -> Self {
        Self {
            form: branch.form.clone().unwrap_or_default(),
            continuation: Some((&branch.continuation).into()),
            solution: branch.solution.as_ref().map(Into::into),
        }
    }
}

impl TryFrom<stored::Branch> for Branch {
    type Error = Damaged;

    fn try_from(branch: stored::Branch) -> Result<Self, Damaged> {
        Ok(Self {
            form: unless_empty(branch.form),
            continuation: required("continuation", branch.continuation)?.try_into()?,
            solution: branch.solution.map(Into::into),
        })
    }
}
