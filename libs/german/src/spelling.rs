//! Small operations on the letters of a word.

/// Endings whose *e* is unstressed, so that an umlaut falls on the syllable before.
const UNSTRESSED_ENDINGS: [&str; 4] = ["el", "er", "en", "e"];

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

pub fn is_vowel(letter: char) -> bool {
    "aeiouyäöüAEIOUYÄÖÜ".contains(letter)
}

pub fn is_one_syllable(word: &str) -> bool {
    let vowel_groups = word.split(|letter| !is_vowel(letter)).filter(|vowels| !vowels.is_empty());
    vowel_groups.count() == 1
}

pub fn without_umlauts(word: &str) -> String {
    word.chars().map(plain_letter).collect()
}

fn plain_letter(letter: char) -> char {
    match letter {
        'ä' => 'a',
        'ö' => 'o',
        'ü' => 'u',
        'Ä' => 'A',
        'Ö' => 'O',
        'Ü' => 'U',
        _ => letter,
    }
}

/// The word with an umlaut on its last full vowel (*Vogel*, *Vögel*), if that vowel can take one.
pub fn with_umlaut(word: &str) -> Option<String> {
    let mut stems = UNSTRESSED_ENDINGS.into_iter().filter_map(|ending| word.strip_suffix(ending));
    let stem = stems.find(|stem| stem.contains(is_vowel)).unwrap_or(word);
    let through_vowels = stem.trim_end_matches(|letter| !is_vowel(letter));
    let before = through_vowels.trim_end_matches(is_vowel);
    let vowels = &through_vowels[before.len()..];
    let after = &word[through_vowels.len()..];
    // A final vowel, as in *Auto*, takes no umlaut.
    if after.is_empty() {
        return None;
    }
    let umlaut = umlaut_of(vowels)?;
    Some(format!("{before}{umlaut}{after}"))
}

fn umlaut_of(vowels: &str) -> Option<&'static str> {
    let changes = [("a", "ä"), ("o", "ö"), ("u", "ü"), ("au", "äu"), ("A", "Ä"), ("O", "Ö"), ("U", "Ü"), ("Au", "Äu")];
    changes.into_iter().find(|(plain, _)| *plain == vowels).map(|(_, umlaut)| umlaut)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_umlaut_falls_on_the_last_full_vowel() {
        for (word, expected) in [("Vogel", "Vögel"), ("Apfel", "Äpfel"), ("Rathaus", "Rathäus"), ("Blume", "Blüme")]
        {
            assert_eq!(with_umlaut(word).unwrap(), expected);
        }
        for word in ["Freund", "Tisch", "Auto", "Boot", "Tee"] {
            assert_eq!(with_umlaut(word), None, "{word}");
        }
    }
}
