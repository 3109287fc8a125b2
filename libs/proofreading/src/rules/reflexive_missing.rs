//! A verb that can be reflexive, and has no object, may lack its pronoun.

use fallweise_analysis::analysis::Role;
use fallweise_analysis::tag::Tag;
use fallweise_german::Case;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::verb::Verb;

use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::{Clause, Parse};
use crate::speller::Speller;

const PRONOUNS: [&str; 7] = ["mich", "mir", "dich", "dir", "sich", "uns", "euch"];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    parse.clauses.iter().filter_map(|clause| in_clause(parse, clause)).collect()
}

fn in_clause(parse: &Parse, clause: &Clause) -> Option<Edit> {
    let finite = clause.finite?;
    let subject = parse.subject_of(clause)?;
    let infinitive = clause.lemma.trim_start_matches("sich ");
    let is_reflexive = |verb: &Verb| verb.infinitive == infinitive && verb.reflexive == Some(Case::Accusative);
    let has_object = parse.phrases_in(clause).any(|phrase| phrase.role == Some(Role::DirectObject));
    let has_pronoun = parse.words.iter().any(|word| PRONOUNS.contains(&word.as_str()));
    // *Er ist verliebt* names a state.
    let has_sein = verbs::readings(&parse.words[finite]).iter().any(|reading| reading.verb.infinitive == "sein");
    if has_object || has_pronoun || has_sein || clause.is_passive || !Lexicon::get().verbs.values().any(is_reflexive) {
        return None;
    }
    let pronoun = match parse.small(subject.head).as_str() {
        "ich" => "mich",
        "du" => "dich",
        "wir" => "uns",
        "ihr" => "euch",
        _ => "sich",
    };
    let is_verb_last = finite > subject.words.end && parse.tag(finite + 1).is_separator();
    let follows_subject = is_verb_last || (subject.head == finite + 1 && parse.tag(subject.head) == Tag::Personal);
    Some(Edit::insert(if follows_subject { subject.words.end } else { finite + 1 }, pronoun))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Ich ärgere über den Lärm.", "Ich ärgere mich über den Lärm."],
            ["Warum setzt ihr nicht?", "Warum setzt ihr euch nicht?"],
            ["Anna muss gut konzentrieren.", "Anna muss sich gut konzentrieren."],
        ],
        &["Der Lärm ärgert den Mann.", "Ich bin verliebt.", "Wir treffen uns.", "Sie schläft."],
    );
}
