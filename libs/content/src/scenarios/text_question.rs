//! The formats in which a text is asked about.

use fallweise_german::Bilingual;
use fallweise_german::cause::CauseKind;
use fallweise_german::wording::phrase;
use fallweise_practice::explanation::Span;
use fallweise_practice::key::{AssignmentKey, ForeseenMistake, FormKey};
use fallweise_practice::question::Problem;
use fallweise_practice::shown::{GappedText, Matching};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::Deserialize;

use crate::drills::sentence::{GAP, Sentence};

/// `spare` options fit no item and no gap.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Format {
    Choice {
        ask: String,
        right: String,
        wrong: Vec<String>,
    },
    TrueFalse {
        ask: String,
        r#true: bool,
    },
    /// Each pair is an item and its option.
    Matching {
        ask: String,
        pairs: Vec<(String, String)>,
        spare: Vec<String>,
    },
    /// What belongs in a gap stands in square brackets.
    Letter {
        letter: String,
        spare: Vec<String>,
    },
}

/// A question with its options in the order of one round.
pub struct Posed {
    pub task: Bilingual,
    pub problem: Problem,
    pub solution: Vec<Span>,
}

impl Format {
    pub fn pose(&self, rng: &mut impl Rng) -> Posed {
        match self {
            Self::Choice { ask, right, wrong } => {
                choice(phrase("task_choice"), ask, right, shuffled(&[right], wrong, rng), CauseKind::NotInText)
            }
            Self::TrueFalse { ask, r#true } => true_or_false(ask, *r#true),
            Self::Matching { ask, pairs, spare } => matching(ask, pairs, spare, rng),
            Self::Letter { letter, spare } => gapped_letter(letter, spare, rng),
        }
    }
}

/// Every option but the right one gets `cause`.
fn choice(task: Bilingual, ask: &str, right: &str, options: Vec<String>, cause: CauseKind) -> Posed {
    let wrong = options.iter().filter(|option| *option != right);
    let mistakes = wrong.map(|option| ForeseenMistake::new(option, vec![cause.of("")])).collect();
    let key = FormKey::new(vec![right.to_owned()], mistakes);
    let problem = Problem::Choice(GappedText { segments: vec![ask.to_owned()], options }, key);
    Posed { task, problem, solution: vec![Span::answer(right)] }
}

fn true_or_false(statement: &str, is_true: bool) -> Posed {
    let options = vec![phrase(true).de, phrase(false).de];
    // To call a true statement false is not to claim something that the text lacks.
    let cause = if is_true { CauseKind::InText } else { CauseKind::NotInText };
    choice(phrase("task_true_false"), statement, &phrase(is_true).de, options, cause)
}

fn matching(ask: &str, pairs: &[(String, String)], spare: &[String], rng: &mut impl Rng) -> Posed {
    let mut items = Vec::new();
    let mut right = Vec::new();
    let mut solution = Vec::new();
    for (item, option) in pairs {
        items.push(item.clone());
        right.push(option.as_str());
        solution.extend([Span::plain(&format!("{item} – ")), Span::answer(option), Span::plain("\n")]);
    }
    let options = shuffled(&right, spare, rng);
    let key = assignment_key(&right, &options);
    let problem = Problem::Match(Matching { ask: ask.to_owned(), items, options }, key);
    Posed { task: phrase("task_matching"), problem, solution }
}

fn gapped_letter(letter: &str, spare: &[String], rng: &mut impl Rng) -> Posed {
    let pieces = letter.split(['[', ']']);
    let around_gaps: Vec<&str> = pieces.clone().step_by(2).collect();
    let right: Vec<&str> = pieces.skip(1).step_by(2).collect();
    let sentence = Sentence::fragment(&around_gaps.join(GAP), &right);
    let solution = sentence.spans();
    let options = shuffled(&right, spare, rng);
    let key = assignment_key(&right, &options);
    let problem = Problem::Letter(GappedText { segments: sentence.segments, options }, key);
    Posed { task: phrase("task_letter"), problem, solution }
}

fn shuffled(right: &[&str], wrong: &[String], rng: &mut impl Rng) -> Vec<String> {
    let mut options: Vec<String> = right.iter().map(|text| (*text).to_owned()).collect();
    options.extend_from_slice(wrong);
    options.shuffle(rng);
    options
}

fn assignment_key(right: &[&str], options: &[String]) -> AssignmentKey {
    let place_of = |text: &&str| options.iter().position(|option| option == text);
    AssignmentKey { options: right.iter().filter_map(place_of).collect() }
}
