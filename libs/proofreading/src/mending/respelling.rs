//! The real words that a misspelling may stand for.

use std::collections::HashMap;

use fallweise_german::spelling::capitalise;

use crate::confusions;
use crate::forms::verbs;
use crate::speller::Speller;
use crate::words::{is_capitalised, with_small_initial};

/// In wrong letters. A confusion such as *a* for *ä* is far likelier than any other slip.
const COST_OF_CONFUSION: f32 = 0.5;
const COST_OF_OTHER_CAPITAL: f32 = 0.4;
const COST_OF_OTHER_FIRST_LETTER: f32 = 0.4;
const LETTERS_FOR_A_SECOND_SLIP: usize = 5;
const LETTERS_FOR_A_THIRD_SLIP: usize = 9;
const LETTERS_OF_A_NOUN_FOR_EACH_SLIP: f32 = 4.0;
const MIN_LETTERS_OF_A_PART: usize = 2;
const MAX_CANDIDATES: usize = 24;
/// A learner's ending may be right though the list of common words has the word with another.
const ENDINGS: [&str; 9] = ["e", "en", "er", "es", "em", "n", "s", "t", "et"];

pub struct Candidate {
    pub text: String,
    pub wrong_letters: f32,
}

/// The closest first.
pub fn candidates(word: &str, is_first: bool, speller: &Speller, common_words: &[String]) -> Vec<Candidate> {
    let mut costs: HashMap<String, f32> = HashMap::new();
    let small = word.to_lowercase();
    let mut offer = |found: &str, cost: f32| {
        for text in
            spellings_of(found, is_first && is_capitalised(word), speller).into_iter().filter(|text| text != word)
        {
            let of_capital = if is_capitalised(&text) == is_capitalised(word) { 0.0 } else { COST_OF_OTHER_CAPITAL };
            let known = costs.entry(text).or_insert(f32::INFINITY);
            *known = known.min(cost + of_capital);
        }
    };
    let with_umlauts = small.replace("ae", "ä").replace("oe", "ö").replace("ue", "ü");
    for plain in [&small, &small.replace('-', ""), &with_umlauts] {
        offer(plain, COST_OF_CONFUSION / 2.0);
    }
    for form in verbs::standard_forms(word) {
        offer(&form, COST_OF_CONFUSION);
    }
    let confused = confusions::variants(&small);
    for once in &confused {
        offer(once, COST_OF_CONFUSION);
        confusions::variants(once).iter().for_each(|twice| offer(twice, 2.0 * COST_OF_CONFUSION));
    }
    let distance = |found: &str| {
        let found = found.to_lowercase();
        let after_confusion = confused.iter().map(|once| strsim::osa_distance(once, &found) as f32 + COST_OF_CONFUSION);
        let of_first_letter =
            if found.chars().next() == small.chars().next() { 0.0 } else { COST_OF_OTHER_FIRST_LETTER };
        after_confusion.fold(strsim::osa_distance(&small, &found) as f32, f32::min) + of_first_letter
    };
    for found in speller.suggest(&capitalise(word)).into_iter().chain(similar_common_words(&small, common_words)) {
        if !found.contains([' ', '-']) || word.contains('-') {
            offer(&found, distance(&found));
        }
    }
    let mut candidates: Vec<Candidate> =
        costs.into_iter().map(|(text, wrong_letters)| Candidate { text, wrong_letters }).collect();
    candidates.sort_by(|one, other| {
        one.wrong_letters.total_cmp(&other.wrong_letters).then_with(|| one.text.cmp(&other.text))
    });
    // *sammle* and *sammele* are both right.
    let longer_twin = word.strip_suffix("le").filter(|_| speller.knows(word)).map(|root| format!("{root}ele"));
    candidates.retain(|candidate| Some(&candidate.text) != longer_twin.as_ref());
    // A name or a rare noun is some way from every word that we know, and must not become the nearest one.
    if is_capitalised(word) {
        let tolerated = (word.chars().count() as f32 / LETTERS_OF_A_NOUN_FOR_EACH_SLIP).max(1.0);
        candidates.retain(|candidate| candidate.wrong_letters <= tolerated);
    }
    candidates.truncate(MAX_CANDIDATES);
    candidates
}

/// With and without a capital, as far as each is a word.
fn spellings_of(found: &str, starts_sentence: bool, speller: &Speller) -> Vec<String> {
    let capitalised = capitalise(found);
    if !speller.knows(&capitalised) {
        return Vec::new();
    }
    let small = with_small_initial(found);
    if starts_sentence || !speller.knows(&small) {
        return vec![capitalised];
    }
    let is_noun_too = fallweise_analysis::dictionary::look_up(found).is_noun();
    if is_noun_too { vec![small, capitalised] } else { vec![small] }
}

fn similar_common_words(small: &str, common_words: &[String]) -> Vec<String> {
    let letter_count = small.chars().count();
    let slips = 1
        + usize::from(letter_count >= LETTERS_FOR_A_SECOND_SLIP)
        + usize::from(letter_count >= LETTERS_FOR_A_THIRD_SLIP);
    let letters = letter_set(small);
    let mut similar = Vec::new();
    for common in common_words {
        // Each slip changes the set of letters by two at most, and sets are much faster to compare.
        let may_be_close = common.len().abs_diff(small.len()) <= slips + 2
            && (letter_set(common) ^ letters).count_ones() as usize <= 2 * slips;
        if may_be_close && strsim::osa_distance(small, &common.to_lowercase()) <= slips + 1 {
            let declined =
                ENDINGS.iter().filter(|ending| small.ends_with(*ending)).map(|ending| format!("{common}{ending}"));
            similar.extend(
                declined
                    .chain([common.clone()])
                    .filter(|form| strsim::osa_distance(small, &form.to_lowercase()) <= slips),
            );
        }
    }
    similar
}

/// One bit for each letter from a to z.
fn letter_set(word: &str) -> u32 {
    word.bytes().filter(u8::is_ascii_alphabetic).fold(0, |set, letter| set | 1 << (letter.to_ascii_lowercase() - b'a'))
}

/// *zum Beispiel* for *zumbeispiel*.
pub fn splits(word: &str, speller: &Speller) -> Vec<String> {
    let is_long_enough = |part: &str| part.chars().count() >= MIN_LETTERS_OF_A_PART;
    let cuts = word.char_indices().map(|(at, _)| word.split_at(at));
    let cuts = cuts.map(|(first, second)| (first, second.trim_start_matches('-')));
    let possible = cuts.filter(|(first, second)| {
        is_long_enough(first) && is_long_enough(second) && !first.ends_with('-') && speller.knows(first)
    });
    possible
        .flat_map(|(first, second)| {
            spellings_of(second, false, speller).into_iter().map(move |second| format!("{first} {second}"))
        })
        .collect()
}
