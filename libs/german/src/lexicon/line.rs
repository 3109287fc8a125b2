//! One line of a word list: columns separated by `|`.

use std::str::FromStr;

/// The flags and the note.
const OPTIONAL_COLUMNS: usize = 2;
/// Stands in a column that has nothing to list.
const NOTHING: &str = "-";

/// The error says what is wrong with the line.
pub type Parsed<T> = Result<T, String>;

pub struct Line<'a> {
    columns: Vec<&'a str>,
    flags: Vec<Flag<'a>>,
}

/// `head=Tag`, or `weak` with an empty value.
struct Flag<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Flag<'a> {
    fn parse(text: &'a str) -> Self {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        Self { name, value }
    }
}

impl<'a> Line<'a> {
    /// `required` columns, then optional flags out of `known_flags`, then an optional note.
    pub fn split(text: &'a str, required: usize, known_flags: &[&str]) -> Parsed<Self> {
        let columns: Vec<&str> = text.split('|').map(str::trim).collect();
        let has_right_count = (required..=required + OPTIONAL_COLUMNS).contains(&columns.len());
        if !has_right_count || columns[..required].contains(&"") {
            return Err(format!("expected {required} filled columns, then flags and a note"));
        }
        let flag_column = columns.get(required).copied().unwrap_or(NOTHING);
        let flags: Vec<Flag> =
            flag_column.split_whitespace().filter(|flag| *flag != NOTHING).map(Flag::parse).collect();
        if let Some(unknown) = flags.iter().find(|flag| !known_flags.contains(&flag.name)) {
            return Err(format!("unknown flag {}", unknown.name));
        }
        Ok(Self { columns, flags })
    }

    pub fn text(&self, column: usize) -> &'a str {
        self.columns[column]
    }

    pub fn parse<T: FromStr>(&self, column: usize) -> Parsed<T> {
        self.text(column).parse().map_err(|_| format!("cannot read {:?}", self.text(column)))
    }

    /// The forms of a column such as `Tages/Tags`.
    pub fn variants(&self, column: usize) -> Vec<String> {
        self.text(column).split('/').map(str::trim).filter(|form| *form != NOTHING).map(String::from).collect()
    }

    /// The flag's value, if the line has the flag.
    pub fn flag(&self, name: &str) -> Option<&'a str> {
        self.flags.iter().find(|flag| flag.name == name).map(|flag| flag.value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.flag(name).is_some()
    }
}

/// Splits `See (Binnengewässer)` into the word and its meaning.
pub fn word_and_sense(id: &str) -> (&str, Option<String>) {
    match id.strip_suffix(')').and_then(|open| open.split_once(" (")) {
        Some((word, sense)) => (word, Some(sense.to_owned())),
        None => (id, None),
    }
}
