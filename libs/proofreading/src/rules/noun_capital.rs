//! A noun begins with a capital.

use fallweise_analysis::dictionary;
use fallweise_german::spelling::capitalise;

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::{Speller, Spelling};

pub fn mend(parse: &Parse, speller: Option<&Speller>) -> Vec<Edit> {
    let Some(speller) = speller else { return Vec::new() };
    let is_only_noun = |index: &usize| {
        let word = &parse.words[*index];
        let listed = dictionary::look_up_as_compound(word);
        // *-* in *Haus- und -tür* leaves the rest of a compound small.
        let follows_hyphen = *index > 0 && parse.words[index - 1] == "-";
        speller.judge(word) == Spelling::NeedsCapital
            && parse.tag(*index).is_noun()
            && !listed.is_finite_verb()
            && !follows_hyphen
    };
    (0..parse.words.len())
        .filter(is_only_noun)
        .map(|index| Edit::replace(index, capitalise(&parse.words[index])))
        .collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Wo ist der bahnhof?", "Wo ist der Bahnhof?"],
            ["Meine mutter hat geburtstag.", "Meine Mutter hat Geburtstag."],
        ],
        &["Wir essen morgen.", "Das wiegt drei kg.", "Ich hab keine Zeit."],
    );
}
