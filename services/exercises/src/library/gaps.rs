//! The articles of a pasted text that can be asked for. The analyzer proposes, and the lexicon must agree: a gap
//! needs a single reading and a known governing word. Most articles are left out, so that no reason is untrue.

use fallweise_content::material::Gap;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::readings::{Form, PartOfSpeech, look_up};
use fallweise_german::{Case, adjective};
use fallweise_german_wire::Wire;
use fallweise_proto::analyzer::v1::{self as analysis, ClauseKind, Rule, Sentence, Span, VerbPartKind};

const MAX_SENTENCE: usize = 220;
/// The analyzer seldom pairs an object with the wrong verb in a sentence this short.
const MAX_SENTENCE_FOR_VERBS: usize = 110;
/// These also open clauses, or mostly stand before another preposition.
const UNSURE_PREPOSITIONS: [&str; 9] = ["um", "ohne", "statt", "anstatt", "bis", "außer", "gegenüber", "entlang", "ab"];
/// Their second noun is a nominative too, or they carry another verb.
const UNSURE_VERBS: [&str; 8] = ["sein", "werden", "bleiben", "heißen", "scheinen", "lassen", "haben", "geben"];
/// The analyzer knows few of the spoken verbs that these begin, and would name the bare verb.
const SPOKEN_PREFIXES: [&str; 8] = ["rein", "raus", "rauf", "runter", "rüber", "ran", "rum", "drauf"];
const ONLY_SUBJECTS: [&str; 5] = ["ich", "du", "er", "wir", "man"];

pub fn find(letters: &[char], sentences: &[Sentence]) -> Vec<Gap> {
    let sound = sentences.iter().filter(|sentence| sentence.alternatives.is_empty() && sentence.mistakes.is_empty());
    sound
        .flat_map(|sentence| sentence.phrases.iter().filter_map(move |phrase| gap(letters, sentence, phrase)))
        .collect()
}

fn gap(letters: &[char], sentence: &Sentence, found: &analysis::Phrase) -> Option<Gap> {
    let text = |start: u32, end: u32| {
        Some(letters.get(start as usize..end as usize)?.iter().collect::<String>().replace('\n', " "))
    };
    let (Span { start, end }, span, head) = (sentence.span?, found.span?, found.head?);
    let has_preposition = found.rule() == Rule::Preposition;
    let first = if has_preposition { found.governor?.end + 1 } else { span.start };
    let (before, words, after) = (text(start, first)?, text(first, head.end)?, text(head.end, end)?);
    let whole = format!("{before}{words}{after}");
    // A capital after the noun may continue a name, and a hyphen a compound.
    let goes_on = after.starts_with('-') || after.trim_start().starts_with(char::is_uppercase);
    let is_cut_off = whole.matches('(').count() != whole.matches(')').count()
        || whole.matches(['"', '„', '“', '”', '»', '«']).count() % 2 == 1;
    if found.guessed || goes_on || is_cut_off || whole.chars().count() > MAX_SENTENCE || whole.contains(['{', '}']) {
        return None;
    }
    let (article, rest) = words.split_once(' ')?;
    let readings = readings(&article.to_lowercase(), rest);
    let case = Case::from_wire(found.case)?;
    let [phrase] = readings.iter().filter(|phrase| phrase.case == case).collect::<Vec<_>>()[..] else { return None };
    let is_plain_subject = |other: &analysis::Phrase| {
        let word = other.span.and_then(|span| text(span.start, span.end)).unwrap_or_default().to_lowercase();
        other.clause == found.clause && other.rule() == Rule::Subject && ONLY_SUBJECTS.contains(&word.as_str())
    };
    let has_plain_subject = readings.iter().all(|phrase| matches!(phrase.case, Case::Nominative | Case::Accusative))
        && readings.len() == 2
        && case == Case::Accusative
        && sentence.phrases.iter().any(is_plain_subject);
    let governor = match has_preposition {
        true => by_preposition(&found.governing_word, &before, case)?,
        // With no preposition to vouch for it, the form must show the case, or a pronoun must rule out the nominative.
        false if (readings.len() == 1 || has_plain_subject) && whole.chars().count() <= MAX_SENTENCE_FOR_VERBS => {
            by_verb(sentence, found, &before, &after, phrase)?
        }
        false => return None,
    };
    // Only a preposition with a single case gets here, so no other case could be right.
    governor.clone().checked().ok()?;
    Some(Gap {
        before,
        phrase: rest.to_owned(),
        after,
        noun_id: phrase.noun.id.clone(),
        number: phrase.number,
        determiner: phrase.determiner,
        governor,
    })
}

