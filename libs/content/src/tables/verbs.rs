//! The forms of a verb, by person or by addressee.

use fallweise_german::conjugation::{Order, VerbForm};
use fallweise_german::diagnosis::command::Addressee;
use fallweise_german::diagnosis::construction::{Construction, VerbComplex};
use fallweise_german::verb::{Auxiliary, Verb};
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Bilingual, Case, Person, Tense, pronoun};
use fallweise_practice::explanation::{Row, Table};

use super::layout::{cell, heading, row};

pub fn conjugation(verb: &Verb, tense: Tense, auxiliary: Auxiliary, marked: Option<Person>) -> Table {
    let form = |person| with_sich(verb.forms(tense, person, &[auxiliary]).swap_remove(0), verb.reflexive, person);
    verb_table(verb, phrase(tense), by_person(form, marked))
}

pub fn construction(complex: &VerbComplex, marked: Option<Person>) -> Table {
    // *Das lässt sich machen* has *sich* with any verb.
    let sich_of_lassen = (complex.construction == Construction::Lassen).then_some(Case::Accusative);
    let reflexive = complex.verb.reflexive.or(sich_of_lassen);
    let form = |person| with_sich(VerbComplex { person, ..*complex }.form(), reflexive, person);
    verb_table(complex.verb, phrase(format!("form_{}", complex.construction)), by_person(form, marked))
}

pub fn imperative(verb: &Verb, marked: Option<Addressee>) -> Table {
    let addressee_row = |addressee: Addressee| {
        let mut form = addressee.commands(verb).swap_remove(0);
        if addressee == Addressee::Sie {
            form.finite.push_str(" Sie");
        }
        let text = with_sich(form, verb.reflexive, addressee.person());
        row(heading(german(&addressee.to_string())), vec![cell(Some(text), marked == Some(addressee))])
    };
    verb_table(verb, phrase("imperative"), Addressee::ALL.map(addressee_row).into())
}

fn with_sich(mut form: VerbForm, reflexive: Option<Case>, person: Person) -> String {
    if let Some(case) = reflexive {
        form.finite = format!("{} {}", form.finite, pronoun::reflexive(person, case));
    }
    form.text(Order::Main)
}

fn by_person(form: impl Fn(Person) -> String, marked: Option<Person>) -> Vec<Row> {
    let person_row = |person: Person| {
        row(heading(german(person.pronouns())), vec![cell(Some(form(person)), marked == Some(person))])
    };
    Person::all().map(person_row).collect()
}

fn verb_table(verb: &Verb, form_name: Bilingual, rows: Vec<Row>) -> Table {
    let name = verb.name();
    let title = Bilingual { en: format!("*{name}*, {}", form_name.en), de: format!("*{name}*, {}", form_name.de) };
    Table { title, columns: Vec::new(), rows }
}
