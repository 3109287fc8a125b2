//! A text as it is read aloud, since speech engines misread digits and abbreviations (*eins Katze*).

mod abbreviations;
mod context;
mod digits;

pub use self::abbreviations::long_forms;
use self::context::Context;
use self::digits::is_digit;
pub use self::digits::value;

pub fn spell_out(text: &str) -> String {
    let text = with_ranges_in_words(&abbreviations::expand(text));
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut spoken = Vec::new();
    let mut index = 0;
    while let Some(word) = words.get(index) {
        let said = Context::around(&words, index).say(word);
        index += said.written_words;
        spoken.push(said.text);
    }
    spoken.join(" ")
}

/// *9–12* is *9 bis 12*.
fn with_ranges_in_words(text: &str) -> String {
    let mut parts = text.split('–');
    let mut joined = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_range = joined.trim_end_matches('.').ends_with(is_digit) && part.starts_with(is_digit);
        joined.push_str(if is_range { " bis " } else { "–" });
        joined.push_str(part);
    }
    joined
}
