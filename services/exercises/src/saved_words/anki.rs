//! Saved words as a text file that Anki imports.

use csv::{QuoteStyle, WriterBuilder};
use fallweise_content::saved::SavedWord;
use fallweise_german::dictionary::Entry;

/// Two columns fit Anki's basic note types. Without HTML, a learner's text stays text.
const HEADERS: &str = "#separator:tab\n#html:false\n#tags:fallweise\n";

pub fn file<'a>(words: impl Iterator<Item = &'a SavedWord>) -> anyhow::Result<String> {
    // Unquoted, a word that begins with # would be read as a comment.
    let mut writer =
        WriterBuilder::new().delimiter(b'\t').quote_style(QuoteStyle::Always).from_writer(Vec::from(HEADERS));
    for word in words {
        writer.write_record([&word.german, &back(word)])?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn back(word: &SavedWord) -> String {
    let mut lines = vec![word.meaning.clone()];
    lines.extend(word.entry().map(Entry::principal_forms).map(|forms| forms.join(", ")));
    if let Some(example) = word.example() {
        lines.extend([example.text(), example.english]);
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saved(german: &str, meaning: &str) -> SavedWord {
        SavedWord {
            id: Default::default(),
            german: german.into(),
            meaning: meaning.into(),
            stability: None,
            sentence: None,
        }
    }

    #[test]
    fn every_word_is_one_note_whatever_it_holds() {
        let words = [saved("der Löffel", "spoon"), saved("#1 \"Tab\"\tda", "<b>bold</b>")];
        let text = file(words.iter()).unwrap();
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(b'\t')
            .comment(Some(b'#'))
            .has_headers(false)
            .from_reader(text.as_bytes());
        let notes: Vec<(String, String)> = reader.deserialize().map(Result::unwrap).collect();
        assert!(notes[0].1.starts_with("spoon\ndie Löffel\n"));
        assert_eq!(notes[1..], [(words[1].german.clone(), words[1].meaning.clone())]);
    }
}
