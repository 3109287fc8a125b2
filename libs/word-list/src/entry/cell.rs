//! Parses one cell into its nouns or its verb, and its meaning.

use super::noun::NounEntry;
use super::noun_notation::parse_nouns;
use super::typed_line;
use super::verb::VerbEntry;
use super::verb_notation::parse_verb;

/// Notations whose signs would be taken for separators, each with a plainer one.
const NOTATIONS: [(&str, &str); 10] = [
    ("Plural: ", "Pl. "),
    ("Pl.: ", "Pl. "),
    ("pl.: ", "Pl. "),
    ("Pl: ", "Pl. "),
    ("Pl. die ", "die "),
    ("; -", ", -"),
    ("-(e)", "-e"),
    ("-[e]", "-e"),
    ("(Pl.) die ", "die "),
    ("die (Pl.) ", "die "),
];
/// They divide a word, as in `an|rufen`.
const SYLLABLE_MARKS: [char; 2] = ['|', '·'];

/// A word as the list gives it, before it is checked.
pub enum Entry {
    Noun(NounEntry),
    Verb(VerbEntry),
}

#[derive(Default)]
pub struct Cell {
    /// `der Imker, - die Imkerin, -nen` has two.
    pub entries: Vec<Entry>,
    /// Given in the same cell, after a dash or an equals sign.
    pub meaning: Option<String>,
    /// Whether it also holds something that is no part of an entry.
    pub has_remark: bool,
}

/// How much a cell looks like a German entry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// A word of the dictionary, which another language may have too.
    Word,
    /// It has an article or forms.
    Sure,
}

impl Cell {
    pub fn parse(text: &str) -> Self {
        let text = text.trim_start_matches(is_numbering_or_bullet);
        let text = NOTATIONS.iter().fold(text.to_owned(), |text, (found, plainer)| text.replace(found, plainer));
        let parts = typed_line::split(&text);
        // What follows a dash or a semicolon may be further forms: `gehen - ging - ist gegangen`.
        if parts.len() > 1 {
            let whole = Self::parse_entries(&parts.join(", ").replace(';', ","));
            if !whole.entries.is_empty() && !whole.has_remark {
                return whole;
            }
        }
        let meaning = Some(parts[1..].join(", ")).filter(|meaning| !meaning.is_empty());
        Self { meaning, ..Self::parse_entries(parts[0]) }
    }

    fn parse_entries(text: &str) -> Self {
        let german = text.replace(SYLLABLE_MARKS, "");
        if let Some(parsed) = parse_verb(&german) {
            return Self { entries: vec![Entry::Verb(parsed.verb)], meaning: None, has_remark: parsed.has_remark };
        }
        let Some(parsed) = parse_nouns(&german) else { return Self::default() };
        let entries = parsed.nouns.into_iter().map(Entry::Noun).collect();
        Self { entries, meaning: None, has_remark: parsed.has_remark }
    }

    pub fn is_verb(&self) -> bool {
        matches!(self.entries.first(), Some(Entry::Verb(_)))
    }

    pub fn evidence(&self) -> Evidence {
        match self.entries.first() {
            Some(Entry::Noun(noun)) if !noun.articles.is_empty() => Evidence::Sure,
            Some(Entry::Verb(verb)) if verb.has_forms() => Evidence::Sure,
            Some(Entry::Noun(noun)) if noun.is_known() => Evidence::Word,
            Some(Entry::Verb(verb)) if verb.is_known() => Evidence::Word,
            _ => Evidence::None,
        }
    }
}

fn is_numbering_or_bullet(letter: char) -> bool {
    letter.is_ascii_digit() || " .)-•*–".contains(letter)
}

pub fn evidence(text: &str) -> Evidence {
    Cell::parse(text).evidence()
}

/// Whether the text is a German entry with no remark beside it.
pub fn is_bare_entry(text: &str) -> bool {
    let cell = Cell::parse(text);
    cell.evidence() > Evidence::None && !cell.has_remark
}
