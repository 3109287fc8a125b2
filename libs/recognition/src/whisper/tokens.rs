//! Whisper's multilingual vocabulary.

use std::collections::HashMap;

use rten_text::models::char_to_byte;

pub type Token = usize;

/// The tokens before it are text, and those after it are instructions.
pub const END: Token = 50_257;
pub const START: Token = 50_258;
pub const GERMAN: Token = 50_261;
pub const TRANSCRIBE: Token = 50_359;
pub const NO_SPEECH: Token = 50_362;
pub const NO_TIMESTAMPS: Token = 50_363;

pub struct Vocabulary {
    bytes: HashMap<Token, Vec<u8>>,
}

impl Vocabulary {
    /// From `vocab.json`, which writes each byte as a printable letter.
    pub fn parse(json: &str) -> anyhow::Result<Self> {
        let tokens: HashMap<String, Token> = serde_json::from_str(json)?;
        let byte_of = char_to_byte();
        let bytes_of = |letters: &str| letters.chars().filter_map(|letter| byte_of.get(&letter).copied()).collect();
        Ok(Self { bytes: tokens.iter().map(|(letters, token)| (*token, bytes_of(letters))).collect() })
    }

    pub fn text(&self, tokens: &[Token]) -> String {
        let bytes: Vec<u8> = tokens.iter().filter_map(|token| self.bytes.get(token)).flatten().copied().collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
