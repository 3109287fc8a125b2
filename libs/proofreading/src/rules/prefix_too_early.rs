//! A separable prefix closes its clause. Right after the verb, it may also be a preposition.

use fallweise_analysis::tag::Tag;

use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let edit = |finite: usize| {
        let prefix = finite + 1;
        let word = parse.words.get(prefix)?;
        let is_its_prefix = verbs::readings(&parse.words[finite]).iter().any(|reading| reading.verb.prefix() == word);
        let end = (prefix + 1..).find(|index| parse.tag(*index).is_separator())?;
        let is_object = |index: usize| parse.tag(index).is_noun() || parse.tag(index) == Tag::Personal;
        // *Ich denke an den Urlaub*: a verb that has the word as its own preposition.
        let is_governed =
            verbs::readings(&parse.words[finite]).iter().any(|reading| verbs::governs(reading.verb, word));
        let has_other_verb = (prefix..end).any(|index| parse.tag(index).is_verb());
        let is_early = is_its_prefix && (prefix + 1..end).any(is_object) && !is_governed && !has_other_verb;
        is_early.then(|| Edit::shift(&parse.words, prefix..prefix + 1, end))
    };
    parse.indexes_tagged(Tag::Finite).filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Er ruft an seine Mutter.", "Er ruft seine Mutter an."], ["Ich mache zu die Tür.", "Ich mache die Tür zu."]],
        &["Er ruft an.", "Wir warten auf den Bus.", "Ich höre auf zu rauchen."],
    );
}
