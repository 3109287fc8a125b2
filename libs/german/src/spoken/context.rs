//! How a word with digits, or a unit, is said between its neighbours.

use super::abbreviations::unit_name;
use super::digits::{self, is_digit};
use crate::numbers::{self, cardinal, ordinal_stem};
use crate::readings::{Form, PartOfSpeech, look_up};
use crate::{Gender, preposition};

const MONTHS: [&str; 12] = [
    "Januar",
    "Februar",
    "März",
    "April",
    "Mai",
    "Juni",
    "Juli",
    "August",
    "September",
    "Oktober",
    "November",
    "Dezember",
];

const MAX_ORDINAL: u32 = 999;
const MAX_DAY: u32 = 31;
const MAX_MONTH_DIGITS: usize = 2;
const YEAR_DIGITS: usize = 4;
/// An ordinal's ending where nothing before it decides: *dritter Mai*.
const DEFAULT_ENDING: &str = "er";

/// A word as it is said.
pub struct Said {
    pub text: String,
    /// Two where it includes the next word, as *neun Uhr dreißig* does for *9:30 Uhr*.
    pub written_words: usize,
}

/// The neighbours of a word. Each is empty beyond the ends of the text.
pub struct Context<'a> {
    before_previous: &'a str,
    previous: &'a str,
    next: &'a str,
}

impl<'a> Context<'a> {
    pub fn around(words: &[&'a str], index: usize) -> Self {
        let back = |distance: usize| index.checked_sub(distance).map_or("", |earlier| words[earlier]);
        Self { before_previous: back(2), previous: back(1), next: words.get(index + 1).copied().unwrap_or("") }
    }

    pub fn say(&self, word: &str) -> Said {
        let Some(start) = word.find(is_digit) else {
            return Said { text: self.unit(word).unwrap_or_else(|| word.to_owned()), written_words: 1 };
        };
        let end = word.rfind(is_digit).map_or(word.len(), |last| last + 1);
        let lead = &word[..start];
        let number = &word[start..end];
        let tail = &word[end..];
        // *B1* is said as two words.
        let space = if lead.ends_with(char::is_alphabetic) { " " } else { "" };

        let (unit, punctuation) = split_off_punctuation(self.next);
        if tail.is_empty()
            && let Some(said) = digits::time_or_price(number, unit)
        {
            return Said { text: format!("{lead}{space}{said}{punctuation}"), written_words: 2 };
        }
        let date_or_ordinal = self.date(number, tail).or_else(|| self.ordinal(number, tail));
        let said = date_or_ordinal.unwrap_or_else(|| format!("{}{tail}", self.other_number(number, tail)));
        Said { text: format!("{lead}{space}{said}"), written_words: 1 }
    }

    /// The *km* of *5 km*.
    fn unit(&self, word: &str) -> Option<String> {
        let (symbol, punctuation) = split_off_punctuation(word);
        let name = unit_name(symbol)?;
        self.previous.ends_with(is_digit).then(|| format!("{name}{punctuation}"))
    }

    /// The *3.* of *am 3. Mai*. `None` where the point only ends the sentence.
    fn ordinal(&self, number: &str, tail: &str) -> Option<String> {
        let value: u32 = number.parse().ok()?;
        let after_point = tail.strip_prefix('.')?;
        if !(1..=MAX_ORDINAL).contains(&value) {
            return None;
        }
        let ending = self.ordinal_ending();
        let has_article = ending.is_some();
        let is_day = MONTHS.contains(&self.next_word());
        let is_ordinal = is_day || has_article || self.next.starts_with(char::is_lowercase);
        if !is_ordinal {
            return None;
        }
        let sentence_goes_on = self.next.starts_with(char::is_alphanumeric) || !after_point.is_empty();
        let punctuation = if has_article && !sentence_goes_on { "." } else { after_point };
        Some(format!("{}{}{punctuation}", ordinal_stem(value), ending.unwrap_or(DEFAULT_ENDING)))
    }

    /// *3.5.* and *03.05.2026*.
    fn date(&self, number: &str, tail: &str) -> Option<String> {
        let parts: Vec<&str> = number.split('.').collect();
        match parts[..] {
            [day, month] if !self.next.is_empty() => {
                let after_point = tail.strip_prefix('.')?;
                Some(format!("{}{after_point}", self.day_and_month(day, month)?))
            }
            [day, month, year] => {
                let year: u32 = year.parse().ok()?;
                let said_year = numbers::year(year).unwrap_or_else(|| cardinal(year));
                Some(format!("{} {said_year}{tail}", self.day_and_month(day, month)?))
            }
            _ => None,
        }
    }

    fn day_and_month(&self, day: &str, month: &str) -> Option<String> {
        let day: u32 = day.parse().ok()?;
        if !(1..=MAX_DAY).contains(&day) || month.len() > MAX_MONTH_DIGITS {
            return None;
        }
        let month: usize = month.parse().ok()?;
        let month_name = MONTHS.get(month.checked_sub(1)?)?;
        let ending = self.ordinal_ending().unwrap_or(DEFAULT_ENDING);
        Some(format!("{}{ending} {month_name}", ordinal_stem(day)))
    }

    /// The ending of an ordinal after the previous word; `None` if that is no article or preposition.
    fn ordinal_ending(&self) -> Option<&'static str> {
        let previous = self.previous.trim_start_matches(|letter: char| !letter.is_alphabetic()).to_lowercase();
        match previous.as_str() {
            "der" if self.is_der_dative_or_genitive() => Some("en"),
            "der" | "die" | "das" | "ins" | "ans" | "fürs" | "aufs" => Some("e"),
            "den" | "dem" | "des" | "bis" | "und" => Some("en"),
            "ab" | "seit" => Some("em"),
            word if is_contraction(word) => Some("en"),
            word if can_be(word, PartOfSpeech::Article) => Some(self.ending_after_article(word)),
            _ => None,
        }
    }

