//! What all sentence frames share: a German and an English text, and slots that vary them.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, anyhow, ensure};
use fallweise_german::Topic;
use fallweise_german::rule::RuleId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Value;

use super::draft::Draft;
use super::recipe::Recipe;

const SHARED_FIELDS: [&str; 7] = ["id", "topic", "de", "en", "means", "words", "slots"];
/// The slot whose entries are a frame's `words`.
const WORD_SLOT: &str = "word";

struct Frame {
    shared: Shared,
    /// The fields that only its kind of question knows.
    kind_fields: Value,
}

#[derive(Deserialize)]
struct Shared {
    id: String,
    topic: Topic,
    de: String,
    en: String,
    means: Option<String>,
    #[serde(default)]
    words: Vec<String>,
    #[serde(default)]
    slots: BTreeMap<String, Vec<String>>,
}

/// One entry of a slot: `ich|bin=I|am` fills `{who}` and `{who.2}`.
#[derive(Clone)]
struct SlotEntry<'a> {
    slot: &'a str,
    german: Vec<&'a str>,
    english: Vec<&'a str>,
}

/// One entry from each slot of a frame.
type Filling<'a> = Vec<SlotEntry<'a>>;

#[derive(Clone, Copy)]
enum Language {
    German,
    English,
}

/// A frame with its slots filled in.
#[derive(Clone)]
pub struct Template {
    pub de: String,
    pub en: String,
    /// What the verb means here, where the lexicon's gloss is another sense.
    pub means: Option<String>,
    frame: String,
    topic: Option<Topic>,
    /// The German that fills its slots, which tells it from the frame's other templates.
    slot_words: String,
}

impl Template {
    /// A sentence that is not from the content, and has no translation.
    pub fn of(frame: &str, de: String) -> Self {
        Self { de, en: String::new(), means: None, frame: frame.to_owned(), topic: None, slot_words: String::new() }
    }

    pub fn recipe(
        &self,
        variant: &str,
        rule: RuleId,
        draft: impl Fn(&Self) -> Draft + Send + Sync + 'static,
    ) -> Recipe {
        Recipe { rule: Some(rule), ..self.recipe_without_rule(variant, draft) }
    }

    pub fn recipe_without_rule(&self, variant: &str, draft: impl Fn(&Self) -> Draft + Send + Sync + 'static) -> Recipe {
        let template = self.clone();
        let parts: Vec<&str> = [variant, &self.slot_words].into_iter().filter(|part| !part.is_empty()).collect();
        let recipe = Recipe::new(&self.frame, &parts.join(" "), move || draft(&template));
        Recipe { topic: self.topic, ..recipe }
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
    let mut all = Vec::new();
    let mut ids = HashSet::new();
    for fields in frames {
        let frame = Frame::parse(fields)?;
        let id = &frame.shared.id;
        let is_new_id = ids.insert(id.clone());
        let of_frame = if is_new_id { frame.expand::<K>(&recipes) } else { Err(anyhow!("the id is taken")) };
        all.extend(of_frame.with_context(|| format!("frame {id}"))?);
    }
    Ok(all)
}

impl Frame {
    fn parse(fields: &toml::Table) -> anyhow::Result<Self> {
        let (shared, others): (toml::Table, toml::Table) =
            fields.clone().into_iter().partition(|(name, _)| SHARED_FIELDS.contains(&name.as_str()));
        let shared: Shared = shared.try_into()?;
        Ok(Self { shared, kind_fields: Value::Table(others) })
    }

    fn expand<K: DeserializeOwned>(
        &self,
        recipes: impl Fn(&Template, K) -> anyhow::Result<Vec<Recipe>>,
    ) -> anyhow::Result<Vec<Recipe>> {
        let has_words = !self.shared.words.is_empty();
        ensure!(has_words == self.shared.de.contains("{word}"), "words and {{word}} go together");
        let mut all = Vec::new();
        for filling in self.shared.fillings() {
            let template = self.shared.template(&filling);
            let kind: K = fill_fields(&self.kind_fields, &filling).try_into()?;
            all.extend(recipes(&template, kind)?);
        }
        ensure!(!all.is_empty(), "it makes no question");
        Ok(all)
    }
}

impl Shared {
    /// Every combination of one entry from each slot.
    fn fillings(&self) -> Vec<Filling<'_>> {
        let mut fillings: Vec<Filling> = vec![Vec::new()];
        if !self.words.is_empty() {
            fillings = with_each_entry(&fillings, WORD_SLOT, &self.words);
        }
        for (slot, entries) in &self.slots {
            fillings = with_each_entry(&fillings, slot, entries);
        }
        fillings
    }

    fn template(&self, filling: &[SlotEntry]) -> Template {
        let german_parts: Vec<&str> = filling.iter().flat_map(|entry| &entry.german).copied().collect();
        Template {
            de: fill(&self.de, filling, Language::German),
            en: fill(&self.en, filling, Language::English),
            means: self.means.as_ref().map(|text| fill(text, filling, Language::English)),
            frame: self.id.clone(),
            topic: Some(self.topic),
            slot_words: german_parts.join(" "),
        }
    }
}

impl<'a> SlotEntry<'a> {
    fn parse(slot: &'a str, entry: &'a str) -> Self {
        let (german, english) = entry.split_once('=').unwrap_or((entry, entry));
        // A word has one part, whose English may hold alternatives such as `{get|gets}`.
        let parts = |text: &'a str| if slot == WORD_SLOT { vec![text] } else { text.split('|').collect() };
        Self { slot, german: parts(german), english: parts(english) }
    }

    /// `{who}` for the first part, `{who.2}` for the second.
    fn placeholder(&self, index: usize) -> String {
        if index == 0 { format!("{{{}}}", self.slot) } else { format!("{{{}.{}}}", self.slot, index + 1) }
    }
}

/// Each of `fillings`, extended by each entry of one more slot.
fn with_each_entry<'a>(fillings: &[Filling<'a>], slot: &'a str, entries: &'a [String]) -> Vec<Filling<'a>> {
    let mut extended = Vec::new();
    for filling in fillings {
        for entry in entries {
            let mut longer = filling.clone();
            longer.push(SlotEntry::parse(slot, entry));
            extended.push(longer);
        }
    }
    extended
}

fn fill(text: &str, filling: &[SlotEntry], language: Language) -> String {
    let mut text = text.to_owned();
    for entry in filling {
        let parts = match language {
            Language::German => &entry.german,
            Language::English => &entry.english,
        };
        for (index, part) in parts.iter().enumerate() {
            text = text.replace(&entry.placeholder(index), part);
        }
    }
    text
}

/// Fills the slots in every string of `value` with their German.
fn fill_fields(value: &Value, filling: &[SlotEntry]) -> Value {
    match value {
        Value::String(text) => Value::String(fill(text, filling, Language::German)),
        Value::Array(values) => Value::Array(values.iter().map(|value| fill_fields(value, filling)).collect()),
        Value::Table(fields) => {
            Value::Table(fields.iter().map(|(name, value)| (name.clone(), fill_fields(value, filling))).collect())
        }
        other => other.clone(),
    }
}
