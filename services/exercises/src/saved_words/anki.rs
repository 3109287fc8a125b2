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
