//! Right and wrong forms of the subjunctives, the passive and its substitutes.

use serde::Deserialize;

use super::{Answers, Cause, CauseKind, Plausibility};
use crate::conjugation::{Order, VerbForm};
use crate::lexicon::Lexicon;
use crate::verb::{Auxiliary, Verb};
use crate::wording::phrase;
use crate::{Person, Tense};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Construction {
    /// *würde kommen*.
    Would,
    /// Konjunktiv II: *käme*.
    #[serde(rename = "second")]
    #[strum(serialize = "second")]
    SubjunctiveTwo,
    /// *wäre gekommen*.
    #[serde(rename = "second-past")]
    #[strum(serialize = "second-past")]
    SubjunctiveTwoPast,
    /// Konjunktiv I (*komme*), or II where that looks like the indicative.
    #[serde(rename = "first")]
    #[strum(serialize = "first")]
    SubjunctiveOne,
    /// *sei gekommen*.
    #[serde(rename = "first-past")]
    #[strum(serialize = "first-past")]
    SubjunctiveOnePast,
    /// *wird gebaut*.
    Passive,
    /// *wurde gebaut*.
    PassivePast,
    /// *ist gebaut worden*.
    PassivePerfect,
    /// *muss gebaut werden*.
    PassiveModal,
    /// *ist gebaut*.
    State,
    /// *ist zu bauen*.
    SeinZu,
    /// *lässt sich bauen*. The *sich* stands in the sentence.
    Lassen,
    /// *bekommt geschenkt*.
    Bekommen,
}

#[derive(Clone, Copy)]
pub struct VerbComplex<'a> {
    pub construction: Construction,
    pub verb: &'a Verb,
    pub person: Person,
    pub auxiliary: Auxiliary,
    /// The modal verb of a passive; *müssen* if there is none.
    pub modal: Option<&'a Verb>,
    pub order: Order,
}

/// A wrongly built form, with what went wrong.
struct Slip {
    form: VerbForm,
    cause: Cause,
    plausibility: Plausibility,
}

fn lexicon_verb(id: &str) -> &'static Verb {
    &Lexicon::get().verbs[id]
}

fn missing_verb() -> Cause {
    Cause { remark: Some(phrase("missing_verb")), ..CauseKind::WordMissing.of("") }
}

fn indicative(verb: &Verb, tense: Tense, person: Person) -> String {
    verb.forms(tense, person, &[]).swap_remove(0).finite
}

