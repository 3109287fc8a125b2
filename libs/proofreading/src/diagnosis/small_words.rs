//! Negation, connectors, reflexive pronouns, and other short words that learners mix up or leave out.

use fallweise_analysis::tag::Tag;
use fallweise_german::Case;
use fallweise_german::governor::GovernorKind;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleFamily;

use super::messages::{Explanation, Message};
use super::mistake::Mistake;
use crate::finding::{Diagnosis, Kind};
use crate::forms::declension::determiner_stem;
use crate::words::with_small_initial;

const REFLEXIVES: [&str; 7] = ["sich", "mich", "dich", "uns", "euch", "mir", "dir"];

pub fn diagnose(mistake: &Mistake) -> Option<Diagnosis> {
    negation(mistake).or_else(|| mixed_up(mistake)).or_else(|| reflexive(mistake)).map(Explanation::done)
}

fn negation(mistake: &Mistake) -> Option<Explanation> {
    let has_kein = |words: &[String]| words.iter().any(|word| determiner_stem(word) == Some("kein"));
    let has_nicht = |words: &[String]| words.iter().any(|word| word == "nicht");
    let dropped = mistake.dropped();
    let added = mistake.added();
    let parse = mistake.mended;
    let negation =
        |rule: String, kind| Explanation::of(Kind::Negation, RuleFamily::Negation.rule(rule)).because(&because(kind));
    if has_nicht(&dropped) && has_kein(&added) {
        let case = parse.phrase_at(mistake.place()).map_or(Case::Accusative, |phrase| phrase.governor.case);
        return Some(negation(format!("kein/{case}"), ReasonKind::KeinForBareNoun));
    }
    if !has_kein(&dropped) || !has_nicht(&added) {
        return None;
    }
    let (negated, kind) = match parse.tag(mistake.place() + 1) {
        Tag::BareAdjective => ("adjective", ReasonKind::NichtForAdjective),
        Tag::Determiner => ("definite", ReasonKind::NichtForDefiniteNoun),
        Tag::Preposition => ("phrase", ReasonKind::NichtForPhrase),
        Tag::Adverb => ("adverb", ReasonKind::NichtForAdverb),
        Tag::Name => ("name", ReasonKind::NichtForName),
        _ => ("verb", ReasonKind::NichtForVerb),
    };
    Some(negation(format!("nicht/{negated}"), kind))
}

fn mixed_up(mistake: &Mistake) -> Option<Explanation> {
    let (old, new) = mistake.swap()?;
    let opens_clause = mistake.mended.tag(mistake.place()) == Tag::Subjunction;
    let follows_comparative = mistake.mended.words[..mistake.place()]
        .iter()
        .any(|word| word.ends_with("er") || ["mehr", "anders"].contains(&word.as_str()));
    let connector = |id: &str, message| Explanation::of(Kind::Connector, RuleFamily::Use.rule(id)).say(message);
    let das_dass = |message| Explanation::of(Kind::Connector, RuleFamily::Spelling.rule("das-dass")).say(message);
    Some(match (with_small_initial(old).as_str(), with_small_initial(new).as_str()) {
        ("das", "dass") => das_dass(Message::Dass),
        ("dass", "das") => das_dass(Message::Das),
        ("wie", "als") if follows_comparative => connector("als-comparison", Message::AlsAfterComparative),
        ("als", "wie") => connector("wie-comparison", Message::WieForEqual),
        ("wenn" | "wann", "als") if opens_clause => connector("als-time", Message::AlsForPast),
        ("als" | "wann" | "ob", "wenn") => connector("wenn", Message::WennForCondition),
        ("wenn", "wann") => connector("wenn", Message::WannForQuestion),
        ("wenn", "ob") => connector("ob", Message::ObForQuestion),
        ("aber", "sondern") => connector("sondern", Message::Sondern),
        ("mann", "man") => Explanation::of(Kind::Spelling, RuleFamily::Spelling.rule("word")).say(Message::Man),
        _ => return None,
    })
}

fn reflexive(mistake: &Mistake) -> Option<Explanation> {
    let parse = mistake.mended;
    let dropped = mistake.dropped();
    let added = mistake.added();
    let clause = parse.clause_at(mistake.place()).or(parse.clause_at(mistake.place().checked_sub(1)?))?;
    let of_case = |case| Explanation::of(Kind::Reflexive, RuleFamily::from(case).rule(GovernorKind::Reflexive));
    if dropped == ["sich"] && added.is_empty() && !clause.lemma.is_empty() {
        return Some(
            of_case(Case::Accusative).say(Message::ReflexiveExtra.word(&clause.lemma)).hint(Message::HintExtra),
        );
    }
    let [pronoun] = &added[..] else { return None };
    let governor = &parse.phrase_at(mistake.place())?.governor;
    if governor.kind != GovernorKind::Reflexive || !REFLEXIVES.contains(&pronoun.as_str()) || clause.lemma.is_empty() {
        return None;
    }
    let infinitive = format!("sich {}", clause.lemma.trim_start_matches("sich "));
    let explanation = of_case(governor.case);
    Some(match &dropped[..] {
        [] => explanation.say(Message::ReflexiveMissing.word(&infinitive).form(pronoun)),
        _ => explanation.say(Message::ReflexivePerson.form(pronoun).case(governor.case)),
    })
}
