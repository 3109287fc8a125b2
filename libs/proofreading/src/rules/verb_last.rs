//! In a subordinate clause, the conjugated verb comes last.

use fallweise_analysis::tag::Tag;

use super::word_classes::is_subject_pronoun;
use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

const OPENERS: [&str; 5] = ["weil", "dass", "wenn", "obwohl", "ob"];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let edit = |opener: usize| {
        let verb = opener + 2;
        let has_verb_second = OPENERS.contains(&parse.small(opener).as_str())
            && is_subject_pronoun(parse, opener + 1)
            && parse.tag(verb) == Tag::Finite;
        if !has_verb_second {
            return None;
        }
        let end = (verb..).find(|index| parse.tag(*index).is_separator())?;
        let rest: Vec<Tag> = (verb + 1..end).map(|index| parse.tag(index)).collect();
        // A phrase with a preposition or *wie* may follow the verb, and so may a double infinitive.
        let may_follow_verb =
            matches!(rest.first()?, Tag::Preposition | Tag::Comparison) || rest.ends_with(&[Tag::Infinitive; 2]);
        let holds_other_clause =
            rest.iter().any(|tag| matches!(tag, Tag::Finite | Tag::Subjunction | Tag::Zu | Tag::Comparison));
        let may_go_on = parse.tag(end) == Tag::Conjunction;
        (!may_follow_verb && !holds_other_clause && !may_go_on).then(|| Edit::shift(&parse.words, verb..verb + 1, end))
    };
    (0..parse.words.len()).filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Ich bleibe, weil ich bin krank.", "Ich bleibe, weil ich krank bin."],
            ["Er sagt, dass er will schlafen.", "Er sagt, dass er schlafen will."],
        ],
        &[
            "Ich weiß, dass er hat kommen wollen.",
            "Wenn du willst, komme ich.",
            "Ich weiß, dass er singt wie ein Star.",
        ],
    );
}
