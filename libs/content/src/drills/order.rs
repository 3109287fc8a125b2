//! Putting the parts of a clause in order.

use std::collections::HashSet;

use anyhow::{Context, ensure};
use fallweise_german::diagnosis::Answers;
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleFamily;
use fallweise_german::word_order::{self, Chunk, Clause, Role};
use serde::Deserialize;

use super::draft::Draft;
use super::draft::{Form, GAP, Sentence};
use super::frame::Template;
use super::recipe::Recipe;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderFrame {
    clause: Clause,
}

impl OrderFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        let (before, rest) = template.de.split_once('[').context("the German has no [chunks]")?;
        let (inside, after) = rest.rsplit_once(']').context("a chunk is not closed")?;
        let chunk = |text: &str| {
            let (role, words) =
                text.split_once(' ').filter(|_| !text.contains(['[', ']'])).context("expected [role words]")?;
            anyhow::Ok((role.parse::<Role>().with_context(|| format!("unknown role {role}"))?, words.to_owned()))
        };
        let chunks: Vec<_> = inside.split("] [").map(chunk).collect::<Result<_, _>>()?;
        let count = |roles: &[Role]| chunks.iter().filter(|chunk| roles.contains(&chunk.0)).count();
        let closes = count(&[Role::End, Role::Prefix]);
        ensure!((3..=7).contains(&chunks.len()) && count(&[Role::Verb]) == 1, "it needs 3 to 7 chunks, and one verb");
        ensure!(closes <= 1 && count(&[Role::Last]) <= 1 && count(&[Role::Weak]) <= 1, "a role stands twice");
        ensure!(
            chunks.iter().map(|chunk| &chunk.1).collect::<HashSet<_>>().len() == chunks.len(),
            "two chunks are alike"
        );
        let written: Vec<_> = chunks.iter().map(|(role, text)| Chunk { role: *role, text }).collect();
        let fault = word_order::fault(self.clause, &written);
        ensure!(fault.is_none(), "its own order is wrong: {fault:?}");

        let (clause, text) = (self.clause, format!("{before}{GAP}{after}"));
        let rule = RuleFamily::Order.rule(format!("{clause}{}", if closes > 0 { "/bracket" } else { "" }));
        Ok(vec![template.recipe("", rule, move |template| draft(template, &text, clause, &chunks))])
    }
}

fn draft(template: &Template, text: &str, clause: Clause, chunks: &[(Role, String)]) -> Draft {
    let key = chunks.iter().map(|chunk| chunk.1.as_str()).collect::<Vec<_>>().join(" ");
    let find = |roles: &[Role]| chunks.iter().find(|chunk| roles.contains(&chunk.0)).map(|chunk| chunk.1.as_str());
    let kind = match clause {
        Clause::Main => ReasonKind::VerbSecond,
        Clause::Question => ReasonKind::VerbFirstInQuestion,
        Clause::Inverted => ReasonKind::VerbAfterOpening,
        Clause::VerbLast => ReasonKind::VerbLastInClause,
    };
    let closing = find(&[Role::End, Role::Prefix]).filter(|_| clause != Clause::VerbLast);
    let verb = because(kind).word(find(&[Role::Verb]).unwrap_or_default());
    Draft {
        form: Form::Order(clause, chunks.to_vec()),
        translation: template.en.clone(),
        hints: vec![because(ReasonKind::HintOrder)],
        reasons: [verb].into_iter().chain(closing.map(|form| because(ReasonKind::VerbBracket).form(form))).collect(),
        ..Draft::new(phrase("task_order"), Sentence::new(text, &[&key]), Answers::new([key.clone()]))
    }
}
