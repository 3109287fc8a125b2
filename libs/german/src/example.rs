//! A sentence that shows a word in use.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The rest of each line of `data/examples.txt`, by its first two columns.
static LINES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../data/examples.txt").lines().filter(|line| !line.starts_with('#'));
    let split = |line: &'static str| {
        let (second_bar, _) = line.match_indices(SEPARATOR).nth(1)?;
        Some((&line[..second_bar], &line[second_bar + SEPARATOR.len()..]))
    };
    lines.filter_map(split).collect()
});

const SEPARATOR: &str = " | ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The text before, between and after the word's forms.
    pub segments: Vec<String>,
    /// Two for a separated verb.
    pub forms: Vec<String>,
    /// May be empty.
    pub english: String,
}

impl Example {
    pub(crate) fn listed(kind: &str, id: &str) -> Option<Self> {
        let (marked, english) = LINES.get(format!("{kind}{SEPARATOR}{id}").as_str())?.split_once(SEPARATOR)?;
        let pieces: Vec<String> = marked.split(['[', ']']).map(String::from).collect();
        Some(Self {
            segments: pieces.iter().step_by(2).cloned().collect(),
            forms: pieces.into_iter().skip(1).step_by(2).collect(),
            english: english.to_owned(),
        })
    }

    /// `None` unless the sentence has the form as a word of its own, and other words too.
    pub fn found_in(sentence: &str, form: &str) -> Option<Self> {
        let splits =
            sentence.match_indices(form).map(|(start, _)| (&sentence[..start], &sentence[start + form.len()..]));
        let mut whole_words = splits.filter(|(before, after)| {
            !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
        });
        let (before, after) = whole_words.next().filter(|_| !form.is_empty() && sentence.contains(' '))?;
        Some(Self {
            segments: vec![before.to_owned(), after.to_owned()],
            forms: vec![form.to_owned()],
            english: String::new(),
        })
    }

    pub fn text(&self) -> String {
        let forms = self.forms.iter().map(String::as_str).chain([""]);
        self.segments.iter().zip(forms).flat_map(|(segment, form)| [segment.as_str(), form]).collect()
    }
}
