//! Recognises headers, and the titles and section headings that stand among a list's rows.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::entry::{self, Evidence};
use crate::file::Line;

const LONGEST_HEADING_WORDS: usize = 5;
const SECTION_WORDS: [&str; 12] =
    ["lektion", "kapitel", "thema", "woche", "teil", "modul", "seite", "lesson", "chapter", "unit", "topic", "week"];

/// What a column's heading names, in the order of `headings.txt`. Of several in one heading, the earliest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Heading {
    Other,
    Auxiliary,
    Plural,
    Article,
    Participle,
    Past,
    Present,
    Forms,
    German,
    Definition,
    Translation,
    /// "Word" and "Front" do not say which language they have.
    Word,
}

static HEADINGS_BY_WORD: LazyLock<HashMap<&str, Heading>> = LazyLock::new(|| {
    let mut headings = HashMap::new();
    for line in include_str!("headings.txt").lines() {
        if let Some((name, words)) = line.split_once(": ")
            && let Ok(heading) = name.parse::<Heading>()
        {
            headings.extend(words.split(' ').map(|word| (word, heading)));
        }
    }
    headings
});

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let cell = cell.to_lowercase();
        if is_article(&cell) {
            return Some(Self::German);
        }
        let is_between_words = |letter: char| !letter.is_alphanumeric() && letter != '#';
        let words: Vec<&str> = cell.split(is_between_words).filter(|word| !word.is_empty()).collect();
        let named: Vec<Self> = words.iter().filter_map(|word| HEADINGS_BY_WORD.get(word).copied()).collect();
        // Only the past is the same for *ich* and *er*.
        if words.contains(&"ich") && !named.contains(&Self::Past) {
            return Some(Self::Other);
        }
        if words.len() > LONGEST_HEADING_WORDS {
            return None;
        }
        // In "Nomen + Artikel" and "German with plural", the first word names the column and the rest is an addition.
        let begins_with_headword = named.len() > 1 && named[0].names_headwords();
        let has_addition_sign = cell.contains(['(', '+', ',', '/', '&']);
        let has_addition_word = cell.contains(" mit ") || cell.contains(" with ");
        let first_word_counts = (begins_with_headword && has_addition_sign) || has_addition_word;
        if first_word_counts { named.first().copied() } else { named.into_iter().min() }
    }

    /// Whether it may head the German words themselves.
    fn names_headwords(self) -> bool {
        matches!(self, Self::German | Self::Word)
    }

    pub fn names_meanings(self) -> bool {
        matches!(self, Self::Definition | Self::Translation)
    }
}

/// A teacher may sort nouns into a column for each article.
pub fn is_article(cell: &str) -> bool {
    ["der", "die", "das"].contains(&cell.to_lowercase().as_str())
}

pub fn has_entry(line: &Line) -> bool {
    line.filled().any(|cell| entry::evidence(cell) == Evidence::Sure)
}

fn headings(line: &Line) -> Vec<Heading> {
    line.filled().filter_map(Heading::of).collect()
}

/// The test for a line above the first entry, where little proof is needed.
pub fn may_be_header(line: &Line) -> bool {
    let named = headings(line);
    let names_enough = if line.filled().count() == 1 {
        let is_one_word = line.filled().all(|cell| !cell.contains(' '));
        is_one_word && named.iter().any(|heading| heading.names_headwords())
    } else {
        let names_main_column = named.iter().any(|heading| heading.names_headwords() || heading.names_meanings());
        names_main_column && !is_section_heading(line)
    };
    // `der;Tisch` is an entry.
    let has_lone_article = line.filled().filter(|cell| is_article(cell)).count() == 1;
    let has_sentence =
        line.filled().any(|cell| cell.split(' ').count() > LONGEST_HEADING_WORDS || cell.ends_with(['!', '?']));
    names_enough && !has_lone_article && !is_word_with_translation(line, &named) && !has_sentence && !has_entry(line)
}

/// `Wort;word` and `Beispiel;example` are entries, where `Wort;Übersetzung` cannot be one.
fn is_word_with_translation(line: &Line, named: &[Heading]) -> bool {
    let names_same_twice = line.filled().count() == 2 && matches!(named, [first, second] if first == second);
    let has_lower_case = line.filled().any(|cell| cell.starts_with(char::is_lowercase));
    let has_upper_case = line.filled().any(|cell| cell.starts_with(char::is_uppercase));
    names_same_twice && has_lower_case && has_upper_case
}

/// The test for a line among the entries, where a header must name two thirds of its columns.
pub fn is_surely_header(line: &Line) -> bool {
    let named = headings(line);
    let has_two_kinds = named.iter().any(|heading| *heading != named[0]);
    let names_most_columns = named.len() * 3 >= line.filled().count() * 2;
    has_two_kinds && names_most_columns && may_be_header(line)
}

/// `## Im Garten`, `Verben:`, `Lektion 3: Die Wohnung` or `Thema;die Wohnung`.
pub fn is_section_heading(line: &Line) -> bool {
    let cell_count = line.filled().count();
    let first_cell = line.filled().next().unwrap_or_default().to_lowercase();
    let is_markdown = first_cell.starts_with('#') && first_cell.len() > 1;
    let is_caption = cell_count == 1 && [":", "--", "=="].iter().any(|end| first_cell.ends_with(end));
    let is_numbered = cell_count <= 2 && names_numbered_section(&first_cell);
    let is_topic = cell_count == 2 && ["thema", "topic"].contains(&first_cell.as_str()) && has_entry(line);
    is_markdown || is_caption || is_numbered || is_topic
}

/// `lektion 3`, in lower case.
fn names_numbered_section(cell: &str) -> bool {
    let Some((word, rest)) = cell.split_once(' ') else { return false };
    SECTION_WORDS.contains(&word) && rest.starts_with(|letter: char| letter.is_ascii_digit())
}
