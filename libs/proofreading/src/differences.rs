//! How a mended sentence differs from the written one, grouped into what a learner would call one mistake each.

use std::ops::Range;

use fallweise_analysis::tag::Tag;

use crate::alignment::{Step, align};
use crate::forms::verbs;
use crate::parse::Parse;
use crate::words::{is_punctuation, with_small_initial};

/// Some written words, and the mended words in their place. Either may be none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Difference {
    /// In the order of the sentence.
    pub parts: Vec<Part>,
    /// Where a word or a prefix has moved to, as an index of the mended sentence.
    pub arrival: Option<usize>,
}

impl Difference {
    /// From its first part to its last.
    pub fn extent(&self) -> Part {
        let first = &self.parts[0];
        let last = &self.parts[self.parts.len() - 1];
        Part { old: first.old.start..last.old.end, new: first.new.start..last.new.end }
    }

    fn absorb(&mut self, other: Self) {
        self.parts.extend(other.parts);
        self.parts.sort_by_key(|part| (part.old.start, part.new.start));
        self.arrival = self.arrival.or(other.arrival);
    }
}

pub struct Comparison {
    pub differences: Vec<Difference>,
    /// For each written word and the end: where it stands in the mended sentence, if it is unchanged.
    pub unchanged: Vec<Option<usize>>,
}

/// `is_misspelt` keeps a word's spelling apart from the grammar of its phrase.
pub fn compare(written: &[String], mended: &Parse, is_misspelt: impl Fn(&str) -> bool) -> Comparison {
    let mut unchanged = vec![None; written.len()];
    unchanged.push(Some(mended.words.len()));
    let mut differences = Vec::new();
    let mut new_end = 0;
    for step in align(written, &mended.words) {
        let part = match step {
            Step::Pair { old, new } => Part { old: old..old + 1, new: new..new + 1 },
            Step::Delete { old } => Part { old: old..old + 1, new: new_end..new_end },
            Step::Insert { before, new } => Part { old: before..before, new: new..new + 1 },
            Step::Join { old, new } => Part { old: old..old + 2, new: new..new + 1 },
            Step::Split { old, new } => Part { old: old..old + 1, new: new..new + 2 },
        };
        new_end = part.new.end;
        if written[part.old.clone()] == mended.words[part.new.clone()] {
            unchanged[part.old.start] = Some(part.new.start);
        } else {
            differences.push(Difference { parts: vec![part], arrival: None });
        }
    }
    let sentences = Sentences { written, mended };
    let differences = sentences.with_moves_paired(differences);
    let differences = merged(differences, |one, other| sentences.are_one_mistake(one, other, &is_misspelt));
    Comparison { differences, unchanged }
}

fn merged(differences: Vec<Difference>, belong_together: impl Fn(&Difference, &Difference) -> bool) -> Vec<Difference> {
    let mut merged: Vec<Difference> = Vec::new();
    for difference in differences {
        match merged.iter_mut().find(|earlier| belong_together(earlier, &difference)) {
            Some(earlier) => earlier.absorb(difference),
            None => merged.push(difference),
        }
    }
    merged
}

struct Sentences<'a> {
    written: &'a [String],
    mended: &'a Parse,
}

