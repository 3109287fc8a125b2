//! The shorthand for a plural: `-e`, `¨-er`, `-ä, e`, `-räume`.
//!
//! A mark only proposes forms, which the dictionary must confirm.

use fallweise_german::spelling::{with_umlaut, without_umlauts};

const ENDINGS: [&str; 14] = ["", "e", "n", "en", "er", "s", "se", "nen", "ten", "ien", "es", "a", "i", "ta"];
/// The endings of a singular that a plural ending may replace: *Museum, -en*.
const REPLACEABLE_ENDINGS: [&str; 8] = ["um", "us", "os", "on", "is", "a", "o", "e"];
const DASHES: [char; 6] = ['-', '–', '—', '~', '‐', '−'];
const UMLAUT_SIGNS: [char; 9] = ['¨', '"', '=', '⸚', '\u{308}', '“', '”', '\'', ':'];
const UMLAUTS: [&str; 4] = ["äu", "ä", "ö", "ü"];
const MAX_MARK_BYTES: usize = 20;
/// With fewer letters, a mark is an ending and not the last part of a compound.
const FEWEST_LETTERS_OF_LAST_PART: usize = 3;

#[derive(Clone, Debug)]
pub struct PluralMark {
    pub text: String,
    has_umlaut: bool,
    /// An ending, or the plural's last part.
    letters: String,
}

pub fn is_plural_mark(text: &str) -> bool {
    PluralMark::parse(text).is_some()
}

fn is_sign(letter: char) -> bool {
    DASHES.contains(&letter) || UMLAUT_SIGNS.contains(&letter) || " .,+".contains(letter)
}

impl PluralMark {
    pub fn parse(text: &str) -> Option<Self> {
        let has_only_letters_and_signs = text.chars().all(|letter| letter.is_alphabetic() || is_sign(letter));
        if text.is_empty() || text.len() > MAX_MARK_BYTES || !has_only_letters_and_signs {
            return None;
        }
        let letters = text.replace(is_sign, "").to_lowercase();

        // `-ä, e` spells its umlaut out.
        let after_umlaut = UMLAUTS.iter().find_map(|vowel| letters.strip_prefix(vowel));
        if let Some(ending) = after_umlaut.filter(|rest| ENDINGS.contains(rest)) {
            return Some(Self { text: text.to_owned(), has_umlaut: true, letters: ending.to_owned() });
        }

        let has_sign = text.contains(DASHES) || text.contains(UMLAUT_SIGNS) || text.starts_with(['+', '.']);
        let is_ending = ENDINGS.contains(&letters.as_str()) && (has_sign || text.starts_with(char::is_lowercase));
        let is_last_part = text.starts_with(DASHES) && !text.contains(' ');
        if !is_ending && !is_last_part {
            return None;
        }
        let has_umlaut = text.contains(UMLAUT_SIGNS) || text.contains("..");
        Some(Self { text: text.to_owned(), has_umlaut, letters })
    }

    /// A dash alone says "no ending" in some lists and "no plural" in others.
    pub fn is_dash(&self) -> bool {
        !self.has_umlaut && self.letters.is_empty()
    }

    /// An umlaut by itself, whose ending may follow after a comma.
    pub fn awaits_ending(&self) -> bool {
        self.has_umlaut && self.letters.is_empty()
    }

    /// The plurals that it may mean for this noun, the plainest first.
    pub fn candidates(&self, noun: &str) -> Vec<String> {
        let base = if self.has_umlaut { with_umlaut(noun) } else { Some(noun.to_owned()) };
        let Some(base) = base else { return Vec::new() };
        let mut stems = Vec::new();
        if ENDINGS.contains(&self.letters.as_str()) {
            stems.extend(self.stems_before_ending(&base));
        }
        if self.letters.chars().count() >= FEWEST_LETTERS_OF_LAST_PART {
            stems.extend(self.stems_before_last_part(&base).map(String::from));
        }
        stems.into_iter().map(|stem| format!("{stem}{}", self.letters)).collect()
    }

    /// *Tisch* before `-e`, and *Muse* before the `-en` of *Museum*.
    fn stems_before_ending(&self, noun: &str) -> Vec<String> {
        let mut stems = vec![noun.to_owned()];
        if !self.letters.is_empty() {
            let shortened = REPLACEABLE_ENDINGS.iter().filter_map(|ending| noun.strip_suffix(ending));
            stems.extend(shortened.map(String::from));
        }
        // *Ergebnis, -e* and *Lehrerin, -en* leave the doubled letter out.
        let may_double = self.letters.starts_with('e') && (noun.ends_with('s') || noun.ends_with("in"));
        if may_double && let Some(last_letter) = noun.chars().last() {
            stems.push(format!("{noun}{last_letter}"));
        }
        stems
    }

    /// `-räume` replaces the noun from its *r* on, and `-leute` its *mann*.
    fn stems_before_last_part<'a>(&self, noun: &'a str) -> impl Iterator<Item = &'a str> {
        let first_letter = without_umlauts(&self.letters).chars().next();
        let from_the_end = noun.char_indices().rev();
        let starts = from_the_end.filter(move |(offset, letter)| *offset > 0 && Some(*letter) == first_letter);
        let before_person = ["mann", "frau"].into_iter().filter_map(|person| noun.strip_suffix(person));
        starts.map(|(offset, _)| &noun[..offset]).chain(before_person)
    }
}
