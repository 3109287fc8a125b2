//! What the tagger sees of a word and its sentence. A change to any value here needs new weights.

use bitflags::bitflags;

use crate::entry::Entry;
use crate::hash::{features, is};
use crate::scanner::Shape;
use crate::tag::Tag;
use crate::tokens::Token;

/// The tag of a place outside the sentence.
const NO_TAG: u64 = 99;
/// Stands for the capital of every word in a sentence that was typed without any.
const CASELESS: u64 = 2;

/// Where each range of word classes begins. 0 is a place outside the sentence.
const FIRST_CLASS_BY_SHAPE: u64 = 1;
const FIRST_CLASS_OF_CAPITALS: u64 = 20;
const FIRST_CLASS_BY_ENTRY: u64 = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum FiniteVerb {
    #[default]
    NotSeen = 0,
    Other = 1,
    Haben = 2,
    Sein = 3,
    Werden = 4,
}

impl FiniteVerb {
    fn of(word: u64) -> Self {
        if is!(word, "hat" | "habe" | "haben" | "hast" | "habt" | "hatte" | "hatten" | "haette" | "haetten") {
            Self::Haben
        } else if is!(word, "ist" | "sind" | "bin" | "bist" | "seid" | "war" | "waren" | "sei" | "waere" | "seien") {
            Self::Sein
        } else if is!(
            word,
            "wird" | "werden" | "werde" | "wirst" | "werdet" | "wurde" | "wurden" | "wuerde" | "wuerden"
        ) {
            Self::Werden
        } else {
            Self::Other
        }
    }
}

/// What the tags so far say about one clause.
#[derive(Clone, Copy, Default)]
struct ClauseState {
    is_subordinate: bool,
    finite: FiniteVerb,
    finite_word: u64,
}

impl ClauseState {
    fn code(self) -> u64 {
        (self.finite as u64) << 1 | u64::from(self.is_subordinate)
    }
}

/// The clause being read, and an earlier one that may go on after it.
#[derive(Clone, Copy, Default)]
pub struct History {
    current: ClauseState,
    outer: ClauseState,
}

impl History {
    /// Takes in a token that has just been tagged.
    pub fn record(&mut self, token: &Token) {
        match token.tag {
            Tag::Comma | Tag::Break => {
                if self.outer.finite == FiniteVerb::NotSeen || !self.current.is_subordinate {
                    self.outer = self.current;
                }
                self.current = ClauseState::default();
            }
            Tag::Subjunction | Tag::Relative | Tag::RelativeDeterminer => {
                self.current = ClauseState { is_subordinate: true, ..ClauseState::default() };
            }
            Tag::Finite => {
                self.current.finite = FiniteVerb::of(token.word);
                self.current.finite_word = token.word;
            }
            _ => {}
        }
    }
}

bitflags! {
    /// The finite verbs that follow a token before the next punctuation.
    #[derive(Clone, Copy)]
    pub struct VerbsAhead: u8 {
        /// A word that may be one: *spielen*.
        const POSSIBLE = 1;
        /// A word that is hardly anything else: *ging*.
        const SURE = 1 << 1;
        /// One of them is the last word before the punctuation.
        const AT_END = 1 << 2;
    }
}

/// One value for each token.
pub fn verbs_ahead(tokens: &[Token], is_caseless: bool) -> Vec<VerbsAhead> {
    let not_finite =
        Entry::INFINITIVE | Entry::PARTICIPLE | Entry::ADJECTIVE | Entry::DECLINED_ADJECTIVE | Entry::UNINFLECTED;
    let mut ahead = vec![VerbsAhead::empty(); tokens.len()];
    let mut seen = VerbsAhead::empty();
    let mut is_at_end = true;
    for (index, token) in tokens.iter().enumerate().rev() {
        ahead[index] = seen;
        if matches!(token.shape, Shape::Comma | Shape::Break | Shape::Stop) {
            seen = VerbsAhead::empty();
            is_at_end = true;
            continue;
        }
        let has_finite_form = !token.entry.persons().is_empty();
        if has_finite_form && (is_caseless || !token.capital) && !token.is_function_word() {
            seen |= if token.entry.has(not_finite) { VerbsAhead::POSSIBLE } else { VerbsAhead::SURE };
            if is_at_end {
                seen |= VerbsAhead::AT_END;
            }
        }
        is_at_end = false;
    }
    ahead
}

