//! What a wrong form would have been right for. Each function here foresees the wrong forms of one kind of question.

pub mod adjective;
pub mod command;
pub mod construction;
pub mod gender;
pub mod infinitive;
pub mod phrase;
pub mod plural;
pub mod pronoun;
pub mod verb;

pub use crate::cause::{Cause, CauseKind};
use crate::grading::{self, normalise};
use crate::noun::Noun;
use crate::spelling::without_umlauts;
use crate::verb::Verb;
use crate::{Bilingual, readings};

const PREFIXES_WITH_TWO_SPELLINGS: [&str; 3] = ["kennen", "weh", "verloren"];

/// How well a wrong form serves as an option to pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plausibility {
    /// Never offered: it is absurd, or someone could defend it.
    NotOffered,
    Possible,
    /// A mistake that learners really make.
    Typical,
    /// The very mistake that the question is about, so it is always offered.
    Certain,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    pub form: String,
    pub causes: Vec<Cause>,
    pub plausibility: Plausibility,
}

/// The right answers to a question, and the wrong ones that can be explained.
#[derive(Debug)]
pub struct Answers {
    /// The first is the key.
    pub accepted: Vec<String>,
    /// Those of the accepted forms that are rare, regional or colloquial.
    pub rare: Vec<String>,
    pub mistakes: Vec<Mistake>,
}

impl Answers {
    pub fn new(forms: impl IntoIterator<Item = String>) -> Self {
        let mut accepted = Vec::new();
        for form in forms {
            if !accepted.contains(&form) {
                accepted.push(form);
            }
        }
        Self { accepted, rare: Vec::new(), mistakes: Vec::new() }
    }

    /// Accepts these forms too, with a remark. It must be called before any mistake is foreseen.
    pub fn or_rarely(mut self, forms: impl IntoIterator<Item = String>) -> Self {
        for form in forms {
            if !self.accepted.contains(&form) {
                self.accepted.push(form.clone());
                self.rare.push(form);
            }
        }
        self
    }

    /// *kennengelernt* may be written *kennen gelernt* too, and *verloren gegangen* as one word.
    pub fn or_other_spacing(self, verb: &Verb) -> Self {
        let prefix = verb.prefix();
        if !PREFIXES_WITH_TWO_SPELLINGS.contains(&prefix) {
            return self;
        }
        let respaced = |form: &String| {
            let (before, after) = form.split_once(prefix).filter(|(_, after)| !after.is_empty())?;
            let after = match after.strip_prefix(' ') {
                Some(rest) => rest.replacen("zu ", "zu", 1),
                None => after.strip_prefix("zu").map_or_else(|| format!(" {after}"), |rest| format!(" zu {rest}")),
            };
            Some(format!("{before}{prefix}{after}"))
        };
        let others: Vec<String> = self.accepted.iter().filter_map(respaced).collect();
        Self { rare: self.rare, ..Self::new(self.accepted.into_iter().chain(others)) }
    }

    /// The accepted forms that are worth teaching.
    pub fn usual(&self) -> Vec<String> {
        self.accepted.iter().filter(|form| !self.rare.contains(form)).cloned().collect()
    }

    /// Ignores a form that is right. A form that is already explained by one cause gains another single one as
    /// an alternative, so the likelier explanation must be added first.
    pub fn foresee(&mut self, form: &str, mut causes: Vec<Cause>, plausibility: Plausibility) {
        let is_right = grading::find(self.accepted.iter().map(String::as_str), form).is_some();
        if causes.is_empty() || is_right {
            return;
        }
        let Some(known) = self.mistakes.iter_mut().find(|known| known.form == form) else {
            self.mistakes.push(Mistake { form: form.to_owned(), causes, plausibility });
            return;
        };
        let is_alternative =
            matches!((&known.causes[..], &causes[..]), ([first], [second]) if first.kind != second.kind);
        if is_alternative {
            known.causes.push(Cause { alternative: true, ..causes.remove(0) });
        }
    }
}

/// The cause of a wrong answer that was not foreseen.
pub fn unforeseen<'a>(accepted: impl IntoIterator<Item = &'a str>, typed: &str) -> CauseKind {
    let typed = normalise(typed).to_lowercase();
    let accepted: Vec<String> = accepted.into_iter().map(str::to_lowercase).collect();
    // In a short word, one letter more or less often makes another word.
    let is_word = !readings::of_spelling(&typed).is_empty();
    let least_tolerance = usize::from(!is_word);
    let tolerance = |form: &String| (form.chars().count() / 4).clamp(least_tolerance, 2);
    let is_near = |form: &String| strsim::osa_distance(form, &typed) <= tolerance(form);
    let differs_by_umlaut = |form: &String| *form != typed && without_umlauts(form) == without_umlauts(&typed);
    if accepted.iter().any(|form| !form.contains(' ') && *form == typed.replace(' ', "")) {
        CauseKind::OneWord
    } else if accepted.iter().any(differs_by_umlaut) {
        CauseKind::Umlaut
    } else if accepted.iter().any(is_near) {
        CauseKind::Spelling
    } else {
        CauseKind::UnknownForm
    }
}

/// The form belongs to `noun`, which is spelled like the one that was asked for: *die See* for *der See*.
fn other_meaning(form: &str, noun: &Noun) -> Cause {
    let remark = Bilingual { en: noun.gloss.clone(), de: noun.sense.clone().unwrap_or_default() };
    Cause { remark: Some(remark), ..CauseKind::OtherMeaning.of(form) }
}
