//! The imperative and the subjunctives.

use crate::conjugation::{needs_linking_e, past_forms};
use crate::spelling::with_umlaut;
use crate::verb::Verb;
use crate::{Person, Tense};

/// Past forms whose subjunctive does not follow the rule. They also match after a prefix: *verdarb*, *verdürbe*.
const IRREGULAR_SUBJUNCTIVES: [(&str, &str); 19] = [
    ("hatte", "hätte"),
    ("wurde", "würde"),
    ("konnte", "könnte"),
    ("musste", "müsste"),
    ("durfte", "dürfte"),
    ("mochte", "möchte"),
    ("wusste", "wüsste"),
    ("brachte", "brächte"),
    ("dachte", "dächte"),
    ("kannte", "kennte"),
    ("nannte", "nennte"),
    ("rannte", "rennte"),
    ("sandte", "sendete"),
    ("wandte", "wendete"),
    ("half", "hülfe"),
    ("starb", "stürbe"),
    ("warf", "würfe"),
    ("warb", "würbe"),
    ("darb", "dürbe"),
];

impl Verb {
    /// Konjunktiv I, without the prefix.
    pub fn first_subjunctive(&self, person: Person) -> String {
        match (self.base.as_str(), person) {
            ("sein", Person::FirstSingular | Person::ThirdSingular) => "sei".to_owned(),
            ("sein", Person::SecondSingular) => "seist".to_owned(),
            _ if self.ends_in_eln_or_ern() => match person {
                Person::ThirdSingular => self.regular_present(Person::FirstSingular),
                _ => self.regular_present(person),
            },
            _ => format!("{}{}", self.stem(), subjunctive_ending(person)),
        }
    }

    /// Konjunktiv II, without the prefix. For a regular verb it looks like the simple past.
    pub fn second_subjunctive(&self, person: Person) -> String {
        let past = &self.past[0];
        let is_regular = *past == self.regular_past();
        let listed = if is_regular { None } else { listed_subjunctive(past) };
        let third_person = listed.unwrap_or_else(|| subjunctive_by_rule(past));
        past_forms(&third_person, person).swap_remove(0)
    }

    /// The standard forms of the command to *du*, the commonest first and without the prefix.
    pub fn imperatives(&self) -> Vec<String> {
        let stem = self.stem();
        if self.modal || self.impersonal {
            return Vec::new();
        }
        match (self.base.as_str(), self.stem_changed_to_i()) {
            ("sein", _) => vec!["sei".to_owned()],
            ("werden" | "wissen", _) => vec![format!("{stem}e")],
            (_, Some(changed)) => vec![changed.to_owned()],
            _ if self.ends_in_eln_or_ern() => {
                let first_person = self.forms(Tense::Present, Person::FirstSingular, &[]);
                first_person.into_iter().map(|form| form.finite).collect()
            }
            _ if self.imperative_needs_e() => vec![format!("{stem}e")],
            _ => vec![stem.to_owned(), format!("{stem}e")],
        }
    }

    /// A command keeps the change from *e* to *i* (*gib*), but no umlaut (*fahr*), nor the short stem of *hat*.
    fn stem_changed_to_i(&self) -> Option<&str> {
        let changed = self.changed_stem()?;
        let gains_umlaut = changed.contains(['ä', 'ö']) && !self.stem().contains(['ä', 'ö']);
        if gains_umlaut || self.base == "haben" { None } else { Some(changed) }
    }

    /// *arbeite* and *entschuldige* have no shorter form, unlike *halte* and *zeige*.
    fn imperative_needs_e(&self) -> bool {
        let stem = self.stem();
        let has_linking_e = needs_linking_e(stem) && self.changed_stem().is_none();
        let has_suffix_ig = stem.ends_with("ig") && !stem.ends_with("eig");
        has_linking_e || has_suffix_ig
    }

    /// *sammeln*, *wandern*.
    fn ends_in_eln_or_ern(&self) -> bool {
        self.base.ends_with("eln") || self.base.ends_with("ern")
    }

    /// *zu kommen*, *anzurufen*.
    pub fn infinitive_with_zu(&self) -> String {
        let prefix = self.attached_prefix();
        let is_zu_a_word = prefix.is_empty() || prefix.ends_with(' ');
        if is_zu_a_word { format!("{prefix}zu {}", self.base) } else { format!("{prefix}zu{}", self.base) }
    }
}

fn subjunctive_ending(person: Person) -> &'static str {
    match person {
        Person::FirstSingular | Person::ThirdSingular => "e",
        Person::SecondSingular => "est",
        Person::FirstPlural | Person::ThirdPlural => "en",
        Person::SecondPlural => "et",
    }
}

fn listed_subjunctive(past: &str) -> Option<String> {
    IRREGULAR_SUBJUNCTIVES.into_iter().find_map(|(listed_past, subjunctive)| {
        let prefix = past.strip_suffix(listed_past)?;
        Some(format!("{prefix}{subjunctive}"))
    })
}

/// A weak past stays as it is (*machte*). A strong one takes *-e*, and an umlaut if it can (*käme*, *schriee*).
fn subjunctive_by_rule(past: &str) -> String {
    let is_weak = past.ends_with('e') && !past.ends_with("ie");
    if is_weak {
        return past.to_owned();
    }
    let stem = with_umlaut(past).unwrap_or_else(|| past.to_owned());
    format!("{stem}e")
}
