//! A modal verb takes the infinitive without *zu*.

use fallweise_analysis::tag::Tag;

use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::{Clause, Parse};
use crate::speller::Speller;

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    parse.clauses.iter().filter_map(|clause| in_clause(parse, clause)).collect()
}

fn in_clause(parse: &Parse, clause: &Clause) -> Option<Edit> {
    let finite = clause.finite?;
    let is_modal = verbs::readings(&parse.words[finite]).first()?.verb.modal;
    let end = (finite..).find(|index| parse.tag(*index).is_separator())?;
    let verbs: Vec<usize> = (finite + 1..end).filter(|index| parse.tag(*index).is_verb()).collect();
    let [infinitive] = verbs[..] else { return None };
    // *Ich möchte etwas zu trinken.*
    let belongs_to_object = (finite..end)
        .any(|index| ["etwas", "was", "nichts", "viel", "um", "ohne", "mehr"].contains(&parse.small(index).as_str()));
    let has_zu = parse.tag_before(infinitive) == Tag::Zu && parse.tag(infinitive) == Tag::Infinitive;
    (is_modal && has_zu && !belongs_to_object).then(|| Edit::delete(infinitive - 1))
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Ich muss heute zu arbeiten.", "Ich muss heute arbeiten."]],
        &["Ich möchte etwas zu trinken.", "Ich will versuchen zu schlafen.", "Das kann zu spät sein."],
    );
}