impl<'a> VerbComplex<'a> {
    /// The verb that is conjugated.
    pub fn finite_verb(&self) -> &'a Verb {
        use Construction::*;
        match self.construction {
            SubjunctiveTwo | SubjunctiveOne => self.verb,
            SubjunctiveTwoPast | SubjunctiveOnePast => lexicon_verb(&self.auxiliary.to_string()),
            Would | Passive | PassivePast => lexicon_verb("werden"),
            PassivePerfect | State | SeinZu => lexicon_verb("sein"),
            PassiveModal => self.modal.unwrap_or(lexicon_verb("müssen")),
            Lassen => lexicon_verb("lassen"),
            Bekommen => lexicon_verb("bekommen"),
        }
    }

    /// Whether Konjunktiv II stands in for Konjunktiv I.
    pub fn is_replaced(&self) -> bool {
        let finite_verb = self.finite_verb();
        self.is_reported_speech()
            && finite_verb.first_subjunctive(self.person) == indicative(finite_verb, Tense::Present, self.person)
    }

    fn is_reported_speech(&self) -> bool {
        matches!(self.construction, Construction::SubjunctiveOne | Construction::SubjunctiveOnePast)
    }

    pub fn form(&self) -> VerbForm {
        use Construction::*;
        let finite_verb = self.finite_verb();
        let finite = match self.construction {
            Would | SubjunctiveTwo | SubjunctiveTwoPast => finite_verb.second_subjunctive(self.person),
            SubjunctiveOne | SubjunctiveOnePast if self.is_replaced() => finite_verb.second_subjunctive(self.person),
            SubjunctiveOne | SubjunctiveOnePast => finite_verb.first_subjunctive(self.person),
            PassivePast => indicative(finite_verb, Tense::SimplePast, self.person),
            _ => indicative(finite_verb, Tense::Present, self.person),
        };
        let is_stilted = matches!(finite.as_str(), "wärest" | "wäret");
        self.with_finite(if is_stilted { finite.replace('e', "") } else { finite })
    }

    fn with_finite(&self, finite: String) -> VerbForm {
        use Construction::*;
        let participle = &self.verb.participles[0];
        let rest = match self.construction {
            SubjunctiveTwo | SubjunctiveOne => return self.verb.simple_form(finite),
            Would | Lassen => self.verb.infinitive.clone(),
            SeinZu => self.verb.infinitive_with_zu(),
            PassivePerfect => format!("{participle} worden"),
            PassiveModal => format!("{participle} werden"),
            SubjunctiveTwoPast | SubjunctiveOnePast | Passive | PassivePast | State | Bekommen => participle.clone(),
        };
        VerbForm { finite, rest, joins: false }
    }

    pub fn answers(&self) -> Answers {
        let key = self.form();
        let variants = self.variants_of(&key);
        let texts = [&key].into_iter().chain(&variants).map(|form| form.text(self.order));
        let mut answers = Answers::new(texts).or_other_spacing(self.verb);

        let mut slips = self.finite_slips();
        slips.extend(self.auxiliary_slip());
        slips.extend(self.rest_slips(&key));
        for Slip { form, cause, plausibility } in slips {
            answers.foresee(&form.text(self.order), vec![cause], plausibility);
        }
        self.foresee_other_persons(&mut answers);
        if !key.rest.is_empty() {
            self.foresee_misplaced_parts(&key, &mut answers);
        }
        answers
    }

    /// The other right forms: *wärest* for *wärst*, and *würden kommen* for a reported *kämen*.
    fn variants_of(&self, key: &VerbForm) -> Vec<VerbForm> {
        let mut variants = Vec::new();
        if matches!(key.finite.as_str(), "wärst" | "wärt") {
            variants.push(self.with_finite(self.finite_verb().second_subjunctive(self.person)));
        }
        let takes_would = self.is_replaced() && self.construction == Construction::SubjunctiveOne && !self.verb.modal;
        // In a main clause the infinitive needs a gap of its own, which only a key of two parts has.
        let has_room_for_infinitive = self.order == Order::VerbLast || !key.rest.is_empty();
        if takes_would && has_room_for_infinitive {
            variants.push(Self { construction: Construction::Would, ..*self }.form());
        }
        variants
    }

    fn foresee_other_persons(&self, answers: &mut Answers) {
        for person in Person::all() {
            let form = Self { person, ..*self }.form();
            // *er hätte* is no form of this paradigm, but would pass in reported speech.
            if self.passes_in_reported_speech(&form) {
                continue;
            }
            let persons: Vec<Person> =
                Person::all().filter(|&person| Self { person, ..*self }.has_form(&form)).collect();
            // *du habest* and *ihr habet*.
            let is_archaic =
                self.is_reported_speech() && matches!(persons[0], Person::SecondSingular | Person::SecondPlural);
            // Nobody tries *das Paket wirst geliefert*.
            let is_third = |person: &Person| matches!(person, Person::ThirdSingular | Person::ThirdPlural);
            let is_far_off = is_third(&self.person) && !persons.iter().any(is_third);
            let plausibility = if is_archaic || is_far_off { Plausibility::NotOffered } else { Plausibility::Possible };
            let cause = Cause { persons, ..CauseKind::WrongPerson.of(&form.finite) };
            answers.foresee(&form.text(self.order), vec![cause], plausibility);
        }
    }

    fn has_form(&self, form: &VerbForm) -> bool {
        self.form() == *form || self.passes_in_reported_speech(form)
    }

    /// Konjunktiv II may always stand in for Konjunktiv I.
    fn passes_in_reported_speech(&self, form: &VerbForm) -> bool {
        self.is_reported_speech() && form.finite == self.finite_verb().second_subjunctive(self.person)
    }

    fn foresee_misplaced_parts(&self, key: &VerbForm, answers: &mut Answers) {
        let mut foresee =
            |form: &str, kind: CauseKind, plausibility| answers.foresee(form, vec![kind.of(form)], plausibility);
        match self.order {
            Order::Main => {
                let kind = if key.joins { CauseKind::PrefixNotSeparated } else { CauseKind::VerbOrder };
                foresee(&key.text(Order::VerbLast), kind, Plausibility::NotOffered);
            }
            Order::VerbLast => {
                let kind = if key.joins { CauseKind::PrefixNotJoined } else { CauseKind::VerbOrder };
                foresee(&key.text(Order::Main), kind, Plausibility::Typical);
            }
        }
        for part in [&key.finite, &key.rest] {
            foresee(part, CauseKind::PartMissing, Plausibility::NotOffered);
        }
    }

    /// Forms whose finite verb is wrong.
    fn finite_slips(&self) -> Vec<Slip> {
        use Construction::*;
        use Tense::{Present, SimplePast};
        let other_verb = |id: &str, tense: Tense, kind: CauseKind, plausibility: Plausibility| {
            self.finite_slip(indicative(lexicon_verb(id), tense, self.person), kind, plausibility)
        };
        match self.construction {
            Would | SubjunctiveTwo | SubjunctiveTwoPast => self.second_subjunctive_slips(),
            SubjunctiveOne | SubjunctiveOnePast => self.reported_speech_slips(),
            Passive => vec![
                other_verb("sein", Present, CauseKind::StateForProcess, Plausibility::Possible),
                other_verb("haben", Present, CauseKind::ActiveForPassive, Plausibility::Typical),
                self.tense_slip(SimplePast),
            ],
            PassivePast => vec![
                other_verb("sein", SimplePast, CauseKind::StateForProcess, Plausibility::Possible),
                other_verb("haben", SimplePast, CauseKind::ActiveForPassive, Plausibility::Typical),
                self.tense_slip(Present),
            ],
            State => vec![
                other_verb("werden", Present, CauseKind::ProcessForState, Plausibility::Typical),
                // *Der Laden hat geöffnet* says the same.
                other_verb("haben", Present, CauseKind::ActiveForPassive, Plausibility::NotOffered),
            ],
            PassivePerfect => vec![other_verb("haben", Present, CauseKind::WrongAuxiliary, Plausibility::Typical)],
            SeinZu | Lassen => vec![other_verb("werden", Present, CauseKind::WrongAuxiliary, Plausibility::Typical)],
            PassiveModal | Bekommen => vec![self.tense_slip(SimplePast)],
        }
    }

    /// *hatte*, *hat* and *habe* for *hätte*.
    fn second_subjunctive_slips(&self) -> Vec<Slip> {
        let first_subjunctive = self.finite_verb().first_subjunctive(self.person);
        vec![
            self.indicative_slip(Tense::SimplePast, CauseKind::IndicativeForSubjunctive, Plausibility::Typical),
            self.indicative_slip(Tense::Present, CauseKind::IndicativeForSubjunctive, Plausibility::Possible),
            self.finite_slip(first_subjunctive, CauseKind::OtherSubjunctive, Plausibility::NotOffered),
        ]
    }

    /// *hat*, *hatte* and *hätte* for *habe*; *haben* and *hatten* for *hätten*.
    fn reported_speech_slips(&self) -> Vec<Slip> {
        if self.is_replaced() {
            return vec![
                self.indicative_slip(Tense::Present, CauseKind::SubjunctiveNotDistinct, Plausibility::Typical),
                self.indicative_slip(Tense::SimplePast, CauseKind::IndicativeForSubjunctive, Plausibility::Typical),
            ];
        }
        let second_subjunctive = self.finite_verb().second_subjunctive(self.person);
        vec![
            self.indicative_slip(Tense::Present, CauseKind::IndicativeForSubjunctive, Plausibility::Typical),
            self.indicative_slip(Tense::SimplePast, CauseKind::IndicativeForSubjunctive, Plausibility::Possible),
            self.finite_slip(second_subjunctive, CauseKind::OtherSubjunctive, Plausibility::NotOffered),
        ]
    }

    /// *wurde gebaut* for *wird gebaut*.
    fn tense_slip(&self, tense: Tense) -> Slip {
        let mut slip = self.indicative_slip(tense, CauseKind::WrongTense, Plausibility::NotOffered);
        slip.cause.tense = Some(tense);
        slip
    }

    fn indicative_slip(&self, tense: Tense, kind: CauseKind, plausibility: Plausibility) -> Slip {
        self.finite_slip(indicative(self.finite_verb(), tense, self.person), kind, plausibility)
    }

    fn finite_slip(&self, finite: String, kind: CauseKind, plausibility: Plausibility) -> Slip {
        let cause = kind.of(&finite);
        Slip { form: self.with_finite(finite), cause, plausibility }
    }

    /// *hätte gekommen* for *wäre gekommen*.
    fn auxiliary_slip(&self) -> Option<Slip> {
        if !matches!(self.construction, Construction::SubjunctiveTwoPast | Construction::SubjunctiveOnePast) {
            return None;
        }
        let auxiliary = if self.auxiliary == Auxiliary::Haben { Auxiliary::Sein } else { Auxiliary::Haben };
        let form = Self { auxiliary, ..*self }.form();
        // A verb with both auxiliaries makes good German with either, in some use or region.
        let plausibility =
            if self.verb.auxiliaries.len() > 1 { Plausibility::NotOffered } else { Plausibility::Typical };
        Some(Slip { form, cause: CauseKind::WrongAuxiliary.of(&auxiliary.to_string()), plausibility })
    }

    /// Forms whose participle or infinitive is wrong.
    fn rest_slips(&self, key: &VerbForm) -> Vec<Slip> {
        use Construction::*;
        let infinitive = &self.verb.infinitive;
        let participle = &self.verb.participles[0];
        let slip =
            |rest: String, cause, plausibility| Slip { form: VerbForm { rest, ..key.clone() }, cause, plausibility };
        let replaced = |right: &str, wrong: &str| {
            slip(key.rest.replacen(right, wrong, 1), CauseKind::OtherVerbForm.of(wrong), Plausibility::Typical)
        };
        match self.construction {
            SubjunctiveTwo | SubjunctiveOne => Vec::new(),
            Would | Lassen => vec![
                replaced(infinitive, participle),
                slip(self.verb.infinitive_with_zu(), CauseKind::ZuSuperfluous.of("zu"), Plausibility::Possible),
            ],
            SeinZu => vec![slip(infinitive.clone(), CauseKind::ZuMissing.of(infinitive), Plausibility::Typical)],
            PassivePerfect => vec![
                replaced(participle, infinitive),
                slip(
                    format!("{participle} geworden"),
                    CauseKind::GewordenForWorden.of("geworden"),
                    Plausibility::Typical,
                ),
                slip(participle.clone(), CauseKind::StateForProcess.of(&key.finite), Plausibility::NotOffered),
            ],
            PassiveModal => vec![
                Slip { plausibility: Plausibility::Possible, ..replaced(participle, infinitive) },
                slip(format!("{participle} worden"), CauseKind::OtherVerbForm.of("worden"), Plausibility::Typical),
                slip(format!("{participle} wird"), CauseKind::OtherVerbForm.of("wird"), Plausibility::NotOffered),
                slip(participle.clone(), missing_verb(), Plausibility::Typical),
                slip(format!("werden {participle}"), CauseKind::VerbOrder.of(participle), Plausibility::Possible),
                slip(format!("{participle} sein"), CauseKind::StateForProcess.of("sein"), Plausibility::NotOffered),
            ],
            // *wird bauen* is the future, which learners do mistake for the passive. Nobody writes *ist bauen*.
            Passive | PassivePast => vec![replaced(participle, infinitive)],
            State => vec![
                Slip { plausibility: Plausibility::NotOffered, ..replaced(participle, infinitive) },
                slip(
                    format!("{participle} geworden"),
                    CauseKind::ProcessForState.of("geworden"),
                    Plausibility::Typical,
                ),
            ],
            SubjunctiveTwoPast | SubjunctiveOnePast | Bekommen => vec![replaced(participle, infinitive)],
        }
    }
}
