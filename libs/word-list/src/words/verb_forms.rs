//! Writes out the *er* forms of a verb, as the row gives them and as the lexicon does, and compares the two.

use fallweise_german::conjugation::Order;
use fallweise_german::verb::Verb;
use fallweise_german::{Person, Tense};

use crate::agreement::Agreement;
use crate::entry::{ListedAuxiliary, VerbEntry};
use crate::lexicon_index::spelling_key;

/// Every standard variant, without *sich*.
fn lexicon_forms(verb: &Verb, tense: Tense) -> Vec<String> {
    verb.forms(tense, Person::ThirdSingular, &verb.auxiliaries).iter().map(|form| form.text(Order::Main)).collect()
}

/// The first variant, with *sich* if the verb has it.
pub fn lexicon_form(verb: &Verb, tense: Tense) -> String {
    let form = lexicon_forms(verb, tense).swap_remove(0);
    if verb.reflexive.is_some() { with_sich(&form) } else { form }
}

/// *hat gefreut* becomes *hat sich gefreut*. An empty form stays empty.
pub fn with_sich(form: &str) -> String {
    match form.split_once(' ') {
        Some((finite, rest)) => format!("{finite} sich {rest}"),
        None if form.is_empty() => String::new(),
        None => format!("{form} sich"),
    }
}

pub fn listed_form(entry: &VerbEntry, tense: Tense) -> Option<String> {
    match tense {
        Tense::Present => entry.present.clone(),
        Tense::SimplePast => entry.past.clone(),
        _ => {
            let participle = entry.participle.as_ref()?;
            let auxiliary = entry.auxiliary.map_or("", ListedAuxiliary::third_person);
            Some(format!("{auxiliary} {participle}").trim().to_owned())
        }
    }
}

/// They agree if one of the row's variants is one of the lexicon's. It is unknown if the row gives no such form.
pub fn compare_form(entry: &VerbEntry, verb: &Verb, tense: Tense) -> Agreement {
    if tense.is_simple() {
        let Some(listed) = listed_form(entry, tense) else { return Agreement::Unknown };
        return Agreement::from(has_variant_among(&listed, &lexicon_forms(verb, tense)));
    }
    let Some(participle) = &entry.participle else { return Agreement::Unknown };
    let auxiliary_agrees = entry.auxiliary.is_none_or(|listed| has_auxiliary(&lexicon_forms(verb, tense), listed));
    Agreement::from(has_variant_among(participle, &verb.participles) && auxiliary_agrees)
}

fn has_variant_among(listed: &str, forms: &[String]) -> bool {
    listed.split('/').any(|variant| forms.iter().any(|form| is_same_form(variant, form)))
}

/// Further words may follow the form: `wartet auf` is *wartet*.
fn is_same_form(listed: &str, form: &str) -> bool {
    let listed_key = spelling_key(listed);
    let form_key = spelling_key(form);
    if listed.contains(' ') { listed_key.starts_with(&form_key) } else { listed_key == form_key }
}

fn has_auxiliary(perfects: &[String], listed: ListedAuxiliary) -> bool {
    let mut variants = listed.third_person().split('/');
    variants.any(|auxiliary| perfects.iter().any(|perfect| perfect.starts_with(auxiliary)))
}
