//! The lexicon's words as a dictionary lists them, whatever their class.

use std::sync::LazyLock;

use crate::adjectival_noun::AdjectivalNoun;
use crate::adjective::Adjective;
use crate::conjugation::Order;
use crate::determiner::definite;
use crate::example::Example;
use crate::lexicon::part_of_speech::PartOfSpeech;
use crate::lexicon::{Lexicon, OtherWord};
use crate::noun::Noun;
use crate::place::Place;
use crate::preposition::Preposition;
use crate::verb::Verb;
use crate::{Case, Gender, Level, Number, Person, Tense, pronoun};

/// One meaning of a word.
#[derive(Clone, Copy)]
pub enum Entry {
    Noun(&'static Noun),
    AdjectivalNoun(&'static AdjectivalNoun),
    Place(&'static Place),
    Verb(&'static Verb),
    Adjective(&'static Adjective),
    /// *gern*, *viel*, *wenig*
    GradableAdverb(&'static Adjective),
    Preposition(&'static str, &'static Preposition),
    Other(&'static OtherWord),
}

/// Sorted by their word, and then by level. Those without one come last.
pub fn entries() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let lexicon = Lexicon::get();
        let mut entries = Vec::from_iter(lexicon.nouns.values().map(Entry::Noun));
        entries.extend(lexicon.adjectival_nouns.values().map(Entry::AdjectivalNoun));
        entries.extend(lexicon.places.values().map(Entry::Place));
        entries.extend(lexicon.verbs.values().map(Entry::Verb));
        entries.extend(lexicon.adjectives.values().map(Entry::Adjective));
        entries.extend(lexicon.gradable_adverbs.values().map(Entry::GradableAdverb));
        entries.extend(lexicon.prepositions.iter().map(|(word, entry)| Entry::Preposition(word, entry)));
        let others = lexicon.other_words.values().filter(|other| !lexicon.gradable_adverbs.contains_key(&other.word));
        entries.extend(others.chain(lexicon.pronouns.values()).map(Entry::Other));
        entries.sort_by_key(|entry| (entry.word(), entry.level().is_none(), entry.level()));
        entries
    });
    &ENTRIES
}

/// The entries of a word, which has no article and no *sich*.
pub fn named(word: &str) -> &'static [Entry] {
    let start = entries().partition_point(|entry| entry.word() < word);
    let end = entries().partition_point(|entry| entry.word() <= word);
    &entries()[start..end]
}

/// The entries that are listed as *der Löffel* or *sich freuen*.
pub fn with_headword(headword: &str) -> impl Iterator<Item = Entry> {
    let is_listed_so = move |entry: &Entry| entry.headwords().iter().any(|own| own == headword);
    named(word_of(headword)).iter().copied().filter(is_listed_so)
}

/// *Löffel* for *der Löffel*, *freuen* for *sich freuen*, and *zu* for *zu + dem*.
pub fn word_of(headword: &str) -> &str {
    match headword.split_once(' ') {
        Some((word, rest)) if rest.starts_with('+') => word,
        Some(("der" | "die" | "das" | "sich", word)) => word,
        _ => headword,
    }
}

impl Entry {
    pub fn word(self) -> &'static str {
        match self {
            Self::Noun(noun) => &noun.lemma,
            Self::AdjectivalNoun(noun) => &noun.lemma,
            Self::Place(place) => &place.name,
            Self::Verb(verb) => &verb.infinitive,
            Self::Adjective(adjective) | Self::GradableAdverb(adjective) => &adjective.lemma,
            Self::Preposition(word, _) => word,
            Self::Other(other) => &other.word,
        }
    }

    /// With its article or its *sich*.
    pub fn headword(self) -> String {
        self.headwords().swap_remove(0)
    }

    /// One for each gender that it can have, the commonest first.
    pub fn headwords(self) -> Vec<String> {
        let with_articles = |genders: &[Gender]| {
            genders.iter().map(|gender| format!("{} {}", definite(Case::Nominative, *gender), self.word())).collect()
        };
        match self {
            Self::Noun(noun) => with_articles(&noun.genders),
            Self::AdjectivalNoun(noun) => with_articles(&noun.genders),
            Self::Place(place) => vec![place.headword.clone()],
            Self::Verb(verb) => vec![verb.name()],
            _ => vec![self.word().to_owned()],
        }
    }

    pub fn part_of_speech(self) -> PartOfSpeech {
        match self {
            Self::Noun(_) | Self::AdjectivalNoun(_) | Self::Place(_) => PartOfSpeech::Noun,
            Self::Verb(_) => PartOfSpeech::Verb,
            Self::Adjective(_) => PartOfSpeech::Adjective,
            Self::GradableAdverb(_) => PartOfSpeech::Adverb,
            Self::Preposition(..) => PartOfSpeech::Preposition,
            Self::Other(other) => other.part_of_speech,
        }
    }

    pub fn gloss(self) -> &'static str {
        match self {
            Self::Noun(noun) => &noun.gloss,
            Self::AdjectivalNoun(noun) => &noun.gloss,
            Self::Place(place) => &place.gloss,
            Self::Verb(verb) => &verb.gloss,
            Self::Adjective(adjective) | Self::GradableAdverb(adjective) => &adjective.gloss,
            Self::Preposition(_, preposition) => &preposition.gloss,
            Self::Other(other) => &other.gloss,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Noun(noun) => Some(noun.level),
            Self::AdjectivalNoun(noun) => Some(noun.level),
            Self::Verb(verb) => Some(verb.level),
            Self::Adjective(adjective) | Self::GradableAdverb(adjective) => Some(adjective.level),
            Self::Preposition(_, preposition) => Some(preposition.level),
            Self::Place(_) | Self::Other(_) => None,
        }
    }

    /// That of its headword.
    pub fn gender(self) -> Option<Gender> {
        match self {
            Self::Noun(noun) => Some(noun.gender()),
            Self::AdjectivalNoun(noun) => noun.genders.first().copied(),
            _ => None,
        }
    }

    pub fn example(self) -> Option<Example> {
        match self {
            Self::Noun(noun) => Example::listed("noun", &noun.id),
            Self::AdjectivalNoun(noun) => Example::listed("adjectival-noun", &noun.lemma),
            Self::Place(_) => None,
            Self::Verb(verb) => Example::listed("verb", &verb.id),
            Self::Adjective(_) | Self::GradableAdverb(_) => Example::listed("adjective", self.word()),
            Self::Preposition(..) | Self::Other(_) => Example::listed(self.part_of_speech().into(), self.word()),
        }
    }

    /// The forms from which the others follow.
    pub fn principal_forms(self) -> Vec<String> {
        match self {
            Self::Noun(noun) if noun.has_singular() => {
                let plurals = noun.taught_forms(Case::Nominative, Number::Plural);
                plurals.into_iter().map(|plural| format!("die {plural}")).collect()
            }
            Self::Verb(verb) => {
                let tenses = [Tense::Present, Tense::SimplePast, Tense::PresentPerfect];
                tenses.into_iter().filter_map(|tense| verb.with_subject(tense)).collect()
            }
            Self::Adjective(adjective) | Self::GradableAdverb(adjective) => {
                let superlative = adjective.superlative_stems.first().map(|stem| format!("am {stem}en"));
                adjective.comparatives.first().cloned().into_iter().chain(superlative).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Verb {
    /// *er zieht sich an*, *es hat geregnet*
    pub fn with_subject(&self, tense: Tense) -> Option<String> {
        let mut form = self.forms(tense, Person::ThirdSingular, &self.auxiliaries[..1]).into_iter().next()?;
        if let Some(case) = self.reflexive {
            form.finite = format!("{} {}", form.finite, pronoun::reflexive(Person::ThirdSingular, case));
        }
        let subject = if self.impersonal { "es" } else { "er" };
        Some(format!("{subject} {}", form.text(Order::Main)))
    }
}
