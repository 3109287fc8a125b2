//! What the frames that ask for a verb share: `{subject}`, `{verb}`, `{rest}`, `{final}` and `{self}`.

use anyhow::{Context, ensure};
use fallweise_german::conjugation::{Order, VerbForm};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::verb::{Auxiliary, Verb};
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Bilingual, Case, Person, Tense, pronoun};

use super::english;
use super::filler::Filler;
use super::frame::Template;
use super::sentence::{GAP, Sentence};

/// Whether a verb form needs an auxiliary.
#[derive(Clone, Copy, PartialEq)]
pub enum VerbShape {
    /// *kommt*
    Simple,
    /// *ist … gekommen*
    Compound,
}

impl VerbShape {
    pub fn of(tense: Tense) -> Self {
        if tense.is_simple() { Self::Simple } else { Self::Compound }
    }

    /// Whether a part of the verb stands at the end of a main clause: *ruft … an*, *ist … gekommen*.
    pub fn has_rest(self, verb: &Verb) -> bool {
        self == Self::Compound || !verb.prefix().is_empty()
    }
}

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
        let personal = pronoun::personal_named(filler.german, filler.plural);
        let person = match personal {
            Some(personal) => personal.person,
            None if filler.plural => Person::ThirdPlural,
            None => Person::ThirdSingular,
        };
        let default_english = match personal {
            Some(personal) => Some(personal.english.subject),
            // A name such as *Anna* is the same in English.
            None if !filler.plural && !filler.german.contains(' ') => Some(filler.german),
            None => None,
        };
        let english = filler.english.or(default_english);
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

/// A cue that tells *she*, *they* and the formal *you* apart. As a first word, all three are *Sie*.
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
    let listed = verb.auxiliaries.iter().find(|known| **known == chosen);
    listed.map(std::slice::from_ref).context("wrong auxiliary")
}

/// The word order that the template's slots ask for. Fails if they do not fit the verb.
pub fn checked_order(template: &Template, verb: &Verb, shape: VerbShape) -> anyhow::Result<Order> {
    ensure!(template.de.contains("{self}") == verb.reflexive.is_some(), "{{self}} goes with a reflexive verb");
    if template.de.contains("{final}") {
        template.require("{final}")?;
        return Ok(Order::VerbLast);
    }
    template.require("{verb}")?;
    ensure!(template.de.contains("{rest}") == shape.has_rest(verb), "{{rest}} goes with a prefix or a compound form");
    Ok(Order::Main)
}

pub fn sentence(text: &str, verb: &Verb, person: Person, key: &VerbForm, order: Order) -> Sentence {
    let reflexive_pronoun = pronoun::reflexive(person, verb.reflexive.unwrap_or(Case::Accusative));
    let mut text = text.replace("{self}", reflexive_pronoun);
    for slot in ["{verb}", "{rest}", "{final}"] {
        text = text.replace(slot, GAP);
    }
    match order {
        Order::Main if !key.rest.is_empty() => Sentence::new(&text, &[&key.finite, &key.rest]),
        _ => Sentence::new(&text, &[&key.text(order)]),
    }
}

/// The verb and its meaning.
pub fn cues(verb: &Verb, template: &Template) -> Vec<Bilingual> {
    let gloss = template.means.as_ref().unwrap_or(&verb.gloss);
    let meaning = Bilingual { en: format!("to {gloss}"), de: verb.sense.clone().unwrap_or_default() };
    vec![german(&verb.name()), meaning]
}
