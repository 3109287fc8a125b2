//! A verb as a list gives it, which takes its principal parts piece by piece.

use fallweise_analysis::dictionary;
use fallweise_german::Tense;
use fallweise_german::spelling::without_umlauts;

use super::auxiliary::{ListedAuxiliary, auxiliary_in, parse_perfect};
use super::pieces::{is_word, pieces};
use super::verb_objects::{is_placeholder, is_sich};
use crate::lexicon_index;

const THIRD_PERSONS: [&str; 5] = ["er", "sie", "es", "er/sie/es", "er/sie"];
const OTHER_PERSONS: [&str; 4] = ["ich", "du", "wir", "ihr"];
/// In bytes. A shorter stem would match an infinitive by chance.
const SHORTEST_STEM: usize = 3;

#[derive(Clone, Copy)]
pub enum PrincipalPart {
    Present,
    Past,
    Participle,
}

/// What the place of a text says about it.
#[derive(Clone, Copy)]
pub enum FormHint {
    None,
    /// Its column holds this part.
    Column(PrincipalPart),
    /// It stands in a series with a perfect, so it is a form even where no dictionary has it.
    BesidePerfect,
}

/// Forms are those of *er*, without *sich*. One may have variants, as in `hing/hängte`.
#[derive(Default)]
pub struct VerbEntry {
    pub infinitive: String,
    pub is_reflexive: bool,
    pub present: Option<String>,
    pub past: Option<String>,
    pub participle: Option<String>,
    pub auxiliary: Option<ListedAuxiliary>,
}

pub fn is_known_verb(infinitive: &str) -> bool {
    !lexicon_index::verbs(infinitive).is_empty() || dictionary::look_up(infinitive).is_infinitive()
}

/// The first word of the first variant: *rief* of `rief an/rufte an`.
fn finite_word(form: &str) -> &str {
    form.split([' ', '/']).next().unwrap_or_default()
}

impl VerbEntry {
    pub fn named(infinitive: &str) -> Self {
        Self { infinitive: infinitive.to_owned(), ..Self::default() }
    }

    pub fn is_known(&self) -> bool {
        is_known_verb(&self.infinitive)
    }

    pub fn has_forms(&self) -> bool {
        self.present.is_some() || self.past.is_some() || self.participle.is_some()
    }

    /// Takes the forms of a cell that holds nothing else. Returns whether it held any.
    pub fn take_forms(&mut self, text: &str, hint: FormHint) -> bool {
        let mut is_taken = false;
        for piece in pieces(text) {
            is_taken |= self.take_form(piece.text, hint);
        }
        is_taken
    }

    /// Takes a principal part or an auxiliary. Returns whether `text` is about this verb, even if it is not kept.
    pub fn take_form(&mut self, text: &str, hint: FormHint) -> bool {
        let mut words: Vec<&str> = text.split_whitespace().filter(|word| !is_placeholder(word)).collect();
        let is_other_person = words.len() > 1 && OTHER_PERSONS.contains(&words[0]);
        if is_other_person {
            return true;
        }
        words.retain(|word| !is_sich(word) && !THIRD_PERSONS.contains(word));
        let form = words.join(" ").replace(" / ", "/");
        if self.take_auxiliary(&form) || self.take_perfect(&form, hint) {
            return true;
        }

        let part = match hint {
            FormHint::Column(part) => Some(part),
            FormHint::BesidePerfect => self.recognise(&form).or_else(|| self.next_in_series(&form)),
            FormHint::None => self.recognise(&form),
        };
        let is_spelled_out = form.split([' ', '/']).all(is_word);
        let slot = match part.filter(|_| is_spelled_out) {
            Some(PrincipalPart::Present) => &mut self.present,
            Some(PrincipalPart::Past) => &mut self.past,
            Some(PrincipalPart::Participle) => &mut self.participle,
            // A form such as *gehe* or *gehst* is no principal part, but no remark either.
            None => return self.is_own_form(finite_word(&form)) && form.ends_with(['e', 't']),
        };
        slot.get_or_insert(form);
        true
    }

