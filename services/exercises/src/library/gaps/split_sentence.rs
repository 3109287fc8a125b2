//! A sentence of a pasted text, split around one noun phrase.

use fallweise_proto::analyzer::v1::{self as analysis, Rule, Sentence};

const MAX_SENTENCE: usize = 220;
const QUOTATION_MARKS: [char; 6] = ['"', '„', '“', '”', '»', '«'];

pub struct SplitSentence {
    /// It ends with the phrase's preposition, if there is one.
    pub before: String,
    /// From the article to the noun.
    pub phrase: String,
    pub after: String,
}

impl SplitSentence {
    pub fn around(letters: &[char], sentence: &Sentence, found: &analysis::Phrase) -> Option<Self> {
        let sentence_span = sentence.span?;
        let phrase_span = found.span?;
        let has_preposition = found.rule() == Rule::Preposition;
        let article_start = if has_preposition { found.governor?.end + 1 } else { phrase_span.start };
        let noun_end = found.head?.end;
        Some(Self {
            before: text_between(letters, sentence_span.start, article_start)?,
            phrase: text_between(letters, article_start, noun_end)?,
            after: text_between(letters, noun_end, sentence_span.end)?,
        })
    }

    /// In characters.
    pub fn length(&self) -> usize {
        self.whole().chars().count()
    }

    pub fn suits_a_question(&self) -> bool {
        let whole = self.whole();
        // A capital after the noun may continue a name, and a hyphen a compound.
        let noun_goes_on = self.after.starts_with('-') || self.after.trim_start().starts_with(char::is_uppercase);
        let has_open_bracket = whole.matches('(').count() != whole.matches(')').count();
        let has_open_quotation = whole.matches(QUOTATION_MARKS).count() % 2 == 1;
        let is_cut_off = has_open_bracket || has_open_quotation;
        // Braces would be read as the slots of a frame.
        let has_braces = whole.contains(['{', '}']);
        !noun_goes_on && !is_cut_off && !has_braces && self.length() <= MAX_SENTENCE
    }

    fn whole(&self) -> String {
        format!("{}{}{}", self.before, self.phrase, self.after)
    }
}

/// On one line. `None` if the range is not within the text.
pub fn text_between(letters: &[char], start: u32, end: u32) -> Option<String> {
    let text: String = letters.get(start as usize..end as usize)?.iter().collect();
    Some(text.replace('\n', " "))
}
