//! Wrong cases, genders and endings.

use fallweise_analysis::dictionary;
use fallweise_analysis::tag::Tag;
use fallweise_german::adjective::{ENDINGS, strong_ending, weak_ending};
use fallweise_german::determiner::definite;
use fallweise_german::pronoun::PERSONAL;
use fallweise_german::{Case, Gender, Number, preposition};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::editing::replaced;
use crate::forms::declension::{self, DEFINITE_ARTICLES, EIN_WORDS, determiner_form, determiner_stem};
use crate::forms::nouns::{self, NounForm};
use crate::parse::{Parse, Phrase};
use crate::words::{self, with_case_of};

/// Learners fall back on the nominative and the accusative.
const WRONG_CASES: [Case; 5] = [Case::Nominative, Case::Nominative, Case::Accusative, Case::Accusative, Case::Dative];

fn noun_phrases(parse: &Parse) -> impl Iterator<Item = &Phrase> {
    parse.phrases.iter().filter(|phrase| parse.tag(phrase.head) == Tag::Noun)
}

/// Article and adjectives agree with each other, but in another case or gender: *in eine kleine Wohnung*.
pub fn other_cell(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let phrase = noun_phrases(parse).filter(|phrase| phrase.words.len() > 1).choose(rng)?;
    let case = phrase.governor.case;
    let gender = if phrase.number? == Number::Plural { Gender::Plural } else { phrase.gender? };
    let keeps_gender = gender == Gender::Plural || rng.random_bool(0.65);
    let faulty = if keeps_gender {
        declined(parse, phrase, *WRONG_CASES.choose(rng)?, gender)?
    } else {
        declined(parse, phrase, case, *[Gender::Masculine, Gender::Feminine, Gender::Neuter].choose(rng)?)?
    };
    (!is_right_too(parse, phrase, &faulty)).then_some(faulty)
}

/// *Ich sehe die Lehrer* is no mistake for *Ich sehe den Lehrer*.
fn is_right_too(parse: &Parse, phrase: &Phrase, faulty: &[String]) -> bool {
    let case = phrase.governor.case;
    let noun = dictionary::look_up_as_compound(&parse.words[phrase.head]);
    let mut genders = Gender::all().filter(|gender| noun.fits(case, *gender));
    genders.any(|gender| declined(parse, phrase, case, gender).as_deref() == Some(faulty))
}

fn declined(parse: &Parse, phrase: &Phrase, case: Case, gender: Gender) -> Option<Vec<String>> {
    let mut edited = parse.words[..phrase.words.start].to_vec();
    let mut adjective_ending = strong_ending(case, gender);
    for index in phrase.words.start..phrase.head {
        let word = parse.small(index);
        let contraction = preposition::CONTRACTIONS.iter().find(|contraction| contraction.merged == word);
        let form = if let Some(contraction) = contraction {
            adjective_ending = weak_ending(case, gender);
            preposition::with_article(contraction.preposition, definite(case, gender))
        } else if parse.tag(index) == Tag::Determiner {
            let form = determiner_form(&word, case, gender)?;
            if !EIN_WORDS.contains(&form.as_str()) {
                adjective_ending = weak_ending(case, gender);
            }
            form
        } else if parse.tag(index) == Tag::Adjective {
            declension::with_ending(&word, adjective_ending).into_iter().next()?
        } else {
            word
        };
        edited.extend(words::texts(&with_case_of(&parse.words[index], &form)));
    }
    edited.extend_from_slice(&parse.words[phrase.head..]);
    Some(edited)
}

pub fn other_article_ending(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let index = parse.indexes_tagged(Tag::Determiner).chain(parse.indexes_tagged(Tag::Relative)).choose(rng)?;
    let faulty = with_random_ending(parse, index, rng)?;
    let is_right = parse.phrase_at(index).is_some_and(|phrase| is_right_too(parse, phrase, &faulty));
    (!is_right).then_some(faulty)
}

pub fn other_adjective_ending(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    with_random_ending(parse, parse.indexes_tagged(Tag::Adjective).choose(rng)?, rng)
}

