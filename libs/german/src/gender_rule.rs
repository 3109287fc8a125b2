//! Why a noun has its gender. A rule is given only where it is true of that noun.

use crate::Gender::{self, Feminine, Masculine, Neuter};
use crate::lexicon::line::{Line, Parsed};
use crate::spelling::is_vowel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suffix {
    pub letters: &'static str,
    pub gender: Gender,
    /// Otherwise it is a tendency, with common exceptions.
    pub reliable: bool,
}

const fn rule(letters: &'static str, gender: Gender) -> Suffix {
    Suffix { letters, gender, reliable: true }
}

const fn tendency(letters: &'static str, gender: Gender) -> Suffix {
    Suffix { letters, gender, reliable: false }
}

/// The first match counts, so *-ie* is listed before *-e*.
pub const SUFFIXES: [Suffix; 30] = [
    rule("ung", Feminine),
    rule("heit", Feminine),
    rule("keit", Feminine),
    rule("schaft", Feminine),
    rule("tät", Feminine),
    rule("enz", Feminine),
    rule("anz", Feminine),
    tendency("ion", Feminine),
    tendency("ik", Feminine),
    tendency("ei", Feminine),
    tendency("ie", Feminine),
    tendency("ur", Feminine),
    tendency("e", Feminine),
    rule("ling", Masculine),
    rule("ismus", Masculine),
    tendency("or", Masculine),
    tendency("ment", Neuter),
    tendency("um", Neuter),
    tendency("ma", Neuter),
    tendency("o", Neuter),
    tendency("nis", Neuter),
    tendency("ing", Neuter),
    tendency("ett", Neuter),
    tendency("at", Neuter),
    tendency("ig", Masculine),
    tendency("ant", Masculine),
    tendency("er", Masculine),
    tendency("en", Masculine),
    tendency("el", Masculine),
    tendency("a", Feminine),
];

/// Nouns of like meaning or origin, most of which share a gender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Weather,
    TimeOfDay,
    Drink,
    Metal,
    /// *der Besuch*, *der Flug*
    VerbStem,
    /// *die Fahrt*, *die Ankunft*
    VerbT,
    /// Colours and letters too.
    Language,
    /// *das Kind*, *das Kalb*
    Young,
}

impl Group {
    pub fn gender(self) -> Gender {
        match self {
            Self::Weather | Self::TimeOfDay | Self::Drink | Self::VerbStem => Masculine,
            Self::VerbT => Feminine,
            Self::Metal | Self::Language | Self::Young => Neuter,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GenderRule {
    /// *das Mädchen*.
    Diminutive,
    /// The person's sex decides: *der Vater*, *die Mutter*.
    Person,
    /// The last part decides: *die Haustür*.
    Compound {
        head: String,
    },
    /// *das Essen*.
    Infinitive,
    /// *der Drucker*.
    Device,
    /// Days, months and seasons: *der Montag*.
    Calendar,
    /// *Gebirge*, *Geschenk*.
    PrefixGe,
    Suffix(Suffix),
    /// Its ending usually marks another gender.
    Exception(Suffix),
    Group(Group),
    /// Most of its group have another gender: *die Nacht*, *das Bier*.
    AgainstGroup(Group),
    None,
}

/// The rule that the line's flags name, or else the one that the noun's group or suffix gives.
pub(crate) fn find(line: &Line, lemma: &str, gender: Gender, group: Option<Group>) -> Parsed<GenderRule> {
    match flagged_rule(line) {
        Some(flagged) if is_true_of(&flagged, lemma, gender) => Ok(flagged),
        Some(_) => Err(format!("a flag is not true of {lemma}")),
        None => Ok(group_or_suffix_rule(lemma, gender, group)),
    }
}

/// A rule that holds is preferred to an exception.
fn group_or_suffix_rule(lemma: &str, gender: Gender, group: Option<Group>) -> GenderRule {
    match (group, suffix_rule(lemma, gender)) {
        (Some(group), _) if group.gender() == gender => GenderRule::Group(group),
        (None, by_suffix) | (_, by_suffix @ GenderRule::Suffix(_)) => by_suffix,
        (Some(group), _) => GenderRule::AgainstGroup(group),
    }
}

fn flagged_rule(line: &Line) -> Option<GenderRule> {
    if line.has("diminutive") {
        return Some(GenderRule::Diminutive);
    }
    if let Some(head) = line.flag("head") {
        return Some(GenderRule::Compound { head: head.to_owned() });
    }
    let rules_by_flag = [
        ("person", GenderRule::Person),
        ("infinitive", GenderRule::Infinitive),
        ("agent", GenderRule::Device),
        ("calendar", GenderRule::Calendar),
        ("ge", GenderRule::PrefixGe),
        ("no-rule", GenderRule::None),
    ];
    rules_by_flag.into_iter().find(|(flag, _)| line.has(flag)).map(|(_, flagged)| flagged)
}

fn is_true_of(flagged: &GenderRule, lemma: &str, gender: Gender) -> bool {
    match flagged {
        GenderRule::Diminutive => gender == Neuter && (lemma.ends_with("chen") || lemma.ends_with("lein")),
        GenderRule::Compound { head } => lemma.to_lowercase().ends_with(&head.to_lowercase()) && lemma != head.as_str(),
        GenderRule::Person => matches!(gender, Masculine | Feminine),
        GenderRule::Infinitive => gender == Neuter && lemma.ends_with('n'),
        GenderRule::Device => gender == Masculine && lemma.ends_with("er"),
        GenderRule::Calendar => gender == Masculine,
        GenderRule::PrefixGe => gender == Neuter && lemma.starts_with("Ge"),
        _ => true,
    }
}

fn suffix_rule(lemma: &str, gender: Gender) -> GenderRule {
    match suffix_of(lemma) {
        Some(suffix) if suffix.gender == gender => GenderRule::Suffix(suffix),
        Some(suffix) if !suffix.reliable => GenderRule::Exception(suffix),
        _ => GenderRule::None,
    }
}

pub(crate) fn suffix_of(lemma: &str) -> Option<Suffix> {
    SUFFIXES.into_iter().find(|suffix| has_suffix(lemma, suffix.letters))
}

/// A suffix follows a whole syllable, so the *-ur* of *Spur* is none, nor the *-e* of *Idee*.
fn has_suffix(lemma: &str, letters: &str) -> bool {
    let splits_a_vowel =
        ["ee", "eur", "aur", "aum", "ier", "iel", "eer", "aat", "eig"].iter().any(|ending| lemma.ends_with(ending));
    let follows_a_syllable = lemma.strip_suffix(letters).is_some_and(|stem| stem.contains(is_vowel));
    follows_a_syllable && !splits_a_vowel
}
