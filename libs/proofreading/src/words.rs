//! A text as the words and punctuation marks that the proofreader works on.

use std::sync::LazyLock;

use fallweise_analysis::Analyzer;
use fallweise_analysis::analysis::Span;
use fallweise_german::spelling::capitalise;
use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

/// Emoji and other symbols match nothing, and so are passed over.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        (?<address> (?:https?://|www\.)\S*[\w/] | [\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+ )
        | (?<stem> \pL[\pL\pM-]* ) (?:[*:_]|/-?|\() (?<inclusive> innen|in|[rnem] ) \b\)?
        | \d+(?:[.,:]\d+)+
        | [\pL\pN][\pL\pN\pM\u{ad}]* (?:[-'’][\pL\pN][\pL\pN\pM\u{ad}]*)*
        | [,.!?;:()/%€&+=…–—-]
        | (?<quote> ["„“”»«‚‘’'] )"#;
    Regex::new(pattern).expect("the pattern is valid")
});
/// What the model reads in place of a web or email address.
const ADDRESS_STAND_IN: &str = "Internet";
const SOFT_HYPHEN: char = '\u{ad}';
/// A longer run of letters is no word of German, and is left alone.
const MAX_WORD_LETTERS: usize = 48;
const MAX_SENTENCE_WORDS: usize = 120;

#[derive(Clone, Debug)]
pub struct Word {
    pub span: Span,
    /// As the model reads it: composed, and with one kind of quotation mark.
    pub text: String,
    /// It is never changed or marked: an address, or a form such as *Lehrer\*innen*.
    pub is_protected: bool,
    pub starts_line: bool,
    /// What stands before it is a line break or a symbol, which no correction may swallow.
    pub has_fixed_gap: bool,
}

pub fn split(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut byte_end = 0;
    let mut end = 0;
    for captures in WORD.captures_iter(text) {
        let whole = captures.get_match();
        let gap = &text[byte_end..whole.start()];
        let start = end + gap.chars().count() as u32;
        end = start + whole.as_str().chars().count() as u32;
        byte_end = whole.end();
        let stand_in = stand_in_for(&captures);
        words.push(Word {
            span: Span { start, end },
            is_protected: stand_in.is_some(),
            text: stand_in.unwrap_or_else(|| normalised(&captures)),
            starts_line: gap.contains('\n'),
            has_fixed_gap: gap.contains(|letter: char| letter == '\n' || !letter.is_whitespace()),
        });
    }
    words
}

fn stand_in_for(captures: &Captures) -> Option<String> {
    let is_overlong = captures[0].chars().nth(MAX_WORD_LETTERS).is_some();
    if captures.name("address").is_some() || is_overlong {
        return Some(ADDRESS_STAND_IN.to_owned());
    }
    // *Jede\*r Schüler\*in* is read as *Jede Schülerin*.
    let ending = captures.name("inclusive")?.as_str();
    let is_feminine_ending = ending.starts_with("in") || ending == "e";
    let kept_ending = if is_feminine_ending { ending } else { "" };
    Some(captures["stem"].nfc().chain(kept_ending.chars()).collect())
}

fn normalised(captures: &Captures) -> String {
    match &captures[0] {
        _ if captures.name("quote").is_some() => "\"".to_owned(),
        "–" | "—" => "-".to_owned(),
        typed => typed.nfc().filter(|letter| *letter != SOFT_HYPHEN).map(plain_apostrophe).collect(),
    }
}

fn plain_apostrophe(letter: char) -> char {
    if letter == '’' { '\'' } else { letter }
}

/// The words alone.
pub fn texts(text: &str) -> Vec<String> {
    split(text).into_iter().map(|word| word.text).collect()
}

/// It has at least one word, and no more than the model can read at once.
#[derive(Clone, Debug)]
pub struct Sentence(Vec<Word>);

impl Sentence {
    pub fn all_of(text: &str) -> Vec<Self> {
        sentences(text)
            .iter()
            .flat_map(|words| words.chunks(MAX_SENTENCE_WORDS))
            .map(|words| Self(words.to_vec()))
            .collect()
    }

    pub fn span(&self) -> Span {
        Span { start: self.0[0].span.start, end: self.0[self.0.len() - 1].span.end }
    }

    pub(crate) fn words(&self) -> &[Word] {
        &self.0
    }
}

/// A salutation belongs to the sentence after it, whatever lines come between.
pub fn sentences(text: &str) -> Vec<Vec<Word>> {
    let spans = Analyzer::get().sentence_spans(text);
    let mut boundaries = spans.windows(2).peekable();
    let mut sentences: Vec<Vec<Word>> = Vec::new();
    for word in split(text) {
        let previous = sentences.last().and_then(|sentence| sentence.last());
        // A closing quotation mark stays with the sentence that it touches.
        let follows_space = previous.is_some_and(|previous| previous.span.end < word.span.start);
        let is_passed = |pair: &&[Span]| word.span.start >= if follows_space { pair[0].end } else { pair[1].start };
        let is_boundary = std::iter::from_fn(|| boundaries.next_if(is_passed)).count() > 0;
        let follows_comma = previous.is_some_and(|previous| previous.text == ",");
        match sentences.last_mut() {
            Some(sentence) if !is_boundary || follows_comma => sentence.push(word),
            _ => sentences.push(vec![word]),
        }
    }
    sentences
}

pub fn is_punctuation(word: &str) -> bool {
    !word.contains(char::is_alphanumeric)
}

/// Whether it is written with no space before it.
pub fn clings_to_previous(word: &str) -> bool {
    matches!(word, "," | "." | "!" | "?" | ";" | ":" | ")" | "…")
}

pub fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

pub fn with_small_initial(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// `word` with a capital, if `model` has one.
pub fn with_case_of(model: &str, word: &str) -> String {
    if is_capitalised(model) { capitalise(word) } else { word.to_owned() }
}