    fn take_auxiliary(&mut self, form: &str) -> bool {
        // In `haben, hat, hatte`, the *hat* is the present.
        let may_be_present =
            self.present.is_none() && ["haben", "sein"].iter().any(|base| self.infinitive.ends_with(base));
        let is_initial = form.len() <= 1;
        if may_be_present || is_initial {
            return false;
        }
        let Some(auxiliary) = auxiliary_in(form) else { return false };
        self.auxiliary = Some(auxiliary);
        true
    }

    fn take_perfect(&mut self, form: &str, hint: FormHint) -> bool {
        if matches!(hint, FormHint::Column(PrincipalPart::Present | PrincipalPart::Past)) {
            return false;
        }
        let Some(perfect) = parse_perfect(form) else { return false };
        self.auxiliary = Some(perfect.auxiliary);
        self.participle.get_or_insert(perfect.participle.to_owned());
        true
    }

    /// Which part `form` is, by the dictionary or by the regular endings.
    fn recognise(&self, form: &str) -> Option<PrincipalPart> {
        let finite = finite_word(form);
        let first_variant = form.split('/').next()?;
        let last_word = first_variant.rsplit(' ').next()?;
        let is_participle = self.is_participle(last_word);
        // *besucht* is the present where it comes first, and the participle after the past.
        if is_participle && self.past.is_some() {
            return Some(PrincipalPart::Participle);
        }
        if self.present.is_none() && self.is_present(finite) {
            return Some(PrincipalPart::Present);
        }
        if self.is_past(finite) {
            return Some(PrincipalPart::Past);
        }
        (is_participle && last_word != self.infinitive).then_some(PrincipalPart::Participle)
    }

    /// *macht* or *läuft*.
    fn is_present(&self, finite: &str) -> bool {
        let is_listed = self.is_own_form(finite) && dictionary::look_up(finite).is_third_person(Tense::Present);
        self.is_stem_with_ending(finite, "t") || (is_listed && !finite.ends_with('e'))
    }

    /// *machte* or *lief*.
    fn is_past(&self, finite: &str) -> bool {
        let is_listed = self.is_own_form(finite) && dictionary::look_up(finite).is_third_person(Tense::SimplePast);
        self.is_stem_with_ending(finite, "te") || is_listed
    }

    /// *gemacht* or *gelaufen*.
    fn is_participle(&self, word: &str) -> bool {
        let is_listed = dictionary::look_up(word).participle_of().is_some_and(|verb| self.infinitive.ends_with(verb));
        is_listed || self.is_regular_participle(word)
    }

    /// *auf-ge-mach-t* for *aufmachen*.
    fn is_regular_participle(&self, word: &str) -> bool {
        let Some((prefix, rest)) = word.split_once("ge") else { return false };
        let stem = rest.trim_end_matches(['e', 't']);
        rest.len() > SHORTEST_STEM && rest.ends_with('t') && self.infinitive.starts_with(&format!("{prefix}{stem}"))
    }

    /// *mach-te* for *machen* and *aufmachen*.
    fn is_stem_with_ending(&self, finite: &str, ending: &str) -> bool {
        let Some(stem) = finite.strip_suffix(ending) else { return false };
        let infinitives = [format!("{stem}n"), format!("{stem}en")];
        stem.len() >= SHORTEST_STEM && infinitives.iter().any(|base| self.infinitive.ends_with(base.as_str()))
    }

    /// Whether the dictionary has `finite` as a form of this verb, or of this verb without its prefix.
    fn is_own_form(&self, finite: &str) -> bool {
        let verb = dictionary::look_up(finite).finite_of();
        verb.is_some_and(|verb| self.infinitive.ends_with(verb))
    }

    /// Which part an unrecognised form is by its place in the series: the present comes before the past.
    fn next_in_series(&self, form: &str) -> Option<PrincipalPart> {
        let finite = finite_word(form);
        let first_letter: String = without_umlauts(finite).chars().take(1).collect();
        let may_be_meaning = finite == "to" || !without_umlauts(&self.infinitive).contains(&first_letter);
        if self.is_own_form(finite) || self.past.is_some() || may_be_meaning {
            return None;
        }
        let is_present = finite.ends_with('t') && self.present.is_none();
        Some(if is_present { PrincipalPart::Present } else { PrincipalPart::Past })
    }
}
