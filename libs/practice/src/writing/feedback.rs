//! What the proofreader found in one version of a text, and carrying that over to the next version.

use std::ops::Range;

use fallweise_german::Bilingual;
use fallweise_german::rule::RuleId;

pub type Span = Range<u32>;

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub text: String,
    pub proofreading: Proofreading,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proofreading {
    pub findings: Vec<Finding>,
    pub sentences: Vec<Span>,
    pub word_count: u32,
    /// The words that address the reader as *du*, and as *Sie*.
    pub familiar: Vec<Span>,
    pub polite: Vec<Span>,
    pub limitation: Option<Limitation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Stays the same for as long as the finding and the words next to it do.
    pub id: String,
    pub span: Span,
    /// Empty where only the place is sure.
    pub edits: Vec<Edit>,
    pub kind_id: String,
    pub kind_name: Bilingual,
    pub rule: RuleId,
    pub word_fact: Option<RuleId>,
    pub hint: Bilingual,
    pub cause: Bilingual,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

/// From `start` on, only the rules have read the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limitation {
    pub reason: LimitationReason,
    pub start: u32,
    pub without_spelling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitationReason {
    ModelLoading,
    ModelMissing,
    Busy,
    TooLong,
}

impl Feedback {
    pub fn is_complete_for(&self, text: &str) -> bool {
        self.text == text && self.proofreading.limitation.is_none()
    }

    /// The stretch of a new version that must be read again: what has changed, and what only the rules have read.
    pub fn stale_in(&self, text: &str) -> Span {
        let old: Vec<char> = self.text.chars().collect();
        let new: Vec<char> = text.chars().collect();
        let same_at_start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let ends = old[same_at_start..].iter().rev().zip(new[same_at_start..].iter().rev());
        let same_at_end = ends.take_while(|(old, new)| old == new).count();
        if let Some(limitation) = self.proofreading.limitation {
            return limitation.start.min(word_before(&new, same_at_start))..new.len() as u32;
        }
        word_before(&new, same_at_start)..word_after(&new, new.len() - same_at_end)
    }

    /// `fresh` has the findings of the sentences that touch [`Self::stale_in`]. The others keep those that they had.
    pub fn carried_over(&self, text: String, mut fresh: Proofreading) -> Self {
        let stale = self.stale_in(&text);
        let mut touched =
            fresh.sentences.iter().filter(|sentence| sentence.start <= stale.end && stale.start <= sentence.end);
        let first = touched.next().unwrap_or(&stale);
        let read_again = first.start.min(stale.start)..touched.next_back().unwrap_or(first).end.max(stale.end);
        let growth = text.chars().count() as i32 - self.text.chars().count() as i32;
        for finding in &self.proofreading.findings {
            let moved = finding.moved_by(growth);
            if finding.span.start < read_again.start {
                fresh.findings.push(finding.clone());
            } else if moved.span.start >= read_again.end && moved.span.end > read_again.end {
                fresh.findings.push(moved);
            }
        }
        fresh.findings.sort_by_key(|finding| (finding.span.start, finding.span.end));
        Self { text, proofreading: fresh }
    }

    /// The sentence in which a finding stands.
    pub fn sentence_of(&self, finding: &Finding) -> Span {
        let mut sentences = self.proofreading.sentences.iter();
        sentences.rfind(|sentence| sentence.start <= finding.span.start).unwrap_or(&finding.span).clone()
    }

    pub fn text_at(&self, span: Span) -> String {
        self.text.chars().skip(span.start as usize).take(span.len()).collect()
    }
}

/// A new full stop makes two sentences, so a change reaches to the nearest letter on either side.
fn word_before(letters: &[char], place: usize) -> u32 {
    letters[..place].iter().rposition(|letter| letter.is_alphanumeric()).unwrap_or(0) as u32
}

fn word_after(letters: &[char], place: usize) -> u32 {
    (place..letters.len()).find(|index| letters[*index].is_alphanumeric()).unwrap_or(letters.len()) as u32
}

impl Finding {
    fn moved_by(&self, distance: i32) -> Self {
        let moved = |span: &Span| span.start.saturating_add_signed(distance)..span.end.saturating_add_signed(distance);
        let edits = self.edits.iter().map(|edit| Edit { span: moved(&edit.span), text: edit.text.clone() }).collect();
        Self { span: moved(&self.span), edits, ..self.clone() }
    }
}
