//! The labels that agreement and government leave to the role model.

use super::labels::{Label, Labels};
use crate::analysis::ClauseKind;
use crate::cells::Cases;
use crate::clauses::Clause;
use crate::hash::is;
use crate::parse::Parse;
use crate::persons::Persons;
use crate::phrases::Phrase;
use crate::predicate::Voice;
use crate::tokens::Token;

/// For each of a clause's phrases, the labels that the grammar permits.
pub fn permitted(parse: &Parse, clause: &Clause) -> Vec<Labels> {
    let phrases = clause.phrases.iter().map(|index| &parse.phrases[*index]);
    let mut permitted: Vec<Labels> = phrases.map(|phrase| permitted_by_form(phrase, parse.tokens)).collect();
    if let Some(position) = certain_subject(parse, clause) {
        permitted[position] = Labels::SUBJECT;
    }
    permitted
}

/// The position of the only phrase that agrees with a verb which needs a subject: *ihr* in *Was trinkt ihr?*
fn certain_subject(parse: &Parse, clause: &Clause) -> Option<usize> {
    let predicate = &clause.predicate;
    let finite = predicate.finite?;
    let mut agreeing = (0..clause.phrases.len()).filter(|position| {
        let phrase = &parse.phrases[clause.phrases[*position]];
        phrase.preposition.is_none() && phrase.persons(parse.tokens).intersects(predicate.persons)
    });
    let position = agreeing.next()?;
    let may_be_command = clause.kind == ClauseKind::Main && finite == clause.start();
    if may_be_command || agreeing.next().is_some() {
        return None;
    }
    // *es* is a mere placeholder only for another clause, or in a passive.
    let is_subject_es = is!(parse.head_of(clause.phrases[position]).word, "es")
        && parse.clauses.len() == 1
        && predicate.voice == Voice::Active;
    // A verb in the third person may do without a subject: *Mir ist kalt.*
    let needs_subject = !predicate.persons.intersects(Persons::THIRD);
    (is_subject_es || needs_subject).then_some(position)
}

fn permitted_by_form(phrase: &Phrase, tokens: &[Token]) -> Labels {
    let marked = phrase.marked.cases();
    let under_preposition = cases_under_preposition(phrase, tokens);
    let is_permitted = |label: &Label| match label.case() {
        None => true,
        Some(case) if label.is_prepositional() => under_preposition.has(case),
        Some(case) => marked.has(case),
    };
    Label::ALL.into_iter().filter(is_permitted).map(Labels::of).collect()
}

/// Of the preposition's cases, those that the whole phrase fits, or else its article, or else all of them.
fn cases_under_preposition(phrase: &Phrase, tokens: &[Token]) -> Cases {
    let governed = phrase.preposition.map_or(Cases::empty(), |index| tokens[index].function.preposition);
    if governed.is_empty() {
        return phrase.marked.cases();
    }
    let fitting = [phrase.cells.cases() & governed, phrase.marked.cases() & governed];
    fitting.into_iter().find(|cases| !cases.is_empty()).unwrap_or(governed)
}
