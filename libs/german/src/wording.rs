//! The one catalogue of grammar wording, in Fluent: causes, reasons, tasks and terms in both languages.
//! Causes and reasons are stored unworded, so a better wording also reaches old rounds.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::cause::Cause;
use crate::governor::{Governor, GovernorKind};
use crate::reason::Reason;
use crate::{Bilingual, Case, Gender, Person, Tense};

/// The messages of one language.
struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// Picks this language's half of a text.
    half: fn(&Bilingual) -> &str,
}

macro_rules! messages {
    ($language:ident) => {
        LazyLock::new(|| {
            let files = [
                include_str!(concat!("../data/wording/", stringify!($language), "/causes.ftl")),
                include_str!(concat!("../data/wording/", stringify!($language), "/findings.ftl")),
                include_str!(concat!("../data/wording/", stringify!($language), "/observed.ftl")),
                include_str!(concat!("../data/wording/", stringify!($language), "/phrases.ftl")),
                include_str!(concat!("../data/wording/", stringify!($language), "/reasons.ftl")),
            ];
            Messages::new(stringify!($language), &files, |text| &text.$language)
        })
    };
}

static ENGLISH: LazyLock<Messages> = messages!(en);
static GERMAN: LazyLock<Messages> = messages!(de);

/// The values that a message may ask for.
#[derive(Default)]
pub struct Arguments<'a> {
    pub word: &'a str,
    pub form: &'a str,
    /// What the learner wrote.
    pub given: &'a str,
    pub cases: &'a [Case],
    pub genders: &'a [Gender],
    pub persons: &'a [Person],
    pub tense: Option<Tense>,
    pub remark: Option<&'a Bilingual>,
}

/// A message of `phrases.ftl`. A grammatical category is its own key.
pub fn phrase(key: impl Display) -> Bilingual {
    let key = key.to_string();
    Bilingual { en: ENGLISH.format(&key, None).into_owned(), de: GERMAN.format(&key, None).into_owned() }
}

/// Quoted German, which is the same in both languages.
pub fn german(words: &str) -> Bilingual {
    Bilingual { en: quoted(words), de: quoted(words) }
}

pub fn cause(cause: &Cause) -> Bilingual {
    let Cause { kind, form, cases, genders, persons, tense, remark, .. } = cause;
    let arguments =
        Arguments { word: "", given: "", form, cases, genders, persons, tense: *tense, remark: remark.as_ref() };
    in_both_languages(kind.into(), &arguments)
}

pub fn reason(reason: &Reason) -> Bilingual {
    let Reason { kind, word, form, cases, genders, persons, remark } = reason;
    let arguments = Arguments { word, given: "", form, cases, genders, persons, tense: None, remark: remark.as_ref() };
    in_both_languages(kind.into(), &arguments)
}

/// Why a phrase has its case, in a sentence that is not our own.
pub fn observed(governor: &Governor) -> Bilingual {
    use GovernorKind::*;
    let key = match governor.kind {
        Subject => "observed-subject",
        Predicative => "observed-predicative",
        DirectObject => "observed-direct-object",
        EsGibt => "observed-es-gibt",
        BareTime => "observed-bare-time",
        Reflexive => "observed-reflexive",
        Recipient => "observed-recipient",
        FreeDative => "observed-free-dative",
        Attribute => "observed-attribute",
        Verb => "observed-verb",
        Adjective => "observed-adjective",
        Preposition => "observed-preposition",
        VaryingPreposition => "observed-varying-preposition",
        // The analyzer sees the case, but not whether a place or a direction is meant.
        Place | Direction => "observed-two-way",
        Time => "observed-two-way-time",
        FixedPreposition => "observed-fixed-preposition",
    };
    in_both_languages(key, &Arguments { word: &governor.word, cases: &[governor.case], ..Arguments::default() })
}

/// A message of `findings.ftl`.
pub fn finding(key: &str, arguments: &Arguments) -> Bilingual {
    in_both_languages(key, arguments)
}

fn in_both_languages(key: &str, arguments: &Arguments) -> Bilingual {
    Bilingual { en: ENGLISH.fill(key, arguments), de: GERMAN.fill(key, arguments) }
}

fn quoted(words: &str) -> String {
    format!("*{words}*")
}

// The files are part of the program and the tests word every message, so no panic here can reach a deployment.
impl Messages {
    fn new(language: &str, files: &[&str], half: fn(&Bilingual) -> &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect("a language code")]);
        // Both languages run from left to right, so the marks of direction would only clutter the texts.
        bundle.set_use_isolating(false);
        for file in files {
            let resource = FluentResource::try_new((*file).to_owned());
            let resource = resource.unwrap_or_else(|(_, errors)| panic!("the {language} wording has {errors:?}"));
            bundle.add_resource(resource).expect("each key is used once");
        }
        Self { bundle, half }
    }

    fn fill(&self, key: &str, arguments: &Arguments) -> String {
        let mut values = FluentArgs::with_capacity(10);
        values.set("cases", self.terms(arguments.cases));
        values.set("form", arguments.form);
        values.set("genders", self.terms(arguments.genders));
        values.set("given", arguments.given);
        values.set("governor", if arguments.word.is_empty() { "unknown" } else { "known" });
        values.set("number", if arguments.genders == [Gender::Plural] { "plural" } else { "singular" });
        values.set("persons", self.alternatives(arguments.persons.iter().map(|person| quoted(person.pronouns()))));
        values.set("remark", arguments.remark.map_or("", self.half));
        values.set("tense", self.terms(arguments.tense.as_slice()));
        values.set("word", arguments.word);
        self.format(key, Some(&values)).into_owned()
    }

    fn terms(&self, categories: &[impl Display]) -> String {
        self.alternatives(categories.iter().map(|category| self.format(&category.to_string(), None).into_owned()))
    }

    /// "dative or genitive"
    fn alternatives(&self, texts: impl Iterator<Item = String>) -> String {
        texts.reduce(|list, text| format!("{list} {} {text}", self.format("or", None))).unwrap_or_default()
    }

    fn format(&self, key: &str, values: Option<&FluentArgs>) -> Cow<'_, str> {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("the wording lacks {key}"));
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, values, &mut errors);
        assert!(errors.is_empty(), "the wording of {key} has {errors:?}");
        text
    }
}
