//! A word or a prefix in the wrong place.

use fallweise_analysis::analysis::ClauseKind;
use fallweise_analysis::tag::Tag;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;

use super::messages::{Explanation, Message};
use super::mistake::Mistake;
use crate::finding::{Diagnosis, Kind};
use crate::forms::verbs;
use crate::parse::{Clause, Parse};
use crate::words::with_small_initial;

pub fn diagnose(mistake: &Mistake) -> Option<Diagnosis> {
    if let Some(diagnosis) = separable_verb(mistake) {
        return Some(diagnosis);
    }
    let arrival = mistake.difference.arrival?;
    let parse = mistake.mended;
    let by_rule = nicht(mistake).or_else(|| verb(parse, parse.clause_at(arrival)?, arrival, mistake));
    let other = || {
        Explanation::of(Kind::WordOrder, RuleFamily::Order.rule("main"))
            .say(Message::OrderOther.form(&mistake.new_text()))
    };
    Some(by_rule.unwrap_or_else(other).done())
}

fn separable_verb(mistake: &Mistake) -> Option<Diagnosis> {
    let dropped = mistake.dropped();
    let added = mistake.added();
    let explanation = Explanation::of(Kind::SeparableVerb, RuleFamily::Conjugation.rule("present/separable"));
    let parts_of = |whole: &[String], parts: &[String]| {
        let ([whole], [verb, prefix]) = (whole, parts) else { return None };
        let reading = verbs::readings(whole).iter().find(|reading| reading.prefix == prefix)?;
        (*whole == format!("{prefix}{verb}")).then_some(reading)
    };
    if let Some(reading) = parts_of(&dropped, &added) {
        return Some(
            explanation
                .because(&because(ReasonKind::PrefixSeparates).word(&reading.verb.infinitive).form(reading.prefix))
                .done(),
        );
    }
    let reading = parts_of(&added, &dropped)?;
    Some(explanation.say(Message::PrefixJoins.word(&reading.verb.infinitive).form(&added[0])).done())
}

/// *nicht* has moved, or has changed places with one word.
fn nicht(mistake: &Mistake) -> Option<Explanation> {
    let words = mistake.new_words();
    let is_about_nicht = mistake.added() == ["nicht"] || (words.len() == 2 && words.iter().any(|word| word == "nicht"));
    let extent = mistake.difference.extent().new;
    let nicht = extent.clone().find(|index| mistake.mended.words[*index] == "nicht")?;
    let clause = mistake.mended.clause_at(nicht).filter(|clause| is_about_nicht && clause.kind == ClauseKind::Main)?;
    let place = if clause.non_finite.is_empty() && clause.prefix.is_none() { "end" } else { "before-rest" };
    Some(Explanation::of(Kind::WordOrder, RuleFamily::Negation.rule(format!("place/{place}"))).say(Message::NichtPlace))
}

/// The verb may also be what another word has moved past.
fn verb(parse: &Parse, clause: &Clause, arrival: usize, mistake: &Mistake) -> Option<Explanation> {
    let extent = mistake.difference.extent().new;
    let is_involved = |index: &usize| {
        *index == arrival
            || (extent.contains(index) && !parse.tag(arrival).is_verb() && parse.tag(arrival) != Tag::Prefix)
    };
    let has_bracket = !clause.non_finite.is_empty() || clause.prefix.is_some();
    let explained = |clause_rule: &str, kind: ReasonKind, index: usize| {
        let bracket = if has_bracket { "/bracket" } else { "" };
        let word = with_small_initial(&parse.words[index]);
        Explanation::of(Kind::WordOrder, RuleFamily::Order.rule(format!("{clause_rule}{bracket}")))
            .because(&because(kind).word(&word).form(&word))
    };
    let closes_clause = |index: usize| parse.end_of_run(clause, index) == index + 1;
    if let Some(finite) = clause.finite.filter(is_involved) {
        let is_first = finite == clause.words[0] || parse.tag_before(finite).is_separator();
        let follows_subject = parse.subject_of(clause).is_some_and(|subject| subject.head < finite);
        let is_question_word = |index: usize| matches!(parse.tag(index), Tag::QuestionAdverb | Tag::Interrogative);
        let follows_question_word = (clause.words[0]..finite).any(is_question_word);
        return match clause.kind {
            ClauseKind::Main if follows_question_word => Some(
                Explanation::of(Kind::WordOrder, RuleFamily::Order.rule("inverted"))
                    .say(Message::VerbAfterQuestionWord.word(&parse.words[finite])),
            ),
            ClauseKind::Main if is_first && finite == 0 => parse
                .words
                .last()
                .filter(|last| *last == "?")
                .map(|_| explained("question", ReasonKind::VerbFirstInQuestion, finite)),
            ClauseKind::Main if is_first => Some(explained("inverted", ReasonKind::VerbAfterOpening, finite)),
            ClauseKind::Main if follows_subject => Some(explained("main", ReasonKind::VerbSecond, finite)),
            ClauseKind::Main => Some(explained("inverted", ReasonKind::VerbSecond, finite)),
            _ => closes_clause(finite).then(|| explained("verb-last", ReasonKind::VerbLastInClause, finite)),
        };
    }
    let closer = clause
        .non_finite
        .iter()
        .copied()
        .chain(clause.prefix)
        .filter(is_involved)
        .find(|index| closes_clause(*index))?;
    Some(explained("main", ReasonKind::VerbBracket, closer))
}
