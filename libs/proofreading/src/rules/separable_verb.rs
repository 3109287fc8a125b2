//! In a main clause, a separable prefix goes to the end.

use fallweise_analysis::tag::Tag;

use super::word_classes::{SOMETIMES_INSEPARABLE, is_subject_pronoun};
use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    Vec::from_iter(in_first_clause(parse))
}

fn in_first_clause(parse: &Parse) -> Option<Edit> {
    let verb = parse.indexes_tagged(Tag::Finite).next()?;
    let end = (verb..).find(|index| parse.tag(*index).is_separator())?;
    let has_other_verb = (verb + 1..end).any(|index| parse.tag(index).is_verb());
    let may_be_inseparable = SOMETIMES_INSEPARABLE.iter().any(|prefix| parse.small(verb).starts_with(prefix));
    let follows_subject = verb == 1 && is_subject_pronoun(parse, 0);
    let is_plain_statement =
        (follows_subject || is_subject_pronoun(parse, verb + 1)) && parse.tag(end) != Tag::Conjunction;
    if !is_plain_statement || has_other_verb || may_be_inseparable {
        return None;
    }
    Edit::detach_prefix(&parse.words, verb, end)
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Ich anrufe dich morgen.", "Ich rufe dich morgen an."],
            ["Wir einkaufen heute.", "Wir kaufen heute ein."],
            ["Wann aufstehst du?", "Wann stehst du auf?"],
        ],
        &["Ich übersetze den Text.", "Ich verstehe dich.", "Ich antworte dir morgen."],
    );
}
