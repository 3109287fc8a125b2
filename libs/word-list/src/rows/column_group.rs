//! Reads the words of a row from one German column and the columns that belong to it.

use fallweise_analysis::dictionary;
use fallweise_german::spelling::capitalise;

use crate::entry::{self, Cell, Entry, Evidence, FormHint, NounEntry, PluralMark, PrincipalPart, VerbEntry};
use crate::file::Line;
use crate::layout::{Section, is_article};
use crate::{Column, Phrase, Role, SkipReason, Word, words};

/// They separate the word from its meaning in a line such as `der Tisch – table`.
const TYPED_LINE_MARKS: [&str; 3] = [" - ", " – ", " = "];

/// A German column with the columns that belong to it. A sheet may have several groups side by side.
pub struct ColumnGroup<'a> {
    german_index: usize,
    /// It may be the article of all the column's nouns.
    german_heading: &'a str,
    other_columns: Vec<&'a Column>,
    /// Where plurals are written out, a dash says that there is none.
    spells_plurals_out: bool,
    /// Where most rows have more than one word, a lone word is a heading.
    has_full_rows: bool,
}

pub fn column_groups<'a>(section: &Section, columns: &'a [Column]) -> Vec<ColumnGroup<'a>> {
    let german_columns = columns.iter().filter(|column| column.role == Role::German);
    german_columns.map(|german| ColumnGroup::new(section, columns, german)).collect()
}

/// Whether the cell has a byte that could not be decoded.
pub fn has_lost_letter(cell: &str) -> bool {
    cell.contains(char::REPLACEMENT_CHARACTER)
}

/// The index of the German column that `column` belongs to.
fn owner_of(column: &Column, columns: &[Column]) -> Option<usize> {
    if matches!(column.role, Role::German | Role::Ignored) {
        return None;
    }
    let indices_with = |role: Role| columns.iter().filter(move |other| other.role == role).map(|other| other.index);
    let german: Vec<usize> = indices_with(Role::German).collect();
    let left = german.iter().copied().rfind(|index| *index < column.index);
    let right = german.iter().copied().find(|index| *index > column.index);
    // The first group shows on which side of its German column every group has this role.
    let role_comes_first = indices_with(column.role).next() < german.first().copied();
    if role_comes_first { right.or(left) } else { left.or(right) }
}

/// Whether the column has no shorthand such as `-e`, apart from dashes.
fn has_no_plural_marks(section: &Section, column: &Column) -> bool {
    let mut marks = section.lines.iter().filter_map(|line| PluralMark::parse(line.cell(column.index)));
    marks.all(|mark| mark.is_dash())
}

/// Whether more than two thirds of the rows have a second cell, or a second word in the German one.
fn has_mostly_full_rows(section: &Section, german_index: usize) -> bool {
    let is_full = |line: &&Line| line.filled().count() > 1 || line.cell(german_index).contains(' ');
    section.lines.iter().filter(is_full).count() * 3 > section.lines.len() * 2
}

/// Whether a row surely has its columns the other way round, as `table;der Tisch` has below `die Tür;door`.
fn are_swapped(german: &str, meaning: &str) -> bool {
    entry::evidence(german) == Evidence::None
        && entry::evidence(meaning) == Evidence::Sure
        && !dictionary::look_up(german).is_known()
}

/// The two cells as one verb, if `form` is a form of it: *Ski laufen* beside *ist Ski gelaufen*.
fn parse_as_verb(german: &str, form: &str) -> Option<Cell> {
    let spellings = [german.to_owned(), german.to_lowercase()];
    let readings = spellings.map(|infinitive| Cell::parse(&format!("{infinitive}, {form}")));
    readings.into_iter().find(|cell| matches!(cell.entries.first(), Some(Entry::Verb(verb)) if verb.has_forms()))
}

impl<'a> ColumnGroup<'a> {
    fn new(section: &Section, columns: &'a [Column], german: &'a Column) -> Self {
        let other_columns: Vec<&Column> =
            columns.iter().filter(|column| owner_of(column, columns) == Some(german.index)).collect();
        let spells_plurals_out = other_columns
            .iter()
            .filter(|column| column.role == Role::Plural)
            .all(|column| has_no_plural_marks(section, column));
        Self {
            german_index: german.index,
            german_heading: &german.heading,
            other_columns,
            spells_plurals_out,
            has_full_rows: has_mostly_full_rows(section, german.index),
        }
    }
}

