//! A noun as a list gives it, which takes its article and its plural piece by piece.

use fallweise_analysis::dictionary;
use fallweise_german::Gender;
use fallweise_german::spelling::{capitalise, without_umlauts};

use super::article::articles_in;
use super::pieces::is_word;
use super::plural_mark::PluralMark;
use crate::lexicon_index;

const PLURAL_LABELS: [&str; 7] = ["pl", "plur", "plural", "nur pl", "nur plural", "plural only", "only plural"];
const SINGULAR_LABELS: [&str; 15] = [
    "n/a",
    "sg",
    "sing",
    "singular",
    "nur sg",
    "nur sing",
    "nur singular",
    "kein pl",
    "kein plural",
    "o pl",
    "ohne pl",
    "ohne plural",
    "no pl",
    "no plural",
    "x",
];
const GENITIVE_MARKS: [&str; 7] = ["-", "-s", "-es", "-n", "-en", "-ns", "-ses"];
/// What may stand before a plural, as in `Pl. Tische` and `die Tische`.
const PLURAL_LEAD_INS: [&str; 6] = ["Pl.: ", "Pl. ", "pl. ", "Plural: ", "die ", "Die "];
const NATIVE_PLURAL_ENDINGS: [&str; 8] = ["", "e", "n", "en", "er", "s", "se", "nen"];
/// A plural shares the first half of its singular's letters, and at least this many.
const FEWEST_SHARED_LETTERS: usize = 2;

#[derive(Default)]
pub struct NounEntry {
    pub lemma: String,
    /// Two for *der/die Bekannte*.
    pub articles: Vec<Gender>,
    pub spelled_plurals: Vec<String>,
    pub plural_marks: Vec<PluralMark>,
    pub is_plural_only: bool,
    /// Cells of a plural column that could not be read as a plural.
    pub unreadable_plurals: Vec<String>,
}

fn is_label(text: &str, labels: &[&str]) -> bool {
    let words: Vec<&str> = text.split(['.', ' ', '(', ')']).filter(|word| !word.is_empty()).collect();
    labels.contains(&words.join(" ").to_lowercase().as_str())
}

/// `(Pl.)` or `nur Plural`.
pub fn is_plural_only_label(text: &str) -> bool {
    is_label(text, &PLURAL_LABELS)
}

impl NounEntry {
    pub fn is_known(&self) -> bool {
        !lexicon_index::nouns(&self.lemma).is_empty() || !dictionary::look_up(&self.lemma).genders().is_empty()
    }

    /// Takes an article that follows the noun, as in `Tisch, der`. Returns whether `text` was one.
    pub fn take_article(&mut self, text: &str) -> bool {
        // After the noun, a lone *e* or *s* is a plural ending.
        let is_plural_ending = ["e", "s"].contains(&text);
        if !self.articles.is_empty() || is_plural_ending {
            return false;
        }
        let Some(articles) = articles_in(text) else { return false };
        self.articles = articles;
        true
    }

    /// From a column of articles.
    pub fn set_article(&mut self, text: &str) {
        let without_die = text.strip_prefix("die").unwrap_or(text);
        self.is_plural_only |= is_plural_only_label(without_die);
        if self.articles.is_empty() {
            self.articles = articles_in(text).unwrap_or_default();
        }
    }

    /// From a column of plurals, where a word needs no *die* to be taken for one.
    pub fn set_plural(&mut self, text: &str) {
        let is_taken = self.take_plural(text) || self.take_plural(&format!("die {}", capitalise(text)));
        if !is_taken {
            self.unreadable_plurals.push(text.to_owned());
        }
    }

    /// Takes a plural, a plural mark or a label such as `kein Pl.`. Returns whether `text` was one.
    pub fn take_plural(&mut self, text: &str) -> bool {
        if is_label(text, &SINGULAR_LABELS) {
            return true;
        }
        if is_plural_only_label(text) {
            self.is_plural_only = true;
            return true;
        }
        // Dictionaries give the genitive first: `-es, -e`. So such a mark stays only if no plural follows it.
        let possible_genitive = self.plural_marks.pop_if(|mark| GENITIVE_MARKS.contains(&mark.text.as_str()));
        let mut is_taken = false;
        for variant in text.split('/').flat_map(|variant| variant.split(" oder ")) {
            is_taken |= self.take_one_plural(variant.trim().trim_matches(['(', ')']));
        }
        if !is_taken {
            self.plural_marks.extend(possible_genitive);
        }
        is_taken
    }

    fn take_one_plural(&mut self, text: &str) -> bool {
        let form = PLURAL_LEAD_INS.iter().fold(text, |text, lead_in| text.strip_prefix(lead_in).unwrap_or(text));
        // The lead-in is the only proof for a word that the dictionary lacks: `der Blurf, die Blürfe`.
        let has_lead_in = form != text;
        let is_spelled_out = self.may_have_plural(form)
            && (self.is_evident_plural(form) || (has_lead_in && !dictionary::look_up(form).is_known()));
        if is_spelled_out {
            self.spelled_plurals.push(form.to_owned());
            return true;
        }
        let Some(mark) = PluralMark::parse(form) else { return false };
        // The comma of `-ä, e` is inside the mark.
        let umlaut = self.plural_marks.pop_if(|previous| previous.awaits_ending());
        let joined = umlaut.and_then(|umlaut| PluralMark::parse(&format!("{}, {form}", umlaut.text)));
        self.plural_marks.push(joined.unwrap_or(mark));
        true
    }

    /// Whether `form` begins like this noun and is not its feminine form: *Ärzte* for *Arzt*, but not *Ärztin*.
    fn may_have_plural(&self, form: &str) -> bool {
        let singular = without_umlauts(&capitalise(&self.lemma));
        let plural = without_umlauts(form);
        let shared_letters = singular.chars().count().div_ceil(2).max(FEWEST_SHARED_LETTERS);
        let shared_start: String = singular.chars().take(shared_letters).collect();
        let is_feminine_singular = plural.ends_with("in") && plural != singular;
        let is_feminine_plural = plural.ends_with("innen") && !singular.ends_with("inne");
        let is_feminine_form = !singular.ends_with("in") && (is_feminine_singular || is_feminine_plural);
        is_word(form) && plural.starts_with(&shared_start) && !is_feminine_form
    }

    /// Whether the dictionary has `form` as a plural, or it is this noun with a plural ending and no other noun.
    fn is_evident_plural(&self, form: &str) -> bool {
        let listing = dictionary::look_up(form);
        let singular = without_umlauts(&capitalise(&self.lemma));
        let plural = without_umlauts(form);
        let has_ending = plural.strip_prefix(&singular).is_some_and(|ending| NATIVE_PLURAL_ENDINGS.contains(&ending));
        let is_singular = form == self.lemma || !listing.genders().is_empty();
        listing.is_plural() || (has_ending && !is_singular)
    }
}
