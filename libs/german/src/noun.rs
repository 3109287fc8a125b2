//! Nouns and their declension.

use crate::determiner::definite;
use crate::gender_rule::{self, GenderRule, Group};
use crate::lexicon::line::{Line, Parsed, word_and_sense};
use crate::spelling::{is_one_syllable, is_vowel};
use crate::{Case, Gender, Level, Number, Topic};

const FLAGS: [&str; 14] = [
    "weak",
    "mass",
    "head",
    "person",
    "diminutive",
    "infinitive",
    "agent",
    "calendar",
    "ge",
    "group",
    "no-rule",
    "english-plural",
    "rare-gender",
    "rare-plural",
];

/// Last parts of the nouns that name a time or a distance.
const TIMES_AND_DISTANCES: [&str; 15] = [
    "tag",
    "abend",
    "morgen",
    "mittag",
    "monat",
    "moment",
    "augenblick",
    "sommer",
    "winter",
    "herbst",
    "frühling",
    "weg",
    "meter",
    "schritt",
    "urlaub",
];

/// The required columns of a noun's line.
mod column {
    pub const ARTICLE_AND_ID: usize = 0;
    pub const PLURAL: usize = 1;
    pub const GENITIVE: usize = 2;
    pub const GLOSS: usize = 3;
    pub const LEVEL: usize = 4;
    pub const COUNT: usize = 5;
}

/// One meaning of a noun. Lists of forms hold every standard variant, the commonest first.
#[derive(Debug)]
pub struct Noun {
    pub id: String,
    pub lemma: String,
    /// Tells this meaning from others with another gender or plural.
    pub sense: Option<String>,
    /// Just `Plural` for a noun with no singular.
    pub genders: Vec<Gender>,
    pub plurals: Vec<String>,
    genitives: Vec<String>,
    pub gloss: String,
    english_plural: Option<String>,
    pub level: Level,
    pub topic: Option<Topic>,
    /// It takes *-(e)n* outside the nominative: *dem Studenten*.
    pub weak: bool,
    /// It is not counted: *Milch*.
    pub mass: bool,
    /// The genders after the first are accepted, but not taught.
    rare_gender: bool,
    /// The plurals after the first are accepted, but not taught.
    rare_plural: bool,
    pub gender_rule: GenderRule,
    /// It is one of these words, whichever gender it has.
    pub(crate) group: Option<Group>,
}

impl Noun {
    pub(crate) fn parse(text: &str, topic: Option<Topic>) -> Parsed<Self> {
        let line = Line::split(text, column::COUNT, &FLAGS)?;
        let (articles, id) =
            line.text(column::ARTICLE_AND_ID).split_once(' ').ok_or("expected an article and a noun")?;
        let (lemma, sense) = word_and_sense(id);
        let is_plural_only = line.text(column::PLURAL) == "only";
        let genders = if is_plural_only { vec![Gender::Plural] } else { parse_genders(articles)? };
        let plurals = if is_plural_only { vec![lemma.to_owned()] } else { line.variants(column::PLURAL) };
        let genitives = line.variants(column::GENITIVE);
        let lacks_singular = genders[0] == Gender::Plural;
        if genitives.is_empty() != lacks_singular {
            return Err("a noun has a genitive singular exactly if it has a singular".to_owned());
        }
        let group = line.flag("group").map(str::parse).transpose().map_err(|_| "unknown group")?;
        Ok(Self {
            id: id.to_owned(),
            lemma: lemma.to_owned(),
            sense,
            gender_rule: gender_rule::find(&line, lemma, genders[0], group)?,
            group,
            genders,
            plurals,
            genitives,
            gloss: line.text(column::GLOSS).to_owned(),
            english_plural: line.flag("english-plural").map(|plural| plural.replace('_', " ")),
            level: line.parse(column::LEVEL)?,
            topic,
            weak: line.has("weak"),
            mass: line.has("mass"),
            rare_gender: line.has("rare-gender"),
            rare_plural: line.has("rare-plural"),
        })
    }

    pub fn gender(&self) -> Gender {
        self.genders[0]
    }

    pub fn has_singular(&self) -> bool {
        self.gender() != Gender::Plural
    }

