use fallweise_german::determiner::ein_ending;
use fallweise_german::pronoun::{self, PERSONAL, Personal};
use fallweise_german::{Case, Gender, Person};
use fallweise_practice::explanation::Table;

use super::layout::{case_heading, cell, declension, heading, row};
use fallweise_german::wording::{german, phrase};

pub fn personal_pronouns(marked: Option<(&Personal, Case)>) -> Table {
    let pronoun_row = |pronoun: &Personal| {
        let is_marked = |case| marked.is_some_and(|marked| std::ptr::eq(marked.0, pronoun) && marked.1 == case);
        let cells = Case::all().zip(pronoun.forms).map(|(case, form)| cell(Some(form.to_owned()), is_marked(case)));
        let is_they = (pronoun.forms[0], pronoun.person) == ("sie", Person::ThirdPlural);
        row(heading(german(if is_they { "sie (Pl.)" } else { pronoun.forms[0] })), cells.collect())
    };
    Table {
        title: phrase("table_pronouns"),
        columns: Case::all().take(3).map(case_heading).collect(),
        rows: PERSONAL.iter().map(pronoun_row).collect(),
    }
}

pub fn possessive(owner: &str, marked: Option<(Case, Gender)>) -> Table {
    let form = |case, gender| Some(pronoun::possessive_form(owner, ein_ending(case, gender)));
    declension(german(owner), form, |case, gender| marked == Some((case, gender)))
}

pub fn relative_pronouns(marked: Option<(Case, Gender)>) -> Table {
    let form = |case, gender| Some(pronoun::relative(case, gender).to_owned());
    declension(phrase("table_relative"), form, |case, gender| marked == Some((case, gender)))
}
