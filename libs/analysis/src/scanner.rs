//! Where each token of a text ends, and what shape it has.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::folding::is_invisible;

const INCLUSIVE_ENDINGS: [&str; 6] = ["innen", "in", "e", "r", "n", "m"];

/// The model's features hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Word,
    /// *Ein-* in *Ein- und Ausgang*.
    Truncated,
    Number,
    Year,
    Ordinal,
    Comma,
    /// A colon, semicolon, dash or bracket.
    Break,
    Stop,
}

pub struct Scanned {
    pub shape: Shape,
    pub end: usize,
}

/// A text whose indexes count code points.
pub struct Scanner {
    /// Each code point with its byte offset.
    letters: Vec<(usize, char)>,
    byte_count: usize,
}

impl Scanner {
    pub fn new(text: &str) -> Self {
        Self { letters: text.char_indices().collect(), byte_count: text.len() }
    }

    pub fn letter_count(&self) -> usize {
        self.letters.len()
    }

    /// A space beyond the end of the text.
    pub fn letter(&self, index: usize) -> char {
        self.letters.get(index).map_or(' ', |(_, letter)| *letter)
    }

    pub fn byte_range(&self, start: usize, end: usize) -> Range<usize> {
        self.byte_offset(start)..self.byte_offset(end)
    }

    fn byte_offset(&self, index: usize) -> usize {
        self.letters.get(index).map_or(self.byte_count, |(offset, _)| *offset)
    }

    /// The token that begins here, if one does.
    pub fn scan(&self, start: usize) -> Option<Scanned> {
        match self.letter(start) {
            ',' => Some(Scanned { shape: Shape::Comma, end: start + 1 }),
            '.' | '!' | '?' | '…' => {
                let end = end_of_run(start, |index| ".!?…".contains(self.letter(index)));
                Some(Scanned { shape: Shape::Stop, end })
            }
            ':' | ';' | '(' | ')' | '[' | ']' | '–' | '—' | '-' | '/' => {
                let end = end_of_run(start, |index| self.letter(index) == '-');
                Some(Scanned { shape: Shape::Break, end })
            }
            '\'' | '’' if self.begins_shortened_es(start) => Some(Scanned { shape: Shape::Word, end: start + 2 }),
            '%' | '€' | '$' => Some(Scanned { shape: Shape::Word, end: start + 1 }),
            first if first.is_alphanumeric() => Some(self.scan_word_or_number(start)),
            _ => None,
        }
    }

    /// The *'s* of *geht's*.
    fn begins_shortened_es(&self, apostrophe: usize) -> bool {
        let follows_letter = apostrophe > 0 && self.letter(apostrophe - 1).is_alphabetic();
        follows_letter && self.letter(apostrophe + 1) == 's' && !self.letter(apostrophe + 2).is_alphabetic()
    }

    fn scan_word_or_number(&self, start: usize) -> Scanned {
        let end = end_of_run(start, |index| self.continues_word(index));
        let is_number = self.letter(start).is_ascii_digit() && self.letter(end - 1).is_ascii_digit();
        if is_number {
            self.classify_number(start, end)
        } else if self.letter(end) == '-' {
            Scanned { shape: Shape::Truncated, end: end + 1 }
        } else {
            Scanned { shape: Shape::Word, end }
        }
    }

    /// *E-Mail*, *3,50* and *12:30* are one token each.
    fn continues_word(&self, index: usize) -> bool {
        match self.letter(index) {
            '-' => self.letter(index + 1).is_alphanumeric(),
            '.' | ',' | ':' => self.letter(index - 1).is_ascii_digit() && self.letter(index + 1).is_ascii_digit(),
            letter if letter.is_alphanumeric() => true,
            letter => !letter.is_ascii() && (is_combining_mark(letter) || is_invisible(letter)),
        }
    }

    /// The ending of *Lehrer\*innen*, *Schüler:in* or *jede/-r*, if one follows the word that ends here.
    pub fn inclusive_ending(&self, word_end: usize) -> Option<Range<usize>> {
        let start = match [self.letter(word_end), self.letter(word_end + 1)] {
            ['/', '-'] => word_end + 2,
            ['*' | ':' | '_' | '/', _] => word_end + 1,
            _ => return None,
        };
        let stands_here = |ending: &&str| {
            let has_letters = ending.chars().zip(start..).all(|(letter, index)| self.letter(index) == letter);
            has_letters && !self.letter(start + ending.len()).is_alphanumeric()
        };
        INCLUSIVE_ENDINGS.into_iter().find(stands_here).map(|ending| start..start + ending.len())
    }

    /// The end of *z. B.* or *d.h.*, if such an abbreviation begins here.
    pub fn end_of_initials(&self, start: usize) -> Option<usize> {
        let is_initial = |index: usize| self.letter(index).is_alphabetic() && self.letter(index + 1) == '.';
        if !is_initial(start) || !self.letter(start).is_lowercase() {
            return None;
        }
        let second = start + 2 + usize::from(self.letter(start + 2).is_whitespace());
        is_initial(second).then_some(second + 2)
    }

    /// *3. Mai* has an ordinal, and 1000 to 2099 are years.
    fn classify_number(&self, start: usize, end: usize) -> Scanned {
        let has_dot_before_word =
            self.letter(end) == '.' && self.letter(end + 1) == ' ' && self.letter(end + 2).is_alphabetic();
        let begins_like_year = matches!([self.letter(start), self.letter(start + 1)], ['1', '0'..='9'] | ['2', '0']);
        match end - start {
            1 | 2 if has_dot_before_word => Scanned { shape: Shape::Ordinal, end: end + 1 },
            4 if begins_like_year => Scanned { shape: Shape::Year, end },
            _ => Scanned { shape: Shape::Number, end },
        }
    }
}

/// The first index after `start` at which the run does not continue.
fn end_of_run(start: usize, continues: impl Fn(usize) -> bool) -> usize {
    let mut end = start + 1;
    while continues(end) {
        end += 1;
    }
    end
}
