//! A pasted text as the reader shows it.

use fallweise_content::material::is_address;
use fallweise_german::grading::visible;
use fallweise_practice::setting::{Passage, Sentence, Setting};
use fallweise_proto::analyzer::v1 as analysis;
use uuid::Uuid;

/// These follow a hyphen that stands for a word's end: *Ein- und Ausgang*.
const AFTER_SHORTENED_WORD: [&str; 6] = ["und", "oder", "bzw", "sowie", "bis", "als"];
const HYPHENS: [char; 2] = ['-', '\u{2010}'];
const SOFT_HYPHEN: char = '\u{ad}';

/// The text without invisible differences, and with the words that a PDF broke at a line's end made whole.
pub fn tidy(pasted: &str) -> String {
    let mut text = String::new();
    let mut ended_with_soft_hyphen = false;
    for raw_line in pasted.replace("\r\n", "\n").split(['\n', '\r']) {
        let line = visible(raw_line);
        let next_word = line.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let continues_word = ended_with_soft_hyphen && !next_word.is_empty();
        if !text.is_empty() && !continues_word {
            end_line(&mut text, next_word);
        }
        text += &line;
        ended_with_soft_hyphen = raw_line.trim_end().ends_with(SOFT_HYPHEN);
    }
    text
}

/// Prepares `text` for a line that begins with `next_word`, which is empty if that line begins with no letter.
fn end_line(text: &mut String, next_word: &str) {
    let before_hyphen = text.strip_suffix(HYPHENS).filter(|before| before.ends_with(char::is_alphabetic));
    match before_hyphen {
        // *Ein-* and *und Ausgang*.
        Some(_) if AFTER_SHORTENED_WORD.contains(&next_word) => text.push(' '),
        // *Ver-* and *waltung*.
        Some(before) if next_word.starts_with(char::is_lowercase) && !ends_with_address(before) => {
            let length_without_hyphen = before.len();
            text.truncate(length_without_hyphen);
        }
        // The hyphen is the word's own: *E-Mail*.
        Some(_) if !next_word.is_empty() => {}
        _ => text.push('\n'),
    }
}

fn ends_with_address(text: &str) -> bool {
    text.split_whitespace().next_back().is_some_and(is_address)
}

/// Cuts where each sentence begins, so that nothing between two of them is lost.
pub fn setting(material_id: Uuid, letters: &[char], sentences: &[analysis::Sentence]) -> Setting {
    let mut setting = Setting { material_id: Some(material_id.to_string()), ..Setting::default() };
    let starts = sentences.iter().skip(1).filter_map(|sentence| cut_before(sentence.span?.start as usize, letters));
    let mut paragraphs = Vec::new();
    let mut paragraph = Vec::new();
    let mut from = 0;
    for to in starts.chain([letters.len()]) {
        if to <= from {
            continue;
        }
        let piece: String = letters[from..to].iter().collect();
        let spoken = piece.split_whitespace().collect::<Vec<_>>().join(" ");
        paragraph.push(Sentence {
            text: piece.trim().to_owned(),
            translation: String::new(),
            clip: setting.add_clip(&spoken),
        });
        let trailing_space = &piece[piece.trim_end().len()..];
        let ends_paragraph = trailing_space.contains('\n') || to == letters.len();
        if ends_paragraph {
            paragraphs.push(std::mem::take(&mut paragraph));
        }
        from = to;
    }
    Setting { passage: Some(Passage { paragraphs, ..Passage::default() }), ..setting }
}

/// The start of a sentence, including any marks before its first word. `None` inside a word, as in an address.
fn cut_before(first_word: usize, letters: &[char]) -> Option<usize> {
    let earlier = letters.get(..first_word)?;
    let line_start = earlier.iter().rposition(|letter| *letter == '\n').map_or(0, |at| at + 1);
    let word_start = earlier.iter().rposition(|letter| letter.is_whitespace()).map_or(0, |at| at + 1);
    let has_only_marks = |start: &usize| !earlier[*start..].iter().any(|letter| letter.is_alphanumeric());
    [line_start, word_start].into_iter().find(has_only_marks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pdfs_hyphenation_is_joined_and_other_lines_stay() {
        for (pasted, tidied) in [
            ("Die Ver-\r\nwaltung schreibt.", "Die Verwaltung schreibt."),
            ("Die Ver\u{ad}\nwaltung", "Die Verwaltung"),
            ("Ein-\nund Ausgang", "Ein- und Ausgang"),
            ("per E-\nMail", "per E-Mail"),
            ("www.example.org/ein-\ntext", "www.example.org/ein-text"),
            ("Liebe Ida,\nwie geht es dir?", "Liebe Ida,\nwie geht es dir?"),
        ] {
            assert_eq!(tidy(pasted), tidied);
        }
    }

    #[test]
    fn a_sentence_begins_at_its_opening_mark_and_never_inside_an_address() {
        let letters: Vec<char> = "Sie ruft. „Komm!“ ida@example.org".chars().collect();
        assert_eq!(cut_before(11, &letters), Some(10));
        assert_eq!(cut_before(30, &letters), None);
    }
}
