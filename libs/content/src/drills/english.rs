//! The little English grammar that translations need.

use fallweise_german::Person;

/// Spelling is a fair guide to *a* and *an*, but for these beginnings.
const SPOKEN_VOWEL: [&str; 6] = ["hour", "honest", "heir", "X-", "MRI", "SMS"];
const SPOKEN_CONSONANT: [&str; 7] = ["uni", "use", "usu", "eu", "Eu", "one", "USB"];

pub fn with_indefinite_article(noun: &str) -> String {
    let begins = |beginnings: &[&str]| beginnings.iter().any(|beginning| noun.starts_with(beginning));
    let vowel = noun.starts_with(|letter| "aeiouAEIOU".contains(letter));
    format!("{} {noun}", if begins(&SPOKEN_VOWEL) || (vowel && !begins(&SPOKEN_CONSONANT)) { "an" } else { "a" })
}

/// Resolves each `{get|gets}` and `{am|is|are}` for a subject in this person.
pub fn agree(text: &str, person: Person) -> String {
    let choose = |slot: &str| match (slot.split('|').collect::<Vec<_>>().as_slice(), person) {
        ([_, form] | [_, form, _], Person::ThirdSingular) | ([form, _, _], Person::FirstSingular) => (*form).to_owned(),
        ([form, _] | [_, _, form], _) => (*form).to_owned(),
        _ => format!("{{{slot}}}"),
    };
    let pieces = text.split(['{', '}']).enumerate();
    pieces.map(|(index, piece)| if index % 2 == 0 { piece.to_owned() } else { choose(piece) }).collect()
}
