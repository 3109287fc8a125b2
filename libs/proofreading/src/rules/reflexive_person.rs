//! A reflexive pronoun agrees with its subject: *sich* belongs to the third person only.

use fallweise_analysis::tag::Tag;
use fallweise_german::Case;
use fallweise_german::pronoun::PERSONAL;

use crate::draft::Edit;
use crate::parse::{Clause, Parse};
use crate::speller::Speller;

/// With these, *sich* may belong to another subject: *Ich sehe ihn sich setzen.*
const WITH_SECOND_SUBJECT: [&str; 4] = ["lassen", "sehen", "hören", "helfen"];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    parse.clauses.iter().filter_map(|clause| in_clause(parse, clause)).collect()
}

fn in_clause(parse: &Parse, clause: &Clause) -> Option<Edit> {
    let subject = parse.small(parse.subject_of(clause)?.head);
    let pronoun = PERSONAL
        .iter()
        .find(|pronoun| pronoun.forms[0] == subject && ["ich", "du", "wir", "ihr"].contains(&pronoun.forms[0]))?;
    let sich = *clause.words.iter().find(|index| parse.words[**index] == "sich")?;
    let has_second_subject = clause.words.iter().any(|index| {
        let mut readings = crate::forms::verbs::readings(&parse.words[*index]).iter();
        parse.tag(*index) == Tag::Zu
            || readings.any(|reading| WITH_SECOND_SUBJECT.contains(&reading.verb.infinitive.as_str()))
    });
    // *an sich* and *ein sich drehendes Rad* have nothing to do with the subject.
    let follows_verb_or_subject = parse.tag_before(sich) == Tag::Finite || parse.tag_before(sich) == Tag::Personal;
    let case = parse
        .phrase_at(sich)
        .map(|phrase| phrase.governor.case)
        .filter(|case| matches!(case, Case::Accusative | Case::Dative))?;
    (follows_verb_or_subject && !has_second_subject).then(|| Edit::replace(sich, pronoun.forms[case as usize]))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Ich freue sich sehr.", "Ich freue mich sehr."], ["Heute treffen wir sich.", "Heute treffen wir uns."]],
        &["Er freut sich.", "Ich finde das an sich gut.", "Ich sehe ihn sich setzen.", "Ich bitte Sie sich zu melden."],
    );
}
