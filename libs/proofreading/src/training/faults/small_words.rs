//! Wrong prepositions, words that are mixed up, and commas.

use fallweise_analysis::analysis::{ClauseKind, Role};
use fallweise_analysis::dictionary;
use fallweise_analysis::tag::Tag;
use fallweise_german::governor::GovernorKind;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::editing::{inserted, replaced};
use crate::parse::{Parse, Phrase};

const COMMON_PREPOSITIONS: [&str; 12] =
    ["für", "für", "über", "über", "auf", "an", "mit", "von", "zu", "in", "um", "nach"];

/// *Ich warte für den Bus*, *Ich fahre zu Berlin*, *im Montag*. Elsewhere, another preposition only changes the meaning.
pub fn wrong_preposition(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let options = parse.phrases.iter().map(|phrase| (phrase, wrong_prepositions(parse, phrase)));
    let (phrase, wrong) = options.filter(|(_, wrong)| !wrong.is_empty()).choose(rng)?;
    Some(replaced(parse, phrase.words.start, wrong.choose(rng)?))
}

fn wrong_prepositions(parse: &Parse, phrase: &Phrase) -> &'static [&'static str] {
    let start = phrase.words.start;
    if parse.tag(start) != Tag::Preposition {
        return &[];
    }
    let head = parse.words[phrase.head].as_str();
    let is_place_name =
        dictionary::look_up(head).is_place() && parse.tag(phrase.head) == Tag::Name && phrase.head == start + 1;
    let is_time = phrase.governor.kind == GovernorKind::Time;
    let follows_adjective =
        parse.tag_before(start) == Tag::BareAdjective && parse.clauses[phrase.clause].lemma == "sein";
    let follows_feeling =
        start > 0 && ["Angst", "Lust", "Interesse", "Dank"].contains(&parse.words[start - 1].as_str());
    match parse.small(start).as_str() {
        "nach" | "zu" if head == "Hause" => &["nach", "zu", "in"],
        "um" if head == "Uhr" => &["am", "an", "in"],
        "am" if is_time => &["im", "in", "um", "an", "auf"],
        "im" if is_time => &["am", "in", "um"],
        "nach" if is_place_name => &["zu", "in"],
        "in" if is_place_name => &["im", "an", "auf"],
        "zum" => &["nach", "nach dem", "zu", "zur"],
        "zur" => &["nach", "nach der", "zu", "zum"],
        "ins" => &["in", "nach", "im"],
        "beim" => &["bei", "am"],
        "seit" => &["vor", "für", "von"],
        "auf" | "für" | "mit" | "von" | "an" | "über" | "vor" if follows_adjective || follows_feeling => {
            &COMMON_PREPOSITIONS
        }
        _ if phrase.role == Some(Role::PrepositionalObject) => &COMMON_PREPOSITIONS,
        _ => &[],
    }
}

/// *größer wie*, *nicht ein*, *Ich hoffe, das …*, *wenn* for *als*.
pub fn mixed_up(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let options = (0..parse.words.len()).map(|index| (index, mixed_up_with(parse, index)));
    let (index, wrong) = options.filter(|(_, wrong)| !wrong.is_empty()).choose(rng)?;
    Some(replaced(parse, index, wrong.choose(rng)?))
}

fn mixed_up_with(parse: &Parse, index: usize) -> &'static [&'static str] {
    let has_before = |ending: &str| parse.words[..index].iter().any(|word| word.ends_with(ending));
    let follows_comparative = (0..index).any(|at| parse.tag(at) != Tag::Noun && parse.words[at].ends_with("er"));
    match (parse.small(index).as_str(), parse.tag(index)) {
        ("als", Tag::Comparison) if follows_comparative => &["wie"],
        ("wie", Tag::Comparison) if has_before("so") => &["als"],
        ("als", Tag::Subjunction) => &["wenn", "wenn", "wann"],
        ("wenn", _) => &["wann", "wann", "als"],
        ("wann" | "ob", _) => &["wenn"],
        ("dass", _) => &["das"],
        ("das", Tag::Relative) => &["dass"],
        ("sondern", _) => &["aber"],
        ("kein", _) => &["nicht", "nicht ein"],
        ("keine", _) => &["nicht", "nicht", "nicht eine"],
        ("keinen", _) => &["nicht", "nicht einen"],
        ("nicht", _) => &["kein", "kein", "keine", "nicht", "nicht", "nicht"],
        ("man", _) => &["mann", "Mann", "man"],
        ("seit", _) => &["seid"],
        ("seid", _) => &["seit"],
        _ => &[],
    }
}

/// Only before or after a clause that needs one.
pub fn without_comma(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let is_dependent = |index: usize| {
        parse
            .clause_at(index)
            .is_some_and(|clause| matches!(clause.kind, ClauseKind::Subordinate | ClauseKind::Relative))
    };
    let is_needed = |index: &usize| {
        let next = parse.small(index + 1);
        let opens_contrast = ["aber", "sondern", "denn", "um", "deshalb"].contains(&next.as_str());
        *index > 0 && next != "und" && (opens_contrast || is_dependent(index - 1) || is_dependent(index + 1))
    };
    Some(replaced(parse, parse.indexes_tagged(Tag::Comma).filter(is_needed).choose(rng)?, ""))
}

/// *Am Montag, gehe ich …*
pub fn comma_after_opening(parse: &Parse, _: &mut StdRng) -> Option<Vec<String>> {
    let clause = parse.clauses.first().filter(|clause| clause.kind == ClauseKind::Main)?;
    let finite = clause.finite.filter(|finite| !parse.tag_before(*finite).is_punctuation())?;
    matches!(parse.tag(0), Tag::Preposition | Tag::Adverb).then(|| inserted(parse, finite, ","))
}
