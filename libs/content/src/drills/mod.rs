//! The kinds of question. Each is one module that turns a frame, or a word of the lexicon, into recipes.

mod adjectival_nouns;
mod adjectives;
pub(crate) mod articles;
mod cases;
mod chunks;
mod commands;
mod conjugation;
mod constructions;
mod degrees;
mod difficulty;
pub mod draft;
mod english;
mod filler;
mod frame;
mod function_words;
mod governed;
mod infinitives;
pub(crate) mod meanings;
mod negation;
pub(crate) mod notes;
mod noun_slot;
mod order;
pub mod own;
mod plural;
mod points;
mod prepositions;
mod pronouns;
mod recipe;
mod reflexives;
mod relative;
pub mod sentence;
mod source;
mod verb_slots;
pub(crate) mod vocabulary;
mod writing;
mod written;
mod wrong_options;

use serde::Deserialize;

pub use self::function_words::Uses;
use self::noun_slot::NounFrame;
pub use self::points::{Point, Points};
pub use self::recipe::{Recipe, choose};
pub use self::source::{Fields, Source};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Kind {
    AdjectivalNoun(adjectival_nouns::AdjectivalNounFrame),
    Adjective(adjectives::AdjectiveFrame),
    Case(NounFrame),
    Construction(constructions::ConstructionFrame),
    Contraction(NounFrame),
    Degree(degrees::DegreeFrame),
    Governed(governed::GovernedFrame),
    Imperative(commands::CommandFrame),
    Infinitive(infinitives::InfinitiveFrame),
    Kein(NounFrame),
    Nicht(negation::NichtFrame),
    NichtPlace(negation::PlaceFrame),
    Order(order::OrderFrame),
    Pick(function_words::PickFrame),
    Point(points::PointFrame),
    Possessive(pronouns::PossessiveFrame),
    Preposition(prepositions::PrepositionFrame),
    Pronoun(pronouns::PronounFrame),
    Reflexive(reflexives::ReflexiveFrame),
    Relative(relative::RelativeFrame),
    Verb(conjugation::VerbFrame),
    Write(writing::WriteFrame),
    Written(written::WrittenFrame),
}

pub fn recipes(type_id: &str, source: &Source) -> anyhow::Result<Vec<Recipe>> {
    match type_id {
        "articles" => Ok(articles::recipes(source)),
        "plural" => Ok(plural::recipes(source)),
        "words" => meanings::recipes(source),
        _ => frame::expand(&source.frames, |template, kind| match kind {
            Kind::AdjectivalNoun(frame) => frame.recipes(template),
            Kind::Adjective(frame) => frame.recipes(template),
            Kind::Case(frame) => cases::recipes(&frame, template),
            Kind::Construction(frame) => frame.recipes(template),
            Kind::Contraction(frame) => prepositions::contraction_recipes(&frame, template),
            Kind::Degree(frame) => frame.recipes(template),
            Kind::Governed(frame) => frame.recipes(template),
            Kind::Imperative(frame) => frame.recipes(template),
            Kind::Infinitive(frame) => frame.recipes(template),
            Kind::Kein(frame) => negation::kein_recipes(&frame, template),
            Kind::Nicht(frame) => frame.recipes(template),
            Kind::NichtPlace(frame) => frame.recipes(template),
            Kind::Order(frame) => frame.recipes(template),
            Kind::Pick(frame) => frame.recipes(template, source.uses),
            Kind::Point(frame) => frame.recipes(template, source.points),
            Kind::Possessive(frame) => frame.recipes(template),
            Kind::Preposition(frame) => frame.recipes(template),
            Kind::Pronoun(frame) => frame.recipes(template),
            Kind::Reflexive(frame) => frame.recipes(template),
            Kind::Relative(frame) => frame.recipes(template),
            Kind::Verb(frame) => frame.recipes(template, source.tense),
            Kind::Write(frame) => frame.recipes(template, source.points),
            Kind::Written(frame) => frame.recipes(template),
        }),
    }
}
