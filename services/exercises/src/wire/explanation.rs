//! Causes and reasons with their wording, solutions and tables.

use fallweise_german::cause::Cause;
use fallweise_german::reason::Reason;
use fallweise_german::wording;
use fallweise_german_wire::{text, wire_list, wire_or_zero};
use fallweise_practice::explanation::{Cell, Row, Solution, Span, Table, TableHeading};
use fallweise_proto::exercises::v1 as pb;

pub fn cause(cause: Cause) -> pb::Cause {
    let worded = wording::cause(&cause);
    let arguments = pb::Arguments {
        word: String::new(),
        form: cause.form,
        cases: wire_list(&cause.cases),
        genders: wire_list(&cause.genders),
        persons: wire_list(&cause.persons),
        tense: wire_or_zero(cause.tense),
        remark: cause.remark.map(text),
    };
    pb::Cause {
        kind: cause.kind as i32,
        arguments: Some(arguments),
        text: Some(text(worded)),
        alternative: cause.alternative,
    }
}

pub fn reasons(reasons: Vec<Reason>) -> Vec<pb::Reason> {
    reasons.into_iter().map(reason).collect()
}

fn reason(reason: Reason) -> pb::Reason {
    let worded = wording::reason(&reason);
    let arguments = pb::Arguments {
        word: reason.word,
        form: reason.form,
        cases: wire_list(&reason.cases),
        genders: wire_list(&reason.genders),
        persons: wire_list(&reason.persons),
        tense: 0,
        remark: reason.remark.map(text),
    };
    let has_arguments = arguments != pb::Arguments::default();
    pb::Reason { kind: reason.kind as i32, arguments: has_arguments.then_some(arguments), text: Some(text(worded)) }
}

pub fn solution(solution: Solution) -> pb::Solution {
    let span = |Span { text, is_answer }| pb::solution::Span { text, is_answer };
    pb::Solution {
        spans: solution.spans.into_iter().map(span).collect(),
        case: wire_or_zero(solution.case),
        gender: wire_or_zero(solution.gender),
        evidence: solution.evidence,
        translation: solution.translation,
    }
}

pub fn table(table: Table) -> pb::Table {
    pb::Table {
        title: Some(text(table.title)),
        columns: table.columns.into_iter().map(table_heading).collect(),
        rows: table.rows.into_iter().map(row).collect(),
    }
}

fn row(row: Row) -> pb::table::Row {
    let cell = |Cell { text, marked }| pb::table::Cell { text, marked };
    pb::table::Row { heading: Some(table_heading(row.heading)), cells: row.cells.into_iter().map(cell).collect() }
}

fn table_heading(heading: TableHeading) -> pb::table::Heading {
    pb::table::Heading {
        label: Some(text(heading.label)),
        case: wire_or_zero(heading.case),
        gender: wire_or_zero(heading.gender),
    }
}