    /// *in der 2. Etage*, unlike *der 1. Juli*.
    fn is_der_dative_or_genitive(&self) -> bool {
        can_be(self.before_previous, PartOfSpeech::Preposition) || self.next_is_noun_of(Gender::Feminine)
    }

    /// *meine zweite*, *mein zweites*, *mein zweiter*, *meinem zweiten*.
    fn ending_after_article(&self, article: &str) -> &'static str {
        let has_no_ending = article.ends_with("ein") || ["ihr", "unser", "euer"].contains(&article);
        if article.ends_with('e') {
            "e"
        } else if !has_no_ending {
            "en"
        } else if self.next_is_noun_of(Gender::Neuter) {
            "es"
        } else {
            "er"
        }
    }

    /// A decimal, a time, a count, a year or a code.
    fn other_number(&self, number: &str, tail: &str) -> String {
        if let Some((whole, fraction)) = number.split_once(',') {
            return format!("{} Komma {}", digits::in_words(whole), digits::one_by_one(fraction));
        }
        if number.contains(':')
            && let Some(time) = digits::time_or_price(number, "Uhr")
        {
            return time;
        }
        let counts_a_noun = tail.is_empty() && self.next.starts_with(char::is_uppercase);
        let may_be_year = !counts_a_noun && number.len() == YEAR_DIGITS;
        match number.parse::<u32>() {
            Ok(1) if counts_a_noun && self.next_is_noun_of(Gender::Feminine) => "eine".to_owned(),
            Ok(1) if counts_a_noun => "ein".to_owned(),
            Ok(year) if may_be_year => numbers::year(year).unwrap_or_else(|| digits::in_words(number)),
            _ => digits::in_words(number),
        }
    }

    fn next_word(&self) -> &'a str {
        let (word, _) = split_off_punctuation(self.next);
        word
    }

    fn next_is_noun_of(&self, gender: Gender) -> bool {
        let readings = look_up(self.next_word(), "");
        let nouns = readings.iter().filter(|reading| reading.part_of_speech == PartOfSpeech::Noun);
        let mut forms = nouns.flat_map(|noun| &noun.forms);
        forms.any(|form| matches!(form, Form::Declined(_, Some(found)) if *found == gender))
    }
}

/// Splits a word from the punctuation after it.
fn split_off_punctuation(word: &str) -> (&str, &str) {
    let bare = word.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    word.split_at(bare.len())
}

fn is_contraction(word: &str) -> bool {
    preposition::CONTRACTIONS.iter().any(|contraction| contraction.merged == word)
}

fn can_be(word: &str, part_of_speech: PartOfSpeech) -> bool {
    look_up(word, "").iter().any(|reading| reading.part_of_speech == part_of_speech)
}
