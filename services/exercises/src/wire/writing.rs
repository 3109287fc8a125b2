//! Writing tasks, the learner's texts, and their progress.

use fallweise_content::writing::{Genre, Register, Talk, Task};
use fallweise_german_wire::{Wire, same_variant, text};
use fallweise_practice::writing::{Delivery, Draft, DraftChange, Feedback};
use fallweise_proto::analyzer::v1 as analyzer;
use fallweise_proto::exercises::v1 as pb;
use fallweise_runtime::{Result, clock, input};

use super::proofreading;
use crate::writing::{FindingReport, Progress, Summary, WritingView};

const MAX_TEXT: usize = 6_000;
const MAX_EDITOR_ID: usize = 64;
const MAX_POINTS: u32 = 20;
/// Far beyond any typing, and within what the column holds.
const MAX_REVISION: u32 = 1 << 30;

pub fn draft_change(request: pb::SaveDraftRequest) -> Result<DraftChange> {
    let pb::Draft { text, mut ticked_points, revision } = input::present("draft", request.draft)?;
    input::at_most("text", &text, MAX_TEXT)?;
    ticked_points.sort_unstable();
    ticked_points.dedup();
    if ticked_points.iter().any(|point| *point >= MAX_POINTS) {
        return Err(input::invalid("ticked_points"));
    }
    if !(1..MAX_REVISION).contains(&revision) {
        return Err(input::invalid("revision"));
    }
    let editor_id = input::required("editor_id", &request.editor_id, MAX_EDITOR_ID)?.to_owned();
    Ok(DraftChange { base_revision: request.base_revision, draft: Draft { text, ticked_points, revision, editor_id } })
}

pub fn draft(Draft { text, ticked_points, revision, .. }: Draft) -> pb::Draft {
    pb::Draft { text, ticked_points, revision }
}

pub fn task(task: &Task) -> pb::WritingTask {
    pb::WritingTask {
        id: task.id.clone(),
        level: task.level.wire(),
        topic: task.topic.wire(),
        genre: same_variant!(task.genre, Genre => pb::Genre: Message Email ForumPost Complaint Essay Introduction Description Presentation Opinion),
        register: same_variant!(task.register, Register => pb::Register: Familiar Polite Neutral),
        min_words: task.min_words,
        max_words: task.max_words,
        title: Some(text(task.title.clone())),
        situation: Some(text(task.situation.clone())),
        points: task.points.iter().cloned().map(text).collect(),
        talk: task.talk.map(talk),
    }
}

fn talk(Talk { preparation_seconds, speaking_seconds }: Talk) -> pb::writing_task::Talk {
    pb::writing_task::Talk { preparation_seconds, speaking_seconds }
}

pub fn spoken(
    analyzer::Delivery { length_ms, word_count, pause_count, longest_pause_ms }: analyzer::Delivery,
) -> Delivery {
    Delivery { length_ms, word_count, pause_count, longest_pause_ms }
}

fn delivery(Delivery { length_ms, word_count, pause_count, longest_pause_ms }: Delivery) -> analyzer::Delivery {
    analyzer::Delivery { length_ms, word_count, pause_count, longest_pause_ms }
}

pub fn writing(view: WritingView) -> pb::Writing {
    let unchecked = pb::Writing {
        id: view.stored.id.to_string(),
        task: view.task.map(task),
        draft: Some(draft(view.stored.draft)),
        due_count: view.due_count as u32,
        create_time: clock::to_proto(view.stored.created_at),
        reports: view.reports.into_iter().map(report).collect(),
        delivery: view.stored.delivery.map(delivery),
        ..pb::Writing::default()
    };
    let Some(result) = view.stored.result else { return unchecked };
    pb::Writing {
        first: Some(feedback(result.checks.first)),
        latest: Some(feedback(result.checks.latest)),
        model_answer: view.task.map(|task| task.model_answer.trim().to_owned()).unwrap_or_default(),
        dismissed_finding_ids: result.checks.dismissed.into_iter().collect(),
        ..unchecked
    }
}

fn feedback(feedback: Feedback) -> pb::Feedback {
    pb::Feedback { text: feedback.text, proofreading: Some(proofreading::to_message(feedback.proofreading)) }
}

pub fn summary(summary: Summary) -> pb::WritingSummary {
    pb::WritingSummary {
        id: summary.id.to_string(),
        task_id: summary.task_id.unwrap_or_default(),
        beginning: summary.beginning,
        create_time: clock::to_proto(summary.created_at),
        check_time: summary.checked_at.and_then(clock::to_proto),
        ..pb::WritingSummary::default()
    }
}

pub fn report(
    FindingReport { id, sentence, marked, correction, rule_id, comment, created_at }: FindingReport,
) -> pb::FindingReport {
    let create_time = clock::to_proto(created_at.to_jiff());
    pb::FindingReport { id: id.to_string(), sentence, marked, correction, rule_id, comment, create_time }
}

pub fn progress(progress: Progress) -> pb::WritingProgress {
    let texts = progress.texts.into_iter().map(|measured| pb::writing_progress::Text {
        writing_id: measured.id.to_string(),
        check_time: clock::to_proto(measured.checked_at),
        word_count: measured.word_count,
    });
    let rules = progress.rules.into_iter().map(|rule| pb::writing_progress::Rule {
        kind_name: Some(text(rule.kind_name)),
        exercise_id: rule.lesson.map(|exercise| exercise.id.clone()).unwrap_or_default(),
        exercise_title: rule.lesson.map(|exercise| text(exercise.title.clone())),
        mistakes: rule.mistakes,
    });
    pb::WritingProgress { texts: texts.collect(), rules: rules.collect() }
}
