//! Personal, reflexive and possessive pronouns.

use crate::{Case, Gender, Person, adjective, determiner};

pub struct Personal {
    pub person: Person,
    /// Only the third person singular has one.
    pub gender: Option<Gender>,
    /// Nominative, accusative and dative.
    pub forms: [&'static str; 3],
    pub possessive: &'static str,
    pub english: EnglishPronoun,
}

/// *I*, *my*, *me*.
pub struct EnglishPronoun {
    pub subject: &'static str,
    pub possessive: &'static str,
    pub object: &'static str,
}

const fn english(subject: &'static str, possessive: &'static str, object: &'static str) -> EnglishPronoun {
    EnglishPronoun { subject, possessive, object }
}

impl Personal {
    /// Panics for the genitive, which is not listed.
    pub(crate) fn in_case(&self, case: Case) -> &'static str {
        self.forms[case as usize]
    }

    pub(crate) fn nominative(&self) -> &'static str {
        self.in_case(Case::Nominative)
    }

    pub(crate) fn is_third_person(&self) -> bool {
        matches!(self.person, Person::ThirdSingular | Person::ThirdPlural)
    }
}

const fn personal(
    person: Person,
    gender: Option<Gender>,
    forms: [&'static str; 3],
    possessive: &'static str,
    english: EnglishPronoun,
) -> Personal {
    Personal { person, gender, forms, possessive, english }
}

pub static PERSONAL: [Personal; 9] = [
    personal(Person::FirstSingular, None, ["ich", "mich", "mir"], "mein", english("I", "my", "me")),
    personal(Person::SecondSingular, None, ["du", "dich", "dir"], "dein", english("you", "your", "you")),
    personal(Person::ThirdSingular, Some(Gender::Masculine), ["er", "ihn", "ihm"], "sein", english("he", "his", "him")),
    personal(Person::ThirdSingular, Some(Gender::Feminine), ["sie", "sie", "ihr"], "ihr", english("she", "her", "her")),
    personal(Person::ThirdSingular, Some(Gender::Neuter), ["es", "es", "ihm"], "sein", english("it", "its", "it")),
    personal(Person::FirstPlural, None, ["wir", "uns", "uns"], "unser", english("we", "our", "us")),
    personal(Person::SecondPlural, None, ["ihr", "euch", "euch"], "euer", english("you", "your", "you")),
    personal(Person::ThirdPlural, None, ["sie", "sie", "ihnen"], "ihr", english("they", "their", "them")),
    personal(Person::ThirdPlural, None, ["Sie", "Sie", "Ihnen"], "Ihr", english("you", "your", "you")),
];

pub fn reflexive(person: Person, case: Case) -> &'static str {
    match PERSONAL.iter().find(|pronoun| pronoun.person == person) {
        Some(pronoun) if !pronoun.is_third_person() => {
            pronoun.in_case(if case == Case::Dative { Case::Dative } else { Case::Accusative })
        }
        _ => "sich",
    }
}

/// *euer* drops its second *e* before an ending.
pub fn possessive_form(possessive: &str, ending: &str) -> String {
    if possessive == "euer" && !ending.is_empty() { format!("eur{ending}") } else { format!("{possessive}{ending}") }
}

/// As [`possessive_form`], followed by the rarer *euere*, *unsre* and *unserm*.
pub fn possessive_forms(possessive: &str, ending: &str) -> Vec<String> {
    let mut forms = vec![possessive_form(possessive, ending)];
    let rarer_stem = match possessive {
        "euer" => "euer",
        "unser" => "unsr",
        _ => return forms,
    };
    if !ending.is_empty() {
        forms.push(format!("{rarer_stem}{ending}"));
    }
    if matches!(ending, "em" | "en") {
        let ending_without_e = &ending[1..];
        forms.push(format!("{possessive}{ending_without_e}"));
    }
    forms
}

pub fn relative(case: Case, gender: Gender) -> &'static str {
    match (case, gender) {
        (Case::Genitive, Gender::Masculine | Gender::Neuter) => "dessen",
        (Case::Genitive, _) => "deren",
        (Case::Dative, Gender::Plural) => "denen",
        _ => determiner::definite(case, gender),
    }
}

/// The pronoun with this nominative. *sie* is singular unless `plural` is set.
pub fn personal_named(nominative: &str, plural: bool) -> Option<&'static Personal> {
    let fits_number = |pronoun: &Personal| !plural || pronoun.person == Person::ThirdPlural;
    PERSONAL.iter().find(|pronoun| pronoun.nominative() == nominative && fits_number(pronoun))
}

/// Whether a capital makes this word another pronoun, the polite one.
pub fn has_polite_twin(word: &str) -> bool {
    let lower = word.to_lowercase();
    let is_possessive_ending = |ending: &str| ending.is_empty() || adjective::ENDINGS.contains(&ending);
    let is_form_of_ihr = lower.strip_prefix("ihr").is_some_and(is_possessive_ending);
    is_form_of_ihr || matches!(lower.as_str(), "sie" | "ihnen")
}
