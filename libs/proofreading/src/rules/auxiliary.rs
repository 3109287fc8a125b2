//! Some verbs form their perfect only with *sein*, and some only with *haben*.

use fallweise_analysis::analysis::Role;
use fallweise_german::verb::{Auxiliary, Verb};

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
    let word = &parse.words[participle];
    let verbs = verbs::readings(word).iter().map(|reading| reading.verb);
    let meanings: Vec<&Verb> = verbs.filter(|verb| verb.participles.contains(word)).collect();
    let takes_only = |auxiliary| !meanings.is_empty() && meanings.iter().all(|verb| verb.auxiliaries == [auxiliary]);
    // With an object, many a verb of motion takes *haben*.
    let has_object = parse.phrases_in(clause).any(|phrase| phrase.role == Some(Role::DirectObject));
    // A verb that can have an object has a passive with *sein*: *Die Tür ist geöffnet.*
    let has_passive = meanings.iter().any(|verb| !verb.governs.is_empty() || verb.reflexive.is_some());
    let is_adjective_too = word == "gewohnt";
    let is_wrong = match verbs::readings(&parse.words[finite]).first()?.verb.infinitive.as_str() {
        "haben" => takes_only(Auxiliary::Sein) && !has_object,
        "sein" => takes_only(Auxiliary::Haben) && !has_passive && !is_adjective_too,
        _ => false,
    };
    if !is_wrong {
        return None;
    }
    verbs::in_form(&parse.words[finite], VerbForm::OtherAuxiliary)
        .into_iter()
        .next()
        .map(|form| Edit::replace(finite, form))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Wir haben zu Hause geblieben.", "Wir sind zu Hause geblieben."],
            ["Er hat spät gekommen.", "Er ist spät gekommen."],
            ["Gestern ist es geschneit.", "Gestern hat es geschneit."],
        ],
        &[
            "Er hat das Auto gefahren.",
            "Das hat mir gefallen.",
            "Die Tür ist geöffnet.",
            "Wir sind es gewohnt.",
            "Wir haben lange geschlafen.",
        ],
    );
}
