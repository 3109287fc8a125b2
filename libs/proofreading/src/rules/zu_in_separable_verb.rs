//! *zu* goes between a separable prefix and its verb.

use super::word_classes::SOMETIMES_INSEPARABLE;
use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let edit = |zu: usize| {
        let infinitive = parse.words.get(zu + 1).filter(|_| parse.words[zu] == "zu")?;
        let meanings: Vec<_> = verbs::readings(infinitive).iter().map(|reading| reading.verb).collect();
        let is_separable = meanings.iter().all(|verb| verb.infinitive == *infinitive && !verb.prefix().is_empty());
        let verb = meanings.first().filter(|verb| is_separable && !SOMETIMES_INSEPARABLE.contains(&verb.prefix()))?;
        Some(Edit { words: zu..zu + 2, replacement: vec![verb.infinitive_with_zu()] })
    };
    (0..parse.words.len()).filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Ich habe vergessen, Brot zu einkaufen.", "Ich habe vergessen, Brot einzukaufen."]],
        &["Es ist schwer, das zu verstehen.", "Er hilft mir, den Text zu übersetzen."],
    );
}
