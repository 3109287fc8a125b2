//! The parts that every grammar table is built from.

use fallweise_german::wording::phrase;
use fallweise_german::{Bilingual, Case, Gender};
use fallweise_practice::explanation::{Cell, Row, Table, TableHeading};

/// A place in a table of cases by genders.
#[derive(Clone, Copy, PartialEq)]
pub struct DeclensionCell {
    pub case: Case,
    pub gender: Gender,
}

/// A row for each case, and a column for each gender that has forms.
pub fn declension(
    title: Bilingual,
    form: impl Fn(Case, Gender) -> Option<String>,
    is_marked: impl Fn(DeclensionCell) -> bool,
) -> Table {
    let genders: Vec<Gender> = Gender::all().filter(|gender| form(Case::Nominative, *gender).is_some()).collect();
    let case_row = |case: Case| {
        let cells = genders.iter().map(|&gender| cell(form(case, gender), is_marked(DeclensionCell { case, gender })));
        row(case_heading(case), cells.collect())
    };
    let columns = genders.iter().copied().map(gender_heading).collect();
    let rows = Case::all().map(case_row).collect();
    Table { title, columns, rows }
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
