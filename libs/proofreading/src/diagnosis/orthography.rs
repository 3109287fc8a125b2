//! Punctuation, capitals, spaces and letters.

use fallweise_analysis::analysis::ClauseKind;
use fallweise_analysis::tag::Tag;
use fallweise_german::rule::RuleFamily;
use fallweise_german::spelling::without_umlauts;

use super::messages::{Explanation, Message};
use super::mistake::Mistake;
use crate::confusions;
use crate::finding::{Diagnosis, Kind};
use crate::parse::Parse;
use crate::words::{is_capitalised, is_punctuation, with_small_initial};

const CONTRASTING: [&str; 4] = ["aber", "sondern", "denn", "doch"];
const BEFORE_INFINITIVE: [&str; 4] = ["um", "ohne", "statt", "anstatt"];
const SALUTATIONS: [&str; 5] = ["Liebe", "Lieber", "Sehr", "Hallo", "Guten"];
const POLITE: [&str; 8] = ["Sie", "Ihnen", "Ihr", "Ihre", "Ihren", "Ihrem", "Ihrer", "Ihres"];

pub fn punctuation(mistake: &Mistake) -> Option<Diagnosis> {
    let mut words = mistake.old_words().iter().chain(mistake.new_words());
    if !words.all(|word| is_punctuation(word)) {
        return None;
    }
    let parse = mistake.mended;
    let place = mistake.place();
    let comma = |rule: &str| Explanation::of(Kind::Punctuation, RuleFamily::Comma.rule(rule));
    let explanation = match (mistake.old_text().as_str(), mistake.new_text().as_str()) {
        ("", ",") => {
            let (rule, message) = why_comma(parse, place);
            comma(rule).say(message.word(&parse.small(place + 1))).hint(Message::HintCommaMissing)
        }
        (",", "") if ends_opening_phrase(parse, place) => comma("none").say(Message::CommaAfterOpening),
        (",", "") => comma("none").say(Message::CommaExtra),
        _ => Explanation::of(Kind::Punctuation, RuleFamily::Wording.rule("punctuation")).say(Message::OtherMark),
    };
    Some(explanation.done())
}

fn why_comma(parse: &Parse, comma: usize) -> (&'static str, Message) {
    let next = parse.small(comma + 1);
    let [before, after] = [comma.wrapping_sub(1), comma + 1].map(|index| parse.clause_at(index));
    let parts_clauses = before.zip(after).is_some_and(|(before, after)| !std::ptr::eq(before, after));
    let has_kind = |kinds: &[ClauseKind]| {
        parts_clauses && [before, after].iter().flatten().any(|clause| kinds.contains(&clause.kind))
    };
    if CONTRASTING.contains(&next.as_str()) {
        ("contrast", Message::CommaContrast)
    } else if has_kind(&[ClauseKind::Infinitive])
        && (BEFORE_INFINITIVE.contains(&next.as_str()) || !has_kind(&[ClauseKind::Subordinate, ClauseKind::Relative]))
    {
        ("infinitive", Message::CommaInfinitive)
    } else if has_kind(&[ClauseKind::Subordinate, ClauseKind::Relative]) {
        ("clause", Message::CommaClause)
    } else {
        let is_list = !parts_clauses && parse.tag_before(comma) == parse.tag(comma + 1);
        (if is_list { "list" } else { "clause" }, Message::CommaOther)
    }
}

/// *Am Montag, gehe ich …*
fn ends_opening_phrase(parse: &Parse, next: usize) -> bool {
    parse.tag(next) == Tag::Finite && (0..next).all(|index| !parse.tag(index).is_verb())
}

pub fn capital(mistake: &Mistake) -> Option<Diagnosis> {
    let (_, new) = mistake.swap().filter(|(old, new)| with_small_initial(old) == with_small_initial(new))?;
    let parse = mistake.mended;
    let place = mistake.place();
    let starts_sentence = parse.words[..place].iter().all(|word| is_punctuation(word));
    let follows_salutation = parse.tag_before(place) == Tag::Comma && SALUTATIONS.contains(&parse.words[0].as_str());
    let (rule, message) = match parse.tag(place) {
        _ if !is_capitalised(new) && follows_salutation => ("small", Message::SmallAfterSalutation),
        _ if !is_capitalised(new) => ("small", Message::SmallLetter),
        _ if starts_sentence => ("start", Message::CapitalStart),
        _ if POLITE.contains(&new) => ("polite", Message::CapitalPolite),
        Tag::Noun => ("noun", Message::CapitalNoun),
        Tag::Name => ("noun", Message::CapitalName),
        _ => ("noun", Message::CapitalOther),
    };
    Some(Explanation::of(Kind::Capital, RuleFamily::Capital.rule(rule)).say(message.form(new)).done())
}

pub fn spacing(mistake: &Mistake) -> Option<Diagnosis> {
    let [part] = mistake.parts() else { return None };
    let message = match (part.old.len(), part.new.len()) {
        (2, 1) => Message::OneWord,
        (1, 2) => Message::TwoWords,
        _ => return None,
    };
    Some(
        Explanation::of(Kind::Spelling, RuleFamily::Spelling.rule("compound"))
            .say(message.form(&mistake.new_text()))
            .done(),
    )
}

pub fn misspelling(mistake: &Mistake) -> Option<Diagnosis> {
    mistake.swap().filter(|(old, _)| (mistake.is_misspelt)(old)).map(|(old, new)| spelling(old, new))
}

/// A real word in place of one that is spelled much like it: *schon* for *schön*.
pub fn near_miss(mistake: &Mistake) -> Option<Diagnosis> {
    let is_close = |(old, new): &(&str, &str)| confusions::variants(&old.to_lowercase()).contains(&new.to_lowercase());
    mistake.swap().filter(is_close).map(|(old, new)| spelling(old, new))
}

fn spelling(written: &str, right: &str) -> Diagnosis {
    let old = written.to_lowercase();
    let new = right.to_lowercase();
    let differ_only_in = |blur: fn(&str) -> String| blur(&old) == blur(&new);
    let (rule, message) =
        if differ_only_in(|word| without_umlauts(&word.replace("ae", "a").replace("oe", "o").replace("ue", "u"))) {
            ("umlaut", Message::SpelledUmlaut)
        } else if differ_only_in(|word| word.replace("ss", "s").replace('ß', "s")) {
            ("s-sounds", Message::SpelledSSound)
        } else if differ_only_in(|word| word.replace("ei", "ie")) {
            ("ie-ei", Message::SpelledIeEi)
        } else if differ_only_in(with_single_consonants) {
            ("double-consonant", Message::SpelledDouble)
        } else if differ_only_in(without_marks_of_length) {
            ("long-vowel", Message::SpelledLongVowel)
        } else if confusions::variants(&old).contains(&new) {
            ("consonants", Message::Spelled)
        } else {
            ("word", Message::Spelled)
        };
    Explanation::of(Kind::Spelling, RuleFamily::Spelling.rule(rule)).say(message.given(written).form(right)).done()
}

fn with_single_consonants(word: &str) -> String {
    let mut letters: Vec<char> = word.replace("ck", "k").replace("tz", "z").chars().collect();
    letters.dedup_by(|letter, previous| letter == previous && !fallweise_german::spelling::is_vowel(*letter));
    letters.into_iter().collect()
}

fn without_marks_of_length(word: &str) -> String {
    let marked = ["aa", "ee", "oo", "ie", "ah", "eh", "ih", "oh", "uh", "äh", "öh", "üh"];
    marked.iter().fold(word.to_owned(), |word, vowel| word.replace(vowel, &vowel[..vowel.len() - 1]))
}