/// *Die Wohnung ist große.*
pub fn declined_predicate(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let index =
        parse.indexes_tagged(Tag::BareAdjective).filter(|index| parse.tag(index + 1).is_separator()).choose(rng)?;
    let form = declension::with_ending(&parse.words[index], ["e", "e", "en", "es"].choose(rng)?).pop()?;
    Some(replaced(parse, index, &form))
}

fn with_random_ending(parse: &Parse, index: usize, rng: &mut StdRng) -> Option<Vec<String>> {
    let ending = ["", "e", "e", "en"].into_iter().chain(ENDINGS).choose(rng)?;
    let form = declension::with_ending(&parse.words[index], ending).into_iter().next()?;
    let is_bare_stem = declension::DIESER_WORDS.contains(&form.as_str()) && form != "viel";
    (!is_bare_stem).then(|| replaced(parse, index, &form))
}

/// *seit zwei Jahre*, *des Mann*, *den Student*, *drei Buch*.
pub fn noun_without_ending(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let shortened = |phrase: &Phrase| {
        let noun = &parse.words[phrase.head];
        let is_plural = phrase.number? == Number::Plural;
        let in_form = |form| nouns::in_form(noun, form).into_iter().next().filter(|shorter| shorter != noun);
        let is_counted = parse.tag_before(phrase.head) == Tag::Number;
        let form = match phrase.governor.case {
            Case::Dative if is_plural => in_form(NounForm::Plural),
            _ if is_plural && !is_counted => None,
            _ => in_form(NounForm::Singular),
        };
        Some(replaced(parse, phrase.head, &form?))
    };
    noun_phrases(parse).filter_map(shortened).choose(rng)
}

/// *zwei Kinden*, *viele Buchs*, *meine Freunden*.
pub fn other_noun_ending(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let plurals = noun_phrases(parse).filter(|phrase| phrase.number == Some(Number::Plural));
    let phrase = plurals.choose(rng)?;
    let noun = &parse.words[phrase.head];
    let singular = nouns::in_form(noun, NounForm::Singular).into_iter().next()?;
    let form = if rng.random_bool(0.35) {
        nouns::in_form(noun, NounForm::DativePlural).into_iter().next()?
    } else {
        let endings: &[&str] = if singular.ends_with(['e', 'l', 'r']) { &["n", "s"] } else { &["e", "en", "s", "er"] };
        format!("{singular}{}", endings.choose(rng)?)
    };
    let is_right = dictionary::look_up(&form).fits(phrase.governor.case, Gender::Plural);
    (!is_right).then(|| replaced(parse, phrase.head, &form))
}

/// *Kannst du mich helfen?*
pub fn other_pronoun_case(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let is_object = |phrase: &&Phrase| matches!(phrase.governor.case, Case::Accusative | Case::Dative);
    let phrase =
        parse.phrases.iter().filter(|phrase| parse.tag(phrase.head) == Tag::Personal).filter(is_object).choose(rng)?;
    let word = &parse.words[phrase.head];
    let pronoun = PERSONAL.iter().find(|pronoun| pronoun.forms[phrase.governor.case as usize] == word)?;
    let other_object_case = if phrase.governor.case == Case::Dative { Case::Accusative } else { Case::Dative };
    let wrong_case = if rng.random_bool(0.15) { Case::Nominative } else { other_object_case };
    Some(replaced(parse, phrase.head, pronoun.forms[wrong_case as usize]))
}

/// *Ich habe Hund.*
pub fn without_article(parse: &Parse, rng: &mut StdRng) -> Option<Vec<String>> {
    let is_counted = |phrase: &&Phrase| nouns::taught(&parse.words[phrase.head]).iter().any(|noun| !noun.mass);
    let singulars = noun_phrases(parse).filter(|phrase| phrase.number == Some(Number::Singular));
    let phrase = singulars.filter(is_counted).choose(rng)?;
    let article = phrase.words.clone().find(|index| parse.tag(*index) == Tag::Determiner)?;
    let word = parse.small(article);
    let is_article = DEFINITE_ARTICLES.contains(&word.as_str()) || determiner_stem(&word) == Some("ein");
    is_article.then(|| replaced(parse, article, ""))
}