impl Sentences<'_> {
    fn old_text(&self, part: &Part) -> String {
        with_small_initial(&self.written[part.old.clone()].join(" "))
    }

    fn new_text(&self, part: &Part) -> String {
        with_small_initial(&self.mended.words[part.new.clone()].join(" "))
    }

    fn with_moves_paired(&self, mut differences: Vec<Difference>) -> Vec<Difference> {
        let mut first = 0;
        while first < differences.len() {
            let earlier = differences[first].parts[0].clone();
            let partner = (first + 1..differences.len())
                .find_map(|second| Some((second, self.arrival(&earlier, &differences[second].parts[0])?)));
            if let Some((second, arrival)) = partner {
                let later = differences.remove(second);
                differences[first].absorb(Difference { arrival: Some(arrival), ..later });
            }
            first += 1;
        }
        differences
    }

    /// If the two parts are the two ends of one move: the mended word that has arrived.
    fn arrival(&self, earlier: &Part, later: &Part) -> Option<usize> {
        let [old_earlier, old_later] = [earlier, later].map(|part| self.old_text(part));
        let [new_earlier, new_later] = [earlier, later].map(|part| self.new_text(part));
        let is_word = |text: &str| !is_punctuation(text);
        let joins = |whole: &str, prefix: &str, verb: &str| {
            verbs::detach_prefix(whole).is_some_and(|parts| parts == (prefix, verb.to_owned()))
        };
        let moves_back =
            old_earlier.is_empty() && new_later.is_empty() && new_earlier == old_later && is_word(&old_later);
        let moves_on =
            new_earlier.is_empty() && old_later.is_empty() && old_earlier == new_later && is_word(&new_later);
        let prefix_leaves = old_later.is_empty() && joins(&old_earlier, &new_later, &new_earlier);
        let verb_joins_prefix = new_earlier.is_empty() && joins(&new_later, &old_later, &old_earlier);
        let prefix_joins_verb = new_later.is_empty() && joins(&new_earlier, &old_later, &old_earlier);
        if moves_back || prefix_joins_verb {
            Some(earlier.new.start)
        } else {
            (moves_on || prefix_leaves || verb_joins_prefix).then_some(later.new.start)
        }
    }

    fn are_one_mistake(&self, earlier: &Difference, later: &Difference, is_misspelt: &impl Fn(&str) -> bool) -> bool {
        let last = &earlier.parts[earlier.parts.len() - 1];
        let next = &later.parts[0];
        let touches = |one: &Part, other: &Part| one.old.end == other.old.start && one.new.end == other.new.start;
        if self.follows_from_new_start(next) {
            return earlier.parts[0].old.start == 0;
        }
        // *Zum Schluss, ich möchte …* is right only with the verb moved and the comma gone.
        let drops_comma_inside =
            self.old_text(next) == "," && next.new.is_empty() && earlier.extent().old.contains(&next.old.start);
        if earlier.arrival.is_some() && drops_comma_inside {
            return true;
        }
        if earlier.arrival.is_some() || later.arrival.is_some() {
            let move_together = |(one, other): (&Part, &Part)| touches(one, other) || touches(other, one);
            let ends = [(&earlier.parts[0], next), (last, &later.parts[later.parts.len() - 1])];
            return earlier.arrival.is_some() && later.arrival.is_some() && ends.into_iter().any(move_together);
        }
        if !self.is_grammar(last, is_misspelt) || !self.is_grammar(next, is_misspelt) {
            return false;
        }
        let phrase_of = |part: &Part| self.mended.phrase_at(part.new.start).map(|phrase| phrase.head);
        let is_same_phrase = phrase_of(last).is_some() && phrase_of(last) == phrase_of(next);
        let adds_or_drops = [last, next].iter().any(|part| part.old.is_empty() || part.new.is_empty());
        let is_verb = |part: &Part| !part.new.is_empty() && self.mended.tag(part.new.start) == Tag::Finite;
        is_same_phrase || (touches(last, next) && adds_or_drops && !is_verb(last) && !is_verb(next))
    }

    /// Only its capital has changed, because it has come to the sentence's start or has left it.
    fn follows_from_new_start(&self, part: &Part) -> bool {
        self.old_text(part) == self.new_text(part) && (part.old.start == 0) != (part.new.start == 0)
    }

    fn is_grammar(&self, part: &Part, is_misspelt: &impl Fn(&str) -> bool) -> bool {
        let mut words = self.written[part.old.clone()].iter().chain(&self.mended.words[part.new.clone()]);
        let is_about_spacing = part.old.len() > 1 || part.new.len() > 1;
        let is_about_capital = self.old_text(part) == self.new_text(part);
        !is_about_spacing && !is_about_capital && !words.any(|word| is_punctuation(word) || is_misspelt(word))
    }
}
