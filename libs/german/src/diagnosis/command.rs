//! Right and wrong forms of the imperative.

use serde::Deserialize;

use super::{Answers, Cause, CauseKind, Plausibility};
use crate::conjugation::{Order, VerbForm};
use crate::spelling::is_one_syllable;
use crate::verb::Verb;
use crate::wording::phrase;
use crate::{Person, Tense};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
pub enum Addressee {
    #[serde(rename = "du")]
    #[strum(serialize = "du")]
    Du,
    #[serde(rename = "ihr")]
    #[strum(serialize = "ihr")]
    Ihr,
    Sie,
}

impl Addressee {
    pub const ALL: [Self; 3] = [Self::Du, Self::Ihr, Self::Sie];

    pub fn person(self) -> Person {
        match self {
            Self::Du => Person::SecondSingular,
            Self::Ihr => Person::SecondPlural,
            Self::Sie => Person::ThirdPlural,
        }
    }

    /// Without the *Sie* of the polite form.
    pub fn commands(self, verb: &Verb) -> Vec<VerbForm> {
        match self {
            Self::Du => verb.imperatives().into_iter().map(|finite| verb.simple_form(finite)).collect(),
            Self::Ihr => verb.forms(Tense::Present, Person::SecondPlural, &[]),
            Self::Sie => vec![verb.simple_form(verb.first_subjunctive(Person::ThirdPlural))],
        }
    }

    /// As [`Self::commands`], with the *Sie*.
    pub fn whole_commands(self, verb: &Verb) -> Vec<VerbForm> {
        let with_pronoun = |form: VerbForm| VerbForm { finite: self.with_pronoun(&form.finite), ..form };
        self.commands(verb).into_iter().map(with_pronoun).collect()
    }

    fn with_pronoun(self, finite: &str) -> String {
        if self == Self::Sie { format!("{finite} Sie") } else { finite.to_owned() }
    }

    /// *Wart mal!* and *Schalt das Licht ein!* are often heard.
    fn clipped_command(self, verb: &Verb) -> Option<String> {
        let stem = verb.stem();
        let can_drop_e = verb.changed_stem().is_none() && stem.ends_with(['d', 't']) && verb.base != "werden";
        let is_clipped = self == Self::Du && can_drop_e && is_one_syllable(stem);
        is_clipped.then(|| verb.simple_form(stem.to_owned()).text(Order::Main))
    }

    pub fn answers(self, verb: &Verb) -> Answers {
        let commands = self.whole_commands(verb);
        let usual = Answers::new(commands.iter().map(|form| form.text(Order::Main)));
        let mut answers = usual.or_rarely(self.clipped_command(verb));
        let key = &commands[0];
        for other in Self::ALL.into_iter().filter(|other| *other != self) {
            let finite = other.whole_commands(verb).swap_remove(0).finite;
            let command = verb.simple_form(self.with_pronoun(&finite)).text(Order::Main);
            answers.foresee(&command, vec![CauseKind::OtherAddressee.of(&finite)], Plausibility::Possible);
        }
        if self == Self::Sie {
            let without_pronoun = self.commands(verb)[0].text(Order::Main);
            let cause = Cause { remark: Some(phrase("missing_polite_pronoun")), ..CauseKind::WordMissing.of("") };
            answers.foresee(&without_pronoun, vec![cause], Plausibility::Typical);
        }
        let indicative = verb.forms(Tense::Present, self.person(), &[]).swap_remove(0).finite;
        foresee_finite(
            &mut answers,
            verb,
            &self.with_pronoun(&indicative),
            CauseKind::ImperativeKeepsEnding,
            Plausibility::Typical,
        );
        if self == Self::Du {
            foresee_wrong_stems(&mut answers, verb, key);
        }
        if !key.rest.is_empty() {
            let joined = key.text(Order::VerbLast);
            answers.foresee(&joined, vec![CauseKind::PrefixNotSeparated.of(&joined)], Plausibility::NotOffered);
            answers.foresee(&key.finite, vec![CauseKind::PartMissing.of(&key.finite)], Plausibility::NotOffered);
        }
        answers
    }
}

/// *gebe* for *gib*, *fähr* for *fahr*, *arbeit* for *arbeite*.
fn foresee_wrong_stems(answers: &mut Answers, verb: &Verb, key: &VerbForm) {
    let stem = verb.stem();
    match verb.changed_stem() {
        Some(changed) if changed == key.finite => {
            foresee_finite(
                answers,
                verb,
                &format!("{stem}e"),
                CauseKind::ImperativeVowelUnchanged,
                Plausibility::Typical,
            );
            foresee_finite(answers, verb, stem, CauseKind::ImperativeVowelUnchanged, Plausibility::NotOffered);
        }
        Some(changed) if changed.contains(['ä', 'ö']) => {
            foresee_finite(answers, verb, changed, CauseKind::ImperativeWithUmlaut, Plausibility::Typical);
        }
        // Someone may say *Antwort mir!*, so it is never offered.
        _ if stem.ends_with(['d', 't']) => {
            foresee_finite(answers, verb, stem, CauseKind::LinkingEMissing, Plausibility::NotOffered)
        }
        _ => {}
    }
}

/// Foresees a wrong finite form, followed by the verb's prefix.
fn foresee_finite(answers: &mut Answers, verb: &Verb, finite: &str, kind: CauseKind, plausibility: Plausibility) {
    let command = verb.simple_form(finite.to_owned()).text(Order::Main);
    answers.foresee(&command, vec![kind.of(finite)], plausibility);
}
