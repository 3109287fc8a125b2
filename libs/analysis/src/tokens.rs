//! Words and punctuation, however they were typed. Quotation marks, emoji and other symbols are passed over.

use std::ops::Range;

use crate::analysis::Span;
use crate::entry::Entry;
use crate::folding::fold_into;
use crate::function_words::FunctionWord;
use crate::hash::{self, is};
use crate::scanner::{Scanned, Scanner, Shape};
use crate::tag::Tag;
use crate::word_forms::WordForms;

/// A longer run of letters is not looked up, so that no input costs more than its length.
const MAX_WORD_BYTES: usize = 64;
const TAIL_BYTES: usize = 8;
/// A low estimate, to reserve room for a text's tokens.
const LETTERS_PER_TOKEN: usize = 5;
/// *z. B.*, *u. a.* and *d. h.* stand where this adverb could.
const ADVERB_FOR_INITIALS: &str = "beispielsweise";
const QUOTATION_MARKS: &str = "\"„“”»«‚‘";

const VOTE_OF_GERMAN_WORD: i32 = 2;
const VOTE_OF_UNKNOWN_WORD: i32 = -3;
const VOTE_OF_FOREIGN_WORD: i32 = -5;

#[derive(Clone, Debug)]
pub struct Token {
    pub span: Span,
    pub bytes: Range<usize>,
    pub shape: Shape,
    /// It begins with a capital letter.
    pub capital: bool,
    pub line_breaks_before: u8,
    pub quote_before: bool,
    /// It names several genders at once: *Lehrer\*innen*.
    pub is_inclusive: bool,
    /// The hash of the folded word.
    pub word: u64,
    /// The last eight bytes of the folded word, the last one lowest.
    pub tail: u64,
    pub entry: Entry,
    pub function: FunctionWord,
    pub tag: Tag,
}

impl Token {
    /// The token as it stands in the text that it came from.
    pub fn typed<'a>(&self, text: &'a str) -> &'a str {
        &text[self.bytes.clone()]
    }

    pub fn is_word(&self) -> bool {
        matches!(self.shape, Shape::Word | Shape::Truncated)
    }

    pub fn suffix(&self, bytes: u32) -> u64 {
        self.tail & ((1 << (8 * bytes)) - 1)
    }

    pub fn ends_with(&self, folded: &str) -> bool {
        self.suffix(folded.len() as u32) == tail(folded.as_bytes())
    }

    pub fn is_function_word(&self) -> bool {
        !(self.function.determiner | self.function.pronoun).is_empty() || !self.function.preposition.is_empty()
    }

    /// The lexicon must agree with the tag, since a word such as *lange* may also be an adverb.
    pub fn is_declined_adjective(&self) -> bool {
        self.tag == Tag::Adjective && self.entry.has(Entry::DECLINED_ADJECTIVE) && !self.entry.has(Entry::UNINFLECTED)
    }

    /// How much this word speaks for the text being German, or against it.
    pub fn vote_for_german(&self) -> i32 {
        let is_more_than_a_name = !self.entry.difference(Entry::ANY_NAME).is_empty();
        let is_listed = is_more_than_a_name && (self.capital || !self.entry.has(Entry::DERIVED));
        let may_be_name = self.capital || self.entry.has(Entry::ANY_NAME);
        if self.function.is_foreign {
            VOTE_OF_FOREIGN_WORD
        } else if is_listed || self.is_function_word() {
            VOTE_OF_GERMAN_WORD
        } else if may_be_name {
            // A name says nothing about the language.
            0
        } else {
            VOTE_OF_UNKNOWN_WORD
        }
    }
}

pub fn ends_with_question_mark(sentence: &[Token]) -> bool {
    sentence.last().is_some_and(|last| is!(last.word, "?"))
}

fn tail(folded: &[u8]) -> u64 {
    let last_bytes = &folded[folded.len().saturating_sub(TAIL_BYTES)..];
    last_bytes.iter().fold(0, |tail, byte| tail << 8 | u64::from(*byte))
}

/// What was passed over since the last token.
#[derive(Clone, Copy, Default)]
struct Gap {
    line_breaks: u8,
    has_quote: bool,
}

struct Tokenizer<'a> {
    text: &'a str,
    word_forms: &'a WordForms,
    scanner: Scanner,
    /// The buffer that every word is folded into.
    folded: String,
}

pub fn split(text: &str, word_forms: &WordForms) -> Vec<Token> {
    let mut tokenizer = Tokenizer { text, word_forms, scanner: Scanner::new(text), folded: String::new() };
    let letter_count = tokenizer.scanner.letter_count();
    let mut tokens = Vec::with_capacity(letter_count / LETTERS_PER_TOKEN + 2);
    let mut gap = Gap::default();
    let mut start = 0;
    while start < letter_count {
        if let Some(scanned) = tokenizer.scanner.scan(start) {
            let token = tokenizer.token(start, scanned, gap);
            start = token.span.end as usize;
            gap = Gap::default();
            tokens.push(token);
        } else {
            let skipped = tokenizer.scanner.letter(start);
            gap.line_breaks = gap.line_breaks.saturating_add(u8::from(skipped == '\n'));
            gap.has_quote |= QUOTATION_MARKS.contains(skipped);
            start += 1;
        }
    }
    tokens
}

impl Tokenizer<'_> {
    /// Returns the end of a word that goes on after a mark, and folds it as the plain word that it stands for.
    fn take_in_rest_of_word(&mut self, start: usize, end: usize) -> usize {
        if let Some(end_of_initials) = self.scanner.end_of_initials(start) {
            ADVERB_FOR_INITIALS.clone_into(&mut self.folded);
            return end_of_initials;
        }
        let Some(ending) = self.scanner.inclusive_ending(end) else { return end };
        // *Jede\*r Schüler\*in* is read as *jede Schülerin*.
        let letters = &self.text[self.scanner.byte_range(ending.start, ending.end)];
        if letters.starts_with(['i', 'e']) {
            self.folded.push_str(letters);
        }
        ending.end
    }

    fn token(&mut self, start: usize, scanned: Scanned, gap: Gap) -> Token {
        let Scanned { shape, mut end } = scanned;
        fold_into(&self.text[self.scanner.byte_range(start, end)], &mut self.folded);
        let is_inclusive = shape == Shape::Word && self.scanner.inclusive_ending(end).is_some();
        if shape == Shape::Word {
            end = self.take_in_rest_of_word(start, end);
        }
        // *geht's* is two words.
        let folded = if self.folded == "'s" { "es" } else { self.folded.as_str() };
        let word = hash::word(folded);
        let function = self.word_forms.function_words.get(word).copied().unwrap_or_default();
        // The dots of *Dr.* and of an initial end no sentence.
        let may_be_abbreviation = shape == Shape::Word && (function.is_abbreviation || end == start + 1);
        if may_be_abbreviation && self.scanner.letter(end) == '.' {
            end += 1;
        }
        let is_looked_up = shape == Shape::Word && folded.len() <= MAX_WORD_BYTES;
        Token {
            span: Span { start: start as u32, end: end as u32 },
            bytes: self.scanner.byte_range(start, end),
            shape,
            capital: self.scanner.letter(start).is_uppercase(),
            line_breaks_before: gap.line_breaks,
            quote_before: gap.has_quote,
            is_inclusive,
            word,
            tail: tail(folded.as_bytes()),
            entry: if is_looked_up { self.word_forms.look_up(folded.as_bytes()) } else { Entry::empty() },
            function,
            tag: Tag::Other,
        }
    }
}
