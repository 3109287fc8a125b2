//! Builds the present and the past of a weak verb, where the dictionary confirms them.

use fallweise_analysis::dictionary;
use fallweise_german::Tense;
use fallweise_german::conjugation::needs_linking_e;

const INSEPARABLE_PREFIXES: [&str; 5] = ["be", "ent", "er", "ver", "zer"];

pub struct RegularForms {
    pub present: String,
    pub past: String,
}

/// *aufmacht* as *auf* and *macht*. The prefix is empty for a verb that does not separate.
struct Split<'a> {
    prefix: &'a str,
    base: &'a str,
}

impl RegularForms {
    /// Only where the dictionary has the weak forms for this very verb.
    pub fn confirmed(infinitive: &str) -> Option<Self> {
        let stem = infinitive.strip_suffix("en").or(infinitive.strip_suffix('n'))?;
        let ending = if needs_linking_e(stem) { "et" } else { "t" };
        let present = format!("{stem}{ending}");
        let past = format!("{present}e");
        let is_form = |form: &str, tense: Tense| {
            let listing = dictionary::look_up(form);
            listing.finite_of() == Some(infinitive) && listing.is_third_person(tense)
        };
        if !is_form(&present, Tense::Present) || !is_form(&past, Tense::SimplePast) {
            return None;
        }
        let splits = possible_splits(&present, infinitive);
        let [Split { prefix, base }] = &splits[..] else { return None };
        Some(Self {
            present: format!("{base} {prefix}").trim().to_owned(),
            past: format!("{base}e {prefix}").trim().to_owned(),
        })
    }
}

/// The *ge* of the dictionary's participle shows where a prefix separates: *auf-ge-macht*.
fn possible_splits<'a>(present: &'a str, infinitive: &str) -> Vec<Split<'a>> {
    let is_participle = |form: &str| dictionary::look_up(form).participle_of() == Some(infinitive);
    let mut splits = Vec::new();
    for (offset, _) in present.char_indices() {
        let (prefix, base) = present.split_at(offset);
        if is_participle(&format!("{prefix}ge{base}")) {
            splits.push(Split { prefix, base });
        }
    }
    // A participle without *ge* proves nothing by itself: *anprobiert* has none, and separates.
    let is_inseparable =
        INSEPARABLE_PREFIXES.iter().any(|prefix| present.starts_with(prefix)) && !present.starts_with("bei");
    if is_participle(present) && is_inseparable {
        splits.push(Split { prefix: "", base: present });
    }
    splits
}
