//! Wrong letters, capitals and spaces.

use fallweise_analysis::dictionary;
use fallweise_analysis::tag::Tag;
use fallweise_german::spelling::{capitalise, without_umlauts};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::confusions;
use crate::parse::Parse;
use crate::words::{is_capitalised, with_small_initial};

const MIN_LETTERS: usize = 4;

fn with_word(parse: &Parse, index: usize, words: &[String]) -> Vec<String> {
    [&parse.words[..index], words, &parse.words[index + 1..]].concat()
}

pub fn misspelt(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let letter_count = |index: usize| parse.words[index].chars().filter(|letter| letter.is_alphabetic()).count();
    let is_long_word = |index: &usize| parse.tag(*index) != Tag::Name && letter_count(*index) >= MIN_LETTERS;
    let index = (0..parse.words.len()).filter(is_long_word).choose(rng)?;
    let word = &parse.words[index];
    let mut letters: Vec<char> = word.chars().collect();
    let place = rng.random_range(1..letters.len() - 1);
    let faulty = match rng.random_range(0..10) {
        0 => {
            letters.remove(place);
            letters.into_iter().collect()
        }
        1 => {
            letters.swap(place, place + 1);
            letters.into_iter().collect()
        }
        2..=4 if without_umlauts(word) != *word => without_umlauts(word),
        _ => confusions::variants(word).choose(rng)?.clone(),
    };
    Some(with_word(parse, index, &[faulty]))
}

pub fn wrong_capital(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let index = match rng.random_range(0..10) {
        0 => 0,
        1 | 2 => (1..parse.words.len()).filter(|index| may_be_wrongly_capitalised(parse, *index)).choose(rng)?,
        _ => parse.indexes_tagged(Tag::Noun).chain(parse.indexes_tagged(Tag::Name)).choose(rng)?,
    };
    let word = &parse.words[index];
    let faulty = if is_capitalised(word) { with_small_initial(word) } else { capitalise(word) };
    Some(with_word(parse, index, &[faulty]))
}

fn may_be_wrongly_capitalised(parse: &Parse, index: usize) -> bool {
    let is_open_class = matches!(parse.tag(index), Tag::Adjective | Tag::BareAdjective | Tag::Adverb | Tag::Infinitive);
    !is_capitalised(&parse.words[index]) && (is_open_class || parse.words[index] == "ich")
}

/// *Haus Tür*.
pub fn compound_apart(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let index = parse.indexes_tagged(Tag::Noun).choose(rng)?;
    let word = &parse.words[index];
    let is_noun = |part: &str| part.chars().count() >= MIN_LETTERS && dictionary::look_up(part).is_noun();
    let mut cuts = word.char_indices().map(|(at, _)| word.split_at(at));
    let (first, second) = cuts.find(|(first, second)| is_noun(first) && is_noun(second))?;
    Some(with_word(parse, index, &[first.to_owned(), capitalise(second)]))
}
