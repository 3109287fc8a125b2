//! A phrase as a learner reads it: its extent, role, case, gender and number.

use fallweise_german::{Case, Gender, Number};

use super::government::Explainer;
use crate::analysis::{self, Role};
use crate::cells::Cells;
use crate::entry::Entry;
use crate::parse::Parse;
use crate::phrases::Phrase;
use crate::roles::Label;
use crate::tag::Tag;
use crate::tokens::Token;
use fallweise_german::governor::{Governor, GovernorKind};

/// `None` for a phrase with no case to explain.
pub fn describe(explainer: &Explainer, index: usize) -> Option<analysis::Phrase> {
    let parse = explainer.parse;
    let phrase = &parse.phrases[index];
    let head = parse.head_of(index);
    let label = explainer.labels[index];
    let case = label.case().or_else(|| is_bare_time(explainer, phrase).then_some(Case::Accusative))?;
    let government = explainer.government(index, case);
    let cells = cells_in_case(parse, phrase, label, case);
    Some(analysis::Phrase {
        span: parse.span(phrase.start, last_token(explainer, index)),
        head: head.span,
        clause: phrase.clause,
        role: role(label, government.rule),
        gender: gender(phrase, head, cells),
        number: number(cells),
        governor: Governor { kind: government.rule, word: government.governing_word, case },
        governor_span: government.governor.map(|governor| parse.tokens[governor].span),
        guessed: !head.tag.is_pronoun() && head.entry.is_unknown() && !head.is_function_word(),
    })
}

/// *jeden Tag* in *Ich schwimme jeden Tag*, but not a greeting without a verb: *Guten Morgen*.
fn is_bare_time(explainer: &Explainer, phrase: &Phrase) -> bool {
    explainer.parse.tokens[phrase.head].function.is_time
        && explainer.verbs[phrase.clause].is_some()
        && phrase.preposition.is_none()
        && phrase.start < phrase.head
        && phrase.cells.intersects(Cells::ACCUSATIVE)
}

fn role(label: Label, rule: GovernorKind) -> Option<Role> {
    match label {
        Label::None => None,
        Label::Subject => Some(Role::Subject),
        Label::Direct => Some(Role::DirectObject),
        Label::Indirect => Some(Role::IndirectObject),
        Label::Genitive => Some(Role::GenitiveObject),
        Label::Predicative => Some(Role::Predicative),
        Label::Possessor => Some(Role::Possessor),
        Label::PrepositionAccusative | Label::PrepositionDative | Label::PrepositionGenitive => {
            Some(if rule == GovernorKind::FixedPreposition {
                Role::PrepositionalObject
            } else {
                Role::PrepositionalPhrase
            })
        }
    }
}

/// The cells that the phrase can have in this case. One that is wrongly declined goes by its head alone.
fn cells_in_case(parse: &Parse, phrase: &Phrase, label: Label, case: Case) -> Cells {
    let head = &parse.tokens[phrase.head];
    // *ich* is not the noun *das Ich*.
    let of_head = Cells::all().narrowed(if head.tag.is_noun() { head.entry.cells() } else { head.function.pronoun });
    let of_phrase = if phrase.cells.intersects(Cells::row(case)) { phrase.cells } else { of_head };
    let cells = of_phrase.narrowed(of_head).narrowed(Cells::row(case));
    if label == Label::Subject { cells.narrowed(parse.clauses[phrase.clause].predicate.subject_cells()) } else { cells }
}

fn number(cells: Cells) -> Option<Number> {
    let may_be_singular = cells.intersects(Cells::SINGULAR);
    let may_be_plural = cells.intersects(Cells::PLURAL);
    if may_be_singular == may_be_plural {
        return None;
    }
    Some(if may_be_plural { Number::Plural } else { Number::Singular })
}

/// The gender of a singular that can have only one.
fn gender(phrase: &Phrase, head: &Token, cells: Cells) -> Option<Gender> {
    // The lists know a name's spelling, but not who bears it.
    let is_bare_name = phrase.determiner.is_none() && (head.tag == Tag::Name || head.entry.has(Entry::NAME));
    let mut genders = cells.genders();
    let first = genders.next()?;
    let is_certain = !is_bare_name && genders.next().is_none();
    (is_certain && first != Gender::Plural).then_some(first)
}

/// A phrase reaches over the names after its head (*Frau Anna Weber*), and to its postposition.
fn last_token(explainer: &Explainer, index: usize) -> usize {
    let parse = explainer.parse;
    let phrase = &parse.phrases[index];
    let mut last = phrase.head;
    for (next, label) in parse.phrases[index + 1..].iter().zip(&explainer.labels[index + 1..]) {
        let continues_name =
            next.start == last + 1 && parse.tokens[next.start].tag == Tag::Name && *label == Label::None;
        if !continues_name {
            break;
        }
        last += 1;
    }
    last.max(phrase.preposition.unwrap_or(0))
}
