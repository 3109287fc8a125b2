//! A text's own explanations of words that the lexicon lacks.

use crate::lexicon::line::{Line, Parsed};
use crate::readings::{Form, PartOfSpeech, Reading};
use crate::{Case, Gender, Person, Tense};

/// The required columns of a glossary's line.
mod column {
    pub const WORD: usize = 0;
    pub const LEMMA: usize = 1;
    pub const FORM: usize = 2;
    pub const GLOSS: usize = 3;
    pub const COUNT: usize = 4;
}

/// Reads `word as written | lemma | form | gloss`.
pub fn entry(text: &str) -> Parsed<(String, Reading)> {
    let line = Line::split(text, column::COUNT, &[])?;
    let lemma = line.text(column::LEMMA);
    let (class, details) = first_word_and_rest(line.text(column::FORM));
    let unreadable = || format!("cannot read the form in {text}");
    let part_of_speech: PartOfSpeech = class.parse().map_err(|_| unreadable())?;
    let form = parse_form(part_of_speech, lemma, details).ok_or_else(unreadable)?;
    let mut reading = Reading::new(lemma, part_of_speech, line.text(column::GLOSS));
    reading.forms.push(form);
    Ok((line.text(column::WORD).to_owned(), reading))
}

fn first_word_and_rest(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// `details` is `dative plural` for a noun, and `present 3s` or `participle` for a verb.
fn parse_form(part_of_speech: PartOfSpeech, lemma: &str, details: &str) -> Option<Form> {
    use PartOfSpeech::{Adjective, Noun, Verb};
    let (form_name, number_or_person) = first_word_and_rest(details);
    let person = || Person::from_abbreviation(number_or_person);
    Some(match (part_of_speech, form_name) {
        (Noun, case) => Form::Declined(case.parse::<Case>().ok()?, Some(gender_of(lemma, number_or_person)?)),
        (Verb, "present") => Form::Finite(Tense::Present, person()?),
        (Verb, "past") => Form::Finite(Tense::SimplePast, person()?),
        (Verb, "subjunctive") => Form::Subjunctive(person()?),
        (Verb, "infinitive") => Form::Infinitive,
        (Verb, "participle") => Form::Participle,
        (Verb, "imperative") => Form::Imperative,
        (Adjective, "comparative") => Form::Comparative,
        (Adjective, "superlative") => Form::Superlative,
        (_, "") if part_of_speech != Verb => Form::Plain,
        _ => return None,
    })
}

/// A noun's lemma begins with its article: `der Löffel`.
fn gender_of(lemma: &str, number: &str) -> Option<Gender> {
    match number {
        "singular" if lemma.starts_with("der") => Some(Gender::Masculine),
        "singular" if lemma.starts_with("die") => Some(Gender::Feminine),
        "singular" if lemma.starts_with("das") => Some(Gender::Neuter),
        "plural" => Some(Gender::Plural),
        _ => None,
    }
}
