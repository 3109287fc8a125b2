//! The conjugated verb agrees in number with a noun that is its subject.

use fallweise_analysis::tag::Tag;
use fallweise_german::{Number, Person};

use crate::draft::Edit;
use crate::forms::verbs::{self, VerbForm};
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    Vec::from_iter(at_start(parse))
}

/// Elsewhere the roles of a sentence whose verb fits nothing are too unsure.
fn at_start(parse: &Parse) -> Option<Edit> {
    let subject = parse.phrases.first().filter(|phrase| phrase.words.start == 0 && parse.tag(0) == Tag::Determiner)?;
    let verb = subject.words.end;
    let person = match subject.number? {
        Number::Singular => Person::ThirdSingular,
        Number::Plural => Person::ThirdPlural,
    };
    let mut rest = (verb + 1..).take_while(|index| !parse.tag(*index).is_separator());
    let may_have_other_subject = rest.any(|index| matches!(parse.tag(index), Tag::Personal | Tag::Finite));
    let word = parse.words.get(verb).filter(|_| parse.tag(verb).is_verb() && !may_have_other_subject)?;
    let mut forms = verbs::in_form(word, VerbForm::InPerson(person));
    forms.dedup();
    let [form] = &forms[..] else { return None };
    (form != word).then(|| Edit::replace(verb, form))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Der Hund schlafen im Flur.", "Der Hund schläft im Flur."], ["Die Kinder spielt.", "Die Kinder spielen."]],
        &["Den Hund füttern wir.", "Der Hund und die Katze schlafen.", "Die Kinder spielen."],
    );
}
