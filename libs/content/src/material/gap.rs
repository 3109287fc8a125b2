//! An article in a learner's own text whose case is certain, so that it can be asked for.

use fallweise_german::Number;
use fallweise_german::determiner::Determiner;
use fallweise_german::governor::Governor;

#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// The sentence up to the article.
    pub before: String,
    /// The adjectives and the noun.
    pub phrase: String,
    pub after: String,
    pub noun_id: String,
    pub number: Number,
    pub determiner: Determiner,
    pub governor: Governor,
}

impl Gap {
    pub(super) fn is_in_sentence_of(&self, later: &Self) -> bool {
        later.before.starts_with(&self.before) && self.after.ends_with(&later.after)
    }

    /// The article with its phrase, if the gap is in this sentence.
    pub(super) fn words_in<'a>(&self, sentence: &'a str) -> Option<&'a str> {
        let words = sentence.strip_prefix(&self.before)?.strip_suffix(&self.after)?;
        words.ends_with(&self.phrase).then_some(words)
    }
}
