//! Letters that learners write for each other.

/// Each pair is confused both ways.
const CONFUSED: &str = "ä/a ö/o ü/u ä/e äu/eu ie/ei ie/i ei/ai ß/ss ß/s ss/s ll/l mm/m nn/n tt/t ff/f pp/p rr/r ee/e aa/a \
    ck/k tz/z z/s k/c sch/sh sch/ch st/scht v/f w/v d/t ig/ich th/t ah/a eh/e oh/o üh/ü";

/// The word with each single confusion.
pub fn variants(word: &str) -> Vec<String> {
    let pairs = CONFUSED.split_whitespace().filter_map(|pair| pair.split_once('/'));
    let both_ways = pairs.flat_map(|(one, other)| [(one, other), (other, one)]);
    let swaps = both_ways.flat_map(|(found, written)| {
        word.match_indices(found).map(move |(at, _)| format!("{}{written}{}", &word[..at], &word[at + found.len()..]))
    });
    swaps.collect()
}
