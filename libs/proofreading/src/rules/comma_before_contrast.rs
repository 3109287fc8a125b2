//! A comma stands before *sondern*.

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let lacks_comma = |index: &usize| {
        // Without a negation before it, the word is a verb: *Pflanzen sondern Duft ab.*
        let follows_negation =
            parse.words[..*index].iter().any(|word| word.starts_with("kein") || word.starts_with("nicht"));
        parse.words[*index] == "sondern" && follows_negation && !parse.tag_before(*index).is_punctuation()
    };
    (1..parse.words.len()).filter(lacks_comma).map(|index| Edit::insert(index, ",")).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Das ist nicht mein Rad sondern deins.", "Das ist nicht mein Rad, sondern deins."]],
        &["Nicht heute, sondern morgen.", "Pflanzen sondern Duft ab."],
    );
}