    /// The columns of a declension table that apply in this number.
    pub fn genders_in(&self, number: Number) -> &[Gender] {
        if number == Number::Plural { &[Gender::Plural] } else { &self.genders }
    }

    /// As [`Self::genders_in`], less those that are only accepted.
    pub fn taught_genders(&self, number: Number) -> &[Gender] {
        let genders = self.genders_in(number);
        if self.rare_gender { &genders[..1] } else { genders }
    }

    /// As [`Self::forms`], less those that are only accepted.
    pub fn taught_forms(&self, case: Case, number: Number) -> Vec<String> {
        let mut forms = self.forms(case, number);
        // *den Nachbar* is accepted, but would undo the lesson on weak nouns.
        let only_first = if number == Number::Plural { self.rare_plural } else { self.weak };
        if only_first {
            forms.truncate(1);
        }
        forms
    }

    /// Whether it can name a time or a distance, and so stand in the accusative with no verb to govern it.
    pub fn can_be_time(&self) -> bool {
        let lemma = self.lemma.to_lowercase();
        self.gender_rule == GenderRule::Calendar || TIMES_AND_DISTANCES.iter().any(|word| lemma.ends_with(word))
    }

    /// `der Löffel`
    pub fn with_article(&self) -> String {
        format!("{} {}", definite(Case::Nominative, self.gender()), self.lemma)
    }

    /// Empty if the noun lacks this number.
    pub fn forms(&self, case: Case, number: Number) -> Vec<String> {
        match (number, case) {
            (Number::Plural, Case::Dative) => self.plurals.iter().map(|plural| dative_plural(plural)).collect(),
            (Number::Plural, _) => self.plurals.clone(),
            _ if !self.has_singular() => Vec::new(),
            (_, Case::Genitive) => self.genitives.clone(),
            (_, Case::Dative) if self.weak => self.weak_forms(),
            (_, Case::Accusative) if self.weak && self.gender() == Gender::Masculine => self.weak_forms(),
            _ => vec![self.lemma.clone()],
        }
    }

    /// *dem Kinde*: old-fashioned, but no mistake.
    pub fn dated_dative(&self) -> Option<String> {
        let last_part = if let GenderRule::Compound { head } = &self.gender_rule { head } else { &self.lemma };
        let has_genitive_in_es = self.genitives.contains(&format!("{}es", self.lemma));
        (is_one_syllable(last_part) && has_genitive_in_es).then(|| format!("{}e", self.lemma))
    }

    /// The genitive, less the *-s* of *Namens* and *Herzens*.
    fn weak_forms(&self) -> Vec<String> {
        let mut forms: Vec<_> = self.genitives.iter().map(|form| form.trim_end_matches('s').to_owned()).collect();
        forms.dedup();
        forms
    }

    /// The gloss as it stands in a translated sentence.
    pub fn english(&self, number: Number) -> String {
        let singular = self.gloss.split([',', '(']).next().unwrap_or_default().trim();
        if number == Number::Singular || !self.has_singular() {
            return singular.to_owned();
        }
        self.english_plural.clone().unwrap_or_else(|| regular_english_plural(singular))
    }
}

/// From `der` or `der/das`.
pub(crate) fn parse_genders(articles: &str) -> Parsed<Vec<Gender>> {
    let gender_of = |article: &str| Gender::all().find(|gender| definite(Case::Nominative, *gender) == article);
    let genders: Option<Vec<Gender>> = articles.split('/').map(gender_of).collect();
    genders.ok_or_else(|| "unknown article".to_owned())
}

/// *cities*, *buses*, *days*.
fn regular_english_plural(singular: &str) -> String {
    let ends_in_sibilant = ["s", "x", "z", "ch", "sh"].iter().any(|ending| singular.ends_with(ending));
    match singular.strip_suffix('y') {
        Some(stem) if !stem.ends_with(is_vowel) => format!("{stem}ies"),
        _ if ends_in_sibilant => format!("{singular}es"),
        _ => format!("{singular}s"),
    }
}

/// *Kindern*, but *Frauen* and *Autos*.
pub fn dative_plural(plural: &str) -> String {
    if plural.ends_with(['e', 'l', 'r']) { format!("{plural}n") } else { plural.to_owned() }
}
