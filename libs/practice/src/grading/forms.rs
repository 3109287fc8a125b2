//! An answer that is one form, typed or picked.

use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::diagnosis;
use fallweise_german::grading::{self, Match};
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::wording::phrase;

use super::copied;
use super::graded::Graded;
use crate::items::ReviewItems;
use crate::key::{ForeseenMistake, FormKey};
use crate::verdict::{Assessment, Detail};

/// `segments` are the text around the gaps, which the learner may have typed too.
pub fn grade<'key>(key: &'key FormKey, items: &ReviewItems, given: String, segments: &[String]) -> Graded<'key> {
    let readings = copied::readings(&given, segments);
    // A missing capital or umlaut is forgiven, unless it is just what a question asks about.
    let listed = key.mistakes.iter().find(|mistake| mistake.form == given && key.accepted().all(|form| form != given));
    let found = readings.iter().find_map(|reading| grading::find(key.accepted(), reading));
    if let (Some(found), None) = (found, listed) {
        let mut notes = notes_on(&found);
        if key.rare.iter().any(|form| form == found.form) {
            notes.push(because(ReasonKind::NoteRareForm).form(&key.form));
        }
        let assessment = Assessment { given, notes, ..Assessment::default() };
        return Graded::Right { assessment, form: Some(found.form) };
    }

    let foreseen = listed.or_else(|| readings.iter().find_map(|reading| ForeseenMistake::find(&key.mistakes, reading)));
    let causes = match foreseen {
        Some(mistake) => mistake.causes.clone(),
        None => vec![unforeseen(key, readings.last().unwrap_or(&given))],
    };
    let missed = match foreseen.and_then(|mistake| mistake.item.as_ref()) {
        Some(item) => vec![item.clone()],
        None => items.blamed_for(&causes),
    };
    let reaction = foreseen.and_then(|mistake| mistake.reaction.as_ref()).or(key.reaction.as_ref());
    let detail = reaction.cloned().map(Detail::Reaction);
    Graded::Wrong(Assessment { given, causes, missed, detail, ..Assessment::default() })
}

fn unforeseen(key: &FormKey, typed: &str) -> Cause {
    let has_digits = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
    let joined = |text: &str| text.replace(' ', "").to_lowercase();
    let message = if has_digits(typed) && !key.accepted().any(has_digits) {
        "digits_for_words"
    } else if typed.matches(' ').count() != key.form.matches(' ').count() && joined(typed) == joined(&key.form) {
        "spaces_differ"
    } else {
        return diagnosis::unforeseen(key.accepted(), typed).of("");
    };
    Cause { remark: Some(phrase(message)), ..CauseKind::OtherSense.of(typed) }
}

pub fn notes_on(found: &Match) -> Vec<Reason> {
    let mut notes = Vec::new();
    if found.spelled_out {
        notes.push(because(ReasonKind::NoteSpelling).form(found.form));
    }
    if found.lacks_capital {
        notes.push(because(ReasonKind::NoteCapital).form(found.form));
    }
    notes
}
