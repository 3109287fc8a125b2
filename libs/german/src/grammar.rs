//! The categories that German words inflect for, and that content is sorted by.

use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

/// Defines an enum that is read and written in the given naming style, and whose values `all()` lists in order.
macro_rules! category {
    ($(#[$doc:meta])* $name:ident, $naming:literal: $($variant:ident),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(Deserialize, Display, EnumString, VariantArray)]
        #[serde(rename_all = $naming)]
        #[strum(serialize_all = $naming)]
        pub enum $name { $($variant),+ }

        impl $name {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                Self::VARIANTS.iter().copied()
            }
        }
    };
}

category!(Case, "snake_case": Nominative, Accusative, Dative, Genitive);
category!(
    /// A column of a declension table. The plural is one, since all genders share its forms.
    Gender, "snake_case": Masculine, Feminine, Neuter, Plural
);
category!(Number, "snake_case": Singular, Plural);
category!(Tense, "snake_case": Present, SimplePast, PresentPerfect, PastPerfect, FutureSimple, FuturePerfect);
category!(Person, "snake_case": FirstSingular, SecondSingular, ThirdSingular, FirstPlural, SecondPlural, ThirdPlural);
category!(Level, "UPPERCASE": A1, A2, B1, B2, C1);
category!(Topic, "snake_case": Family, Home, Food, Shopping, Transport, Health, Work, Study);

impl Case {
    /// From the lexicon's `nom`, `acc`, `dat` or `gen`.
    pub fn from_abbreviation(text: &str) -> Option<Self> {
        match text {
            "nom" => Some(Self::Nominative),
            "acc" => Some(Self::Accusative),
            "dat" => Some(Self::Dative),
            "gen" => Some(Self::Genitive),
            _ => None,
        }
    }
}

impl Gender {
    pub fn number(self) -> Number {
        if self == Self::Plural { Number::Plural } else { Number::Singular }
    }
}

impl Person {
    /// From `1s` to `3p`.
    pub fn from_abbreviation(text: &str) -> Option<Self> {
        match text {
            "1s" => Some(Self::FirstSingular),
            "2s" => Some(Self::SecondSingular),
            "3s" => Some(Self::ThirdSingular),
            "1p" => Some(Self::FirstPlural),
            "2p" => Some(Self::SecondPlural),
            "3p" => Some(Self::ThirdPlural),
            _ => None,
        }
    }

    /// The label of this person in a conjugation table.
    pub fn pronouns(self) -> &'static str {
        match self {
            Self::FirstSingular => "ich",
            Self::SecondSingular => "du",
            Self::ThirdSingular => "er/sie/es",
            Self::FirstPlural => "wir",
            Self::SecondPlural => "ihr",
            Self::ThirdPlural => "sie (Pl.)/Sie",
        }
    }
}

impl Tense {
    pub fn is_perfect(self) -> bool {
        matches!(self, Self::PresentPerfect | Self::PastPerfect | Self::FuturePerfect)
    }

    /// Whether it needs no auxiliary.
    pub fn is_simple(self) -> bool {
        matches!(self, Self::Present | Self::SimplePast)
    }
}

/// A text in both interface languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bilingual {
    pub en: String,
    pub de: String,
}

impl Bilingual {
    /// This text, and another sentence after it.
    pub fn followed_by(&self, next: &Self) -> Self {
        Self { en: format!("{} {}", self.en, next.en), de: format!("{} {}", self.de, next.de) }
    }
}
