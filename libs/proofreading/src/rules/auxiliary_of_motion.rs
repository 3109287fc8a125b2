//! A verb of motion that has no object usually forms its perfect with *sein*.

use fallweise_analysis::analysis::Role;
use fallweise_german::verb::SeinReason;

use crate::draft::Edit;
use crate::forms::verbs::{self, VerbForm};
use crate::parse::{Clause, Parse};
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    parse.clauses.iter().filter_map(|clause| in_clause(parse, clause)).collect()
}

fn in_clause(parse: &Parse, clause: &Clause) -> Option<Edit> {
    let finite = clause.finite?;
    let [participle] = clause.non_finite[..] else { return None };
    let mut meanings = verbs::readings(&parse.words[participle]).iter().map(|reading| reading.verb);
    let is_motion = meanings.any(|verb| verb.sein_reason == Some(SeinReason::Motion));
    let has_haben = verbs::readings(&parse.words[finite]).first()?.verb.infinitive == "haben";
    let has_object = parse.phrases_in(clause).any(|phrase| phrase.role == Some(Role::DirectObject));
    let form = verbs::in_form(&parse.words[finite], VerbForm::OtherAuxiliary).into_iter().next()?;
    (is_motion && has_haben && !has_object).then(|| Edit::replace(finite, form))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Wir haben nach Bonn gefahren.", "Wir sind nach Bonn gefahren."]],
        &["Er hat den Bus gefahren.", "Wir haben gut geschlafen."],
    );
}
