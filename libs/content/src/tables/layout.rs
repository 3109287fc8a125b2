//! The parts that every grammar table is built from.

use fallweise_german::wording::phrase;
use fallweise_german::{Bilingual, Case, Gender};
use fallweise_practice::explanation::{Cell, Row, Table, TableHeading};

/// Cases by genders, less a gender that has no forms.
pub fn declension(
    title: Bilingual,
    form: impl Fn(Case, Gender) -> Option<String>,
    marked: impl Fn(Case, Gender) -> bool,
) -> Table {
    let genders = || Gender::all().filter(|gender| form(Case::Nominative, *gender).is_some());
    let cells = |case| genders().map(|gender| cell(form(case, gender), marked(case, gender))).collect();
    Table {
        title,
        columns: genders().map(gender_heading).collect(),
        rows: Case::all().map(|case| row(case_heading(case), cells(case))).collect(),
    }
}

pub fn heading(label: Bilingual) -> TableHeading {
    TableHeading { label, ..TableHeading::default() }
}

pub fn case_heading(case: Case) -> TableHeading {
    TableHeading { case: Some(case), ..heading(phrase(case)) }
}

pub fn gender_heading(gender: Gender) -> TableHeading {
    TableHeading { gender: Some(gender), ..heading(phrase(gender)) }
}

pub fn row(heading: TableHeading, cells: Vec<Cell>) -> Row {
    Row { heading, cells }
}

pub fn cell(text: Option<String>, marked: bool) -> Cell {
    Cell { text: text.unwrap_or_default(), marked }
}
