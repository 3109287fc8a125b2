//! A comparative, and *anders*, is followed by *als*, not by *wie*.

use fallweise_german::lexicon::Lexicon;

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

/// These are comparatives only by their form: *nicht mehr wie früher*, *eher wie ein Kind*.
const ALSO_ADVERBS: [&str; 6] = ["weiter", "mehr", "eher", "früher", "später", "weniger"];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let is_wrong = |index: &usize| {
        parse.words[*index] == "wie" && is_comparative(&parse.words[index - 1]) && !opens_clause(parse, *index)
    };
    (1..parse.words.len()).filter(is_wrong).map(|index| Edit::replace(index, "als")).collect()
}

fn is_comparative(word: &String) -> bool {
    let lexicon = Lexicon::get();
    let mut gradable = lexicon.adjectives.values().chain(lexicon.gradable_adverbs.values());
    let is_listed = word == "anders" || gradable.any(|adjective| adjective.comparatives.contains(word));
    is_listed && !ALSO_ADVERBS.contains(&word.as_str())
}

/// *Jetzt weiß ich besser wie das geht* lacks a comma instead.
fn opens_clause(parse: &Parse, wie: usize) -> bool {
    let end = (wie..).find(|index| parse.tag(*index).is_separator()).unwrap_or(wie);
    parse.tag_before(end).is_verb()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Sie ist älter wie ich.", "Sie ist älter als ich."], ["Er ist anders wie du.", "Er ist anders als du."]],
        &["Sie ist so alt wie ich.", "Es ist nicht mehr wie früher.", "Das ist so teuer wie ein Auto."],
    );
}
