//! The words by which a wrong answer differs from the nearest right one.

use super::pattern::{Part, Pattern, Place, match_start};
use super::words::words;
use crate::preposition::{self, CONTRACTIONS};
use crate::word_order::Role;
use crate::{Person, grading};

pub(super) struct Difference<'a> {
    pub missing: Vec<Wanted<'a>>,
    pub extra: Vec<Written>,
    /// Those that the subject can be, or all.
    pub persons: Vec<Person>,
    /// A preposition and an article that were typed as two words: *zu dem*.
    pub uncontracted: Option<String>,
}

/// A word of the right answer.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub word: &'a str,
    pub place: Place,
    /// The next word of its part that has a capital.
    pub noun: Option<&'a str>,
}

/// A word of the learner's. *zur* counts as two.
pub(super) struct Written {
    pub word: String,
    /// As a cause quotes it.
    pub label: String,
    /// The word after it, if any.
    next: String,
}

impl Written {
    pub fn is_merged(&self) -> bool {
        self.word != self.label
    }
}

impl<'a> Difference<'a> {
    pub fn between(pattern: &'a Pattern, typed: &[String]) -> Self {
        // Whole parts are taken out first, so that a wrong *der* is not matched with a right one elsewhere.
        let mut rest = typed.to_vec();
        let mut broken_parts = pattern.parts.iter().collect::<Vec<_>>();
        broken_parts.sort_by_key(|part| std::cmp::Reverse(part.wordings[0].len()));
        broken_parts.retain(|part| !take_whole(part, &mut rest));

        let uncontracted = rest.windows(2).find(|pair| preposition::contraction(&pair[0], &pair[1]).is_some());
        let uncontracted = uncontracted.map(|pair| pair.join(" "));
        let mut extra: Vec<Written> = rest.iter().flat_map(|word| written(word)).collect();
        for index in 1..extra.len() {
            extra[index - 1].next = extra[index].word.clone();
        }
        let mut missing = Vec::new();
        for part in broken_parts {
            let mut wording = nearest_wording(part, &extra);
            // An article before its own noun is matched first, for the same reason.
            wording.sort_by_key(|wanted| position_before_noun(wanted, &extra).is_none());
            for wanted in wording {
                match position_before_noun(&wanted, &extra).or_else(|| position_of(wanted.word, &extra)) {
                    Some(index) => drop(extra.remove(index)),
                    None => missing.push(wanted),
                }
            }
        }
        Self { missing, extra, persons: persons_of_subject(pattern), uncontracted }
    }

    /// One word in place of another counts once.
    pub fn size(&self) -> usize {
        self.missing.len().max(self.extra.len())
    }
}

/// Removes the longest wording of the part that stands unbroken among the words, and says whether there was one.
fn take_whole(part: &Part, typed: &mut Vec<String>) -> bool {
    let runs = part.wordings.iter().filter_map(|wording| {
        (0..typed.len()).find_map(|start| Some(start..start + match_start(wording, &typed[start..])?.len()))
    });
    runs.max_by_key(ExactSizeIterator::len).map(|run| drop(typed.drain(run))).is_some()
}

/// The first of those with the most words that were written and the fewest that were not.
fn nearest_wording<'a>(part: &'a Part, written: &[Written]) -> Vec<Wanted<'a>> {
    let distance = |wording: &Vec<Wanted>| -> isize {
        wording.iter().map(|wanted| if position_of(wanted.word, written).is_some() { -2 } else { 1 }).sum()
    };
    let wordings = part.wordings.iter().map(|wording| wanted_words(wording, part.place));
    wordings.min_by_key(distance).unwrap_or_default()
}

fn position_of(word: &str, written: &[Written]) -> Option<usize> {
    written.iter().position(|other| grading::find([word], &other.word).is_some())
}

fn position_before_noun(wanted: &Wanted, written: &[Written]) -> Option<usize> {
    written.iter().position(|other| other.word == wanted.word && Some(other.next.as_str()) == wanted.noun)
}

fn wanted_words(wording: &str, place: Place) -> Vec<Wanted<'_>> {
    let all: Vec<&str> = words(wording).flat_map(without_contraction).collect();
    let noun_after = |index: usize| all[index + 1..].iter().copied().find(|word| word.starts_with(char::is_uppercase));
    all.iter().enumerate().map(|(index, word)| Wanted { word, place, noun: noun_after(index) }).collect()
}

fn written(word: &str) -> Vec<Written> {
    let parts = without_contraction(word);
    let label = if parts.len() == 1 { word.to_owned() } else { format!("{word} ({})", parts.join(" + ")) };
    parts.into_iter().map(|part| Written { word: part.to_owned(), label: label.clone(), next: String::new() }).collect()
}

fn without_contraction(word: &str) -> Vec<&str> {
    match CONTRACTIONS.iter().find(|contraction| contraction.merged.eq_ignore_ascii_case(word)) {
        Some(contraction) => vec![contraction.preposition, contraction.article],
        None => vec![word],
    }
}

fn persons_of_subject(pattern: &Pattern) -> Vec<Person> {
    let subject = pattern.parts.iter().find(|part| part.place == Place::InClause(Role::Subject));
    match subject.map(|part| part.wordings[0].as_str()) {
        None => Person::all().collect(),
        Some("ich") => vec![Person::FirstSingular],
        Some("du") => vec![Person::SecondSingular],
        Some("wir") => vec![Person::FirstPlural],
        Some("ihr") => vec![Person::SecondPlural],
        Some(text) if text.ends_with(" und ich") => vec![Person::FirstPlural],
        Some(_) => vec![Person::ThirdSingular, Person::ThirdPlural],
    }
}
