//! What the dictionaries say of each word, which the model reads beside the word itself.

use fallweise_analysis::dictionary;
use serde::Serialize;

use crate::speller::Speller;
use crate::words::is_capitalised;

#[derive(Clone, Debug, Serialize)]
pub struct CluedWord {
    pub text: String,
    /// The number of its [`crate::speller::Spelling`].
    pub spelling: usize,
    /// For a noun, one bit for each gender and the plural that its form can have.
    pub genders: usize,
}

pub fn of(words: &[String], speller: &Speller) -> Vec<CluedWord> {
    let clued = |word: &String| CluedWord {
        text: word.clone(),
        spelling: speller.judge(word) as usize,
        genders: gender_bits(word),
    };
    words.iter().map(clued).collect()
}

fn gender_bits(word: &str) -> usize {
    if !is_capitalised(word) {
        return 0;
    }
    dictionary::look_up_as_compound(word).columns().map(|gender| 1 << gender as usize).sum()
}
