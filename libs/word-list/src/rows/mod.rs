//! Collects the words of each row, or the reason why it has none.

mod column_group;

use std::collections::HashSet;

use self::column_group::{ColumnGroup, column_groups, has_lost_letter};
use crate::file::Line;
use crate::layout::{Section, is_section_heading};
use crate::limits::{MAX_CELL_CHARACTERS, MAX_ROWS};
use crate::{Cancellation, Column, ListError, Phrase, Row, SkipReason, Word};

/// A row may hold a masculine and a feminine noun, or one entry of each list that stands beside the others.
const MAX_ENTRIES: usize = 2 * MAX_ROWS;

/// Two words with the same key are the same word, whatever meanings their rows give.
#[derive(PartialEq, Eq, Hash)]
struct WordKey {
    lemma: String,
    article: String,
    forms: String,
    lexicon_id: String,
}

#[derive(Default)]
pub struct Collector {
    rows: Vec<Row>,
    seen: HashSet<WordKey>,
}

impl Collector {
    pub fn add_section(
        &mut self,
        sheet: usize,
        section: &Section,
        columns: &[Column],
        cancellation: Cancellation,
    ) -> Result<(), ListError> {
        let groups = column_groups(section, columns);
        for line in &section.titles {
            self.skip(sheet, line, line.filled(), SkipReason::Heading);
        }
        if groups.is_empty() {
            self.skip_all_lines(sheet, section);
            return Ok(());
        }
        for (position, group) in groups.iter().enumerate() {
            for line in &section.lines {
                cancellation.check()?;
                let is_heading = is_section_heading(line) || !groups.iter().any(|other| other.has_cells(line));
                // Every group passes a heading, so only the first reports it.
                if is_heading && position == 0 {
                    self.skip(sheet, line, line.filled(), SkipReason::Heading);
                }
                if !is_heading && group.has_cells(line) {
                    self.add_line(sheet, line, group);
                }
                if self.rows.len() > MAX_ENTRIES {
                    return Err(ListError::TooManyRows);
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Row> {
        self.rows
    }

    fn add_line(&mut self, sheet: usize, line: &Line, group: &ColumnGroup) {
        for word in group.words(line) {
            match word.and_then(|word| self.unless_repeated(word)) {
                Ok(word) => self.rows.push(Row::Word(word)),
                Err(reason @ (SkipReason::NoNounOrVerb | SkipReason::NoForms | SkipReason::Ambiguous)) => {
                    self.rows.push(skipped(sheet, line, group.cells(line), reason, group.phrase(line)));
                }
                Err(reason) => self.skip(sheet, line, group.cells(line), reason),
            }
        }
    }

    fn unless_repeated(&mut self, word: Word) -> Result<Word, SkipReason> {
        let key = WordKey {
            lemma: word.lemma.clone(),
            article: word.article.clone(),
            forms: format!("{}{}", word.plural, word.past),
            lexicon_id: word.lexicon_id.clone(),
        };
        let is_new = self.seen.insert(key);
        if is_new { Ok(word) } else { Err(SkipReason::Repeated) }
    }

    /// For a section that has no German column.
    fn skip_all_lines(&mut self, sheet: usize, section: &Section) {
        for line in &section.lines {
            let reason =
                if line.filled().any(has_lost_letter) { SkipReason::Encoding } else { SkipReason::NoNounOrVerb };
            self.skip(sheet, line, line.filled(), reason);
        }
    }

    fn skip<'a>(&mut self, sheet: usize, line: &Line, cells: impl Iterator<Item = &'a str>, reason: SkipReason) {
        self.rows.push(skipped(sheet, line, cells, reason, None));
    }
}

fn skipped<'a>(
    sheet: usize,
    line: &Line,
    cells: impl Iterator<Item = &'a str>,
    reason: SkipReason,
    phrase: Option<Phrase>,
) -> Row {
    let joined = cells.collect::<Vec<_>>().join(" | ");
    let text = joined.chars().take(MAX_CELL_CHARACTERS).collect();
    Row::Skipped { row: line.number, skipped: reason, text, sheet, phrase }
}
