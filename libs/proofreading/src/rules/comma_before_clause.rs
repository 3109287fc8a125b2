//! A comma stands before a subordinate clause.

use fallweise_analysis::tag::Tag;

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

/// These are nothing but conjunctions.
const OPENERS: [&str; 7] = ["dass", "weil", "obwohl", "wenn", "ob", "bevor", "nachdem"];
/// Before these, the comma may stand earlier: *so dass*, *auch wenn*, *als ob*, *kurz bevor*.
const LEADERS: [&str; 19] = [
    "beispiel",
    "so",
    "ohne",
    "statt",
    "anstatt",
    "als",
    "außer",
    "auch",
    "nur",
    "erst",
    "selbst",
    "immer",
    "wie",
    "allem",
    "besonders",
    "kurz",
    "schon",
    "gerade",
    "nicht",
];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let lacks_comma = |index: &usize| {
        let previous = parse.tag_before(*index);
        let ends_clause = previous.is_verb()
            || previous.is_noun()
            || previous.is_pronoun()
            || matches!(previous, Tag::BareAdjective | Tag::Prefix);
        let has_verb_before = (0..*index).any(|earlier| parse.tag(earlier).is_verb());
        OPENERS.contains(&parse.words[*index].as_str())
            && ends_clause
            && has_verb_before
            && !LEADERS.contains(&parse.small(index - 1).as_str())
    };
    (1..parse.words.len()).filter(lacks_comma).map(|index| Edit::insert(index, ",")).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[
            ["Er sagt dass er kommt.", "Er sagt, dass er kommt."],
            ["Ich bin müde weil es spät ist.", "Ich bin müde, weil es spät ist."],
        ],
        &[
            "Er ging, ohne dass ich es sah.",
            "Ich weiß, dass es regnet und dass du frierst.",
            "Er kam, kurz bevor es begann.",
        ],
    );
}
