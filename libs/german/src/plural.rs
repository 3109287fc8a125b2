//! How a plural is formed, and which rule, if any, predicts that.

use crate::Gender;
use crate::gender_rule::GenderRule;
use crate::noun::Noun;
use crate::spelling::without_umlauts;

const ENDINGS: [&str; 8] = ["", "e", "n", "en", "er", "s", "nen", "se"];

/// Endings that a loanword gives up for *-en*: *Museum*, *Museen*.
const LOANWORD_ENDINGS: [&str; 5] = ["um", "us", "on", "a", "o"];

/// Each suffix with the plural ending that it always takes.
const SUFFIXES: [(&str, &str); 8] = [
    ("ung", "en"),
    ("heit", "en"),
    ("keit", "en"),
    ("schaft", "en"),
    ("tät", "en"),
    ("ling", "e"),
    ("in", "nen"),
    ("nis", "se"),
];

/// What a plural adds to its singular: *Stühle* has the ending *-e* and an umlaut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub ending: &'static str,
    pub umlaut: bool,
}

impl Pattern {
    /// `None` where the stem itself changes: *Museum*, *Museen*.
    pub fn of(singular: &str, plural: &str) -> Option<Self> {
        ENDINGS.into_iter().find_map(|ending| {
            let stem = plural.strip_suffix(ending)?;
            let plain_stem = without_umlauts(stem);
            // *Saal*, *Säle*
            let has_lost_an_a = plain_stem != stem && plain_stem == without_umlauts(singular).replace("aa", "a");
            let is_same_stem = plain_stem == without_umlauts(singular) || has_lost_an_a;
            is_same_stem.then_some(Self { ending, umlaut: stem != singular })
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PluralRule<'a> {
    Suffix {
        suffix: &'static str,
        ending: &'static str,
    },
    /// Weak nouns take *-(e)n*: *Student*, *Studenten*.
    Weak,
    /// Most feminine nouns take *-(e)n*.
    Feminine,
    /// Most masculine and neuter nouns in *-el*, *-en* or *-er* take no ending.
    ElEnEr,
    /// Most nouns that end in a full vowel take *-s*.
    FullVowel,
    /// *Museum*, *Museen*.
    Loanword,
    /// A compound has the plural of its last part.
    Compound {
        head: &'a str,
    },
    None,
}

/// The rule that predicts the noun's commonest plural.
pub fn rule(noun: &Noun) -> PluralRule<'_> {
    let lemma = noun.lemma.as_str();
    let Some(plural) = noun.plurals.first() else { return PluralRule::None };
    let Some(Pattern { ending, .. }) = Pattern::of(lemma, plural) else {
        return if is_loanword_plural(lemma, plural) { PluralRule::Loanword } else { PluralRule::None };
    };
    let is_feminine = noun.gender() == Gender::Feminine;
    if let Some(suffix) = suffix_that_takes(lemma, ending) {
        return PluralRule::Suffix { suffix, ending };
    }
    match ending {
        "n" | "en" if noun.weak => PluralRule::Weak,
        "n" | "en" if is_feminine => PluralRule::Feminine,
        "" if !is_feminine && ends_in_any(lemma, &["el", "en", "er"]) => PluralRule::ElEnEr,
        "s" if ends_in_full_vowel(lemma) => PluralRule::FullVowel,
        _ => match &noun.gender_rule {
            GenderRule::Compound { head } => PluralRule::Compound { head },
            // Their gender has a rule of its own, which hides that they are compounds.
            GenderRule::Calendar if lemma.ends_with("tag") => PluralRule::Compound { head: "Tag" },
            _ => PluralRule::None,
        },
    }
}

fn is_loanword_plural(singular: &str, plural: &str) -> bool {
    let mut stems = LOANWORD_ENDINGS.into_iter().filter_map(|ending| singular.strip_suffix(ending));
    stems.any(|stem| plural.strip_suffix("en") == Some(stem))
}

/// The suffix of `lemma` that always takes this plural ending: *-ung* for *Zeitung* and *-en*.
fn suffix_that_takes(lemma: &str, ending: &str) -> Option<&'static str> {
    let (suffix, _) = SUFFIXES.into_iter().find(|&(suffix, taken)| taken == ending && lemma.ends_with(suffix))?;
    Some(suffix)
}

/// *Auto* and *Handy*, but not the diphthong of *Stau*.
fn ends_in_full_vowel(lemma: &str) -> bool {
    lemma.ends_with(['a', 'i', 'o', 'u', 'y']) && !ends_in_any(lemma, &["au", "ei"])
}

fn ends_in_any(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}
