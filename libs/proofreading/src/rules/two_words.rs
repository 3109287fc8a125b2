//! Some pairs of small words are always written apart, though they sound like one.

use fallweise_german::spelling::capitalise;

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;
use crate::words::is_capitalised;

const PAIRS: [[&str; 2]; 12] = [
    ["auf", "einmal"],
    ["gar", "kein"],
    ["gar", "keine"],
    ["gar", "keinen"],
    ["gar", "nicht"],
    ["gar", "nichts"],
    ["noch", "einmal"],
    ["vor", "allem"],
    ["wie", "viel"],
    ["wie", "viele"],
    ["zu", "viel"],
    ["zu", "viele"],
];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let edit = |index: usize| {
        let [first, second] = PAIRS.into_iter().find(|pair| pair.concat() == parse.small(index))?;
        let has_capital = is_capitalised(&parse.words[index]);
        // *ein Zuviel* is a noun.
        let may_be_noun = has_capital && index > 0;
        let first = if has_capital { capitalise(first) } else { first.to_owned() };
        (!may_be_noun).then(|| Edit { words: index..index + 1, replacement: vec![first, second.to_owned()] })
    };
    (0..parse.words.len()).filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Das weiß ich garnicht.", "Das weiß ich gar nicht."], ["Wieviel kostet das?", "Wie viel kostet das?"]],
        &["Ein Zuviel an Salz schadet.", "Der wievielte ist heute?"],
    );
}
