//! Other ways to give a sentence its roles that the grammar allows, however unlikely their meaning.

use crate::analysis::ClauseKind;
use crate::cells::{Cases, Cells};
use crate::clauses::Clause;
use crate::entry::Entry;
use crate::hash::is;
use crate::parse::Parse;
use crate::phrases::Phrase;
use crate::predicate::Voice;
use crate::roles::Label;
use crate::tag::Tag;

/// The label that a phrase has in another reading.
pub struct LabelChange {
    pub phrase: usize,
    pub label: Label,
}

/// Each reading as the labels that differ.
pub fn other_labellings(parse: &Parse, labels: &[Label]) -> Vec<Vec<LabelChange>> {
    let mut readings = Vec::new();
    for clause in parse.clauses.iter().filter(|clause| clause.predicate.voice == Voice::Active) {
        readings.extend(swap_subject_and_object(parse, clause, labels));
        readings.extend(swap_dative_and_possessor(parse, clause, labels));
    }
    readings
}

/// The phrase with this label, if the clause has exactly one.
fn sole_phrase(clause: &Clause, labels: &[Label], label: Label) -> Option<usize> {
    let mut found = clause.phrases.iter().copied().filter(|index| labels[*index] == label);
    let first = found.next()?;
    found.next().is_none().then_some(first)
}

/// *Die Katze sieht die Maus*: either may be the subject.
fn swap_subject_and_object(parse: &Parse, clause: &Clause, labels: &[Label]) -> Option<Vec<LabelChange>> {
    let subject_index = sole_phrase(clause, labels, Label::Subject)?;
    let object_index = sole_phrase(clause, labels, Label::Direct)?;
    let finite = clause.predicate.finite?;
    let tokens = parse.tokens;
    let subject = &parse.phrases[subject_index];
    let object = &parse.phrases[object_index];

    let subject_may_be_object = subject.cells.intersects(Cells::ACCUSATIVE) && !is!(tokens[subject.head].word, "es");
    let object_may_be_subject =
        object.persons(tokens).intersects(clause.predicate.persons) && !is_bare_singular(parse, clause, object);
    // Only the first place of a main clause, or a relative pronoun, lets an object pass the subject freely.
    let is_fronted =
        |head: usize| if clause.kind == ClauseKind::Main { head < finite } else { tokens[head].tag == Tag::Relative };
    let is_order_free = is_fronted(subject.head) || is_fronted(object.head);
    (subject_may_be_object && object_may_be_subject && is_order_free).then(|| {
        vec![
            LabelChange { phrase: subject_index, label: Label::Direct },
            LabelChange { phrase: object_index, label: Label::Subject },
        ]
    })
}

/// A singular noun without an article is hardly ever a subject: *Anna spielt Klavier*.
fn is_bare_singular(parse: &Parse, clause: &Clause, phrase: &Phrase) -> bool {
    let head = &parse.tokens[phrase.head];
    let is_common_noun = head.tag.is_noun() && !head.entry.has(Entry::NAME);
    let agrees_as_plural = (phrase.cells & clause.predicate.subject_cells()).intersects(Cells::PLURAL);
    is_common_noun && phrase.determiner.is_none() && !agrees_as_plural
}

/// *Ich gebe das Buch der Frau*: to the woman, or the woman's.
fn swap_dative_and_possessor(parse: &Parse, clause: &Clause, labels: &[Label]) -> Option<Vec<LabelChange>> {
    let valency = clause.predicate.valency.as_ref()?;
    let object_index = sole_phrase(clause, labels, Label::Direct)?;
    let next_index = object_index + 1;
    let next = parse.phrases.get(next_index)?;

    let follows_noun = next.start == parse.phrases[object_index].head + 1
        && next.preposition.is_none()
        && parse.head_of(object_index).tag == Tag::Noun;
    let fits_both_cases = next.cells.cases().contains(Cases::DATIVE | Cases::GENITIVE);
    let is_person = parse.head_of(next_index).entry.has(Entry::PERSON);
    let is_ambiguous = valency.ditransitive && follows_noun && fits_both_cases && is_person;
    if !is_ambiguous {
        return None;
    }
    let label = match labels[next_index] {
        Label::Indirect => Label::Possessor,
        Label::Possessor if sole_phrase(clause, labels, Label::Indirect).is_none() => Label::Indirect,
        _ => return None,
    };
    Some(vec![LabelChange { phrase: next_index, label }])
}
