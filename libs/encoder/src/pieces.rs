//! The pieces of words that BERT reads.

use std::collections::HashMap;

use anyhow::Context;
use rten_text::models::{Model, WordPiece, WordPieceOptions};

pub type Piece = u32;

pub struct Vocabulary {
    word_piece: WordPiece,
    /// The pieces that begin a word and have only letters.
    pub whole_words: Vec<String>,
    pub start: Piece,
    pub end: Piece,
    pub mask: Piece,
    unknown: Piece,
}

impl Vocabulary {
    /// From one piece a line.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        let pieces: HashMap<String, Piece> = text.lines().map(String::from).zip(0..).collect();
        let special = |name: &str| pieces.get(name).copied().with_context(|| format!("the vocabulary lacks {name}"));
        Ok(Self {
            whole_words: text
                .lines()
                .filter(|piece| piece.chars().all(char::is_alphabetic))
                .map(String::from)
                .collect(),
            start: special("[CLS]")?,
            end: special("[SEP]")?,
            mask: special("[MASK]")?,
            unknown: special("[UNK]")?,
            word_piece: WordPiece::from_vocab(pieces, WordPieceOptions::default()),
        })
    }

    /// At least one. As in BERT's training, a hyphen or an apostrophe parts a word.
    pub fn pieces_of(&self, word: &str) -> Vec<Piece> {
        let letters: Vec<char> = word.chars().collect();
        let parts = letters.chunk_by(|letter, next| letter.is_alphanumeric() && next.is_alphanumeric());
        let parts = parts.map(String::from_iter).filter(|part| part != " ");
        let pieces: Vec<Piece> = parts.flat_map(|part| self.word_piece.encode(&part).unwrap_or_default()).collect();
        if pieces.is_empty() { vec![self.unknown] } else { pieces }
    }
}
