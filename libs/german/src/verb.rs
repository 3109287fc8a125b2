//! Verbs as the lexicon lists them.

use serde::Deserialize;

use crate::lexicon::line::{Line, Parsed, word_and_sense};
use crate::{Case, Level, Person};

const FLAGS: [&str; 4] = ["dative-reflexive", "impersonal", "modal", "present"];

/// The required columns of a verb's line.
mod column {
    pub const ID: usize = 0;
    pub const THIRD_PERSON: usize = 1;
    pub const PAST: usize = 2;
    pub const PARTICIPLE: usize = 3;
    pub const AUXILIARY: usize = 4;
    pub const GOVERNS: usize = 5;
    pub const GLOSS: usize = 6;
    pub const LEVEL: usize = 7;
    pub const COUNT: usize = 8;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Auxiliary {
    Haben,
    Sein,
}

/// Why a verb takes *sein*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum SeinReason {
    Motion,
    Change,
    Exception,
    /// Standard in southern Germany, Austria and Switzerland.
    Southern,
}

/// One pattern of complements that a verb takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Government {
    Cases(Vec<Case>),
    Preposition(String, Case),
}

/// One meaning of a verb. Finite forms are listed without the separable prefix.
#[derive(Debug)]
pub struct Verb {
    pub id: String,
    pub infinitive: String,
    /// A German hint that tells it from another verb with the same infinitive.
    pub sense: Option<String>,
    /// The case of *sich*.
    pub reflexive: Option<Case>,
    /// The infinitive less its separable prefix.
    pub base: String,
    /// The variants of the *er* form in the present.
    pub third_person: Vec<String>,
    /// All six persons, for the few verbs that follow no pattern.
    pub irregular_present: Option<Vec<String>>,
    /// The variants of the *er* form in the simple past.
    pub past: Vec<String>,
    pub participles: Vec<String>,
    pub auxiliaries: Vec<Auxiliary>,
    pub sein_reason: Option<SeinReason>,
    pub governs: Vec<Government>,
    pub modal: bool,
    pub impersonal: bool,
    pub gloss: String,
    pub level: Level,
}

impl Verb {
    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        let line = Line::split(text, column::COUNT, &FLAGS)?;
        let id = line.text(column::ID);
        let (name, sense) = word_and_sense(id);
        let infinitive = name.strip_prefix("sich ").unwrap_or(name);
        let is_reflexive = infinitive != name;
        let case_of_sich = if line.has("dative-reflexive") { Case::Dative } else { Case::Accusative };
        let third_person = line.variants(column::THIRD_PERSON);
        let prefix = separable_prefix(&third_person);
        let base = infinitive.strip_prefix(prefix).ok_or("the infinitive does not begin with the prefix")?.trim();
        let irregular_present: Option<Vec<String>> =
            line.flag("present").map(|forms| forms.split(',').map(String::from).collect());
        let has_wrong_form_count = irregular_present.as_ref().is_some_and(|forms| forms.len() != Person::all().count());
        if has_wrong_form_count || !base.ends_with('n') {
            return Err("expected an infinitive in -n, and six forms after present=".to_owned());
        }
        let (auxiliaries, sein_reason) = parse_auxiliaries(&line.variants(column::AUXILIARY))?;
        let patterns = line.text(column::GOVERNS).split(", ").filter(|pattern| *pattern != "-");
        Ok(Self {
            id: id.to_owned(),
            infinitive: infinitive.to_owned(),
            sense,
            reflexive: is_reflexive.then_some(case_of_sich),
            base: base.to_owned(),
            third_person: without_prefix(&third_person, prefix)?,
            irregular_present,
            past: without_prefix(&line.variants(column::PAST), prefix)?,
            participles: line.variants(column::PARTICIPLE),
            auxiliaries,
            sein_reason,
            governs: patterns.map(parse_government).collect::<Parsed<_>>()?,
            modal: line.has("modal"),
            impersonal: line.has("impersonal"),
            gloss: line.text(column::GLOSS).to_owned(),
            level: line.parse(column::LEVEL)?,
        })
    }

    /// What stands before the base in the infinitive: `an` in *anrufen*, `spazieren ` in *spazieren gehen*.
    pub fn attached_prefix(&self) -> &str {
        &self.infinitive[..self.infinitive.len() - self.base.len()]
    }

    /// The separable prefix; empty if there is none.
    pub fn prefix(&self) -> &str {
        self.attached_prefix().trim_end()
    }

    /// `sich freuen`
    pub fn name(&self) -> String {
        if self.reflexive.is_some() { format!("sich {}", self.infinitive) } else { self.infinitive.clone() }
    }

    /// Whether it can have an object in this case, with no preposition.
    pub fn takes(&self, case: Case) -> bool {
        self.governs.iter().any(|pattern| matches!(pattern, Government::Cases(cases) if cases.contains(&case)))
    }
}

/// *an* for *ruft an*; empty for a verb that does not separate.
fn separable_prefix(third_person: &[String]) -> &str {
    let parts = third_person.first().and_then(|form| form.split_once(' '));
    parts.map_or("", |(_, prefix)| prefix)
}

fn without_prefix(forms: &[String], prefix: &str) -> Parsed<Vec<String>> {
    let finite = |form: &String| {
        let (finite, rest) = form.split_once(' ').unwrap_or((form, ""));
        if rest == prefix { Ok(finite.to_owned()) } else { Err(format!("{form} has another prefix")) }
    };
    forms.iter().map(finite).collect()
}

/// Each name is `haben`, or `sein` with its reason: `sein:motion`.
fn parse_auxiliaries(names: &[String]) -> Parsed<(Vec<Auxiliary>, Option<SeinReason>)> {
    let mut auxiliaries = Vec::new();
    let mut sein_reason = None;
    for name in names {
        if name == "haben" {
            auxiliaries.push(Auxiliary::Haben);
        } else {
            let reason = name.strip_prefix("sein:").and_then(|reason| reason.parse().ok());
            sein_reason = Some(reason.ok_or_else(|| format!("unknown auxiliary {name}"))?);
            auxiliaries.push(Auxiliary::Sein);
        }
    }
    if auxiliaries.is_empty() { Err("an auxiliary is missing".to_owned()) } else { Ok((auxiliaries, sein_reason)) }
}

fn parse_government(pattern: &str) -> Parsed<Government> {
    parse_cases(pattern).or_else(|| parse_preposition(pattern)).ok_or_else(|| format!("unknown pattern {pattern}"))
}

/// `dat+acc`
fn parse_cases(pattern: &str) -> Option<Government> {
    let cases: Option<Vec<Case>> = pattern.split('+').map(Case::from_abbreviation).collect();
    cases.map(Government::Cases)
}

/// `mit+dat`
fn parse_preposition(pattern: &str) -> Option<Government> {
    let (preposition, case) = pattern.split_once('+')?;
    Some(Government::Preposition(preposition.to_owned(), Case::from_abbreviation(case)?))
}
