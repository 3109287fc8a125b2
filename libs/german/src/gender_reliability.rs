//! How often each rule about gender holds, counted in the lexicon.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::Gender;
use crate::gender_rule::{GenderRule, Group, Suffix, suffix_of};
use crate::lexicon::Lexicon;
use crate::noun::Noun;

/// Of the nouns that a rule speaks of, those that have its gender.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub holds: usize,
    pub total: usize,
}

impl Share {
    pub fn percent(self) -> usize {
        self.holds * 100 / self.total.max(1)
    }
}

/// By a suffix's letters or a group's name.
static SHARES: LazyLock<HashMap<String, Share>> = LazyLock::new(|| {
    let mut shares: HashMap<String, Share> = HashMap::new();
    for noun in Lexicon::get().nouns.values().filter(|noun| is_counted(noun)) {
        let mut count = |name: String, gender: Gender| {
            let share = shares.entry(name).or_default();
            share.holds += usize::from(noun.gender() == gender);
            share.total += 1;
        };
        if let Some(suffix) = suffix_of(&noun.lemma) {
            count(suffix.letters.to_owned(), suffix.gender);
        }
        if let Some(group) = noun.group {
            count(group.to_string(), group.gender());
        }
    }
    shares
});

/// A compound would only count its last part again, and the endings of *Mädchen* and *Essen* have rules of their own.
fn is_counted(noun: &Noun) -> bool {
    let has_other_ending =
        matches!(noun.gender_rule, GenderRule::Compound { .. } | GenderRule::Diminutive | GenderRule::Infinitive);
    noun.has_singular() && !has_other_ending
}

pub fn of_suffix(suffix: Suffix) -> Share {
    SHARES.get(suffix.letters).copied().unwrap_or_default()
}

pub fn of_group(group: Group) -> Share {
    SHARES.get(&group.to_string()).copied().unwrap_or_default()
}

/// Of the rule that the noun follows. `None` for an exception, and for a rule that is not counted.
pub fn of_noun(noun: &Noun) -> Option<Share> {
    match noun.gender_rule {
        GenderRule::Suffix(suffix) => Some(of_suffix(suffix)),
        GenderRule::Group(group) => Some(of_group(group)),
        _ => None,
    }
}
