//! A sentence with gaps, and the words that fill them.

use fallweise_german::spelling::capitalise;
use fallweise_practice::explanation::Span;

/// Marks a gap in the text given to [`Sentence::new`].
pub const GAP: &str = "{gap}";

pub struct Sentence {
    /// The text before, between and after the gaps.
    pub segments: Vec<String>,
    fills: Vec<String>,
}

impl Sentence {
    /// A whole sentence, which begins with a capital.
    pub fn new(text: &str, fills: &[&str]) -> Self {
        let mut sentence = Self::fragment(&capitalise(text), fills);
        let begins_with_gap = sentence.segments[0].is_empty();
        if begins_with_gap {
            sentence.fills[0] = capitalise(fills[0]);
        }
        sentence
    }

    /// Text that is shown as it is written: *der Tisch – die Tische*.
    pub fn fragment(text: &str, fills: &[&str]) -> Self {
        Self {
            segments: text.split(GAP).map(String::from).collect(),
            fills: fills.iter().map(|fill| (*fill).into()).collect(),
        }
    }

    /// The text with its gaps filled.
    pub fn text(&self) -> String {
        self.spans().into_iter().map(|span| span.text).collect()
    }

    /// The same, with the answers marked.
    pub fn spans(&self) -> Vec<Span> {
        let mut spans = Vec::new();
        for (index, segment) in self.segments.iter().enumerate() {
            spans.push(Span::plain(segment));
            if let Some(fill) = self.fills.get(index) {
                spans.push(Span::answer(fill));
            }
        }
        spans.retain(|span| !span.text.is_empty());
        spans
    }
}
