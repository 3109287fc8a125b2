//! What a word's page says beside its forms: its gender's rule, and what it governs.

use fallweise_german::dictionary::Entry;
use fallweise_german::explanation::gender;
use fallweise_german::noun::Noun;
use fallweise_german::verb::Government;
use fallweise_german::wording::{self, phrase};
use fallweise_german::{Bilingual, Case};

pub fn notes(entry: Entry) -> Vec<Bilingual> {
    match entry {
        Entry::Noun(noun) => of_noun(noun),
        Entry::AdjectivalNoun(_) => vec![phrase("note_adjectival_noun")],
        Entry::Verb(verb) if verb.reflexive == Some(Case::Dative) => vec![phrase("note_dative_reflexive")],
        Entry::Adjective(adjective) if adjective.stem.is_none() => vec![phrase("note_invariable")],
        Entry::Preposition(_, preposition) => vec![preposition.summary.clone()],
        _ => Vec::new(),
    }
}

/// The patterns of a verb's objects, or a preposition's cases.
pub fn government(entry: Entry) -> Vec<Government> {
    match entry {
        Entry::Verb(verb) => verb.governs.clone(),
        Entry::Preposition(word, preposition) => {
            preposition.cases.iter().map(|case| Government::Preposition(word.to_owned(), *case)).collect()
        }
        _ => Vec::new(),
    }
}

fn of_noun(noun: &Noun) -> Vec<Bilingual> {
    if !noun.has_singular() {
        return vec![phrase("note_no_singular")];
    }
    let mut notes: Vec<Bilingual> = gender::all_reasons(noun).iter().map(wording::reason).collect();
    if noun.weak {
        notes.push(phrase("note_weak_noun"));
    }
    if noun.plurals.is_empty() {
        notes.push(phrase("note_no_plural"));
    }
    notes
}
