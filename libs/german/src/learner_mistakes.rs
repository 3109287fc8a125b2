//! How often learners wrote one form for another. `tools/learner_mistakes.py` counts it.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// The endings of articles, adjectives, nouns and verbs. The tool has the same list.
const ENDINGS: [&str; 12] = ["est", "st", "em", "en", "er", "es", "et", "e", "n", "s", "t", ""];
const MIN_STEM_LETTERS: usize = 3;

/// By the right form and the written one. An ending begins with a hyphen.
static COUNTS: LazyLock<HashMap<(&str, &str), u32>> = LazyLock::new(|| {
    let lines = include_str!("../data/learner-mistakes.txt").lines().filter(|line| !line.starts_with('#'));
    let entry = |line: &'static str| match line.split(" | ").collect::<Vec<_>>()[..] {
        [right, written, count] => ((right, written), count.parse().expect("a count")),
        _ => panic!("{line} is not `right | written | count`"),
    };
    lines.map(entry).collect()
});

static SMALL_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| COUNTS.keys().map(|(right, _)| *right).collect());

/// For the first word in which the two differ: the count for a small word itself, and for any other word's ending.
pub fn count(right: &str, written: &str) -> u32 {
    let right = right.to_lowercase();
    let written = written.to_lowercase();
    let mut pairs = right.split(' ').zip(written.split(' '));
    let Some((right, written)) = pairs.find(|(right, written)| right != written) else { return 0 };
    if !SMALL_WORDS.contains(right) {
        return count_of_endings(right, written);
    }
    COUNTS.get(&(right, written)).copied().unwrap_or_default()
}

fn count_of_endings(right: &str, written: &str) -> u32 {
    let stems = ENDINGS.into_iter().rev().filter_map(|ending| right.strip_suffix(ending));
    let mut long_stems = stems.filter(|stem| stem.chars().count() >= MIN_STEM_LETTERS);
    let is_shared = |stem: &&str| written.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending));
    let Some(stem) = long_stems.rfind(is_shared) else { return 0 };
    let right_ending = format!("-{}", &right[stem.len()..]);
    let written_ending = format!("-{}", &written[stem.len()..]);
    COUNTS.get(&(right_ending.as_str(), written_ending.as_str())).copied().unwrap_or_default()
}

/// The longest of the common endings that the word has.
pub fn ending_of(word: &str) -> &'static str {
    ENDINGS.into_iter().find(|ending| word.ends_with(ending)).unwrap_or_default()
}
