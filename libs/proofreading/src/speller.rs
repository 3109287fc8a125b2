//! A Hunspell dictionary, and what it says of a word.

use fallweise_analysis::dictionary;
use fallweise_german::spelling::capitalise;

use crate::words::{is_capitalised, with_small_initial};

/// These go with almost any verb.
const FREE_PARTICLES: [&str; 22] = [
    "entgegen", "herab", "heran", "herauf", "heraus", "herein", "herum", "herunter", "hierher", "hinauf", "hinaus",
    "hinein", "hinunter", "hinüber", "hoch", "mit", "schön", "vorbei", "weg", "weiter", "zurück", "zusammen",
];

pub struct Speller(spellbook::Dictionary);

/// The model reads these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// A number or a punctuation mark.
    NoWord,
    Right,
    /// It has a capital, and is also a word without one.
    RightEitherWay,
    NeedsCapital,
    /// Only our list of names has it.
    Name,
    Unknown,
}

impl Speller {
    pub fn new(affixes: &str, stems: &str) -> anyhow::Result<Self> {
        spellbook::Dictionary::new(affixes, stems).map(Self).map_err(|error| anyhow::anyhow!("{error}"))
    }

    pub fn knows(&self, word: &str) -> bool {
        self.0.check(word)
    }

    pub fn judge(&self, word: &str) -> Spelling {
        if !word.starts_with(char::is_alphabetic) {
            return Spelling::NoWord;
        }
        // The dot of an abbreviation is a word of its own here, and *geht's* is judged by its verb.
        let is_right = self.knows(word.strip_suffix("'s").unwrap_or(word))
            || self.knows(&format!("{word}."))
            || self.is_built_freely(word);
        match (is_right, is_capitalised(word)) {
            (true, true) if self.knows(&with_small_initial(word)) => Spelling::RightEitherWay,
            (true, _) => Spelling::Right,
            (false, true) if dictionary::look_up(word).is_name() => Spelling::Name,
            (false, false) if self.knows(&capitalise(word)) => Spelling::NeedsCapital,
            (false, _) => Spelling::Unknown,
        }
    }

    /// The dictionary cannot list every verb with every particle, nor every number.
    fn is_built_freely(&self, word: &str) -> bool {
        let is_verb = |rest: &str| {
            let listed = dictionary::look_up(rest);
            self.knows(rest) && (listed.is_finite_verb() || listed.participle_of().is_some())
        };
        let has_particle = |particle: &&str| {
            word.strip_prefix(particle)
                .is_some_and(|rest| is_verb(rest) || rest.strip_prefix("zu").is_some_and(is_verb))
        };
        let is_round_number =
            |unit: &&str| word.strip_suffix(unit).is_some_and(|count| self.knows(count) && !is_verb(count));
        FREE_PARTICLES.iter().any(has_particle) || ["hundert", "tausend"].iter().any(is_round_number)
    }

    /// The words that are a slip of one or two letters away.
    pub fn suggest(&self, word: &str) -> Vec<String> {
        let mut suggestions = Vec::new();
        // The search by n-grams reads the whole dictionary for each word.
        self.0.suggester().with_ngram_suggestions(false).suggest(word, &mut suggestions);
        suggestions
    }
}
