//! Every way to write a short run of words that counts as the same.

use std::sync::LazyLock;

use super::words::{Word, words};
use crate::adjective::ENDINGS;
use crate::grading::spells;
use crate::spelling::capitalise;
use crate::{numbers, spoken};

/// The most words that one step of the alignment takes from either side.
const MAX_RUN: usize = 4;
/// In an abbreviation of several parts, such as *z. B.* or *km/h*.
const MAX_LETTERS_PER_PART: usize = 2;
const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

/// Groups of standard spellings of the same words: *sodass*, *so dass*.
static VARIANTS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("../../data/spelling-variants.txt").lines();
    let groups = lines.filter(|line| line.contains('/') && !line.starts_with('#'));
    groups.map(|group| group.split('/').collect()).collect()
});

/// One or more neighbouring words.
pub struct Run {
    /// In words.
    pub length: usize,
    /// Its letters and digits alone, in lower case.
    pub joined: String,
    /// In lower case. The first is as written, less hyphens and apostrophes.
    spellings: Vec<String>,
}

impl Run {
    pub fn is_spelled_by(&self, typed: &Self) -> bool {
        self.spellings.iter().any(|wanted| typed.spellings.iter().any(|given| spells(wanted, given)))
    }

    pub fn has_the_letters_of(&self, typed: &Self) -> bool {
        spells(&self.joined, &typed.joined)
    }

    fn of(run: &[Word]) -> Self {
        let written = join_with(run, str::to_lowercase).replace('\'', "");
        let mut spellings = vec![written.replace(HYPHENS, ""), written.replace(HYPHENS, " ")];
        // Times, prices and signs: "9:30 Uhr", "3,50 €". Their units are only recognised with a capital.
        if written.contains([':', ',', '.', '€', '%']) {
            spellings.push(spoken::spell_out(&join_with(run, capitalise)).to_lowercase());
        }
        let joined = spellings[0].replace(' ', "");
        let may_be_abbreviation =
            run.len() == 1 || run.iter().all(|word| word.text.chars().count() <= MAX_LETTERS_PER_PART);
        if may_be_abbreviation {
            spellings.extend(spoken::long_forms(&joined));
        }
        spellings.dedup();
        Self { length: run.len(), joined, spellings }
    }

    fn add_standard_variants(&mut self) {
        let written = self.spellings[0].clone();
        for group in VARIANTS.iter() {
            if let Some(found) = group.iter().find(|variant| written.contains(*variant)) {
                self.spellings.extend(group.iter().map(|other| written.replace(found, other)));
            }
        }
    }
}

fn join_with(run: &[Word], convert: fn(&str) -> String) -> String {
    let texts: Vec<String> = run.iter().map(|word| convert(&word.text)).collect();
    texts.join(" ")
}

/// For each place between words, the runs that end there. `add_spellings` gets each with its first word's index.
fn runs_by_end(sentence: &[Word], add_spellings: impl Fn(&mut Run, usize)) -> Vec<Vec<Run>> {
    let run_between = |start: usize, end: usize| {
        let mut run = Run::of(&sentence[start..end]);
        add_spellings(&mut run, start);
        run
    };
    let runs_ending_at =
        |end: usize| -> Vec<Run> { (1..=end.min(MAX_RUN)).map(|length| run_between(end - length, end)).collect() };
    (0..=sentence.len()).map(runs_ending_at).collect()
}

/// Digits in the target stand for what is heard.
pub fn of_target(sentence: &[Word]) -> Vec<Vec<Run>> {
    runs_by_end(sentence, |run, start| {
        run.add_standard_variants();
        if run.length == 1
            && let Some(number) = spoken::value(&sentence[start].text)
        {
            match heard_ordinal(sentence, start, number) {
                Some(ordinal) => run.spellings.push(ordinal),
                None => run.spellings.extend(cardinals(number)),
            }
        }
    })
}

/// Typed digits stand for the number word with any ending.
pub fn of_typed(sentence: &[Word]) -> Vec<Vec<Run>> {
    runs_by_end(sentence, |run, start| {
        if run.length == 1
            && let Some(number) = spoken::value(&sentence[start].text)
        {
            run.spellings.extend(cardinals(number));
            run.spellings.extend(ENDINGS.map(|ending| numbers::ordinal_stem(number) + ending));
        }
    })
}

/// The ordinal with the ending that is heard, if the number at this index is one.
fn heard_ordinal(sentence: &[Word], index: usize, number: u32) -> Option<String> {
    if !sentence[index].point {
        return None;
    }
    // The two words before it and the one after it decide the ending.
    let start = index.saturating_sub(2);
    let end = sentence.len().min(index + 2);
    let written: Vec<String> = sentence[start..end].iter().map(with_its_point).collect();
    let heard = words(&spoken::spell_out(&written.join(" ")));
    let stem = numbers::ordinal_stem(number);
    heard.into_iter().map(|word| word.text).find(|text| text.starts_with(&stem))
}

fn with_its_point(word: &Word) -> String {
    if word.point { format!("{}.", word.text) } else { word.text.clone() }
}

/// Every way to write the number as a word: *eins*, *ein* and *eine*, or *einhundert* and *hundert*.
fn cardinals(number: u32) -> Vec<String> {
    let mut forms = vec![numbers::cardinal(number).to_lowercase()];
    forms.extend(numbers::year(number));
    let ends_in_ein = number % 100 == 1;
    if ends_in_ein {
        forms.push(numbers::stem(number));
        forms.extend(ENDINGS.map(|ending| numbers::stem(number) + ending));
    }
    let mut short_forms = Vec::new();
    for form in &forms {
        short_forms.push(without_any_optional_ein(form, number));
        short_forms.extend(without_leading_ein(form));
    }
    forms.extend(short_forms);
    forms
}

/// *tausendhundert* for *eintausendeinhundert*. The *ein* of *hunderteintausend* is not optional.
fn without_any_optional_ein(form: &str, number: u32) -> String {
    let short = form.replace("einhundert", "hundert");
    if number < 2000 { short.replacen("eintausend", "tausend", 1) } else { short }
}

/// *tausendeinhundert* for *eintausendeinhundert*.
fn without_leading_ein(form: &str) -> Option<String> {
    let rest = form.strip_prefix("ein")?;
    let is_hundred_or_thousand = rest.starts_with(['h', 't']);
    is_hundred_or_thousand.then(|| rest.to_owned())
}
