//! Makes a word of a listed noun: from the lexicon where it has the noun, and otherwise from the row.

use fallweise_analysis::dictionary;
use fallweise_german::determiner::definite;
use fallweise_german::noun::Noun;
use fallweise_german::{Case, Gender};

use super::matching::{best_fitting, shares_word};
use super::plurals::{confirmed_plurals, is_adjectival, is_plural_and_not_feminine, listed_plurals, unconfirmed_marks};
use crate::entry::NounEntry;
use crate::lexicon_index::{self, spelling_key};
use crate::{Disagreement, SkipReason, Word};

/// How well a noun of the lexicon fits a row. An earlier field outweighs the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    articles_agree: bool,
    plural_agrees: bool,
    meaning_agrees: bool,
}

pub fn word(entry: NounEntry, meaning: &str) -> Result<Word, SkipReason> {
    let fit = |noun: &Noun| Fit {
        articles_agree: articles_agree(&entry, noun),
        plural_agrees: plural_agrees(&entry, noun),
        meaning_agrees: shares_word(&noun.gloss, meaning),
    };
    let candidates = best_fitting(lexicon_index::nouns(&entry.lemma), fit);
    let Some(noun) = candidates.first().copied() else { return as_listed(entry) };

    if is_listed_in_plural(&entry, noun, meaning) {
        return as_listed(NounEntry { is_plural_only: true, ..entry });
    }
    if is_homonym(&entry, noun, meaning) {
        return as_listed(entry);
    }
    if candidates.iter().any(|other| other.genders != noun.genders) {
        return Err(SkipReason::Ambiguous);
    }
    if candidates.iter().any(|other| other.plurals != noun.plurals) {
        // The row does not say which meaning it has, so only what they share is taught.
        return Ok(Word { lemma: noun.lemma.clone(), article: article(noun.gender()), ..Word::default() });
    }
    Ok(Word { disagreements: disagreements(&entry, noun), ..from_lexicon(noun) })
}

fn article(gender: Gender) -> String {
    definite(Case::Nominative, gender).to_owned()
}

/// Also true where the row gives no article. Articles are compared and not genders, since *die* may be the plural's.
fn articles_agree(entry: &NounEntry, noun: &Noun) -> bool {
    entry.articles.iter().all(|listed| noun.genders.iter().any(|own| article(*own) == article(*listed)))
}

/// Also true where the row gives no plural.
fn plural_agrees(entry: &NounEntry, noun: &Noun) -> bool {
    let listed = listed_plurals(entry);
    listed.is_empty()
        || listed.iter().any(|form| noun.plurals.iter().any(|own| spelling_key(own) == spelling_key(form)))
}

/// *die Lehrer* beside "teachers" is no mistake of gender.
fn is_listed_in_plural(entry: &NounEntry, noun: &Noun, meaning: &str) -> bool {
    let has_unexpected_die = entry.articles == [Gender::Feminine] && !articles_agree(entry, noun);
    let is_same_in_plural = noun.plurals.contains(&noun.lemma);
    let has_plural_meaning = meaning.ends_with('s') && !shares_word(&noun.gloss, meaning);
    has_unexpected_die && is_same_in_plural && has_plural_meaning
}

/// The row may mean a noun of the same spelling that the lexicon lacks, such as *der Kiefer* beside *die Kiefer*.
fn is_homonym(entry: &NounEntry, noun: &Noun, meaning: &str) -> bool {
    let dictionary_genders = dictionary::look_up(&entry.lemma).genders();
    let has_confirmed_articles = entry.articles.iter().all(|gender| dictionary_genders.contains(gender));
    let has_other_meaning = !shares_word(&noun.gloss, meaning);
    let are_articles_meant = entry.articles.len() > 1 || (has_confirmed_articles && has_other_meaning);
    let has_other_gender = !articles_agree(entry, noun) && are_articles_meant;
    let has_other_plural = noun.sense.is_some() && !plural_agrees(entry, noun) && !confirmed_plurals(entry).is_empty();
    let has_other_number = entry.is_plural_only && noun.has_singular();
    has_other_gender || has_other_plural || has_other_number
}

fn from_lexicon(noun: &Noun) -> Word {
    Word {
        lemma: noun.lemma.clone(),
        article: article(noun.gender()),
        plural: noun.plurals.first().cloned().unwrap_or_default(),
        plural_only: !noun.has_singular(),
        lexicon_id: noun.id.clone(),
        ..Word::default()
    }
}

fn disagreements(entry: &NounEntry, noun: &Noun) -> Vec<Disagreement> {
    let mut disagreements = Vec::new();
    if !articles_agree(entry, noun)
        && let Some(gender) = entry.articles.first()
    {
        let listed = format!("{} {}", article(*gender), noun.lemma);
        disagreements.push(Disagreement { listed, lexicon: noun.with_article() });
    }
    if !plural_agrees(entry, noun)
        && let Some(plural) = listed_plurals(entry).first()
    {
        let lexicon = match noun.plurals.first() {
            Some(own) if !own.is_empty() => format!("die {own}"),
            _ => "–".to_owned(),
        };
        disagreements.push(Disagreement { listed: format!("die {plural}"), lexicon });
    }
    disagreements
}

/// A noun that the lexicon lacks, with those of the row's forms that the dictionary confirms.
fn as_listed(entry: NounEntry) -> Result<Word, SkipReason> {
    let is_unlabelled_plural = entry.articles == [Gender::Feminine]
        && listed_plurals(&entry).is_empty()
        && is_plural_and_not_feminine(&entry.lemma);
    if entry.is_plural_only || is_unlabelled_plural {
        return Ok(plural_only_word(entry.lemma));
    }

    let genders = check_genders(&entry);
    let mut unconfirmed: Vec<String> =
        genders.doubted.iter().map(|gender| format!("{} {}", article(*gender), entry.lemma)).collect();
    unconfirmed.extend(unconfirmed_marks(&entry));
    unconfirmed.extend_from_slice(&entry.unreadable_plurals);

    let mut articles = genders.confirmed.into_iter().map(article);
    let mut plurals = confirmed_plurals(&entry).into_iter();
    let word = Word {
        lemma: entry.lemma,
        article: articles.next().unwrap_or_default(),
        other_articles: articles.collect(),
        plural: plurals.next().unwrap_or_default(),
        other_plurals: plurals.collect(),
        unconfirmed,
        ..Word::default()
    };
    let has_nothing = word.article.is_empty() && word.plural.is_empty() && word.unconfirmed.is_empty();
    if has_nothing { Err(SkipReason::NoForms) } else { Ok(word) }
}

fn plural_only_word(lemma: String) -> Word {
    let plural = lemma.clone();
    Word { lemma, article: article(Gender::Plural), plural, plural_only: true, ..Word::default() }
}

struct CheckedGenders {
    confirmed: Vec<Gender>,
    /// The dictionary has the noun, but not with these.
    doubted: Vec<Gender>,
}

/// A row without an article gets the dictionary's gender, if it has just one.
fn check_genders(entry: &NounEntry) -> CheckedGenders {
    let known_genders = dictionary::look_up(&entry.lemma).genders();
    if entry.articles.is_empty() && known_genders.len() == 1 {
        return CheckedGenders { confirmed: known_genders, doubted: Vec::new() };
    }
    let allows_any_gender = known_genders.is_empty() || is_adjectival(&entry.lemma);
    let is_confirmed = |gender: &Gender| allows_any_gender || known_genders.contains(gender);
    let (confirmed, doubted): (Vec<Gender>, Vec<Gender>) = entry.articles.iter().copied().partition(is_confirmed);
    CheckedGenders { confirmed, doubted }
}
