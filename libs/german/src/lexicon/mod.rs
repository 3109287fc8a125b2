//! The words that Fallweise teaches, read from the plain files in `data/`.

pub(crate) mod line;
pub(crate) mod part_of_speech;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use self::line::{Line, Parsed};
use self::part_of_speech::PartOfSpeech;
use crate::Topic;
use crate::adjectival_noun::AdjectivalNoun;
use crate::adjective::Adjective;
use crate::noun::Noun;
use crate::place::Place;
use crate::preposition::Preposition;
use crate::verb::Verb;

/// A file of `data/`, compiled into the program.
#[derive(Clone, Copy)]
struct DataFile {
    name: &'static str,
    text: &'static str,
}

macro_rules! data_file {
    ($name:literal) => {
        DataFile { name: $name, text: include_str!(concat!("../../data/", $name)) }
    };
}

/// The required columns of a line in `other-words.txt`.
mod column {
    pub const WORD: usize = 0;
    pub const PART_OF_SPEECH: usize = 1;
    pub const GLOSS: usize = 2;
    pub const COUNT: usize = 3;
}

const NOUNS: [(Option<Topic>, DataFile); 9] = [
    (Some(Topic::Family), data_file!("nouns/family.txt")),
    (Some(Topic::Home), data_file!("nouns/home.txt")),
    (Some(Topic::Food), data_file!("nouns/food.txt")),
    (Some(Topic::Shopping), data_file!("nouns/shopping.txt")),
    (Some(Topic::Transport), data_file!("nouns/transport.txt")),
    (Some(Topic::Health), data_file!("nouns/health.txt")),
    (Some(Topic::Work), data_file!("nouns/work.txt")),
    (Some(Topic::Study), data_file!("nouns/study.txt")),
    (None, data_file!("nouns/general.txt")),
];

#[derive(Debug, thiserror::Error)]
#[error("{place}: {fault}")]
pub struct LexiconError {
    place: String,
    fault: String,
}

/// A word whose forms the lexicon does not list.
pub struct OtherWord {
    pub word: String,
    pub part_of_speech: PartOfSpeech,
    pub gloss: String,
}

/// Each map is keyed by id.
#[derive(Default)]
pub struct Lexicon {
    pub nouns: BTreeMap<String, Noun>,
    pub adjectival_nouns: BTreeMap<String, AdjectivalNoun>,
    pub places: BTreeMap<String, Place>,
    pub verbs: BTreeMap<String, Verb>,
    pub adjectives: BTreeMap<String, Adjective>,
    /// Adverbs that have degrees: *gern*, *lieber*.
    pub gradable_adverbs: BTreeMap<String, Adjective>,
    pub prepositions: BTreeMap<String, Preposition>,
    pub other_words: BTreeMap<String, OtherWord>,
    /// Articles too.
    pub pronouns: BTreeMap<String, OtherWord>,
}

impl Lexicon {
    pub fn get() -> &'static Self {
        static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::load().unwrap_or_else(|error| panic!("{error}")));
        &LEXICON
    }

    fn load() -> Result<Self, LexiconError> {
        let mut lexicon = Self::default();
        for (topic, file) in NOUNS {
            read_entries(file, &mut lexicon.nouns, |text| parse_noun(text, topic))?;
        }
        read_entries(data_file!("adjectival-nouns.txt"), &mut lexicon.adjectival_nouns, parse_adjectival_noun)?;
        read_entries(data_file!("places.txt"), &mut lexicon.places, parse_place)?;
        read_entries(data_file!("verbs.txt"), &mut lexicon.verbs, parse_verb)?;
        read_entries(data_file!("adjectives.txt"), &mut lexicon.adjectives, parse_adjective)?;
        read_entries(data_file!("gradable-adverbs.txt"), &mut lexicon.gradable_adverbs, parse_adjective)?;
        read_entries(data_file!("other-words.txt"), &mut lexicon.other_words, parse_other_word)?;
        read_entries(data_file!("pronouns.txt"), &mut lexicon.pronouns, parse_other_word)?;
        let prepositions = data_file!("prepositions.toml");
        lexicon.prepositions = toml::from_str(prepositions.text)
            .map_err(|error| LexiconError { place: prepositions.name.to_owned(), fault: error.to_string() })?;
        Ok(lexicon)
    }

    /// The other meanings of a noun.
    pub fn homonyms<'a>(&'a self, noun: &'a Noun) -> impl Iterator<Item = &'a Noun> {
        // An id begins with its lemma, so the meanings of one word are neighbours in the map.
        let from_lemma = self.nouns.range(noun.lemma.clone()..).map(|(_, other)| other);
        from_lemma.take_while(|other| other.lemma == noun.lemma).filter(|other| other.id != noun.id)
    }

    /// An adjective or adverb that has degrees.
    pub fn gradable(&self, id: &str) -> Option<&Adjective> {
        let entry = self.gradable_adverbs.get(id).or(self.adjectives.get(id));
        entry.filter(|entry| !entry.comparatives.is_empty() && !entry.superlative_stems.is_empty())
    }

    /// Every meaning of an infinitive, with or without *sich*.
    pub fn verbs_named<'a>(&'a self, infinitive: &'a str) -> impl Iterator<Item = &'a Verb> {
        self.verbs.values().filter(move |verb| verb.infinitive == infinitive)
    }
}

/// Adds each line's entry under the id that `parse` gives with it.
fn read_entries<T>(
    file: DataFile,
    entries: &mut BTreeMap<String, T>,
    parse: impl Fn(&str) -> Parsed<(String, T)>,
) -> Result<(), LexiconError> {
    for (index, line) in file.text.lines().enumerate() {
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        let error_here = |fault| LexiconError { place: format!("{}:{}", file.name, index + 1), fault };
        let (id, entry) = parse(line).map_err(error_here)?;
        if entries.insert(id.clone(), entry).is_some() {
            return Err(error_here(format!("{id} is listed twice")));
        }
    }
    Ok(())
}

fn parse_noun(text: &str, topic: Option<Topic>) -> Parsed<(String, Noun)> {
    let noun = Noun::parse(text, topic)?;
    Ok((noun.id.clone(), noun))
}

fn parse_adjectival_noun(text: &str) -> Parsed<(String, AdjectivalNoun)> {
    let noun = AdjectivalNoun::parse(text)?;
    Ok((noun.lemma.clone(), noun))
}

fn parse_place(text: &str) -> Parsed<(String, Place)> {
    let place = Place::parse(text)?;
    Ok((place.name.clone(), place))
}

fn parse_verb(text: &str) -> Parsed<(String, Verb)> {
    let verb = Verb::parse(text)?;
    Ok((verb.id.clone(), verb))
}

fn parse_adjective(text: &str) -> Parsed<(String, Adjective)> {
    let adjective = Adjective::parse(text)?;
    Ok((adjective.lemma.clone(), adjective))
}

fn parse_other_word(text: &str) -> Parsed<(String, OtherWord)> {
    let line = Line::split(text, column::COUNT, &[])?;
    let entry = OtherWord {
        word: line.text(column::WORD).to_owned(),
        part_of_speech: line.parse(column::PART_OF_SPEECH)?,
        gloss: line.text(column::GLOSS).to_owned(),
    };
    // A word may be listed as two parts of speech, so its id names that too.
    let id = format!("{} ({})", entry.word, line.text(column::PART_OF_SPEECH));
    Ok((id, entry))
}
