//! Turns a mended sentence into findings in the text as it was written.

use std::ops::Range;

use fallweise_analysis::analysis::Span;
use fallweise_analysis::tag::Tag;

use crate::diagnosis::{self, Mistake};
use crate::differences::{Comparison, Difference, Part, compare};
use crate::finding::{Finding, TextEdit};
use crate::mending::thresholds::{MARK, STILL_WRONG};
use crate::mending::{Doubt, Mended};
use crate::parse::Parse;
use crate::speller::{Speller, Spelling};
use crate::words::{Word, clings_to_previous, is_punctuation};

pub fn findings(written: &[Word], mended: &Mended, speller: Option<&Speller>) -> Vec<Finding> {
    let texts: Vec<String> = written.iter().map(|word| word.text.clone()).collect();
    let has_doubts = mended.doubts_before.iter().any(|doubt| doubt.of_either() > 0.0);
    if texts == mended.words && !has_doubts {
        return Vec::new();
    }
    let parse = Parse::of(mended.words.clone());
    let is_misspelt = |word: &str| speller.is_some_and(|speller| speller.judge(word) == Spelling::Unknown);
    let comparison = compare(&texts, &parse, is_misspelt);
    let report = Report { written, mended, comparison: &comparison };

    let mut doubted = report.doubted_words();
    let mut sure = Vec::new();
    // A prefix and its verb are right only as one difference, since the learner may take up one finding and not another.
    let lone_prefixes: Vec<&str> =
        comparison.differences.iter().filter_map(|difference| lone_prefix(difference, &parse)).collect();
    for difference in &comparison.differences {
        if report.is_confirmed(difference) && !lone_prefixes.iter().any(|prefix| report.moves(difference, prefix)) {
            sure.push(difference);
        } else {
            doubted.extend(difference.parts.iter().flat_map(|part| report.doubted_in(part)));
        }
    }
    doubted.retain(|index| !sure.iter().flat_map(|difference| &difference.parts).any(|part| part.old.contains(index)));
    doubted.sort_unstable();
    doubted.dedup();

    let mut findings = Vec::new();
    for difference in &sure {
        let mistake = Mistake { written: &texts, mended: &parse, difference, is_misspelt: &is_misspelt };
        let edits = report.edits(difference, &sure, &doubted);
        findings.push(Finding { span: report.place(difference, &edits), edits, diagnosis: diagnosis::of(&mistake) });
    }
    for run in doubted.chunk_by(|index, next| index + 1 == *next) {
        let first = run[0];
        let diagnosis = diagnosis::unsure(&texts[first], mended.doubts_before[first], is_misspelt(&texts[first]));
        findings.push(Finding { span: report.span_of(first..first + run.len()), edits: Vec::new(), diagnosis });
    }
    findings.sort_by_key(|finding| (finding.span.start, finding.span.end));
    findings
}

fn lone_prefix<'a>(difference: &Difference, mended: &'a Parse) -> Option<&'a str> {
    let [part] = &difference.parts[..] else { return None };
    let is_prefix = part.old.is_empty() && mended.tag(part.new.start) == Tag::Prefix;
    is_prefix.then(|| mended.words[part.new.start].as_str())
}

struct Report<'a> {
    written: &'a [Word],
    mended: &'a Mended,
    comparison: &'a Comparison,
}

