//! No comma stands before *als* or *wie* if no clause follows.

use fallweise_analysis::tag::Tag;

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let is_needless = |comma: &usize| {
        let compares = ["als", "wie"].contains(&parse.small(comma + 1).as_str());
        let follows_adjective = matches!(parse.tag_before(*comma), Tag::BareAdjective | Tag::Adverb);
        let has_verb = (comma + 1..parse.words.len()).any(|index| parse.tag(index).is_verb());
        compares && follows_adjective && !has_verb
    };
    parse.indexes_tagged(Tag::Comma).filter(is_needless).map(Edit::delete).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Der Zug ist schneller, als der Bus.", "Der Zug ist schneller als der Bus."]],
        &["Es ging schneller, als ich dachte.", "Sie mag Obst, wie zum Beispiel Äpfel."],
    );
}