impl ColumnGroup<'_> {
    /// The group's filled cells, in the order of the file.
    pub fn cells<'a>(&self, line: &'a Line) -> impl Iterator<Item = &'a str> {
        let mut indices: Vec<usize> = self.other_columns.iter().map(|column| column.index).collect();
        indices.push(self.german_index);
        indices.sort_unstable();
        indices.into_iter().map(|index| line.cell(index)).filter(|cell| !cell.is_empty())
    }

    pub fn has_cells(&self, line: &Line) -> bool {
        self.cells(line).next().is_some()
    }

    fn cells_with_role<'a>(&self, line: &'a Line, role: Role) -> impl Iterator<Item = &'a str> {
        let columns = self.other_columns.iter().filter(move |column| column.role == role);
        columns.map(|column| line.cell(column.index)).filter(|cell| !cell.is_empty())
    }

    pub fn words(&self, line: &Line) -> Vec<Result<Word, SkipReason>> {
        if self.cells(line).any(has_lost_letter) {
            return vec![Err(SkipReason::Encoding)];
        }
        let mut german = line.cell(self.german_index).to_owned();
        let mut column_meaning = self.column_meaning(line);
        if are_swapped(&german, &column_meaning) {
            std::mem::swap(&mut german, &mut column_meaning);
        }
        let is_lone_word =
            line.filled().count() == 1 && !german.contains([' ', ',', '/']) && german.starts_with(char::is_uppercase);
        if is_lone_word && self.has_full_rows {
            return vec![Err(SkipReason::Heading)];
        }

        let cell = self.parse_german(&german, line);
        // A semicolon in a typed line may have been taken for the separator, which leaves the meaning in two cells.
        let is_typed_line = TYPED_LINE_MARKS.iter().any(|mark| german.contains(mark));
        let meaning = match cell.meaning {
            Some(cell_meaning) if column_meaning.is_empty() => cell_meaning,
            Some(cell_meaning) if is_typed_line => format!("{cell_meaning}; {column_meaning}"),
            None if column_meaning.is_empty() => self.bracketed_meaning(line).unwrap_or_default().to_owned(),
            _ => column_meaning,
        };

        let mut entries = cell.entries;
        match entries.first_mut() {
            Some(Entry::Noun(noun)) => self.add_noun_forms(noun, line),
            Some(Entry::Verb(verb)) => self.add_verb_forms(verb, line),
            None => return vec![Err(SkipReason::NoNounOrVerb)],
        }
        entries.into_iter().map(|entry| words::word(entry, &meaning)).collect()
    }

    /// The row as it is written, if it has both German and a meaning.
    pub fn phrase(&self, line: &Line) -> Option<Phrase> {
        let cell = line.cell(self.german_index);
        let column_meaning = self.column_meaning(line);
        let (german, meaning) = match entry::typed_line::split(cell)[..] {
            [german, ref meanings @ ..] if column_meaning.is_empty() => (german, meanings.join(", ")),
            _ => (cell, column_meaning),
        };
        let has_letters = |text: &str| text.contains(char::is_alphabetic);
        let phrase = Phrase { german: german.trim().to_owned(), meaning: meaning.trim().to_owned() };
        (has_letters(&phrase.german) && has_letters(&phrase.meaning)).then_some(phrase)
    }

    /// The cells of all meaning columns, joined.
    fn column_meaning(&self, line: &Line) -> String {
        let cells = self.cells_with_role(line, Role::Meaning);
        let meanings: Vec<&str> = cells.filter(|cell| cell.contains(char::is_alphanumeric)).collect();
        meanings.join("; ")
    }

    /// The meaning at the end of the last cell, as in `hat gefressen (to devour)`.
    fn bracketed_meaning<'a>(&self, line: &'a Line) -> Option<&'a str> {
        let last_cell = self.cells(line).last()?.strip_suffix(')')?;
        let bracket = last_cell.find("(to ")?;
        Some(&last_cell[bracket + 1..])
    }

    /// The other columns may show what the cell leaves open: that *tisch* is a noun, or *Ski laufen* a verb.
    fn parse_german(&self, german: &str, line: &Line) -> Cell {
        let has_article = self.cells_with_role(line, Role::Article).any(|cell| entry::articles_in(cell).is_some());
        if has_article && !german.contains(' ') {
            return Cell::parse(&capitalise(german));
        }
        let cell = Cell::parse(german);
        if cell.evidence() == Evidence::Sure || cell.is_verb() {
            return cell;
        }
        let participles = self.cells_with_role(line, Role::Participle);
        let mut forms = participles.chain(self.cells_with_role(line, Role::Forms));
        forms.find_map(|form| parse_as_verb(german, form)).unwrap_or(cell)
    }

    fn add_noun_forms(&self, noun: &mut NounEntry, line: &Line) {
        if is_article(self.german_heading) {
            noun.set_article(self.german_heading);
        }
        for column in &self.other_columns {
            let cell = line.cell(column.index);
            if cell.is_empty() {
                continue;
            }
            let means_no_plural = self.spells_plurals_out && !cell.contains(char::is_alphabetic);
            match column.role {
                Role::Article => noun.set_article(cell),
                Role::Plural if means_no_plural => {}
                Role::Plural | Role::Forms => noun.set_plural(cell),
                _ => {}
            }
        }
    }

    fn add_verb_forms(&self, verb: &mut VerbEntry, line: &Line) {
        for column in &self.other_columns {
            let cell = line.cell(column.index);
            if cell.is_empty() {
                continue;
            }
            if column.role == Role::Auxiliary {
                verb.auxiliary = entry::auxiliary_in(cell).or(verb.auxiliary);
            } else if let Some(hint) = form_hint(column.role) {
                verb.take_forms(cell, hint);
            }
        }
    }
}

/// `None` for a column that holds no forms of verbs.
fn form_hint(role: Role) -> Option<FormHint> {
    match role {
        Role::Present => Some(FormHint::Column(PrincipalPart::Present)),
        Role::Past => Some(FormHint::Column(PrincipalPart::Past)),
        Role::Participle => Some(FormHint::Column(PrincipalPart::Participle)),
        Role::Forms | Role::Plural => Some(FormHint::None),
        Role::Ignored | Role::German | Role::Meaning | Role::Article | Role::Auxiliary => None,
    }
}