impl Report<'_> {
    /// The unchanged words that were doubtful as written, and that no edit elsewhere has cleared.
    fn doubted_words(&self) -> Vec<usize> {
        let stays_doubtful = |index: &usize| {
            let after = self.comparison.unchanged[*index].map(|place| self.mended.doubts_after[place]);
            self.is_marked(*index) && after.is_some_and(|after| after.of_either() >= STILL_WRONG)
        };
        (0..self.written.len()).filter(stays_doubtful).collect()
    }

    fn is_marked(&self, index: usize) -> bool {
        let can_be_marked = self.written.get(index).is_some_and(|word| !word.is_protected);
        can_be_marked && self.mended.doubts_before[index].of_either() >= MARK
    }

    /// Where something is missing, the next word is marked.
    fn doubted_in(&self, part: &Part) -> impl Iterator<Item = usize> {
        (part.old.start..part.old.end.max(part.old.start + 1)).filter(|index| self.is_marked(*index))
    }

    /// Whether the model finds the place right once it is mended.
    fn is_confirmed(&self, difference: &Difference) -> bool {
        let doubts = |part: &Part| &self.mended.doubts_after[part.new.clone()];
        let is_cleared = |doubt: &Doubt| doubt.of_word < STILL_WRONG;
        let joins_over_gap = |part: &Part| self.written[part.old.clone()].iter().skip(1).any(|word| word.has_fixed_gap);
        difference.parts.iter().flat_map(doubts).all(is_cleared) && !difference.parts.iter().any(joins_over_gap)
    }

    /// Whether it takes the prefix off a word, or only adds it.
    fn moves(&self, difference: &Difference, prefix: &str) -> bool {
        let has_prefix = |word: &str| word.to_lowercase().starts_with(prefix);
        let changes_prefix = |part: &Part| {
            let had_it = self.written[part.old.clone()].iter().any(|word| has_prefix(&word.text));
            let has_it = self.mended.words[part.new.clone()].iter().any(|word| has_prefix(word));
            had_it != has_it
        };
        matches!(&difference.parts[..], [part] if changes_prefix(part))
    }

    /// One edit for the whole stretch, unless that holds something which must stay as it was typed or marked.
    fn edits(&self, difference: &Difference, sure: &[&Difference], doubted: &[usize]) -> Vec<TextEdit> {
        let extent = difference.extent();
        let mut other_parts =
            sure.iter().flat_map(|other| &other.parts).filter(|part| !difference.parts.contains(part));
        let holds_other_finding = doubted.iter().any(|index| extent.old.contains(index))
            || other_parts.any(|part| {
                part.old.start < extent.old.end && extent.old.start < part.old.end
                    || (extent.new.start < part.new.start && part.new.end < extent.new.end)
            });
        let inside = &self.written[extent.old.clone()];
        let is_plain = |word: &Word| !word.is_protected && !is_punctuation(&word.text);
        let can_be_retyped = inside.iter().all(is_plain) && inside.iter().skip(1).all(|word| !word.has_fixed_gap);
        if difference.parts.len() == 1 || (can_be_retyped && !holds_other_finding) {
            return vec![self.edit(&extent)];
        }
        let are_one_run = |part: &Part, next: &Part| {
            let is_parted = self.written.get(next.old.start).is_some_and(|word| word.has_fixed_gap);
            part.old.end == next.old.start && part.new.end == next.new.start && !is_parted
        };
        let runs = difference.parts.chunk_by(are_one_run);
        runs.map(|run| self.edit(&Difference { parts: run.to_vec(), arrival: None }.extent())).collect()
    }

    fn place(&self, difference: &Difference, edits: &[TextEdit]) -> Span {
        let first_written = difference.parts.iter().find(|part| !part.old.is_empty());
        match (edits, first_written) {
            ([_], Some(_)) => self.span_of(difference.extent().old),
            (_, Some(part)) => self.span_of(part.old.clone()),
            (_, None) => edits[0].span,
        }
    }

    fn span_of(&self, words: Range<usize>) -> Span {
        Span { start: self.written[words.start].span.start, end: self.written[words.end - 1].span.end }
    }

    fn edit(&self, part: &Part) -> TextEdit {
        let words = &self.mended.words[part.new.clone()];
        let spaced: String =
            words.iter().flat_map(|word| [if clings_to_previous(word) { "" } else { " " }, word]).collect();
        let previous_end = part.old.start.checked_sub(1).map(|previous| self.written[previous].span.end);
        let next = self.written.get(part.old.end);
        if part.old.is_empty() {
            return insertion(&spaced, previous_end, next);
        }
        let span = self.span_of(part.old.clone());
        let has_space_before =
            previous_end.is_some_and(|end| end < span.start) && !self.written[part.old.start].has_fixed_gap;
        let was_mark = clings_to_previous(&self.written[part.old.start].text);
        let takes_space_before = has_space_before && !spaced.starts_with(' ');
        match (previous_end, next) {
            (Some(end), _) if takes_space_before && self.is_unchanged_before(part) => {
                TextEdit { span: Span { start: end, ..span }, text: spaced }
            }
            (_, Some(next)) if words.is_empty() && !was_mark && !next.has_fixed_gap => {
                TextEdit { span: Span { end: next.span.start, ..span }, text: spaced }
            }
            _ if was_mark && !has_space_before => TextEdit { span, text: spaced },
            _ => TextEdit { span, text: spaced.trim_start().to_owned() },
        }
    }

    /// Then the space before the part is no other edit's.
    fn is_unchanged_before(&self, part: &Part) -> bool {
        let is_deletion_before =
            |other: &Part| other.new.is_empty() && other.old.end == part.old.start && other.old.start == 0;
        !self.comparison.differences.iter().flat_map(|difference| &difference.parts).any(is_deletion_before)
    }
}

/// `spaced` has a space before each word that takes one.
fn insertion(spaced: &str, previous_end: Option<u32>, next: Option<&Word>) -> TextEdit {
    let at = |place: u32, text: String| TextEdit { span: Span { start: place, end: place }, text };
    match (previous_end, next) {
        (Some(end), Some(next)) if !next.starts_line || !spaced.starts_with(' ') => {
            let lacks_space_after = next.span.start == end && !is_punctuation(&next.text);
            at(end, if lacks_space_after { format!("{} ", spaced.trim_start()) } else { spaced.to_owned() })
        }
        (_, Some(next)) => at(next.span.start, format!("{} ", spaced.trim_start())),
        (end, None) => at(end.unwrap_or_default(), spaced.to_owned()),
    }
}
