//! Finding words of the lexicon by any of their forms, by their beginning, or by their English.

use std::collections::HashSet;
use std::sync::LazyLock;

use fallweise_german::dictionary::{self, Entry};
use fallweise_german::grading::normalise;
use fallweise_german::readings::PartOfSpeech;
use fallweise_german::spelling::{capitalise, without_umlauts};
use fallweise_german::{Level, Number, readings};

/// They only mark a word's class in what people type.
const ENGLISH_MARKERS: [&str; 4] = ["to ", "the ", "a ", "an "];
const GERMAN_MARKERS: [&str; 4] = ["der ", "die ", "das ", "sich "];
/// Glosses leave them off, as in "look forward (to)".
const ENGLISH_PREPOSITIONS: [&str; 6] = [" to", " for", " of", " about", " with", " in"];
/// What stands before a word in one of its forms: *ist gegangen*, *den Kindern*, *am besten*.
const FORM_COMPANIONS: [&str; 6] = ["haben", "sein", "werden", "an + dem", "zu", "sich"];
const MIN_BEGINNING: usize = 2;

/// How an entry was found, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    Word,
    /// The query is one of its inflected forms.
    Form,
    Meaning,
    Beginning,
    WordOfMeaning,
}

pub struct Hit {
    pub entry: Entry,
    pub by: Match,
}

struct Searchable {
    entry: Entry,
    folded: String,
    /// In lower case, and without remarks in brackets.
    meanings: Vec<String>,
}

static INDEX: LazyLock<Vec<Searchable>> = LazyLock::new(|| {
    let searchable = |entry: &Entry| {
        let gloss = entry.gloss().to_lowercase();
        let before_remark = |term: &str| term.split('(').next().unwrap_or_default().trim().to_owned();
        let mut meanings: Vec<String> = gloss.split([',', ';']).map(before_remark).collect();
        if let Entry::Noun(noun) = entry {
            meanings.push(noun.english(Number::Plural).to_lowercase());
        }
        Searchable { entry: *entry, folded: fold(entry.word()), meanings }
    };
    dictionary::entries().iter().map(searchable).collect()
});

pub fn search(query: &str, limit: usize) -> Vec<Hit> {
    let query = normalise(query);
    let lower_case = query.to_lowercase();
    let without = |markers: [&str; 4]| markers.iter().find_map(|marker| lower_case.strip_prefix(marker));
    let folded = fold(without(GERMAN_MARKERS).unwrap_or(&lower_case));
    let english = without(ENGLISH_MARKERS).unwrap_or(&lower_case);
    let less_preposition = ENGLISH_PREPOSITIONS.iter().find_map(|word| english.strip_suffix(word));
    let inflected = headwords_with_form(&query);
    let is_long_enough = folded.chars().count() >= MIN_BEGINNING;
    let hit = |known: &Searchable| {
        let has_word = |meaning: &String| format!(" {meaning} ").contains(&format!(" {english} "));
        let by = match known {
            _ if known.folded == folded => Match::Word,
            _ if inflected.contains(known.entry.word()) => Match::Form,
            _ if known.meanings.iter().any(|meaning| meaning == english) => Match::Meaning,
            _ if known.meanings.iter().any(|meaning| Some(meaning.as_str()) == less_preposition) => {
                Match::WordOfMeaning
            }
            _ if is_long_enough && known.folded.starts_with(&folded) => Match::Beginning,
            _ if known.meanings.iter().any(|meaning| meaning.contains(english) && has_word(meaning)) => {
                Match::WordOfMeaning
            }
            _ => return None,
        };
        Some(Hit { entry: known.entry, by })
    };
    let mut hits: Vec<Hit> = INDEX.iter().filter_map(hit).collect();
    // *schon* comes before *schön*, unless the query has the umlaut.
    let is_spelled_otherwise = |hit: &Hit| hit.by == Match::Word && hit.entry.word().to_lowercase() != lower_case;
    hits.sort_by_key(|hit| {
        (hit.by, is_spelled_otherwise(hit), hit.entry.level().unwrap_or(Level::A2), hit.entry.word().len())
    });
    hits.truncate(limit);
    hits
}

/// The words that the query is a form of: *Häuser*, *haeuser*, *ist gegangen*, *ruft an*.
fn headwords_with_form(query: &str) -> HashSet<&'static str> {
    let lower_case = query.to_lowercase();
    let with_umlauts = lower_case.replace("ae", "ä").replace("oe", "ö").replace("ue", "ü");
    let mut words = HashSet::new();
    for text in [lower_case, with_umlauts] {
        let last_word = text.split(' ').next_back().unwrap_or_default();
        for spelling in [last_word.to_owned(), capitalise(last_word)] {
            // As a sentence of two words, it keeps a capital from being read as the start of one.
            let found = readings::look_up(&spelling, &format!("{} {spelling}", text.trim_end_matches(last_word)));
            let is_split_verb = found.first().is_some_and(|reading| reading.is_partial());
            let is_phrase = !text.split(' ').rev().skip(1).all(is_part_of_form);
            if is_phrase && !is_split_verb {
                continue;
            }
            let fitting = found.into_iter().filter(|reading| reading.is_partial() == is_split_verb);
            words.extend(fitting.map(|reading| dictionary::word_of(&reading.lemma)));
        }
    }
    words
}

fn is_part_of_form(word: &str) -> bool {
    readings::of_spelling(word).iter().any(|reading| {
        let is_small_word = matches!(reading.part_of_speech, PartOfSpeech::Article | PartOfSpeech::Pronoun);
        is_small_word || FORM_COMPANIONS.contains(&reading.lemma.as_str())
    })
}

/// The same for *Tür*, *Tuer* and *tur*.
fn fold(word: &str) -> String {
    let plain = word.to_lowercase().replace("ae", "a").replace("oe", "o").replace("ue", "u").replace('ß', "ss");
    without_umlauts(&plain)
}
