//! Comparing what a recogniser has written with a sentence. It mends a speaker's endings, so no ending counts either way.

use crate::dictation::{self, Difference, Piece};
use crate::readings::look_up;
use crate::spelling::capitalise;

/// A sentence is still near with one wrong, missing or extra word in this many.
const WORDS_PER_ALLOWED_SLIP: usize = 3;
/// From 0 to 1. Words that are this alike may have been mended into each other: *fahrst*, *fährst*.
const MIN_LIKENESS: f64 = 0.6;

/// Spellings of one sound. Those that mark a vowel as long or short stay apart: *Staat*, *Stadt*.
const SAME_SOUNDS: [(&str, &str); 13] = [
    ("ieh", "ie"),
    ("ih", "ie"),
    ("aa", "ah"),
    ("ee", "eh"),
    ("oo", "oh"),
    ("äu", "eu"),
    ("ai", "ei"),
    ("ay", "ei"),
    ("ey", "ei"),
    ("ph", "f"),
    ("v", "f"),
    ("dt", "tt"),
    ("sst", "st"),
];
const SAME_WORDS: [[&str; 2]; 3] = [["das", "dass"], ["man", "mann"], ["war", "wahr"]];

#[derive(Debug, PartialEq, Eq)]
pub struct HeardWord {
    /// As the sentence has it. Words that were heard as one stay together.
    pub text: String,
    pub is_understood: bool,
    /// What was written in its place, if it was not understood.
    pub instead: String,
}

/// Whether a word is missing or extra, or another stands in its place. A word that is only garbled is no other.
pub fn has_other_words(sentence: &str, transcript: &str) -> bool {
    dictation::compare(sentence, transcript).pieces.iter().any(|piece| !is_understood(piece) && !is_garbled(piece))
}

/// The words of `sentence`.
pub fn words(sentence: &str, transcript: &str) -> Vec<HeardWord> {
    let pieces = dictation::compare(sentence, transcript).pieces.into_iter();
    let word = |piece: Piece| {
        let is_understood = is_understood(&piece);
        HeardWord {
            text: piece.expected,
            is_understood,
            instead: if is_understood { String::new() } else { piece.typed },
        }
    };
    pieces.filter(|piece| piece.difference != Difference::Extra).map(word).collect()
}

/// The indices of the sentences that may have been said. There are several where only a recogniser's guess parts them.
pub fn nearest(sentences: &[String], transcript: &str) -> Vec<usize> {
    let mut near = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        let comparison = dictation::compare(sentence, transcript);
        let slips = comparison.pieces.iter().filter(|piece| is_clearly_other(piece)).count();
        near.push(Candidate { index, slips, is_near: WORDS_PER_ALLOWED_SLIP * slips <= comparison.target_words });
    }
    let fewest = near.iter().map(|candidate| candidate.slips).min();
    near.retain(|candidate| Some(candidate.slips) == fewest);
    if near.iter().any(|candidate| candidate.is_near) {
        near.iter().map(|candidate| candidate.index).collect()
    } else {
        Vec::new()
    }
}

struct Candidate {
    index: usize,
    slips: usize,
    is_near: bool,
}

fn is_understood(piece: &Piece) -> bool {
    match piece.difference {
        Difference::None | Difference::Capital | Difference::Split | Difference::Joined | Difference::Ending => true,
        Difference::Spelling | Difference::Misheard => sound_alike(&piece.expected, &piece.typed),
        Difference::Missing | Difference::Extra => false,
    }
}

fn is_alike(piece: &Piece) -> bool {
    strsim::normalized_levenshtein(&piece.expected.to_lowercase(), &piece.typed.to_lowercase()) >= MIN_LIKENESS
}

fn is_clearly_other(piece: &Piece) -> bool {
    !is_understood(piece) && !is_alike(piece)
}

/// *Sonntack* for *Sonntag*, but not *Montag*.
fn is_garbled(piece: &Piece) -> bool {
    is_alike(piece) && look_up(&capitalise(&piece.typed), "").is_empty()
}

fn sound_alike(one: &str, other: &str) -> bool {
    let words = [one, other].map(str::to_lowercase);
    let is_listed = SAME_WORDS.iter().any(|same| words.iter().all(|word| same.contains(&word.as_str())));
    is_listed || sound(&words[0]) == sound(&words[1])
}

fn sound(word: &str) -> String {
    let spelled = SAME_SOUNDS.iter().fold(word.to_owned(), |word, (spelling, same)| word.replace(spelling, same));
    // *seid* and *seit*.
    spelled.strip_suffix('d').map_or_else(|| spelled.clone(), |stem| format!("{stem}t"))
}