/// The word to be tagged, among its neighbours. Offsets count from that word.
pub struct Window<'a> {
    pub tokens: &'a [Token],
    pub index: usize,
    /// The sentence was typed without capitals.
    pub is_caseless: bool,
}

impl Window<'_> {
    pub fn features(&self, history: History, ahead: VerbsAhead) -> [u64; 27] {
        let token = &self.tokens[self.index];
        let is_first = self.token(-1).is_none_or(|before| before.shape == Shape::Break || token.quote_before);
        let capital = self.capital(token);
        let shape = capital + 4 * u64::from(is_first);
        let class_and_shape = token.entry.class() << 3 | shape;
        let clause = history.current.code();
        let ahead = ahead.bits();
        let ends_clause = self.token(1).is_none_or(|next| !next.is_word() || is!(next.word, "und" | "oder"));
        features![
            1: class_and_shape;
            2: token.word, shape;
            3: token.suffix(2), shape;
            4: token.suffix(3), shape;
            5: token.suffix(4), capital;
            6: self.tag(-1), class_and_shape;
            7: self.tag(-1), self.tag(-2), shape;
            8: self.tag(-1), token.word;
            9: self.word(-1), capital;
            10: self.word(1), capital;
            11: self.class(1), class_and_shape;
            12: self.class(1), token.word;
            13: self.class(1), self.class(2);
            14: self.class(1), self.tag(-1);
            15: clause, ahead, class_and_shape;
            16: clause, ends_clause, class_and_shape;
            17: clause, ahead, ends_clause, token.word;
            18: clause, history.outer.code(), ends_clause, class_and_shape;
            19: clause, ahead, self.tag(-1), shape;
            20: self.next_noun(), token.function.determiner.bits(), token.function.pronoun.bits(), self.tag(-1);
            21: self.agreement(-1), self.agreement(1), token.entry.persons().bits(), shape;
            22: if ends_clause { history.current.finite_word } else { 0 }, token.entry.class();
            23: self.word(-1), token.suffix(2), capital;
            24: self.class(2), self.class(0);
            25: clause, ahead, ends_clause, token.suffix(2), shape;
            26: self.tag(-1), self.class(0), ahead;
            27: self.word(-2), self.tag(-1);
        ]
    }

    fn token(&self, offset: isize) -> Option<&Token> {
        self.tokens.get(self.index.checked_add_signed(offset)?)
    }

    fn word(&self, offset: isize) -> u64 {
        self.token(offset).map_or(0, |token| token.word)
    }

    fn tag(&self, offset: isize) -> u64 {
        self.token(offset).map_or(NO_TAG, |token| token.tag as u64)
    }

    fn capital(&self, token: &Token) -> u64 {
        if self.is_caseless { CASELESS } else { u64::from(token.capital) }
    }

    /// A function word or a particle is a class of its own. Later words with a capital are either nouns or names.
    fn class(&self, offset: isize) -> u64 {
        let Some(token) = self.token(offset) else { return 0 };
        let is_particle = token.entry.has(Entry::UNINFLECTED) && !token.capital;
        if !token.is_word() {
            FIRST_CLASS_BY_SHAPE + token.shape as u64
        } else if token.is_function_word() || is_particle {
            token.word
        } else if token.capital && offset > 0 {
            FIRST_CLASS_OF_CAPITALS + u64::from(token.entry.has(Entry::ANY_NAME))
        } else {
            FIRST_CLASS_BY_ENTRY + (token.entry.class() << 2 | self.capital(token))
        }
    }

    /// Whether the next word can be a noun, whether this word can be its article, and its capital.
    fn next_noun(&self) -> u64 {
        let Some(next) = self.token(1) else { return 0 };
        let cells = next.entry.cells();
        let may_be_noun = !cells.is_empty();
        let fits_as_article = cells.intersects(self.tokens[self.index].function.determiner);
        u64::from(may_be_noun) + u64::from(fits_as_article) + 4 * self.capital(next)
    }

    /// 1 if the neighbour is a subject pronoun, and 2 if this word also agrees with it as a verb: *wir spielen*.
    fn agreement(&self, offset: isize) -> u64 {
        let Some(neighbour) = self.token(offset) else { return 0 };
        let persons = neighbour.function.persons;
        let is_subject_pronoun = !persons.is_empty();
        let agrees = persons.intersects(self.tokens[self.index].entry.persons());
        u64::from(is_subject_pronoun) + u64::from(agrees)
    }
}
