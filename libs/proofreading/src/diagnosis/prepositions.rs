//! A preposition that is wrong, missing or extra.

use fallweise_analysis::dictionary;
use fallweise_analysis::tag::Tag;
use fallweise_german::governor::GovernorKind;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;

use super::messages::{Explanation, Message};
use super::mistake::Mistake;
use crate::finding::{Diagnosis, Kind};
use crate::parse::{Parse, Phrase};
use crate::prepositions::{preposition_in, word_with_preposition};

pub fn diagnose(mistake: &Mistake) -> Option<Diagnosis> {
    let dropped = mistake.dropped();
    let added = mistake.added();
    let old = dropped.iter().find_map(|word| preposition_in(word));
    let new = added.iter().find_map(|word| preposition_in(word));
    let parse = mistake.mended;
    if old == new {
        return None;
    }
    let Some(new) = new else {
        let extra = Explanation::of(Kind::Preposition, RuleFamily::Wording.rule("preposition"));
        let is_only_dropped = mistake.parts()[0].new.is_empty();
        return is_only_dropped.then(|| extra.say(Message::PrepositionExtra.given(old.unwrap_or_default())).done());
    };
    let phrase = parse.phrase_at(mistake.place()).filter(|phrase| parse.tag(phrase.words.start) == Tag::Preposition)?;
    let governor = &phrase.governor;
    let governing = word_with_preposition(parse, &parse.clauses[phrase.clause]);
    let explanation = if let Some(usage) = usage_of(new, phrase, parse) {
        let says = &Lexicon::get().prepositions[new].uses[usage];
        Explanation::of(Kind::Preposition, RuleFamily::Preposition.rule(format!("{new}/{usage}"))).add(says)
    } else if governor.kind == GovernorKind::FixedPreposition {
        let reason = because(ReasonKind::VerbTakesPreposition)
            .word(&parse.clauses[phrase.clause].lemma)
            .form(new)
            .case(governor.case);
        Explanation::of(Kind::Preposition, governor.rule_id()).because(&reason)
    } else if let Some(governing) = governing.filter(|governing| governing.preposition == new) {
        let statement = Message::PrepositionOfWord.word(governing.word).form(new).case(governor.case);
        Explanation::of(Kind::Preposition, RuleFamily::Preposition.rule(format!("{new}/other"))).say(statement)
    } else {
        let message = if old.is_some() { Message::PrepositionHere } else { Message::PrepositionMissing };
        let [written, mended] =
            [&dropped, &added].map(|words| words.iter().find(|word| preposition_in(word).is_some()));
        let statement = message
            .given(written.map_or("", String::as_str))
            .form(mended.map_or(new, String::as_str))
            .case(governor.case);
        Explanation::of(Kind::Preposition, RuleFamily::Preposition.rule(format!("{new}/other"))).say(statement)
    };
    Some(if old.is_none() { explanation.hint(Message::HintMissing) } else { explanation }.done())
}

/// The key of the preposition's use in the lexicon, where the phrase's noun shows it beyond doubt.
fn usage_of(preposition: &str, phrase: &Phrase, parse: &Parse) -> Option<&'static str> {
    let noun = parse.words[phrase.head].as_str();
    let is_bare_place =
        phrase.words.len() == 2 && parse.tag(phrase.head) == Tag::Name && dictionary::look_up(noun).is_place();
    let is_free = phrase.governor.kind != GovernorKind::FixedPreposition;
    let follows_angst = parse.words[..phrase.words.start].last().is_some_and(|word| word == "Angst");
    match (preposition, noun) {
        ("nach" | "zu", "Hause") => Some("home"),
        ("zu", "Fuß") => Some("foot"),
        ("um", "Uhr") => Some("clock"),
        ("an", _) if noun.ends_with("tag") || noun == "Mittwoch" => is_free.then_some("day"),
        ("nach", _) if is_bare_place && is_free => Some("place"),
        ("aus", _) if is_bare_place => Some("origin"),
        ("seit", _) => Some("duration"),
        ("vor", _) if follows_angst => Some("angst"),
        _ => None,
    }
}
