//! After a question word, the verb comes before the subject.

use fallweise_analysis::tag::Tag;

use super::word_classes::is_subject_pronoun;
use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let subject = 1;
    let verb = 2;
    let is_question = matches!(parse.tag(0), Tag::QuestionAdverb | Tag::Interrogative)
        && parse.words.last().is_some_and(|last| last == "?")
        && !parse.tags.contains(&Tag::Comma);
    let has_subject = is_subject_pronoun(parse, subject) || ["sie", "ihr"].contains(&parse.small(subject).as_str());
    // *Wo ich wohne?* repeats a question, with its verb last.
    let is_verb_third = parse.tag(verb) == Tag::Finite && !parse.tag(verb + 1).is_separator();
    let is_wrong = is_question && has_subject && is_verb_third;
    Vec::from_iter(is_wrong.then(|| Edit::shift(&parse.words, verb..verb + 1, subject)))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Wann du kommst nach Hause?", "Wann kommst du nach Hause?"]],
        &["Wo ich wohne?", "Wann er kommt, weißt du nicht?", "Wann kommst du?"],
    );
}
