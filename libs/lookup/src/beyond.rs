//! A meaning for a word that the lexicon lacks: by its base form, by the outside dictionary, or by its parts.

use fallweise_german::readings::{self, PartOfSpeech};
use fallweise_german::spelling::capitalise;
use fallweise_german::{Gender, dictionary};

use crate::base_forms;
use crate::ding::Ding;

/// Shorter ones are found inside many words by chance.
const MIN_PART_LETTERS: usize = 3;
const MIN_OUTSIDE_PART_LETTERS: usize = 4;
const MAX_CHANCE_PART_LETTERS: usize = 5;
const MAX_PARTS: usize = 3;
/// What may join the parts of a compound: *Arbeit-s-platz*.
const LINKS: [&str; 7] = ["", "s", "n", "en", "es", "e", "er"];
/// What the first part may have lost: *Schul(e)-hof*, *Wohn(en)-raum*.
const LOST_ENDINGS: [&str; 3] = ["e", "en", "n"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The dictionary word, without an article.
    pub word: String,
    pub english: String,
    pub gender: Option<Gender>,
    /// It comes from the outside dictionary, and not from the lexicon.
    pub is_outside: bool,
}

/// One meaning for the whole word, or one for each part of a compound. Empty if nothing is known.
pub fn explain(word: &str, ding: &Ding) -> Vec<Meaning> {
    if let Some(meaning) = whole(word, ding) {
        return vec![meaning];
    }
    hyphenated(word, ding).or_else(|| parts(word, ding, MAX_PARTS)).unwrap_or_default()
}

/// The longest beginning that is a word counts as one part: *Au-pair-Agentur*.
fn hyphenated(word: &str, ding: &Ding) -> Option<Vec<Meaning>> {
    let with_known_front = |(place, _): (usize, &str)| Some((whole(&word[..place], ding)?, &word[place + 1..]));
    let (front, rest) = word.rmatch_indices('-').find_map(with_known_front)?;
    let others = explain(rest, ding);
    (!others.is_empty()).then(|| [vec![front], others].concat())
}

fn whole(word: &str, ding: &Ding) -> Option<Meaning> {
    let word = &usual_spelling(word);
    let mut spellings = vec![word.to_owned()];
    spellings.extend(base_forms::of(word));
    // A capital may only begin the sentence, or make a noun of a verb.
    spellings.push(word.to_lowercase());
    // The Swiss write no ß.
    spellings.push(word.replace("ss", "ß"));
    let is_all_capitals = !word.contains(char::is_lowercase);
    spellings.extend(is_all_capitals.then(|| capitalise(&word.to_lowercase())));
    spellings.iter().find_map(|spelling| from_lexicon(spelling).or_else(|| from_outside(spelling, ding)))
}

/// *LehrerInnen* is looked up as *Lehrerinnen*.
fn usual_spelling(word: &str) -> String {
    let with_small_ending = |ending: &str| Some(format!("{}{}", word.strip_suffix(ending)?, ending.to_lowercase()));
    ["In", "Innen"].into_iter().find_map(with_small_ending).unwrap_or_else(|| word.to_owned())
}

fn from_lexicon(form: &str) -> Option<Meaning> {
    let reading = readings::of_spelling(form).iter().find(|reading| !reading.is_partial())?;
    let word = dictionary::word_of(&reading.lemma);
    let gender = dictionary::with_headword(&reading.lemma).next().and_then(dictionary::Entry::gender);
    Some(Meaning { word: word.to_owned(), english: reading.gloss.clone(), gender, is_outside: false })
}

fn from_outside(word: &str, ding: &Ding) -> Option<Meaning> {
    let found = ding.meaning(word)?;
    Some(Meaning { word: word.to_owned(), english: found.english, gender: found.gender, is_outside: true })
}

/// Of all ways to split it, the one with the fewest parts, and then with the fewest from outside.
fn parts(word: &str, ding: &Ding, max_parts: usize) -> Option<Vec<Meaning>> {
    if max_parts < 2 {
        return None;
    }
    let is_noun = word.starts_with(char::is_uppercase);
    let split_at = |place: usize| {
        let (front, end) = word.split_at(place);
        let end = if is_noun { capitalise(end) } else { end.to_owned() };
        let head = whole(&end, ding)
            .filter(|head| is_likely_part(head) && head.word.starts_with(char::is_uppercase) == is_noun)?;
        let fronts = LINKS.iter().filter_map(|link| front.strip_suffix(link));
        let mut found =
            match fronts.clone().filter_map(|front| first_part(front, ding)).min_by_key(|part| part.is_outside) {
                Some(single) => vec![single],
                None => fronts.into_iter().find_map(|front| parts(&capitalise(front), ding, max_parts - 1))?,
            };
        found.push(head);
        Some(found)
    };
    let splits = word.char_indices().skip(MIN_PART_LETTERS).filter_map(|(place, _)| split_at(place));
    splits
        .filter(|parts| !is_chance(parts))
        .min_by_key(|parts| (parts.len(), parts.iter().filter(|part| part.is_outside).count()))
}

/// The outside dictionary has so many rare short words that a misspelling often falls into two: *Kent(e)-nisse*.
fn is_chance(parts: &[Meaning]) -> bool {
    parts.iter().all(|part| part.is_outside && part.word.chars().count() <= MAX_CHANCE_PART_LETTERS)
}

fn first_part(text: &str, ding: &Ding) -> Option<Meaning> {
    let as_written = [capitalise(text), text.to_lowercase()];
    let restored = LOST_ENDINGS.iter().flat_map(|ending| as_written.iter().map(move |stem| format!("{stem}{ending}")));
    let spellings: Vec<String> = as_written.iter().cloned().chain(restored).collect();
    let is_headword = |spelling: &&String| {
        dictionary::named(spelling).iter().any(|entry| entry.part_of_speech() != PartOfSpeech::Pronoun)
    };
    let known = spellings.iter().filter(is_headword).find_map(|spelling| from_lexicon(spelling));
    let found = known.or_else(|| spellings.iter().find_map(|spelling| from_outside(spelling, ding)));
    found.filter(|part| text.chars().count() >= MIN_PART_LETTERS && is_likely_part(part))
}

fn is_likely_part(part: &Meaning) -> bool {
    let needed = if part.is_outside { MIN_OUTSIDE_PART_LETTERS } else { MIN_PART_LETTERS };
    part.word.chars().count() >= needed
}
