//! When the course teaches each word, form and rule.

use std::collections::{BTreeMap, HashMap};

use fallweise_german::Bilingual;
use fallweise_german::rule::RuleId;

use super::file::UnitFile;
use super::inflections::{self, Inflection};
use super::step::Moment;
use super::tokens::{Token, lower_case_words, tokens};
use super::word::Headword;

#[derive(Default)]
pub struct Syllabus {
    /// Single words, as they are written inside a sentence.
    words: HashMap<String, Moment>,
    /// By their first word. All in lower case.
    phrases: HashMap<String, Vec<Phrase>>,
    /// By the rule's id, or the beginning of several.
    rules: HashMap<String, TaughtRule>,
    inflections: HashMap<Inflection, Moment>,
    /// For a verb's gloss as a cue gives it, what its card says.
    card_meanings: HashMap<String, String>,
    /// What each piece of a rule claims to show.
    listed_forms: BTreeMap<Moment, Vec<String>>,
}

struct Phrase {
    words: Vec<String>,
    taught: Moment,
}

struct TaughtRule {
    taught: Moment,
    summary: Bilingual,
}

impl Syllabus {
    pub fn of(units: &[UnitFile]) -> Self {
        let mut syllabus = Self::default();
        // Rules come first, since a word's forms depend on rules that later units teach.
        for (unit, file) in units.iter().enumerate() {
            syllabus.add_rules(unit, file);
        }
        for (unit, file) in units.iter().enumerate() {
            for name in &file.names {
                syllabus.add_text(name, Moment::of_step(unit, 0));
            }
            for (step, entry) in file.steps.iter().enumerate() {
                for word in &entry.words {
                    syllabus.add_headword(&word.headword, Moment::of_step(unit, step));
                    if let Headword::Verb(verb) = word.headword {
                        syllabus.card_meanings.insert(format!("to {}", verb.gloss), word.meaning.clone());
                    }
                }
            }
        }
        syllabus
    }

    /// The words of a text that have not been taught by then.
    pub fn untaught_words<'a>(&self, text: &'a str, by: Moment) -> Vec<&'a str> {
        let tokens = tokens(text);
        let lower_case = lower_case_words(text);
        let mut is_known: Vec<bool> = tokens.iter().map(|token| self.knows_word(*token, by)).collect();
        for (start, first_word) in lower_case.iter().enumerate() {
            for phrase in self.phrases.get(first_word).into_iter().flatten() {
                if phrase.taught <= by && lower_case[start..].starts_with(&phrase.words) {
                    is_known[start..start + phrase.words.len()].fill(true);
                }
            }
        }
        tokens.iter().zip(is_known).filter(|(_, is_known)| !is_known).map(|(token, _)| token.text).collect()
    }

    /// When the rule is first taught, by itself or within a wider one.
    pub fn moment_of(&self, rule: &RuleId) -> Option<Moment> {
        rule.scopes().filter_map(|scope| self.rules.get(scope)).map(|rule| rule.taught).min()
    }

    pub fn knows_rule(&self, rule: &RuleId, by: Moment) -> bool {
        self.moment_of(rule).is_some_and(|taught| taught <= by)
    }

    /// What the narrowest piece that has taught the rule says of it.
    pub(super) fn summary(&self, rule: &RuleId, by: Moment) -> Option<&Bilingual> {
        let mut pieces = rule.scopes().filter_map(|scope| self.rules.get(scope));
        pieces.find(|piece| piece.taught <= by).map(|piece| &piece.summary)
    }

    pub(super) fn card_meaning(&self, cue: &str) -> Option<&String> {
        self.card_meanings.get(cue)
    }

    pub(super) fn forms_listed_at(&self, piece: Moment) -> &[String] {
        self.listed_forms.get(&piece).map_or(&[], Vec::as_slice)
    }

    pub(super) fn knows_perfect(&self, by: Moment) -> bool {
        self.inflections.get(&Inflection::Participle).is_some_and(|taught| *taught <= by)
    }

    fn knows_word(&self, token: Token, by: Moment) -> bool {
        let knows = |word: &str| self.words.get(word).is_some_and(|taught| *taught <= by);
        knows(token.text) || (token.begins_sentence && knows(&token.text.to_lowercase()))
    }

    fn add_rules(&mut self, unit: usize, file: &UnitFile) {
        for (step, entry) in file.steps.iter().enumerate() {
            for (index, piece) in entry.pieces.iter().enumerate() {
                let taught = Moment::of_piece(unit, step, index);
                for scope in &piece.teaches {
                    self.rules.entry(scope.clone()).or_insert(TaughtRule { taught, summary: piece.summary.clone() });
                }
                for inflection in &piece.opens {
                    self.inflections.entry(*inflection).or_insert(taught);
                }
                for form in &piece.forms {
                    self.add_text(form, taught);
                }
                self.listed_forms.insert(taught, piece.forms.clone());
            }
        }
    }

    fn add_headword(&mut self, headword: &Headword, shown: Moment) {
        self.add_text(&headword.german(), shown);
        let forms = match headword {
            Headword::Noun(noun) => inflections::of_noun(noun),
            Headword::Verb(verb) => inflections::of_verb(verb, self.knows_perfect(shown)),
            Headword::Adjective(adjective) => inflections::of_adjective(adjective),
            Headword::Phrase(_) => Vec::new(),
        };
        for derived in forms {
            let rules: Option<Vec<Moment>> =
                derived.needs.iter().map(|inflection| self.inflections.get(inflection).copied()).collect();
            if let Some(rules) = rules {
                self.add_text(&derived.form, rules.into_iter().fold(shown, Moment::max));
            }
        }
    }

    fn add_text(&mut self, text: &str, taught: Moment) {
        let words = lower_case_words(text);
        match tokens(text)[..] {
            [] => {}
            [only] => {
                self.add_word(only.text, taught);
                // *Danke!* has its capital only as a sentence.
                if text.ends_with(['.', '!', '?']) {
                    self.add_word(&words[0], taught);
                }
            }
            _ => self.phrases.entry(words[0].clone()).or_default().push(Phrase { words, taught }),
        }
    }

    fn add_word(&mut self, word: &str, taught: Moment) {
        let earliest = self.words.entry(word.to_owned()).or_insert(taught);
        *earliest = taught.min(*earliest);
    }
}
