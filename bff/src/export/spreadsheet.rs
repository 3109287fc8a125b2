//! Attempts as CSV that Excel opens as it is.

use fallweise_proto::common::v1::Locale;
use fallweise_runtime::{Failure, Result};
use serde_json::Value;

/// Without it, Excel reads *Größe* as Windows-1252.
const BYTE_ORDER_MARK: char = '\u{feff}';
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The field of an attempt, and its heading in English and German.
struct Column {
    field: &'static str,
    english: &'static str,
    german: &'static str,
}

impl Column {
    fn heading(&self, locale: Locale) -> &'static str {
        if locale == Locale::De { self.german } else { self.english }
    }
}

const COLUMNS: [Column; 13] = [
    Column { field: "localDate", english: "Date", german: "Datum" },
    Column { field: "time", english: "Time (UTC)", german: "Zeit (UTC)" },
    Column { field: "typeId", english: "Type", german: "Typ" },
    Column { field: "exerciseId", english: "Exercise", german: "Übung" },
    Column { field: "level", english: "Level", german: "Niveau" },
    Column { field: "ruleId", english: "Rule", german: "Regel" },
    Column { field: "solution", english: "Sentence", german: "Satz" },
    Column { field: "expected", english: "Expected", german: "Erwartet" },
    Column { field: "given", english: "Given", german: "Eingabe" },
    Column { field: "correct", english: "Correct", german: "Richtig" },
    Column { field: "skipped", english: "Skipped", german: "Übersprungen" },
    Column { field: "tryNumber", english: "Try", german: "Versuch" },
    Column { field: "durationMs", english: "Milliseconds", german: "Millisekunden" },
];

type Row = [String; COLUMNS.len()];

pub fn header(locale: Locale) -> Result<String> {
    let headings = COLUMNS.map(|column| column.heading(locale).to_owned());
    let line = write([headings], locale)?;
    Ok(format!("{BYTE_ORDER_MARK}{line}"))
}

pub fn rows(attempts: &[Value], locale: Locale) -> Result<String> {
    write(attempts.iter().map(row), locale)
}

fn row(attempt: &Value) -> Row {
    COLUMNS.map(|column| cell(column.field, &attempt[column.field]))
}

fn cell(field: &str, value: &Value) -> String {
    match value {
        Value::String(level) if field == "level" => level.replace("LEVEL_", "").replace("UNSPECIFIED", ""),
        // An apostrophe keeps a spreadsheet from taking the text for a formula.
        Value::String(text) if text.trim_start().starts_with(FORMULA_STARTS) => format!("'{text}"),
        Value::String(text) => text.clone(),
        Value::Bool(flag) => u8::from(*flag).to_string(),
        other => other.to_string(),
    }
}

/// Every text is quoted, so that a spreadsheet with the other separator cannot find a formula inside one.
fn write(rows: impl IntoIterator<Item = Row>, locale: Locale) -> Result<String> {
    let delimiter = if locale == Locale::De { b';' } else { b',' };
    let mut format = csv::WriterBuilder::new();
    format.delimiter(delimiter).terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::NonNumeric);
    let mut writer = format.from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).map_err(Failure::internal)?;
    }
    let bytes = writer.into_inner().map_err(Failure::internal)?;
    String::from_utf8(bytes).map_err(Failure::internal)
}
