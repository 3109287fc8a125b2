//! The classes of words.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Article,
    Pronoun,
    Preposition,
    Adverb,
    Conjunction,
    Numeral,
}
