//! The forms of a word that a learner can make once they know a rule.

use fallweise_german::adjective::{self, Adjective};
use fallweise_german::noun::{Noun, dative_plural};
use fallweise_german::verb::Verb;
use fallweise_german::{Person, Tense};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Inflection {
    Present,
    StemChange,
    Separable,
    Imperative,
    Participle,
    /// *eingekauft*, *besucht*, *telefoniert*
    PrefixedParticiple,
    DativePlural,
    AdjectiveEndings,
    Degrees,
}

/// A written word, and every rule that it takes to make it from the word's card.
pub(super) struct Derived {
    pub form: String,
    pub needs: Vec<Inflection>,
}

fn derived(form: &str, needs: &[Inflection]) -> Derived {
    Derived { form: form.to_owned(), needs: needs.to_vec() }
}

pub(super) fn of_noun(noun: &Noun) -> Vec<Derived> {
    let mut forms = vec![derived(&noun.lemma, &[])];
    if let Some(plural) = noun.plurals.first() {
        forms.push(derived(plural, &[]));
        forms.push(derived(&dative_plural(plural), &[Inflection::DativePlural]));
    }
    forms
}

/// `shows_perfect` is whether the verb's card does.
pub(super) fn of_verb(verb: &Verb, shows_perfect: bool) -> Vec<Derived> {
    let is_separable = !verb.prefix().is_empty();
    let to_conjugate: &[_] =
        if is_separable { &[Inflection::Present, Inflection::Separable] } else { &[Inflection::Present] };
    let to_change_stem = [to_conjugate, &[Inflection::StemChange]].concat();
    let mut forms = vec![derived(&verb.infinitive, &[]), derived(verb.prefix(), to_conjugate)];
    for person in Person::all() {
        for present in verb.forms(Tense::Present, person, &[]) {
            let is_listed_only = verb.irregular_present.is_some() && present.finite != verb.regular_present(person);
            if is_listed_only {
                continue;
            }
            let changes_stem =
                verb.changed_stem().is_some() && matches!(person, Person::SecondSingular | Person::ThirdSingular);
            let needs = if changes_stem { &to_change_stem } else { to_conjugate };
            forms.push(derived(&present.finite, needs));
            forms.push(derived(&format!("{}{}", verb.attached_prefix(), present.finite), needs));
        }
    }
    if verb.irregular_present.is_none() {
        let to_command = [to_conjugate, &[Inflection::Imperative]].concat();
        forms.extend(verb.imperatives().iter().map(|command| derived(command, &to_command)));
    }
    forms.extend(participle(verb, shows_perfect));
    forms
}

fn participle(verb: &Verb, is_on_card: bool) -> Option<Derived> {
    let participle = verb.participles.first()?;
    if is_on_card {
        return Some(derived(participle, &[]));
    }
    let is_plain = verb.prefix().is_empty() && verb.takes_ge();
    let rule = if is_plain { Inflection::Participle } else { Inflection::PrefixedParticiple };
    (*participle == verb.regular_participle()).then(|| derived(participle, &[rule]))
}

pub(super) fn of_adjective(adjective: &Adjective) -> Vec<Derived> {
    let mut forms = vec![derived(&adjective.lemma, &[])];
    let Some(stem) = &adjective.stem else { return forms };
    let with_endings =
        |stem: &str, needs: &[Inflection]| adjective::ENDINGS.map(|ending| derived(&format!("{stem}{ending}"), needs));
    forms.extend(with_endings(stem, &[Inflection::AdjectiveEndings]));
    let both = [Inflection::Degrees, Inflection::AdjectiveEndings];
    for comparative in adjective.comparatives.iter().filter(|form| form.starts_with(stem)) {
        forms.push(derived(comparative, &[Inflection::Degrees]));
        forms.extend(with_endings(comparative, &both));
    }
    for superlative in adjective.superlative_stems.iter().filter(|form| form.starts_with(&adjective.lemma)) {
        forms.push(derived(&format!("{superlative}en"), &[Inflection::Degrees]));
        forms.extend(with_endings(superlative, &both));
    }
    forms
}
