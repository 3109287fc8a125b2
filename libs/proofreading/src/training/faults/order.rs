//! Verbs and *nicht* in the wrong place.

use fallweise_analysis::analysis::ClauseKind;
use fallweise_analysis::tag::Tag;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::editing::{closed, moved, opened};
use crate::forms::verbs;
use crate::parse::{Clause, Parse};

fn main_clauses(parse: &Parse) -> impl Iterator<Item = &Clause> {
    parse.clauses.iter().filter(|clause| clause.kind == ClauseKind::Main && clause.finite.is_some())
}

/// *Leider ich kann nicht kommen.*
pub fn verb_third(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let swapped = |clause: &Clause| {
        let finite = clause.finite.filter(|finite| *finite > 0)?;
        let subject = parse.subject_of(clause)?;
        let is_next = subject.words.start == finite + 1;
        let follows_pronoun = subject.words.start == finite + 2 && parse.tag(finite + 1) == Tag::Personal;
        // After a comma alone, the subject may come first: *Hallo, kommst du?*
        let follows_first_part =
            !parse.tag_before(finite).is_separator() || parse.clauses[0].kind == ClauseKind::Subordinate;
        ((is_next || follows_pronoun) && follows_first_part).then(|| moved(parse, subject.words.clone(), finite))
    };
    let inverted = main_clauses(parse).filter_map(swapped).choose(rng);
    inverted.or_else(|| adverb_before_verb(parse, rng))
}

/// *Ich oft gehe ins Kino.*
fn adverb_before_verb(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let finite = main_clauses(parse).choose(rng)?.finite?;
    let is_possible = parse.tag_before(finite) == Tag::Personal && parse.tag(finite + 1) == Tag::Adverb;
    is_possible.then(|| moved(parse, finite..finite + 1, finite + 2))
}

/// *weil ich muss arbeiten*, *weil ich stehe früh auf*.
pub fn verb_not_last(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let is_verb_last = |clause: &&Clause| matches!(clause.kind, ClauseKind::Subordinate | ClauseKind::Relative);
    let clause = parse.clauses.iter().filter(is_verb_last).choose(rng)?;
    let finite = clause.finite?;
    let after_subject = parse.subject_of(clause)?.words.end;
    let is_question = parse.tag(clause.words[0]) == Tag::QuestionAdverb && rng.random_bool(0.7);
    let place = if is_question { clause.words[0] + 1 } else { after_subject };
    if place >= finite {
        return None;
    }
    let Some((prefix, bare_verb)) = verbs::detach_prefix(&parse.words[finite]) else {
        return Some(moved(parse, finite..finite + 1, place));
    };
    let mut edited = opened(parse);
    edited[finite] = prefix.to_owned();
    // The verb may also stay at the end, but before its prefix.
    edited.insert(if rng.random_bool(0.25) { finite } else { place }, bare_verb);
    Some(closed(parse, edited))
}

/// *denn ich krank bin.*
pub fn verb_last_in_main_clause(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let clause = main_clauses(parse).filter(|clause| clause.prefix.is_none()).last()?;
    let finite = clause.finite.filter(|finite| *finite > 0)?;
    let end = parse.end_of_run(clause, finite);
    let is_tempting = parse.clauses.len() > 1 || rng.random_bool(0.4);
    (is_tempting && end > finite + 1).then(|| moved(parse, finite..finite + 1, end))
}

/// *Ich habe gekauft ein Buch.*
pub fn bracket_closed_early(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let clause =
        parse.clauses.iter().filter(|clause| clause.non_finite.len() == 1 || clause.prefix.is_some()).choose(rng)?;
    let closer = clause.prefix.or(clause.non_finite.first().copied())?;
    let start = if parse.tag_before(closer) == Tag::Zu { closer - 1 } else { closer };
    let opener = clause.finite.filter(|finite| *finite < start).unwrap_or(clause.words[0]);
    let subject = parse.subject_of(clause).filter(|subject| subject.words.start == opener + 1);
    let place = subject.map_or(opener + 1, |subject| subject.words.end);
    let is_verb_last = clause.finite.is_some_and(|finite| finite > start);
    (place < start && !is_verb_last).then(|| moved(parse, start..closer + 1, place))
}

/// *Ich aufstehe um sieben.*
pub fn prefix_not_separated(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let clause = main_clauses(parse).filter(|clause| clause.prefix.is_some()).choose(rng)?;
    let mut edited = opened(parse);
    let prefix = edited.remove(clause.prefix?);
    edited[clause.finite?].insert_str(0, &prefix);
    Some(closed(parse, edited))
}

/// *Ich nicht komme*, *Ich kann kommen nicht*.
pub fn misplaced_nicht(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let nicht = parse.words.iter().position(|word| word == "nicht")?;
    let clause = parse.clause_at(nicht).filter(|clause| clause.kind == ClauseKind::Main)?;
    let finite = clause.finite.filter(|finite| *finite > 0 && *finite < nicht)?;
    let end = parse.end_of_run(clause, nicht);
    let must_precede_last =
        matches!(parse.tag_before(end), Tag::Infinitive | Tag::Participle | Tag::Prefix | Tag::BareAdjective);
    let place = if must_precede_last && rng.random_bool(0.6) { end } else { finite };
    Some(moved(parse, nicht..nicht + 1, place))
}
