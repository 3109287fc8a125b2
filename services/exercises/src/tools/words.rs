//! What is understood of a word list.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use fallweise_word_list::{Cancellation, Choices, ColumnChoice, Encoding, MAX_BYTES, Separator, Sheet, read_with};

use super::json_lines::{Pipe, print};

#[derive(Args)]
pub struct WordsOptions {
    file: PathBuf,
    /// utf-8 or windows-1252; a byte order mark overrules it
    #[arg(long, default_value = "utf-8")]
    encoding: Encoding,
    /// tab, semicolon, comma, pipe, colon, space or dash
    #[arg(long)]
    separator: Option<Separator>,
    /// Gives a column its role, as in 3=meaning, or 2:3=meaning on the second sheet
    #[arg(long = "column", value_parser = column_choice)]
    columns: Vec<ColumnChoice>,
}

fn column_choice(text: &str) -> anyhow::Result<ColumnChoice> {
    let (place, role) = text.split_once('=').context("expected COLUMN=ROLE")?;
    let (sheet, column) = place.split_once(':').unwrap_or(("1", place));
    let roles = "a role is german, meaning, article, plural, present, past, participle, auxiliary, forms or ignored";
    Ok(ColumnChoice { sheet: index_of(sheet)?, column: index_of(column)?, role: role.parse().context(roles)? })
}

/// The command line counts from 1.
fn index_of(number: &str) -> anyhow::Result<usize> {
    number.parse::<usize>()?.checked_sub(1).context("numbers begin with 1")
}

/// The rows go to `output`. Columns that were left out because their role is unsure are named on stderr.
pub fn words(options: WordsOptions, mut output: impl Write) -> anyhow::Result<()> {
    let file = read_limited(&options.file).with_context(|| format!("cannot read {}", options.file.display()))?;
    let choices = Choices { encoding: options.encoding, separator: options.separator, columns: options.columns };
    let list = read_with(&file, &choices, Cancellation::NEVER)?;
    report_unsure_columns(&list.sheets);
    for row in list.rows {
        if print(&mut output, &serde_json::to_value(row)?)? == Pipe::Closed {
            break;
        }
    }
    Ok(())
}

/// Stops one byte past the limit, which is enough for the file to be refused as too large.
fn read_limited(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn report_unsure_columns(sheets: &[Sheet]) {
    for (sheet_index, sheet) in sheets.iter().enumerate() {
        for column in &sheet.columns {
            let Some(guess) = column.guess else { continue };
            let place = format!("{}:{}", sheet_index + 1, column.index + 1);
            eprintln!("fallweise: column {place} is left out; if it holds the {guess}, add --column {place}={guess}");
        }
    }
}
