//! The little English grammar that translations need.

use fallweise_german::determiner::Determiner;
use fallweise_german::{Number, Person};

/// The beginnings whose first letter misleads about *a* and *an*: *an hour*, *a university*.
const SPOKEN_VOWEL: [&str; 6] = ["hour", "honest", "heir", "X-", "MRI", "SMS"];
const SPOKEN_CONSONANT: [&str; 7] = ["uni", "use", "usu", "eu", "Eu", "one", "USB"];

pub fn with_indefinite_article(noun: &str) -> String {
    let article = if begins_with_vowel_sound(noun) { "an" } else { "a" };
    format!("{article} {noun}")
}

/// *kein* has no word here, since the frame's English has the negation.
pub fn with_determiner(determiner: Option<Determiner>, number: Number, noun: &str) -> String {
    match determiner {
        None | Some(Determiner::Kein) => noun.to_owned(),
        Some(Determiner::Definite) => format!("the {noun}"),
        Some(Determiner::Indefinite) => with_indefinite_article(noun),
        Some(Determiner::Dieser) if number == Number::Plural => format!("these {noun}"),
        Some(Determiner::Dieser) => format!("this {noun}"),
        Some(Determiner::Welcher) => format!("which {noun}"),
        Some(Determiner::Jeder) => format!("every {noun}"),
    }
}

fn begins_with_vowel_sound(noun: &str) -> bool {
    let begins_with_any = |beginnings: &[&str]| beginnings.iter().any(|beginning| noun.starts_with(beginning));
    let has_vowel_letter = noun.starts_with(|letter| "aeiouAEIOU".contains(letter));
    begins_with_any(&SPOKEN_VOWEL) || (has_vowel_letter && !begins_with_any(&SPOKEN_CONSONANT))
}

/// Resolves each `{get|gets}` and `{am|is|are}` for a subject in this person.
pub fn agree(text: &str, person: Person) -> String {
    let mut resolved = String::new();
    for (index, piece) in text.split(['{', '}']).enumerate() {
        let is_in_braces = index % 2 == 1;
        if is_in_braces {
            resolved.push_str(&agreeing_form(piece, person));
        } else {
            resolved.push_str(piece);
        }
    }
    resolved
}

/// A slot that holds no alternatives, such as `{verb}`, stays as it is.
fn agreeing_form(slot: &str, person: Person) -> String {
    let forms: Vec<&str> = slot.split('|').collect();
    let form = match (forms.as_slice(), person) {
        ([_, gets], Person::ThirdSingular) => *gets,
        ([get, _], _) => *get,
        ([am, _, _], Person::FirstSingular) => *am,
        ([_, is, _], Person::ThirdSingular) => *is,
        ([_, _, are], _) => *are,
        _ => return format!("{{{slot}}}"),
    };
    form.to_owned()
}
