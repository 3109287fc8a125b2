//! The German-English word list of the Ding dictionary. It gives meanings only, and never a key.
//!
//! A line is `Tisch {m}; Tafel {f} | Tische {pl} :: table; board | tables`: parts that match by position, each a list
//! of synonyms.

use std::ops::Range;

use fallweise_german::Gender;

/// They stand for a verb's objects.
const PLACEHOLDERS: [&str; 8] = ["etw.", "jdn.", "jdm.", "jds.", "jd.", "sich", "sb.", "sth."];
const ARTICLES: [&str; 3] = ["der", "die", "das"];
const TERMS_PER_SENSE: usize = 2;
const MAX_TERMS: usize = 4;

/// All text is kept in one string, since a third of a million small ones would take several times the memory.
#[derive(Default)]
pub struct Ding {
    text: String,
    /// By word, and the likelier sense first.
    senses: Vec<Sense>,
}

struct Sense {
    word: Range<u32>,
    english: Range<u32>,
    gender: Option<Gender>,
    rank: Rank,
}

/// What makes a sense less likely to be the everyday one, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// It is a form or a derivation of the line's main word.
    is_in_later_part: bool,
    is_later_synonym: bool,
    /// It belongs to a subject, a region or a style.
    is_labelled: bool,
    /// An everyday word has a long line, with many phrases.
    shortness: u8,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Meaning {
    pub english: String,
    /// Where all senses agree on it.
    pub gender: Option<Gender>,
}

impl Ding {
    pub fn parse(file: &str) -> Self {
        let mut ding = Self::default();
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            let Some((german, english)) = line.split_once(" :: ") else { continue };
            let shortness = u8::MAX.saturating_sub(german.matches(" | ").count().try_into().unwrap_or(u8::MAX));
            for (index, (german, english)) in german.split(" | ").zip(english.split(" | ")).enumerate() {
                let is_labelled = german.contains('[');
                let rank = Rank { is_in_later_part: index > 0, is_later_synonym: false, is_labelled, shortness };
                ding.add_part(german, english, rank);
            }
        }
        let Self { text, senses } = &mut ding;
        senses.sort_by(|one, other| (slice(text, &one.word), one.rank).cmp(&(slice(text, &other.word), other.rank)));
        text.shrink_to_fit();
        senses.shrink_to_fit();
        ding
    }

    /// Of exactly this spelling.
    pub fn meaning(&self, word: &str) -> Option<Meaning> {
        let start = self.senses.partition_point(|sense| slice(&self.text, &sense.word) < word);
        let senses = self.senses[start..].iter().take_while(|sense| slice(&self.text, &sense.word) == word);
        let mut terms: Vec<&str> = Vec::new();
        for term in senses.clone().flat_map(|sense| slice(&self.text, &sense.english).split(';')) {
            if terms.len() < MAX_TERMS && !terms.contains(&term) {
                terms.push(term);
            }
        }
        let mut genders = senses.filter_map(|sense| sense.gender);
        let gender = genders.next().filter(|first| genders.all(|gender| gender == *first));
        (!terms.is_empty()).then(|| Meaning { english: terms.join(", "), gender })
    }

    fn add_part(&mut self, german: &str, english: &str, rank: Rank) {
        let mut stored_english = None;
        for (index, term) in without_remarks(german, "([<").split(';').enumerate() {
            for word in single_word(term).into_iter().chain(abbreviation(term)) {
                let english = stored_english.get_or_insert_with(|| self.store(&first_terms(english))).clone();
                if !english.is_empty() {
                    let word = self.store(&word);
                    let rank = Rank { is_later_synonym: index > 0, ..rank };
                    self.senses.push(Sense { word, english, gender: gender_of(term), rank });
                }
            }
        }
    }

    fn store(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }
}

fn slice<'a>(text: &'a str, range: &Range<u32>) -> &'a str {
    &text[range.start as usize..range.end as usize]
}

/// The text less what stands in these kinds of bracket.
fn without_remarks(text: &str, openers: &str) -> String {
    let mut closers = Vec::new();
    let mut kept = String::new();
    for letter in text.chars() {
        match letter {
            '(' if openers.contains('(') => closers.push(')'),
            '[' if openers.contains('[') => closers.push(']'),
            '{' if openers.contains('{') => closers.push('}'),
            '<' if openers.contains('<') => closers.push('>'),
            _ if closers.last() == Some(&letter) => drop(closers.pop()),
            _ if closers.is_empty() => kept.push(letter),
            _ => {}
        }
    }
    kept
}

/// Less placeholders such as *jdn./etw.*, and abbreviations such as */Abk./*.
fn content_words(term: &str) -> impl Iterator<Item = &str> {
    let is_placeholder = |word: &&str| word.split('/').all(|part| PLACEHOLDERS.contains(&part));
    term.split_whitespace().filter(move |word| !is_placeholder(word) && !word.starts_with('/') && !word.ends_with('/'))
}

fn single_word(term: &str) -> Option<String> {
    let bare = without_remarks(term, "{");
    let mut words = content_words(&bare).skip_while(|word| ARTICLES.contains(word));
    let word = words.next()?.trim_end_matches(['!', '?']);
    let is_word = !word.is_empty() && word.chars().all(|letter| letter.is_alphabetic() || letter == '-');
    (is_word && words.next().is_none()).then(|| word.to_owned())
}

/// That of *und so weiter /usw./*, without its full stop.
fn abbreviation(term: &str) -> Option<String> {
    let marked = term.split_whitespace().find_map(|word| word.strip_prefix('/')?.strip_suffix('/'))?;
    let letters = marked.trim_end_matches('.');
    // Two bare letters are mostly the code of a country or an element.
    let is_word = marked.chars().count() > 2 && letters.chars().all(char::is_alphabetic);
    is_word.then(|| letters.to_owned())
}

/// Joined by semicolons.
fn first_terms(english: &str) -> String {
    let bare = without_remarks(english, "([{<");
    let terms = bare.split(';').map(|term| Vec::from_iter(content_words(term)).join(" "));
    Vec::from_iter(terms.filter(|term| !term.is_empty()).take(TERMS_PER_SENSE)).join(";")
}

fn gender_of(term: &str) -> Option<Gender> {
    let (_, tag) = term.split_once('{')?;
    match tag.split_once('}')?.0 {
        "m" => Some(Gender::Masculine),
        "f" => Some(Gender::Feminine),
        "n" => Some(Gender::Neuter),
        _ => None,
    }
}
