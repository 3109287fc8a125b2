//! Checks the plurals of a noun against the dictionary.

use fallweise_analysis::dictionary;
use fallweise_german::Gender;

use crate::entry::{NounEntry, PluralMark};

/// Of a compound, in bytes. Shorter ones turn up inside words by chance.
const SHORTEST_LAST_PART: usize = 3;
const SHORTEST_FIRST_PART: usize = 2;
/// In bytes. A last part must be longer to overrule the *die* of a row.
const SHORTEST_PLURAL_LAST_PART: usize = 5;
/// Suffixes that decide the plural as the last part of a compound does, each with its plural.
const SUFFIX_PLURALS: [(&str, &str); 9] = [
    ("in", "innen"),
    ("ung", "ungen"),
    ("heit", "heiten"),
    ("keit", "keiten"),
    ("schaft", "schaften"),
    ("ion", "ionen"),
    ("chen", "chen"),
    ("lein", "lein"),
    ("ling", "linge"),
];

/// Every plural that the row may mean. A dash gives none, since it may say that the noun has none.
pub fn listed_plurals(entry: &NounEntry) -> Vec<String> {
    let mut plurals = entry.spelled_plurals.clone();
    let marks = entry.plural_marks.iter().filter(|mark| !mark.is_dash());
    plurals.extend(marks.flat_map(|mark| mark.candidates(&entry.lemma)));
    plurals
}

/// Whether one of the confirmed plurals differs from the singular.
pub fn has_confirmed_plural(entry: &NounEntry) -> bool {
    confirmed_plurals(entry).iter().any(|plural| *plural != entry.lemma)
}

/// The plurals that the row spells out, and those of its marks that the dictionary confirms.
pub fn confirmed_plurals(entry: &NounEntry) -> Vec<String> {
    let mut plurals = entry.spelled_plurals.clone();
    plurals.extend(entry.plural_marks.iter().filter_map(|mark| confirmed_plural(mark, entry)));
    plurals.dedup();
    plurals
}

/// The marks, as written, for which the dictionary confirms no plural.
pub fn unconfirmed_marks(entry: &NounEntry) -> Vec<String> {
    let marks = entry.plural_marks.iter().filter(|mark| !mark.is_dash());
    marks.filter(|mark| confirmed_plural(mark, entry).is_none()).map(|mark| mark.text.clone()).collect()
}

fn confirmed_plural(mark: &PluralMark, entry: &NounEntry) -> Option<String> {
    // No feminine noun is the same in the plural, so there a dash means that it has none.
    if mark.is_dash() && entry.articles == [Gender::Feminine] {
        return None;
    }
    mark.candidates(&entry.lemma).into_iter().find(|plural| is_plural_of(&entry.lemma, plural))
}

/// By the dictionary's entry for the noun or, where it has none, by the noun's last part or suffix.
fn is_plural_of(noun: &str, plural: &str) -> bool {
    if is_adjectival(noun) && plural == format!("{noun}n") {
        return true;
    }
    if is_dictionary_singular(noun) {
        return dictionary::look_up(plural).is_plural();
    }
    is_plural_by_last_part(noun, plural) || is_plural_by_suffix(noun, plural)
}

fn is_dictionary_singular(word: &str) -> bool {
    !dictionary::look_up(word).genders().is_empty()
}

/// *Wolkenzäune*, because the dictionary has *Zaun* and *Zäune*.
fn is_plural_by_last_part(noun: &str, plural: &str) -> bool {
    let Some(start) = last_part_starts(noun).find(|start| is_dictionary_singular(&noun[*start..])) else {
        return false;
    };
    let first_part = &noun[..start];
    plural.strip_prefix(first_part).is_some_and(|last_part| dictionary::look_up(last_part).is_plural())
}

/// Any noun in *-ung* has *-ungen*.
fn is_plural_by_suffix(noun: &str, plural: &str) -> bool {
    SUFFIX_PLURALS.into_iter().any(|(suffix, plural_suffix)| {
        noun.strip_suffix(suffix).is_some_and(|stem| plural.strip_prefix(stem) == Some(plural_suffix))
    })
}

/// The offsets at which the last part of a compound may begin, the longest part first.
fn last_part_starts(noun: &str) -> impl Iterator<Item = usize> {
    let starts = noun.char_indices().map(|(offset, _)| offset);
    starts.filter(|start| *start >= SHORTEST_FIRST_PART && noun.len() - start >= SHORTEST_LAST_PART)
}

/// *Bekannte* and *Angestellte* take the endings of an adjective, and either article.
pub fn is_adjectival(noun: &str) -> bool {
    noun.ends_with('e') && dictionary::look_up(noun).is_declined_adjective()
}

/// *die Spesen* and *die Einberufungsbefehle* are no feminine nouns.
pub fn is_plural_and_not_feminine(noun: &str) -> bool {
    let last_parts = last_part_starts(noun).map(|start| &noun[start..]);
    let long_last_parts = last_parts.filter(|part| part.len() >= SHORTEST_PLURAL_LAST_PART);
    let mut listings = std::iter::once(noun).chain(long_last_parts).map(dictionary::look_up);
    let Some(listing) = listings.find(|listing| listing.is_plural() || !listing.genders().is_empty()) else {
        return false;
    };
    listing.is_plural() && !listing.genders().contains(&Gender::Feminine) && !is_adjectival(noun)
}
