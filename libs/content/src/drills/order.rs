//! Putting the parts of a clause in order.

use std::collections::HashSet;

use anyhow::{Context, ensure};
use fallweise_german::diagnosis::Answers;
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::rule::RuleFamily;
use fallweise_german::word_order::{self, Chunk, Clause, Role};
use fallweise_german::wording::phrase;
use serde::Deserialize;

use super::chunks::OwnedChunk;
use super::draft::{AnswerFormat, Draft};
use super::frame::Template;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderFrame {
    clause: Clause,
}

/// The parts of a verb that close the bracket: *Ich rufe dich **an***, *Ich habe dich **angerufen***.
const CLOSING_ROLES: [Role; 2] = [Role::NonFinite, Role::Prefix];

impl OrderFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        let clause = self.clause;
        let (before, rest) = template.de.split_once('[').context("the German has no [chunks]")?;
        let (inside, after) = rest.rsplit_once(']').context("a chunk is not closed")?;
        let chunks: Vec<OwnedChunk> = inside.split("] [").map(parse_chunk).collect::<Result<_, _>>()?;
        check(clause, &chunks)?;

        let text = format!("{before}{GAP}{after}");
        let bracket = if count(&chunks, &CLOSING_ROLES) > 0 { "/bracket" } else { "" };
        let rule = RuleFamily::Order.rule(format!("{clause}{bracket}"));
        Ok(vec![template.recipe("", rule, move |template| draft(template, &text, clause, &chunks))])
    }
}

/// From `subject der Hund`.
fn parse_chunk(text: &str) -> anyhow::Result<OwnedChunk> {
    let has_stray_bracket = text.contains(['[', ']']);
    let (name, words) = text.split_once(' ').filter(|_| !has_stray_bracket).context("expected [role words]")?;
    let role = name.parse::<Role>().with_context(|| format!("unknown role {name}"))?;
    Ok(OwnedChunk { role, text: words.to_owned() })
}

fn check(clause: Clause, chunks: &[OwnedChunk]) -> anyhow::Result<()> {
    let has_one_verb = count(chunks, &[Role::Verb]) == 1;
    ensure!((3..=7).contains(&chunks.len()) && has_one_verb, "it needs 3 to 7 chunks, and one verb");

    let repeats_role = count(chunks, &CLOSING_ROLES) > 1
        || count(chunks, &[Role::Complement]) > 1
        || count(chunks, &[Role::WeakPronoun]) > 1;
    ensure!(!repeats_role, "a role stands twice");

    let distinct_texts: HashSet<&str> = chunks.iter().map(|chunk| chunk.text.as_str()).collect();
    ensure!(distinct_texts.len() == chunks.len(), "two chunks are alike");

    let as_written: Vec<Chunk> = chunks.iter().map(OwnedChunk::as_chunk).collect();
    let fault = word_order::fault(clause, &as_written);
    ensure!(fault.is_none(), "its own order is wrong: {fault:?}");
    Ok(())
}

fn count(chunks: &[OwnedChunk], roles: &[Role]) -> usize {
    chunks.iter().filter(|chunk| roles.contains(&chunk.role)).count()
}

/// The text of the first chunk with one of these roles.
fn text_of<'a>(chunks: &'a [OwnedChunk], roles: &[Role]) -> Option<&'a str> {
    chunks.iter().find(|chunk| roles.contains(&chunk.role)).map(|chunk| chunk.text.as_str())
}

fn draft(template: &Template, text: &str, clause: Clause, chunks: &[OwnedChunk]) -> Draft {
    let key = chunks.iter().map(|chunk| chunk.text.as_str()).collect::<Vec<_>>().join(" ");
    let sentence = Sentence::new(text, &[&key]);
    Draft {
        format: AnswerFormat::Order { clause, chunks: chunks.to_vec() },
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintOrder)],
        reasons: reasons(clause, chunks),
        ..Draft::new(phrase("task_order"), sentence, Answers::new([key]))
    }
}

fn reasons(clause: Clause, chunks: &[OwnedChunk]) -> Vec<Reason> {
    let kind = match clause {
        Clause::Main => ReasonKind::VerbSecond,
        Clause::Question => ReasonKind::VerbFirstInQuestion,
        Clause::Inverted => ReasonKind::VerbAfterOpening,
        Clause::VerbLast => ReasonKind::VerbLastInClause,
    };
    let verb = text_of(chunks, &[Role::Verb]).unwrap_or_default();
    let mut reasons = vec![because(kind).word(verb)];
    if clause != Clause::VerbLast
        && let Some(closing_part) = text_of(chunks, &CLOSING_ROLES)
    {
        reasons.push(because(ReasonKind::VerbBracket).form(closing_part));
    }
    reasons
}
