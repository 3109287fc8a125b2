//! Ignoring case in a search. SQL's `lower` knows only ASCII in a database with the C locale.

/// Arguments for SQL's `translate`: each capital stands at the position of its small letter.
#[derive(Default)]
pub struct CaseFolding {
    pub capitals: String,
    pub small_letters: String,
}

impl CaseFolding {
    /// Covers only the letters of the query: *Öz* gives *ÖZ* and *öz*.
    pub fn for_query(query: &str) -> Self {
        let mut folding = Self::default();
        for letter in query.chars() {
            let small_letter = letter.to_lowercase().next().unwrap_or(letter);
            for capital in capitals_of(small_letter) {
                folding.capitals.push(capital);
                folding.small_letters.push(small_letter);
            }
        }
        folding
    }
}

fn capitals_of(small_letter: char) -> Vec<char> {
    match small_letter {
        // Its capital is *SS*, which is not one letter.
        'ß' => Vec::new(),
        // Turkish has the second.
        'i' => vec!['I', 'İ'],
        _ => small_letter.to_uppercase().take(1).collect(),
    }
}
