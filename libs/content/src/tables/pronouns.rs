//! Personal, reflexive, possessive and relative pronouns.

use fallweise_german::determiner::ein_ending;
use fallweise_german::pronoun::{self, PERSONAL, Personal};
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Case, Person};
use fallweise_practice::explanation::{Row, Table};

use super::layout::{DeclensionCell, case_heading, cell, declension, heading, row};

/// A place in the table of personal pronouns.
#[derive(Clone, Copy)]
pub struct PronounCell<'a> {
    /// An entry of [`PERSONAL`].
    pub pronoun: &'a Personal,
    pub case: Case,
}

pub fn personal_pronouns(marked: Option<PronounCell>) -> Table {
    Table {
        title: phrase("table_pronouns"),
        columns: Case::all().filter(|case| *case != Case::Genitive).map(case_heading).collect(),
        rows: PERSONAL.iter().map(|pronoun| pronoun_row(pronoun, marked)).collect(),
    }
}

fn pronoun_row(pronoun: &Personal, marked: Option<PronounCell>) -> Row {
    let marked_case = marked.filter(|place| std::ptr::eq(place.pronoun, pronoun)).map(|place| place.case);
    let forms = Case::all().zip(pronoun.forms);
    let cells = forms.map(|(case, form)| cell(Some(form.to_owned()), marked_case == Some(case)));
    let nominative = pronoun.forms[0];
    let is_they = nominative == "sie" && pronoun.person == Person::ThirdPlural;
    let label = if is_they { "sie (Pl.)" } else { nominative };
    row(heading(german(label)), cells.collect())
}

#[derive(Clone, Copy, PartialEq)]
pub struct ReflexiveCell {
    pub person: Person,
    pub case: Case,
}

pub fn reflexive_pronouns(marked: Option<ReflexiveCell>) -> Table {
    let cases = [Case::Accusative, Case::Dative];
    let person_row = |person: Person| {
        let form = |case| {
            cell(Some(pronoun::reflexive(person, case).to_owned()), marked == Some(ReflexiveCell { person, case }))
        };
        row(heading(german(person.pronouns())), cases.map(form).into())
    };
    let rows = Person::all().map(person_row).collect();
    Table { title: phrase("table_reflexive"), columns: cases.map(case_heading).into(), rows }
}

pub fn possessive(owner: &str, marked: Option<DeclensionCell>) -> Table {
    let form = |case, gender| Some(pronoun::possessive_form(owner, ein_ending(case, gender)));
    declension(german(owner), form, |place| marked == Some(place))
}

pub fn relative_pronouns(marked: Option<DeclensionCell>) -> Table {
    let form = |case, gender| Some(pronoun::relative(case, gender).to_owned());
    declension(phrase("table_relative"), form, |place| marked == Some(place))
}
