//! A text that the learner writes, has checked and mends. Spans count code points.

mod draft;
mod feedback;
mod review;
mod talk;

use std::collections::BTreeSet;

pub use self::draft::{Conflict, Draft, DraftChange};
pub use self::feedback::{Edit, Feedback, Finding, Limitation, LimitationReason, Proofreading, Span};
pub use self::review::{ItemChange, Schedule, ScheduledMistake, reconcile};
pub use self::talk::Delivery;

/// Bounds what a text stores, however often it is rewritten.
const MAX_FINDINGS_IN_BETWEEN: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct WritingResult {
    pub checks: Checks,
    pub scheduled: Vec<ScheduledMistake>,
}

/// What the checks of one text have found.
#[derive(Clone, Debug, PartialEq)]
pub struct Checks {
    /// The first try, by which progress is measured.
    pub first: Feedback,
    pub latest: Feedback,
    /// The findings that later versions brought up, and that a still later one has mended.
    pub in_between: Vec<Finding>,
    /// The ids of the findings that the learner disagrees with.
    pub dismissed: BTreeSet<String>,
}

impl Checks {
    pub fn new(feedback: Feedback) -> Self {
        Self { first: feedback.clone(), latest: feedback, in_between: Vec::new(), dismissed: BTreeSet::new() }
    }

    pub fn add(&mut self, feedback: Feedback) {
        let completes_first = self.first.proofreading.limitation.is_some() && self.first.text == feedback.text;
        if completes_first {
            self.first = feedback.clone();
        }
        let replaced = std::mem::replace(&mut self.latest, feedback);
        for finding in replaced.proofreading.findings {
            let has_room = self.in_between.len() < MAX_FINDINGS_IN_BETWEEN;
            if has_room && !completes_first && self.finding(&finding.id).is_none() {
                self.in_between.push(finding);
            }
        }
    }

    pub fn finding(&self, id: &str) -> Option<&Finding> {
        self.all_findings().find(|finding| finding.id == id)
    }

    /// Every mistake that any version had. One that stood in several comes more than once.
    pub fn mistakes(&self) -> impl Iterator<Item = &Finding> {
        self.all_findings().filter(|finding| self.is_mistake(finding))
    }

    /// `None` if only the rules have read the first try, which would make it look better than it is.
    pub fn mistakes_of_first_try(&self) -> Option<impl Iterator<Item = &Finding>> {
        let Proofreading { findings, limitation, .. } = &self.first.proofreading;
        limitation.is_none().then(|| findings.iter().filter(|finding| self.is_mistake(finding)))
    }

    fn all_findings(&self) -> impl Iterator<Item = &Finding> {
        self.first.proofreading.findings.iter().chain(&self.in_between).chain(&self.latest.proofreading.findings)
    }

    /// A place that is only doubted counts as no mistake.
    fn is_mistake(&self, finding: &Finding) -> bool {
        !finding.edits.is_empty() && !self.dismissed.contains(&finding.id)
    }
}
