//! Abbreviations and units, and the words that they stand for.

const ABBREVIATIONS: [(&str, &str); 23] = [
    ("z. B.", "zum Beispiel"),
    ("z.B.", "zum Beispiel"),
    ("d. h.", "das heißt"),
    ("d.h.", "das heißt"),
    ("u. a.", "unter anderem"),
    ("evtl.", "eventuell"),
    ("ggf.", "gegebenenfalls"),
    ("etc.", "et cetera"),
    ("Mio.", "Millionen"),
    ("Mrd.", "Milliarden"),
    ("Std.", "Stunden"),
    ("Min.", "Minuten"),
    ("bzw.", "beziehungsweise"),
    ("usw.", "und so weiter"),
    ("inkl.", "inklusive"),
    ("ca.", "circa"),
    ("Nr.", "Nummer"),
    ("Dr.", "Doktor"),
    ("Prof.", "Professor"),
    ("Tel.", "Telefon"),
    ("€", " Euro"),
    ("%", " Prozent"),
    ("°C", " Grad"),
];
const UNITS: [(&str, &str); 10] = [
    ("km", "Kilometer"),
    ("km/h", "Kilometer pro Stunde"),
    ("m", "Meter"),
    ("m²", "Quadratmeter"),
    ("cm", "Zentimeter"),
    ("kg", "Kilo"),
    ("g", "Gramm"),
    ("mm", "Millimeter"),
    ("l", "Liter"),
    ("ml", "Milliliter"),
];

/// Also right for an abbreviation or a unit, though they are not what is spoken.
const OTHER_LONG_FORMS: [(&str, &str); 8] = [
    ("kg", "Kilogramm"),
    ("ca.", "zirka"),
    ("Std.", "Stunde"),
    ("Min.", "Minute"),
    ("Mio.", "Million"),
    ("Mrd.", "Milliarde"),
    ("qm", "Quadratmeter"),
    ("Str.", "Straße"),
];

/// The text with each abbreviation in full.
pub fn expand(text: &str) -> String {
    ABBREVIATIONS.iter().fold(text.to_owned(), |text, (short, long)| expand_one(&text, short, long))
}

fn expand_one(text: &str, short: &str, long: &str) -> String {
    let mut expanded = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(short) {
        expanded.push_str(before);
        // *Mallorca.* does not end in *ca.*
        let is_inside_word = short.starts_with(char::is_alphabetic) && expanded.ends_with(char::is_alphabetic);
        expanded.push_str(if is_inside_word { short } else { long });
        let also_ends_the_text = short.ends_with('.') && after.trim().is_empty();
        if also_ends_the_text && !is_inside_word {
            expanded.push('.');
        }
        rest = after;
    }
    expanded + rest
}

/// *Kilometer* for *km*.
pub fn unit_name(symbol: &str) -> Option<&'static str> {
    UNITS.into_iter().find(|(short, _)| *short == symbol).map(|(_, long)| long)
}

/// What an abbreviation or a unit stands for, in lower case. `short` has its letters alone, also in lower case.
pub fn long_forms(short: &str) -> impl Iterator<Item = String> {
    let all = ABBREVIATIONS.iter().chain(&UNITS).chain(&OTHER_LONG_FORMS);
    let matching = all.filter(move |(written, _)| has_letters(written, short));
    matching.map(|(_, long)| long.trim().to_lowercase())
}

/// *z. B.* has the letters `zb`.
fn has_letters(written: &str, letters: &str) -> bool {
    let written_letters = written.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase);
    written_letters.eq(letters.chars())
}
