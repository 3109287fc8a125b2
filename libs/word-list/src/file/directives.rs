//! The first lines of a text file that say how to read the rest: Excel's `sep=;` and Anki's `#separator:tab`.

use super::markup::FieldFormat;
use crate::Separator;

const ANKI_KEYS: [&str; 7] = ["separator", "html", "tags", "columns", "notetype", "deck", "if matches"];
/// More than Anki ever writes.
const MAX_DIRECTIVES: usize = 20;
const SEPARATORS_WITH_DELIMITER: [Separator; 6] =
    [Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Pipe, Separator::Colon, Separator::Space];

#[derive(Default)]
pub struct Directives {
    pub line_count: usize,
    pub separator: Option<Separator>,
    pub field_format: FieldFormat,
    /// The names of the columns, with the separator between them.
    pub column_names: Option<String>,
    /// The columns of deck, tags and the like, from 0.
    pub metadata_columns: Vec<usize>,
}

impl Directives {
    pub fn of(text: &str) -> Self {
        let mut directives = Self::default();
        for line in text.lines().take(MAX_DIRECTIVES) {
            let is_directive = directives.take_line(line.trim_start_matches('"'));
            if !is_directive {
                break;
            }
            directives.line_count += 1;
        }
        directives
    }

    /// Returns whether the line is a directive.
    fn take_line(&mut self, line: &str) -> bool {
        if let Some(value) = line.strip_prefix("sep=") {
            self.separator = separator_named(value);
            return true;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|rest| rest.split_once(':')) else { return false };
        match key.trim().to_lowercase().as_str() {
            "separator" => self.separator = separator_named(value),
            "html" => {
                let is_plain_text = unpadded(value).eq_ignore_ascii_case("false");
                self.field_format = if is_plain_text { FieldFormat::PlainText } else { FieldFormat::MaybeHtml };
            }
            "columns" => self.column_names = Some(value.to_owned()),
            key if key.ends_with(" column") => self.metadata_columns.extend(column_index(value)),
            key if ANKI_KEYS.contains(&key) => {}
            _ => return false,
        }
        true
    }
}

/// A spreadsheet pads every line with empty cells.
fn unpadded(value: &str) -> &str {
    value.trim_matches([',', ';', '\t', ' ', '"'])
}

/// Anki counts columns from 1.
fn column_index(value: &str) -> Option<usize> {
    let number: usize = unpadded(value).parse().ok()?;
    number.checked_sub(1)
}

/// By its name, as in `tab`, or by the character itself.
fn separator_named(value: &str) -> Option<Separator> {
    let by_name: Option<Separator> = unpadded(value).parse().ok();
    let first_byte = value.as_bytes().first().copied();
    by_name.or_else(|| SEPARATORS_WITH_DELIMITER.into_iter().find(|separator| separator.delimiter() == first_byte))
}
