//! After a modal verb, a separable verb stays in one piece.

use fallweise_analysis::tag::Tag;

use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let is_modal = |index: usize| {
        parse.tag(index) == Tag::Finite && verbs::readings(&parse.words[index]).iter().any(|reading| reading.verb.modal)
    };
    let edit = |prefix: usize| {
        let infinitive = prefix - 1;
        let joined = format!("{}{}", parse.words[prefix], parse.words[infinitive]);
        let mut meanings = verbs::readings(&joined).iter().map(|reading| reading.verb);
        let is_verb = meanings.any(|verb| verb.infinitive == joined && verb.prefix() == parse.words[prefix]);
        let mut clause_before = (0..infinitive).rev().take_while(|index| !parse.tag(*index).is_separator());
        let is_split = is_verb && parse.tag(prefix + 1).is_separator() && clause_before.any(is_modal);
        is_split.then(|| Edit { words: infinitive..prefix + 1, replacement: vec![joined] })
    };
    (1..parse.words.len()).filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Ich will dich rufen an.", "Ich will dich anrufen."], ["Darf er kommen mit?", "Darf er mitkommen?"]],
        &[
            "Wir rufen an.",
            "Papier und Wolle kommen hinzu.",
            "Wenn du willst, kommen wir mit.",
            "Sie wollen essen und kaufen ein.",
        ],
    );
}
