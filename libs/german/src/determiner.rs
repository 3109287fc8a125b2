//! Articles, and the words that decline like *ein* or like *dieser*.

use serde::Deserialize;

use crate::{Case, Gender};

/// Rows are cases and columns genders, in the order of their enums.
type Paradigm = [[&'static str; 4]; 4];

const DEFINITE: Paradigm = [
    ["der", "die", "das", "die"],
    ["den", "die", "das", "die"],
    ["dem", "der", "dem", "den"],
    ["des", "der", "des", "der"],
];
const EIN_ENDINGS: Paradigm =
    [["", "e", "", "e"], ["en", "e", "", "e"], ["em", "er", "em", "en"], ["es", "er", "es", "er"]];
const DIESER_ENDINGS: Paradigm =
    [["er", "e", "es", "e"], ["en", "e", "es", "e"], ["em", "er", "em", "en"], ["es", "er", "es", "er"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Determiner {
    Definite,
    Indefinite,
    Kein,
    Dieser,
    Welcher,
    Jeder,
}

impl Determiner {
    /// `None` for the plural of *ein* and of *jeder*.
    pub fn form(self, case: Case, gender: Gender) -> Option<String> {
        match self {
            Self::Definite => Some(definite(case, gender).to_owned()),
            Self::Indefinite => (gender != Gender::Plural).then(|| format!("ein{}", ein_ending(case, gender))),
            Self::Kein => Some(format!("kein{}", ein_ending(case, gender))),
            Self::Dieser => Some(format!("dies{}", dieser_ending(case, gender))),
            Self::Welcher => Some(format!("welch{}", dieser_ending(case, gender))),
            Self::Jeder => (gender != Gender::Plural).then(|| format!("jed{}", dieser_ending(case, gender))),
        }
    }

    pub fn declines_like_dieser(self) -> bool {
        matches!(self, Self::Dieser | Self::Welcher | Self::Jeder)
    }

    /// Each cell of its declension table that has a form, with that form.
    pub fn cells(self) -> impl Iterator<Item = (Case, Gender, String)> {
        cells().filter_map(move |(case, gender)| Some((case, gender, self.form(case, gender)?)))
    }
}

/// The cells of a declension table, row by row.
pub fn cells() -> impl Iterator<Item = (Case, Gender)> {
    Case::all().flat_map(|case| Gender::all().map(move |gender| (case, gender)))
}

pub fn definite(case: Case, gender: Gender) -> &'static str {
    DEFINITE[case as usize][gender as usize]
}

pub fn ein_ending(case: Case, gender: Gender) -> &'static str {
    EIN_ENDINGS[case as usize][gender as usize]
}

pub fn dieser_ending(case: Case, gender: Gender) -> &'static str {
    DIESER_ENDINGS[case as usize][gender as usize]
}
