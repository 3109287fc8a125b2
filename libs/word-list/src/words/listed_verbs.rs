//! Makes a word of a verb that the lexicon lacks, from the row's forms and the dictionary's.

use fallweise_analysis::dictionary;
use fallweise_german::Tense;

use super::matching::{is_english_infinitive, is_function_word};
use super::regular_forms::RegularForms;
use super::verb_forms::{listed_form, with_sich};
use crate::entry::VerbEntry;
use crate::{SkipReason, Word};

pub fn as_listed(entry: VerbEntry, meaning: &str) -> Result<Word, SkipReason> {
    let is_known_verb = entry.is_known() && !is_function_word(&entry.infinitive);
    let is_verb = entry.has_forms() || is_known_verb || is_english_infinitive(meaning);
    if !is_verb {
        let is_other_word = dictionary::look_up(&entry.infinitive).is_known();
        return Err(if is_other_word { SkipReason::NoNounOrVerb } else { SkipReason::NoForms });
    }
    let regular = RegularForms::confirmed(&entry.infinitive);
    let mut unconfirmed = Vec::new();
    let mut taught_form = |tense: Tense, regular_form: Option<String>| {
        let form = match listed_form(&entry, tense) {
            Some(listed) if is_teachable(&entry, &listed, tense) => listed,
            Some(listed) => {
                unconfirmed.push(listed);
                String::new()
            }
            None => regular_form.unwrap_or_default(),
        };
        if entry.is_reflexive { with_sich(&form) } else { form }
    };
    let present = taught_form(Tense::Present, regular.as_ref().map(|forms| forms.present.clone()));
    let past = taught_form(Tense::SimplePast, regular.map(|forms| forms.past));
    let perfect = taught_form(Tense::PresentPerfect, None);
    let lemma = if entry.is_reflexive { format!("sich {}", entry.infinitive) } else { entry.infinitive };
    Ok(Word { lemma, verb: true, present, past, perfect, unconfirmed, ..Word::default() })
}

/// Lists have mistakes, and one that the dictionary or the row itself reveals is not taught.
fn is_teachable(entry: &VerbEntry, form: &str, tense: Tense) -> bool {
    // A question needs one right answer.
    let has_variants = form.contains('/');
    if has_variants {
        return false;
    }
    if tense.is_simple() {
        !lacks_separated_prefix(entry, form) && !is_other_person(form, tense)
    } else {
        entry.auxiliary.is_some() && !has_unknown_participle(entry)
    }
}

/// The dictionary has the verb, but not this participle: *gelauft*.
fn has_unknown_participle(entry: &VerbEntry) -> bool {
    let participle = entry.participle.as_deref().unwrap_or_default();
    let is_dictionary_verb = dictionary::look_up(&entry.infinitive).is_infinitive();
    is_dictionary_verb && !participle.contains(' ') && dictionary::look_up(participle).participle_of().is_none()
}

/// *angeredet* shows that the present is *redet an*, and not *anredet*.
fn lacks_separated_prefix(entry: &VerbEntry, form: &str) -> bool {
    let participle = entry.participle.as_deref().unwrap_or_default();
    let Some((prefix, _)) = participle.split_once("ge") else { return false };
    let Some(base) = entry.infinitive.strip_prefix(prefix) else { return false };
    // The *ge* of *vergessen* belongs to the verb itself.
    let is_separable = !prefix.is_empty() && !base.starts_with("ge");
    is_separable && !form.contains(' ')
}

/// A column may hold the form of *ich* or *du* without saying so. The tense is the present or the simple past.
fn is_other_person(form: &str, tense: Tense) -> bool {
    let finite = form.split(' ').next().unwrap_or_default();
    let listing = dictionary::look_up(finite);
    let has_first_person_ending = tense == Tense::Present && finite.ends_with(['e', 'n']) && !finite.ends_with("kann");
    let is_listed_otherwise = listing.finite_of().is_some() && !listing.is_third_person(tense);
    has_first_person_ending || is_listed_otherwise
}
