//! How hard a question about one word is, as the highest level at which it is still worth asking.

use fallweise_german::gender_rule::GenderRule;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::plural::{self, Pattern, PluralRule};
use fallweise_german::spelling::without_umlauts;
use fallweise_german::{Level, gender_reliability};

use super::recipe::Recipe;

/// A rule that holds less often than this leaves a learner in doubt at any level.
const SAFE_PERCENT: usize = 80;
/// A German word that is at least this like its English can be picked with no German.
const COGNATE_SIMILARITY: f64 = 0.66;

/// How a question suits a drill.
#[derive(Clone, Copy)]
pub enum Fit {
    Asked,
    /// Its word is of the drill's level, but the answer is plain by then.
    TooEasy,
    Elsewhere,
}

impl Fit {
    /// From B2 on, few new words are hard, so a drill also takes the hard ones of the level below.
    pub fn of(word: Level, difficulty: Level, drill: Level) -> Self {
        let is_hard_enough = difficulty >= drill;
        let is_from_below = drill >= Level::B2 && next_level(word) == drill;
        match word == drill {
            true if !is_hard_enough => Self::TooEasy,
            true => Self::Asked,
            false if is_from_below && is_hard_enough => Self::Asked,
            false => Self::Elsewhere,
        }
    }

    pub fn apply(self, recipe: impl FnOnce() -> Option<Recipe>) -> Option<Recipe> {
        match self {
            Self::Asked => recipe(),
            Self::TooEasy => Some(Recipe { is_too_easy: true, ..recipe()? }),
            Self::Elsewhere => None,
        }
    }
}

fn next_level(level: Level) -> Level {
    Level::all().find(|other| *other > level).unwrap_or(level)
}

pub fn of_gender(noun: &Noun) -> Level {
    let is_safe = gender_reliability::of_noun(noun).is_some_and(|share| share.percent() >= SAFE_PERCENT);
    match &noun.gender_rule {
        _ if noun.sense.is_some() => Level::C1,
        GenderRule::Person | GenderRule::Diminutive | GenderRule::Calendar => Level::A2,
        GenderRule::Suffix(suffix) if suffix.reliable || suffix.letters == "e" => Level::A2,
        GenderRule::Infinitive | GenderRule::Device | GenderRule::PrefixGe => Level::B1,
        GenderRule::Suffix(_) if is_safe => Level::B1,
        GenderRule::Group(_) if is_safe => Level::B2,
        GenderRule::Compound { head } => of_compound(head, of_gender),
        _ => Level::C1,
    }
}

pub fn of_plural(noun: &Noun) -> Level {
    let pattern = noun.plurals.first().and_then(|plural| Pattern::of(&noun.lemma, plural));
    let has_umlaut = pattern.is_some_and(|pattern| pattern.umlaut);
    match plural::rule(noun) {
        PluralRule::Suffix { suffix: "nis" | "ling", .. } => Level::B2,
        PluralRule::Suffix { .. } => Level::A2,
        PluralRule::Feminine | PluralRule::Weak if noun.lemma.ends_with('e') => Level::A2,
        PluralRule::ElEnEr if has_umlaut => Level::C1,
        PluralRule::ElEnEr => Level::B1,
        PluralRule::Feminine | PluralRule::FullVowel => Level::B2,
        PluralRule::Compound { head } => of_compound(head, of_plural),
        // It is what everyone tries first.
        PluralRule::None if pattern == Some(Pattern { ending: "e", umlaut: false }) => Level::B1,
        PluralRule::Weak | PluralRule::Loanword | PluralRule::None => Level::C1,
    }
}

/// It is as hard as its last part, and that is well known two levels after it was learnt.
fn of_compound(head: &str, of_noun: fn(&Noun) -> Level) -> Level {
    match Lexicon::get().nouns.get(head) {
        Some(noun) => of_noun(noun).min(next_level(noun.level)),
        None => Level::C1,
    }
}

/// *Hotel*, *Musik* and *informieren* are, but not *Gift*, whose gloss is "poison".
pub fn is_cognate(lemma: &str, gloss: &str) -> bool {
    let german = outline(lemma);
    let english = gloss.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 2);
    english.map(outline).any(|word| strsim::normalized_levenshtein(&german, &word) >= COGNATE_SIMILARITY)
}

/// The word less the endings and spellings in which the two languages regularly differ.
fn outline(word: &str) -> String {
    let plain = without_umlauts(&word.to_lowercase());
    let endings = ["isieren", "ieren", "isch", "ical", "ise", "ate", "ic", "en", "e", "y"];
    let stems = endings.into_iter().filter_map(|ending| plain.strip_suffix(ending));
    let stem = stems.into_iter().find(|stem| stem.len() > 2).unwrap_or(&plain);
    stem.replace("sch", "sh").replace("ph", "f").replace(['k', 'z'], "c")
}
