//! What the frames that ask for a verb share: `{subject}`, `{verb}`, `{rest}`, `{final}` and `{self}`.

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::conjugation::{Order, VerbForm};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::verb::{Auxiliary, Verb};
use fallweise_german::{Case, Person, pronoun};

use super::draft::{GAP, Sentence};
use super::english;
use super::frame::{Filler, Template};
use fallweise_german::wording::{german, phrase};

pub struct Subject {
    pub person: Person,
    /// Tells it from the frame's other subjects.
    pub variant: String,
    german: String,
    english: String,
}

impl Subject {
    pub fn parse(entry: &str) -> anyhow::Result<Self> {
        let filler = Filler::parse(entry);
        let (person, english) = match (pronoun::personal_named(filler.german, filler.plural), filler.plural) {
            (Some(pronoun), _) => (pronoun.person, filler.english.or(Some(pronoun.english.0))),
            (None, true) => (Person::ThirdPlural, filler.english),
            (None, false) => {
                (Person::ThirdSingular, filler.english.or(Some(filler.german).filter(|name| !name.contains(' '))))
            }
        };
        let english = english.with_context(|| format!("{entry} lacks its English"))?.to_owned();
        let variant = entry.split('=').next().unwrap_or_default().to_owned();
        Ok(Self { german: filler.german.to_owned(), english, person, variant })
    }

    pub fn cue(&self) -> Option<Bilingual> {
        which_sie(&self.german, self.person)
    }

    pub fn fill(&self, german: &str) -> String {
        german.replace("{subject}", &self.german)
    }

    pub fn translate(&self, english: &str) -> String {
        english::agree(&english.replace("{subject}", &self.english), self.person)
    }
}

/// *sie* alone does not tell the person, least of all with the capital of a first word.
pub fn which_sie(nominative: &str, person: Person) -> Option<Bilingual> {
    match (nominative, person) {
        ("sie", Person::ThirdSingular) => Some(phrase("she")),
        ("sie", _) => Some(phrase("they")),
        ("Sie", _) => Some(phrase("formal_you")),
        _ => None,
    }
}

pub fn verb(id: &str) -> anyhow::Result<&'static Verb> {
    Lexicon::get().verbs.get(id).with_context(|| format!("unknown verb {id}"))
}

/// The one that the frame chooses, or all that the verb has.
pub fn auxiliaries(verb: &Verb, chosen: Option<Auxiliary>) -> anyhow::Result<&[Auxiliary]> {
    let Some(chosen) = chosen else { return Ok(&verb.auxiliaries) };
    verb.auxiliaries.iter().find(|known| **known == chosen).map(std::slice::from_ref).context("wrong auxiliary")
}

pub fn check(template: &Template, verb: &Verb, has_rest: bool) -> anyhow::Result<Order> {
    ensure!(template.de.contains("{self}") == verb.reflexive.is_some(), "{{self}} goes with a reflexive verb");
    if template.de.contains("{final}") {
        return template.require("{final}").map(|()| Order::VerbLast);
    }
    template.require("{verb}")?;
    ensure!(template.de.contains("{rest}") == has_rest, "{{rest}} goes with a prefix or a compound form");
    Ok(Order::Main)
}

pub fn sentence(text: &str, verb: &Verb, person: Person, key: &VerbForm, order: Order) -> Sentence {
    let text = text.replace("{self}", pronoun::reflexive(person, verb.reflexive.unwrap_or(Case::Accusative)));
    let text = ["{verb}", "{rest}", "{final}"].iter().fold(text, |text, slot| text.replace(slot, GAP));
    match order {
        Order::Main if !key.rest.is_empty() => Sentence::new(&text, &[&key.finite, &key.rest]),
        _ => Sentence::new(&text, &[&key.text(order)]),
    }
}

/// The verb and its meaning.
pub fn cues(verb: &Verb) -> [Bilingual; 2] {
    [german(&verb.name()), Bilingual { en: format!("to {}", verb.gloss), de: verb.sense.clone().unwrap_or_default() }]
}
