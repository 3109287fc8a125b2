//! Decides which forms of an entry are taught.
//!
//! The lexicon overrules the row on every form that it knows. The dictionary must confirm whatever a row does not
//! spell out.

mod listed_verbs;
mod matching;
mod nouns;
mod plurals;
mod regular_forms;
mod verb_forms;
mod verbs;

use fallweise_analysis::dictionary;
use fallweise_german::lexicon::Lexicon;

use self::matching::{is_english_infinitive, is_function_word, shares_word};
use crate::agreement::Agreement;
use crate::entry::{Entry, NounEntry, VerbEntry};
use crate::{SkipReason, Word, lexicon_index};

pub fn word(entry: Entry, meaning: &str) -> Result<Word, SkipReason> {
    let word = match entry {
        Entry::Verb(verb) => verbs::word(verb, meaning)?,
        Entry::Noun(noun) if is_noun_only_by_capital(&noun) => capitalised_word(noun, meaning)?,
        Entry::Noun(noun) => nouns::word(noun, meaning)?,
    };
    Ok(Word { meaning: meaning.to_owned(), ..word })
}

fn is_noun_only_by_capital(noun: &NounEntry) -> bool {
    noun.articles.is_empty() && !noun.is_plural_only && noun.spelled_plurals.is_empty()
}

/// A capital alone makes no noun, since spreadsheets and phones put one on every word: *Gehen*, *Schnell*.
fn capitalised_word(noun: NounEntry, meaning: &str) -> Result<Word, SkipReason> {
    let lower_case = noun.lemma.to_lowercase();
    let known_nouns = lexicon_index::nouns(&noun.lemma);
    let is_lexicon_verb = known_nouns.is_empty() && !lexicon_index::verbs(&lower_case).is_empty();
    let is_verb = lower_case.ends_with('n') && (is_english_infinitive(meaning) || is_lexicon_verb);
    if is_verb {
        return verbs::word(VerbEntry::named(&lower_case), meaning);
    }
    let is_adjective =
        Lexicon::get().adjectives.get(&lower_case).is_some_and(|adjective| shares_word(&adjective.gloss, meaning));
    let may_be_other_word = is_function_word(&lower_case)
        || (dictionary::look_up(&lower_case).is_other_headword() && !plurals::has_confirmed_plural(&noun));
    if is_adjective || (known_nouns.is_empty() && may_be_other_word) {
        return Err(SkipReason::NoNounOrVerb);
    }
    // *Morgen* beside "tomorrow" is no noun.
    let has_other_meaning = !meaning.is_empty() && known_nouns.iter().all(|known| !shares_word(&known.gloss, meaning));
    if may_be_other_word && has_other_meaning {
        return Err(SkipReason::Ambiguous);
    }
    nouns::word(noun, meaning)
}

/// Compares a meaning with those that the lexicon gives this word. It is unknown if the lexicon lacks the word.
pub fn compare_meaning(entry: &Entry, meaning: &str) -> Agreement {
    let glosses: Vec<&str> = match entry {
        Entry::Noun(noun) => lexicon_index::nouns(&noun.lemma).iter().map(|noun| noun.gloss.as_str()).collect(),
        Entry::Verb(verb) => lexicon_index::verbs(&verb.infinitive).iter().map(|verb| verb.gloss.as_str()).collect(),
    };
    if glosses.is_empty() {
        return Agreement::Unknown;
    }
    Agreement::from(glosses.iter().any(|gloss| shares_word(gloss, meaning)))
}