/// Everything that an article, known adjectives and a known noun can be together.
fn readings(article: &str, rest: &str) -> Vec<Phrase<'static>> {
    let mut words: Vec<&str> = rest.split(' ').collect();
    let mut phrases = Vec::new();
    for reading in look_up(words.pop().unwrap_or_default(), rest)
        .into_iter()
        .filter(|reading| reading.part_of_speech == PartOfSpeech::Noun)
    {
        let Some(noun) = reading.id.as_ref().and_then(|id| Lexicon::get().nouns.get(id)) else { continue };
        for (form, determiner) in
            reading.forms.iter().flat_map(|form| [(form, Determiner::Definite), (form, Determiner::Indefinite)])
        {
            let Form::Declined(case, Some(gender)) = *form else { continue };
            let ending = adjective::ending(Some(determiner), case, gender);
            let agrees = |word: &&str| {
                word.ends_with(ending)
                    && look_up(word, "").iter().any(|reading| reading.part_of_speech == PartOfSpeech::Adjective)
            };
            let phrase = Phrase { determiner, noun, case, number: gender.number() };
            if phrase.articles() == [article]
                && words.iter().all(agrees)
                && (determiner == Determiner::Definite || !noun.mass)
            {
                phrases.push(phrase);
            }
        }
    }
    phrases
}

fn by_preposition(word: &str, before: &str, case: Case) -> Option<Governor> {
    let entry = Lexicon::get().prepositions.get(word).filter(|entry| entry.cases == [case]);
    let earlier = before.to_lowercase().strip_suffix(&format!("{word} "))?.to_owned();
    // After a comma, *mit der Frau Berg spricht* has a relative pronoun; *was für ein* and *meiner Meinung nach* govern nothing.
    let is_other_use = earlier.trim_end().ends_with(',')
        || (word == "für" && earlier.contains("was "))
        || (word == "nach" && ["meinung ", "ansicht "].iter().any(|noun| earlier.ends_with(noun)));
    entry.filter(|_| !is_other_use && !UNSURE_PREPOSITIONS.contains(&word)).map(|_| Governor {
        kind: GovernorKind::Preposition,
        word: word.to_owned(),
        case,
    })
}

fn by_verb(
    sentence: &Sentence,
    found: &analysis::Phrase,
    before: &str,
    after: &str,
    phrase: &Phrase,
) -> Option<Governor> {
    let clause = sentence.clauses.get(found.clause as usize).filter(|clause| clause.kind() == ClauseKind::Main)?;
    let verb = clause
        .verb
        .as_ref()
        .filter(|verb| !verb.guessed && !verb.passive && !UNSURE_VERBS.contains(&verb.lemma.as_str()))?;
    let full_verbs = verb.parts.iter().filter(|part| {
        matches!(part.kind(), VerbPartKind::Finite | VerbPartKind::Participle | VerbPartKind::Infinitive)
    });
    let rivals = sentence.phrases.iter().filter(|other| other.clause == found.clause && other.role == found.role);
    let last_word = before.split_whitespace().next_back().unwrap_or_default().to_lowercase();
    let is_set_apart = before.trim_end().ends_with([',', ':'])
        || ["als", "wie", "und", "oder"].contains(&last_word.as_str())
        || Lexicon::get().prepositions.contains_key(&last_word);
    let later = |words: &[&str]| after.split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word));
    let may_be_half = found.rule() == Rule::Subject && later(&["und", "sowie"]);
    if may_be_half || later(&SPOKEN_PREFIXES) || full_verbs.count() != 1 || rivals.count() != 1 || is_set_apart {
        return None;
    }
    let is_reflexive =
        sentence.phrases.iter().any(|other| other.clause == found.clause && other.rule() == Rule::Reflexive);
    let entries = || Lexicon::get().verbs_named(&verb.lemma).filter(|entry| entry.reflexive.is_none());
    let takes = |case| !is_reflexive && entries().next().is_some() && entries().all(|entry| entry.takes(case));
    let kind = match found.rule() {
        Rule::Subject => GovernorKind::Subject,
        Rule::DirectObject if takes(Case::Accusative) && !phrase.noun.can_be_time() => GovernorKind::DirectObject,
        Rule::Verb if phrase.case == Case::Dative && takes(Case::Dative) => GovernorKind::Verb,
        _ => return None,
    };
    // A modal verb by itself stands for one that is left out.
    Lexicon::get().verbs_named(&verb.lemma).next().filter(|entry| !entry.modal).map(|_| Governor {
        kind,
        word: verb.lemma.clone(),
        case: phrase.case,
    })
}
