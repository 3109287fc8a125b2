//! What all sentence frames share: a German and an English text, and slots that vary them.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, ensure};
use fallweise_german::Topic;
use fallweise_german::rule::RuleId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Value;

use super::draft::Draft;
use super::recipe::Recipe;

const SHARED_FIELDS: [&str; 6] = ["id", "topic", "de", "en", "words", "slots"];

#[derive(Deserialize)]
struct Shared {
    id: String,
    topic: Topic,
    de: String,
    en: String,
    #[serde(default)]
    words: Vec<String>,
    #[serde(default)]
    slots: BTreeMap<String, Vec<String>>,
}

/// One entry of a slot: `ich|bin=I|am` fills `{who}` and `{who.2}`.
#[derive(Clone)]
struct Choice<'a> {
    slot: &'a str,
    german: Vec<&'a str>,
    english: Vec<&'a str>,
}

/// A frame with its slots filled in.
#[derive(Clone)]
pub struct Template {
    pub de: String,
    pub en: String,
    frame: String,
    topic: Option<Topic>,
    choices: String,
}

impl Template {
    /// A sentence that is not from the content, and has no translation.
    pub fn of(frame: &str, de: String) -> Self {
        Self { de, en: String::new(), frame: frame.to_owned(), topic: None, choices: String::new() }
    }

    pub fn recipe(
        &self,
        variant: &str,
        rule: RuleId,
        draft: impl Fn(&Self) -> Draft + Send + Sync + 'static,
    ) -> Recipe {
        let template = self.clone();
        let parts: Vec<&str> = [variant, &self.choices].into_iter().filter(|part| !part.is_empty()).collect();
        Recipe {
            frame: self.frame.clone(),
            variant: parts.join(" "),
            topic: self.topic,
            rule: Some(rule),
            word_fact: None,
            draft: Box::new(move || draft(&template)),
        }
    }

    pub fn require(&self, slot: &str) -> anyhow::Result<()> {
        ensure!(self.de.matches(slot).count() == 1, "the German needs {slot} exactly once");
        Ok(())
    }
}

/// Calls `recipes` for each frame and filling of its slots, with the frame's other fields as a `K`.
pub fn expand<K: DeserializeOwned>(
    frames: &[toml::Table],
    recipes: impl Fn(&Template, K) -> anyhow::Result<Vec<Recipe>>,
) -> anyhow::Result<Vec<Recipe>> {
    let (mut all, mut ids) = (Vec::new(), HashSet::new());
    for fields in frames {
        let (shared, own): (toml::Table, toml::Table) =
            fields.clone().into_iter().partition(|(name, _)| SHARED_FIELDS.contains(&name.as_str()));
        let (shared, own): (Shared, _) = (shared.try_into()?, Value::Table(own));
        let mut of_frame = || {
            ensure!(ids.insert(shared.id.clone()), "the id is taken");
            ensure!(shared.words.is_empty() != shared.de.contains("{word}"), "words and {{word}} go together");
            let mut list = Vec::new();
            for choices in shared.fillings() {
                list.extend(recipes(&shared.template(&choices), fill_fields(&own, &choices).try_into()?)?);
            }
            ensure!(!list.is_empty(), "it makes no question");
            Ok(list)
        };
        all.extend(of_frame().with_context(|| format!("frame {}", shared.id))?);
    }
    Ok(all)
}

impl Shared {
    /// Every combination of one entry from each slot.
    fn fillings(&self) -> Vec<Vec<Choice<'_>>> {
        let words = (!self.words.is_empty()).then_some(("word", &self.words));
        let slots = words.into_iter().chain(self.slots.iter().map(|(name, entries)| (name.as_str(), entries)));
        slots.fold(vec![Vec::new()], |fillings, (slot, entries)| {
            let choices: Vec<_> = entries.iter().map(|entry| Choice::parse(slot, entry)).collect();
            let pairs = fillings.iter().flat_map(|filling| choices.iter().map(move |choice| (filling, choice)));
            pairs.map(|(filling, choice)| filling.iter().chain([choice]).cloned().collect()).collect()
        })
    }

    fn template(&self, choices: &[Choice]) -> Template {
        Template {
            de: fill(&self.de, choices, |choice| &choice.german),
            en: fill(&self.en, choices, |choice| &choice.english),
            frame: self.id.clone(),
            topic: Some(self.topic),
            choices: choices.iter().flat_map(|choice| &choice.german).copied().collect::<Vec<_>>().join(" "),
        }
    }
}

impl<'a> Choice<'a> {
    fn parse(slot: &'a str, entry: &'a str) -> Self {
        let (german, english) = entry.split_once('=').unwrap_or((entry, entry));
        // A word has one part, whose English may hold alternatives such as `{get|gets}`.
        let parts = |text: &'a str| if slot == "word" { vec![text] } else { text.split('|').collect() };
        Self { slot, german: parts(german), english: parts(english) }
    }
}

fn fill(text: &str, choices: &[Choice], language: for<'a> fn(&'a Choice<'a>) -> &'a Vec<&'a str>) -> String {
    let mut text = text.to_owned();
    for choice in choices {
        for (number, part) in (1..).zip(language(choice)) {
            let name =
                if number == 1 { format!("{{{}}}", choice.slot) } else { format!("{{{}.{number}}}", choice.slot) };
            text = text.replace(&name, part);
        }
    }
    text
}

fn fill_fields(value: &Value, choices: &[Choice]) -> Value {
    match value {
        Value::String(text) => Value::String(fill(text, choices, |choice| &choice.german)),
        Value::Array(values) => Value::Array(values.iter().map(|value| fill_fields(value, choices)).collect()),
        Value::Table(fields) => {
            Value::Table(fields.iter().map(|(name, value)| (name.clone(), fill_fields(value, choices))).collect())
        }
        other => other.clone(),
    }
}

/// An entry of a list of nouns or subjects: `Kind:pl=kids`.
pub struct Filler<'a> {
    pub german: &'a str,
    pub plural: bool,
    pub english: Option<&'a str>,
}

impl<'a> Filler<'a> {
    pub fn parse(entry: &'a str) -> Self {
        let (german, english) =
            entry.split_once('=').map_or((entry, None), |(german, english)| (german, Some(english)));
        let singular = german.strip_suffix(":pl");
        Self { german: singular.unwrap_or(german), plural: singular.is_some(), english }
    }
}
