//! Digits as words, where the sentence around them does not matter.

use crate::numbers::{self, cardinal};

const DIGITS_PER_GROUP: usize = 3;
/// Of minutes and cents.
const SUBUNIT_DIGITS: usize = 2;

pub fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// Times and prices, whose unit is said in the middle: *neun Uhr dreißig*, *drei Euro fünfzig*.
pub fn time_or_price(digits: &str, unit: &str) -> Option<String> {
    let separators: &[char] = match unit {
        "Uhr" => &[':', '.'],
        "Euro" | "Franken" => &[','],
        _ => return None,
    };
    let (whole, subunits) = digits.split_once(separators).unwrap_or((digits, "00"));
    if subunits.len() != SUBUNIT_DIGITS {
        return None;
    }
    // The leading zero of *08:05* makes no code.
    let padded_hour = whole.parse::<u32>().ok().filter(|hour| *hour < 10);
    let said_whole = numbers::stem(value(whole).or(padded_hour)?);
    match subunits.parse::<u32>().ok()? {
        0 => Some(format!("{said_whole} {unit}")),
        count => Some(format!("{said_whole} {unit} {}", cardinal(count))),
    }
}

/// A whole number, with or without points between its thousands. One with a leading zero is a code, and has no value.
pub fn value(digits: &str) -> Option<u32> {
    let is_well_grouped = digits.split('.').skip(1).all(|group| group.len() == DIGITS_PER_GROUP);
    let is_code = digits.len() > 1 && digits.starts_with('0');
    let number: u32 = digits.replace('.', "").parse().ok()?;
    (is_well_grouped && !is_code && number <= numbers::MAX).then_some(number)
}

/// As one number if it is one, and otherwise group by group: *030/12*.
pub fn in_words(digits: &str) -> String {
    if let Some(number) = value(digits) {
        return cardinal(number);
    }
    let groups = digits.split(|letter| !is_digit(letter)).filter(|group| !group.is_empty());
    let said: Vec<String> = groups.map(group_in_words).collect();
    said.join(" ")
}

fn group_in_words(group: &str) -> String {
    value(group).map_or_else(|| one_by_one(group), cardinal)
}

pub fn one_by_one(digits: &str) -> String {
    let said: Vec<String> = digits.chars().filter_map(|digit| digit.to_digit(10)).map(cardinal).collect();
    said.join(" ")
}
