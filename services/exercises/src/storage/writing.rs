//! What the checks of a learner's text have found, and made due.

use fallweise_german::Bilingual;
use fallweise_german::rule::RuleId;
use fallweise_practice::schedule::{Memory, Scheduled};
use fallweise_practice::writing::{
    Checks, Delivery, Edit, Feedback, Finding, Limitation, LimitationReason, Proofreading, ScheduledMistake, Span,
    WritingResult,
};
use jiff::Timestamp;

use super::codec::{Damaged, Storable, each, required, rule_id, stored_enum, stored_rule_id, try_each};
use super::stored;

stored_enum!(LimitationReason: ModelLoading, ModelMissing, Busy, TooLong);

impl Storable for WritingResult {
    type Message = stored::WritingResult;

    fn to_message(&self) -> stored::WritingResult {
        let Checks { first, latest, in_between, dismissed } = &self.checks;
        stored::WritingResult {
            first: Some(first.into()),
            latest: (latest != first).then(|| latest.into()),
            in_between: each(in_between),
            dismissed_ids: dismissed.iter().cloned().collect(),
            scheduled: each(&self.scheduled),
        }
    }

    fn from_message(message: stored::WritingResult) -> Result<Self, Damaged> {
        let first: Feedback = required("first", message.first)?.try_into()?;
        let latest = message.latest.map_or_else(|| Ok(first.clone()), Feedback::try_from)?;
        let dismissed = message.dismissed_ids.into_iter().collect();
        let checks = Checks { first, latest, in_between: each(message.in_between), dismissed };
        Ok(Self { checks, scheduled: try_each(message.scheduled)? })
    }
}

impl From<&Span> for stored::Stretch {
    fn from(span: &Span) -> Self {
        Self { start: span.start, end: span.end }
    }
}

impl From<stored::Stretch> for Span {
    fn from(stretch: stored::Stretch) -> Self {
        stretch.start..stretch.end
    }
}

impl From<&Feedback> for stored::Feedback {
    fn from(Feedback { text, proofreading }: &Feedback) -> Self {
        let limitation = |Limitation { reason, start, without_spelling }| stored::Limitation {
            reason: stored::LimitationReason::from(reason).into(),
            start,
            without_spelling,
        };
        Self {
            text: text.clone(),
            findings: each(&proofreading.findings),
            sentences: each(&proofreading.sentences),
            word_count: proofreading.word_count,
            familiar: each(&proofreading.familiar),
            polite: each(&proofreading.polite),
            limitation: proofreading.limitation.map(limitation),
        }
    }
}

impl TryFrom<stored::Feedback> for Feedback {
    type Error = Damaged;

    fn try_from(message: stored::Feedback) -> Result<Self, Damaged> {
        let limitation = |message: stored::Limitation| {
            let stored::Limitation { start, without_spelling, .. } = message;
            message.reason().try_into().map(|reason| Limitation { reason, start, without_spelling })
        };
        let proofreading = Proofreading {
            findings: each(message.findings),
            sentences: each(message.sentences),
            word_count: message.word_count,
            familiar: each(message.familiar),
            polite: each(message.polite),
            limitation: message.limitation.map(limitation).transpose()?,
        };
        Ok(Self { text: message.text, proofreading })
    }
}

impl From<&Finding> for stored::Finding {
    fn from(finding: &Finding) -> Self {
        let edit = |edit: &Edit| stored::Edit { span: Some((&edit.span).into()), text: edit.text.clone() };
        Self {
            id: finding.id.clone(),
            span: Some((&finding.span).into()),
            edits: finding.edits.iter().map(edit).collect(),
            kind_id: finding.kind_id.clone(),
            kind_name: Some((&finding.kind_name).into()),
            rule_id: finding.rule.to_string(),
            word_fact_id: stored_rule_id(finding.word_fact.as_ref()),
            hint: Some((&finding.hint).into()),
            cause: Some((&finding.cause).into()),
        }
    }
}

impl From<stored::Finding> for Finding {
    fn from(message: stored::Finding) -> Self {
        let bilingual = |text: Option<stored::Text>| Bilingual::from(text.unwrap_or_default());
        let edit = |edit: stored::Edit| Edit { span: edit.span.unwrap_or_default().into(), text: edit.text };
        Self {
            id: message.id,
            span: message.span.unwrap_or_default().into(),
            edits: message.edits.into_iter().map(edit).collect(),
            kind_id: message.kind_id,
            kind_name: bilingual(message.kind_name),
            rule: RuleId::from_stored(message.rule_id),
            word_fact: rule_id(message.word_fact_id),
            hint: bilingual(message.hint),
            cause: bilingual(message.cause),
        }
    }
}

impl From<&ScheduledMistake> for stored::ScheduledMistake {
    fn from(mistake: &ScheduledMistake) -> Self {
        let entry = |Scheduled { memory, due_at, .. }: &Scheduled| stored::ScheduleEntry {
            stability: memory.stability,
            difficulty: memory.difficulty,
            reviewed_at: memory.reviewed_at.as_microsecond(),
            due_at: due_at.as_microsecond(),
        };
        Self {
            item_id: mistake.item.to_string(),
            scheduled_at: mistake.scheduled_at.as_microsecond(),
            before: mistake.before.as_ref().map(entry),
        }
    }
}

impl TryFrom<stored::ScheduledMistake> for ScheduledMistake {
    type Error = Damaged;

    fn try_from(message: stored::ScheduledMistake) -> Result<Self, Damaged> {
        let item = RuleId::from_stored(message.item_id);
        let time = |microseconds| required("time", Timestamp::from_microsecond(microseconds).ok());
        let entry = |stored::ScheduleEntry { stability, difficulty, reviewed_at, due_at }| {
            let memory = Memory { stability, difficulty, reviewed_at: time(reviewed_at)? };
            Ok::<_, Damaged>(Scheduled { item: item.clone(), memory, due_at: time(due_at)? })
        };
        let before = message.before.map(entry).transpose()?;
        Ok(Self { item, scheduled_at: time(message.scheduled_at)?, before })
    }
}

impl Storable for Delivery {
    type Message = stored::Delivery;

    fn to_message(&self) -> stored::Delivery {
        let Self { length_ms, word_count, pause_count, longest_pause_ms } = *self;
        stored::Delivery { length_ms, word_count, pause_count, longest_pause_ms }
    }

    fn from_message(message: stored::Delivery) -> Result<Self, Damaged> {
        let stored::Delivery { length_ms, word_count, pause_count, longest_pause_ms } = message;
        Ok(Self { length_ms, word_count, pause_count, longest_pause_ms })
    }
}
