//! A word that is none, where one typical confusion of letters gives exactly one that is.

use fallweise_analysis::dictionary;

use crate::confusions;
use crate::draft::Edit;
use crate::forms::nouns;
use crate::parse::Parse;
use crate::speller::{Speller, Spelling};
use crate::words::is_capitalised;

const MIN_LETTERS: usize = 5;

pub fn mend(parse: &Parse, speller: Option<&Speller>) -> Vec<Edit> {
    let Some(speller) = speller else { return Vec::new() };
    let edit = |(index, word): (usize, &String)| {
        // A word with a capital may be a name, unless it is so close to a noun that we teach.
        let may_be_surname = index > 1 && is_capitalised(&parse.words[index - 1]);
        let is_taught_noun = |variant: &String| !may_be_surname && !nouns::taught(variant).is_empty();
        let is_likely = |variant: &String| !is_capitalised(word) || is_taught_noun(variant);
        let is_listed = |variant: &String| speller.knows(variant) && dictionary::look_up(variant).is_known();
        // The larger dictionary takes *ss* for *ß*, as the Swiss do.
        let is_no_word = speller.judge(word) == Spelling::Unknown && !dictionary::look_up(word).is_known();
        if !is_no_word || word.chars().count() < MIN_LETTERS {
            return None;
        }
        let mut variants: Vec<String> = confusions::variants(word).into_iter().filter(is_listed).collect();
        variants.dedup();
        let [variant] = &variants[..] else { return None };
        is_likely(variant).then(|| Edit::replace(index, variant))
    };
    parse.words.iter().enumerate().filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Das ist naturlich teuer.", "Das ist natürlich teuer."],
            ["Mein Zimer ist klein.", "Mein Zimmer ist klein."],
        ],
        &["Frau Okafor wohnt in Wuppertal.", "Das ist Herr Zimer.", "Die Strasse ist lang."],
    );
}
