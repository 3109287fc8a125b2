//! Causes, reasons, solutions and tables.

use fallweise_german::Bilingual;
use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::reason::{Reason, ReasonKind};
use fallweise_german_wire::{Wire, from_wire_list, wire_list, wire_or_zero};
use fallweise_practice::explanation::{Cell, Row, Solution, Span, Table, TableHeading};

use super::codec::each;
use super::stored;

impl From<&Bilingual> for stored::Text {
    fn from(text: &Bilingual) -> Self {
        Self { en: text.en.clone(), de: text.de.clone() }
    }
}

impl From<stored::Text> for Bilingual {
    fn from(text: stored::Text) -> Self {
        Self { en: text.en, de: text.de }
    }
}

pub fn bilingual(text: Option<stored::Text>) -> Bilingual {
    text.unwrap_or_default().into()
}

impl From<&Cause> for stored::Cause {
    fn from(cause: &Cause) -> Self {
        let arguments = stored::Arguments {
            word: String::new(),
            form: cause.form.clone(),
            cases: wire_list(&cause.cases),
            genders: wire_list(&cause.genders),
            persons: wire_list(&cause.persons),
            tense: wire_or_zero(cause.tense),
            remark: cause.remark.as_ref().map(Into::into),
        };
        Self { kind: cause.kind as i32, arguments: Some(arguments), alternative: cause.alternative }
    }
}

/// Leaves out a kind that only a later release knows.
pub fn causes(causes: Vec<stored::Cause>) -> Vec<Cause> {
    let known = |cause: stored::Cause| {
        let arguments = cause.arguments.unwrap_or_default();
        Some(Cause {
            kind: CauseKind::from_repr(cause.kind)?,
            form: arguments.form,
            cases: from_wire_list(&arguments.cases),
            genders: from_wire_list(&arguments.genders),
            persons: from_wire_list(&arguments.persons),
            tense: Wire::from_wire(arguments.tense),
            remark: arguments.remark.map(Into::into),
            alternative: cause.alternative,
        })
    };
    causes.into_iter().filter_map(known).collect()
}

impl From<&Reason> for stored::Reason {
    fn from(reason: &Reason) -> Self {
        let arguments = stored::Arguments {
            word: reason.word.clone(),
            form: reason.form.clone(),
            cases: wire_list(&reason.cases),
            genders: wire_list(&reason.genders),
            persons: wire_list(&reason.persons),
            tense: 0,
            remark: reason.remark.as_ref().map(Into::into),
        };
        let has_arguments = arguments != stored::Arguments::default();
        Self { kind: reason.kind as i32, arguments: has_arguments.then_some(arguments) }
    }
}

/// `None` for a kind that only a later release knows.
pub fn reason(reason: stored::Reason) -> Option<Reason> {
    let arguments = reason.arguments.unwrap_or_default();
    Some(Reason {
        kind: ReasonKind::from_repr(reason.kind)?,
        word: arguments.word,
        form: arguments.form,
        cases: from_wire_list(&arguments.cases),
        genders: from_wire_list(&arguments.genders),
        persons: from_wire_list(&arguments.persons),
        remark: arguments.remark.map(Into::into),
    })
}

pub fn reasons(reasons: Vec<stored::Reason>) -> Vec<Reason> {
    reasons.into_iter().filter_map(reason).collect()
}

impl From<&Solution> for stored::Solution {
    fn from(solution: &Solution) -> Self {
        let span = |span: &Span| stored::Span { text: span.text.clone(), is_answer: span.is_answer };
        Self {
            spans: solution.spans.iter().map(span).collect(),
            case: wire_or_zero(solution.case),
            gender: wire_or_zero(solution.gender),
            evidence: solution.evidence.clone(),
            translation: solution.translation.clone(),
        }
    }
}

impl From<stored::Solution> for Solution {
    fn from(solution: stored::Solution) -> Self {
        let span = |stored::Span { text, is_answer }| Span { text, is_answer };
        Self {
            spans: solution.spans.into_iter().map(span).collect(),
            case: Wire::from_wire(solution.case),
            gender: Wire::from_wire(solution.gender),
            evidence: solution.evidence,
            translation: solution.translation,
        }
    }
}

impl From<&Table> for stored::Table {
    fn from(table: &Table) -> Self {
        let cell = |cell: &Cell| stored::Cell { text: cell.text.clone(), marked: cell.marked };
        let row = |row: &Row| stored::Row {
            heading: Some((&row.heading).into()),
            cells: row.cells.iter().map(cell).collect(),
        };
        Self {
            title: Some((&table.title).into()),
            columns: each(&table.columns),
            rows: table.rows.iter().map(row).collect(),
        }
    }
}

impl From<stored::Table> for Table {
    fn from(table: stored::Table) -> Self {
        let cell = |stored::Cell { text, marked }| Cell { text, marked };
        let row = |row: stored::Row| Row {
            heading: row.heading.unwrap_or_default().into(),
            cells: row.cells.into_iter().map(cell).collect(),
        };
        Self {
            title: bilingual(table.title),
            columns: each(table.columns),
            rows: table.rows.into_iter().map(row).collect(),
        }
    }
}

impl From<&TableHeading> for stored::TableHeading {
    fn from(heading: &TableHeading) -> Self {
        Self {
            label: Some((&heading.label).into()),
            case: wire_or_zero(heading.case),
            gender: wire_or_zero(heading.gender),
        }
    }
}

impl From<stored::TableHeading> for TableHeading {
    fn from(heading: stored::TableHeading) -> Self {
        Self {
            label: bilingual(heading.label),
            case: Wire::from_wire(heading.case),
            gender: Wire::from_wire(heading.gender),
        }
    }
}
