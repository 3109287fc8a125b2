//! A typed answer less the words that the learner has copied from around its gaps: *dem* for *mit dem Bus*.

use std::cmp::Reverse;

use fallweise_german::grading;

/// Every way to read it, from the answer as it was typed to the shortest.
pub fn readings(typed: &str, segments: &[String]) -> Vec<String> {
    let shown: Vec<Vec<&str>> = segments.iter().map(|segment| words(segment)).collect();
    let [before, between @ .., after] = &shown[..] else { return vec![typed.to_owned()] };
    let typed_words = words(typed);
    let mut readings = Vec::new();
    for start in 0..typed_words.len() {
        if !repeats_end_of(before, &typed_words[..start]) {
            continue;
        }
        for end in start + 1..=typed_words.len() {
            if repeats_start_of(after, &typed_words[end..]) {
                readings.extend(without_copies(&typed_words[start..end], between));
            }
        }
    }
    readings.sort_by_key(|reading| Reverse(reading.len()));
    let shortened = readings.iter().map(|reading| reading.join(" "));
    std::iter::once(typed.to_owned()).chain(shortened).collect()
}

/// The words from the first gap to the last, with and without those that are shown between the gaps.
fn without_copies<'a>(typed: &[&'a str], between: &[Vec<&str>]) -> Vec<Vec<&'a str>> {
    let mut shortened = typed.to_vec();
    for shown in between {
        shortened = without_run(&shortened, shown);
    }
    let mut readings = vec![typed.to_vec(), shortened.clone()];
    if between.is_empty() {
        return readings;
    }
    // With two gaps, the whole answer may stand in the first, and its end in the second as well.
    for doubled in 1..=shortened.len() / 2 {
        let (answer, second_gap) = shortened.split_at(shortened.len() - doubled);
        if are_same(&answer[answer.len() - doubled..], second_gap) {
            readings.push(answer.to_vec());
        }
    }
    readings
}

/// Drops the longest start or end of `shown` that stands after the first typed word.
fn without_run<'a>(typed: &[&'a str], shown: &[&str]) -> Vec<&'a str> {
    for length in (1..=shown.len()).rev() {
        let is_copy = |run: &[&str]| repeats_start_of(shown, run) || repeats_end_of(shown, run);
        if let Some(word_before) = typed.windows(length).skip(1).position(is_copy) {
            return [&typed[..=word_before], &typed[word_before + 1 + length..]].concat();
        }
    }
    typed.to_vec()
}

fn repeats_start_of(shown: &[&str], typed: &[&str]) -> bool {
    shown.get(..typed.len()).is_some_and(|start| are_same(typed, start))
}

fn repeats_end_of(shown: &[&str], typed: &[&str]) -> bool {
    shown.len().checked_sub(typed.len()).is_some_and(|from| are_same(typed, &shown[from..]))
}

fn words(text: &str) -> Vec<&str> {
    let bare = text.split_whitespace().map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    bare.filter(|word| !word.is_empty()).collect()
}

/// Capitals are not what is asked of the copied words.
fn are_same(typed: &[&str], shown: &[&str]) -> bool {
    let shown = grading::normalise(&shown.join(" ")).to_lowercase();
    grading::find([shown.as_str()], &typed.join(" ").to_lowercase()).is_some()
}
