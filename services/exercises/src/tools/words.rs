//! What is understood of a word list.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use fallweise_word_list::{Choices, ColumnChoice, Encoding, MAX_BYTES, Patience, Separator, read_with};

use super::json_lines::print;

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
    let index = |number: &str| number.parse::<usize>()?.checked_sub(1).context("numbers begin with 1");
    let roles = "a role is german, meaning, article, plural, present, past, participle, auxiliary, forms or ignored";
    Ok(ColumnChoice { sheet: index(sheet)?, column: index(column)?, role: role.parse().context(roles)? })
}

/// The rows go to `output`, and the columns that were left out on a doubt to stderr.
pub fn words(options: WordsOptions, mut output: impl Write) -> anyhow::Result<()> {
    let mut file = Vec::new();
    let read = File::open(&options.file).and_then(|opened| opened.take(MAX_BYTES as u64 + 1).read_to_end(&mut file));
    read.with_context(|| format!("cannot read {}", options.file.display()))?;
    let choices = Choices { encoding: options.encoding, separator: options.separator, columns: options.columns };
    let list = read_with(&file, &choices, Patience::ENDLESS)?;
    for (sheet_number, sheet) in (1..).zip(&list.sheets) {
        for column in &sheet.columns {
            if let Some(guess) = column.guess {
                let place = format!("{sheet_number}:{}", column.index + 1);
                eprintln!(
                    "fallweise: column {place} is left out; if it holds the {guess}, add --column {place}={guess}"
                );
            }
        }
    }
    for row in list.rows {
        if !print(&mut output, &serde_json::to_value(row)?)? {
            break;
        }
    }
    Ok(())
}
