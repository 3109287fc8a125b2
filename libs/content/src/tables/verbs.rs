use fallweise_german::Bilingual;
use fallweise_german::conjugation::{Order, VerbForm};
use fallweise_german::diagnosis::command::Addressee;
use fallweise_german::diagnosis::construction::{Construction, VerbComplex};
use fallweise_german::verb::{Auxiliary, Verb};
use fallweise_german::{Case, Person, Tense, pronoun};
use fallweise_practice::explanation::Row;
use fallweise_practice::explanation::Table;

use super::layout::{cell, heading, row};
use fallweise_german::wording::{german, phrase};

pub fn conjugation(verb: &Verb, tense: Tense, auxiliary: Auxiliary, marked: Option<Person>) -> Table {
    let form = |person| with_sich(verb.forms(tense, person, &[auxiliary]).swap_remove(0), verb.reflexive, person);
    of_verb(verb, phrase(tense), by_person(form, marked))
}

pub fn construction(complex: &VerbComplex, marked: Option<Person>) -> Table {
    let reflexive =
        complex.verb.reflexive.or((complex.construction == Construction::Lassen).then_some(Case::Accusative));
    let form = |person| with_sich(VerbComplex { person, ..*complex }.form(), reflexive, person);
    of_verb(complex.verb, phrase(format!("form_{}", complex.construction)), by_person(form, marked))
}

pub fn imperative(verb: &Verb, marked: Option<Addressee>) -> Table {
    let addressee_row = |addressee: Addressee| {
        let mut form = addressee.commands(verb).swap_remove(0);
        form.finite.extend((addressee == Addressee::Sie).then_some(" Sie"));
        let text = with_sich(form, verb.reflexive, addressee.person());
        row(heading(german(&addressee.to_string())), vec![cell(Some(text), marked == Some(addressee))])
    };
    of_verb(verb, phrase("imperative"), Addressee::ALL.map(addressee_row).into())
}

fn with_sich(mut form: VerbForm, reflexive: Option<Case>, person: Person) -> String {
    form.finite.extend(reflexive.map(|case| format!(" {}", pronoun::reflexive(person, case))));
    form.text(Order::Main)
}

fn by_person(form: impl Fn(Person) -> String, marked: Option<Person>) -> Vec<Row> {
    let person_row = |person: Person| {
        row(heading(german(person.pronouns())), vec![cell(Some(form(person)), marked == Some(person))])
    };
    Person::all().map(person_row).collect()
}

fn of_verb(verb: &Verb, form: Bilingual, rows: Vec<Row>) -> Table {
    let name = verb.name();
    let title = Bilingual { en: format!("*{name}*, {}", form.en), de: format!("*{name}*, {}", form.de) };
    Table { title, columns: Vec::new(), rows }
}
