//! Parses an article, or another name of a gender.

use fallweise_german::Gender;

fn gender_named(mark: &str) -> Option<Gender> {
    match mark.trim().trim_end_matches('.').to_lowercase().as_str() {
        "der" | "r" | "m" | "masc" | "mask" | "maskulin" | "maskulinum" | "masculine" | "männlich" => {
            Some(Gender::Masculine)
        }
        "die" | "e" | "f" | "w" | "fem" | "feminin" | "femininum" | "feminine" | "weiblich" => Some(Gender::Feminine),
        "das" | "s" | "n" | "nt" | "neut" | "neutr" | "neutral" | "neutrum" | "neuter" | "sächlich" => {
            Some(Gender::Neuter)
        }
        _ => None,
    }
}

/// The genders of `der`, `m` or `der/die`.
pub fn articles_in(text: &str) -> Option<Vec<Gender>> {
    text.split(['/', ',']).map(gender_named).collect()
}
