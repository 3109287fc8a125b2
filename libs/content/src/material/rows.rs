//! The rows of a word list, as they are saved to be learnt.

use fallweise_german::lexicon::Lexicon;
use fallweise_word_list::{Phrase, Word};

use super::rounds::MaterialContent;

impl MaterialContent {
    /// A meaning is empty where neither the list nor the lexicon gives one. A text has no rows.
    pub fn rows(&self) -> Vec<Phrase> {
        match self {
            Self::WordList { words, phrases } => words.iter().map(row_of).chain(phrases.iter().cloned()).collect(),
            Self::Text { .. } => Vec::new(),
        }
    }
}

fn row_of(word: &Word) -> Phrase {
    let lexicon = Lexicon::get();
    let gloss = if word.verb {
        lexicon.verbs.get(&word.lexicon_id).map(|verb| &verb.gloss)
    } else {
        lexicon.nouns.get(&word.lexicon_id).map(|noun| &noun.gloss)
    };
    let listed_meaning = Some(&word.meaning).filter(|meaning| !meaning.is_empty());
    Phrase {
        german: format!("{} {}", word.article, word.lemma).trim_start().to_owned(),
        meaning: listed_meaning.or(gloss).cloned().unwrap_or_default(),
    }
}
