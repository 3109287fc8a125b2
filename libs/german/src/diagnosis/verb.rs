//! Right and wrong forms of a verb in a given tense and person.

use super::{Answers, Cause, CauseKind, Plausibility};
use crate::conjugation::{Order, VerbForm, compound_form, ends_in_sibilant, needs_linking_e, past_forms};
use crate::spelling::without_umlauts;
use crate::verb::{Auxiliary, Verb};
use crate::{Person, Tense};

#[derive(Clone, Copy)]
pub struct Predicate<'a> {
    pub verb: &'a Verb,
    pub tense: Tense,
    pub person: Person,
    /// Those that are right in this sentence.
    pub auxiliaries: &'a [Auxiliary],
    pub order: Order,
}

/// A wrongly built form, with what went wrong.
struct Slip {
    form: VerbForm,
    causes: Vec<Cause>,
}

impl Predicate<'_> {
    pub fn forms(&self) -> Vec<VerbForm> {
        self.verb.forms(self.tense, self.person, self.auxiliaries)
    }

    pub fn answers(&self) -> Answers {
        let forms = self.forms();
        let mut answers = Answers::new(forms.iter().map(|form| form.text(self.order))).or_other_spacing(self.verb);
        let slips = match self.tense {
            Tense::Present => self.present_slip().into_iter().collect(),
            Tense::SimplePast => self.past_slips(),
            Tense::FutureSimple => vec![self.future_slip()],
            _ => self.perfect_slips(),
        };
        for Slip { form, causes } in slips {
            let plausibility = if causes.len() == 1 { Plausibility::Typical } else { Plausibility::Possible };
            answers.foresee(&form.text(self.order), causes, plausibility);
        }
        self.foresee_other_persons(&mut answers);
        self.foresee_other_tenses(&mut answers);
        self.foresee_misplaced_parts(&forms[0], &mut answers);
        answers
    }

    fn foresee_other_persons(&self, answers: &mut Answers) {
        let forms_in = |person: Person| Self { person, ..*self }.forms();
        for person in Person::all() {
            let form = forms_in(person).swap_remove(0);
            let persons = Person::all().filter(|other| forms_in(*other).contains(&form)).collect();
            let cause = Cause { persons, ..CauseKind::WrongPerson.of(&form.finite) };
            answers.foresee(&form.text(self.order), vec![cause], Plausibility::Possible);
        }
    }

    fn foresee_other_tenses(&self, answers: &mut Answers) {
        for tense in Tense::all() {
            let form = Self { tense, ..*self }.forms()[0].text(self.order);
            let cause = Cause { tense: Some(tense), ..CauseKind::WrongTense.of(&form) };
            // The cue names the tense, but the sentence could be good German in another.
            answers.foresee(&form, vec![cause], Plausibility::NotOffered);
        }
    }

    fn foresee_misplaced_parts(&self, key: &VerbForm, answers: &mut Answers) {
        let mut foresee =
            |form: &str, kind: CauseKind, plausibility| answers.foresee(form, vec![kind.of(form)], plausibility);
        foresee(&self.verb.infinitive, CauseKind::NotConjugated, Plausibility::NotOffered);
        if key.rest.is_empty() {
            return;
        }
        let verb_first = key.text(Order::Main);
        let verb_last = key.text(Order::VerbLast);
        match self.order {
            Order::Main if key.joins => {
                foresee(&verb_last, CauseKind::PrefixNotSeparated, Plausibility::NotOffered);
                foresee(&format!("{verb_last} {}", key.rest), CauseKind::PrefixNotSeparated, Plausibility::NotOffered);
            }
            Order::Main => foresee(&verb_last, CauseKind::VerbOrder, Plausibility::NotOffered),
            Order::VerbLast if key.joins => {
                foresee(&verb_first, CauseKind::PrefixNotJoined, Plausibility::Typical);
                foresee(&format!("{} {}", key.rest, key.finite), CauseKind::PrefixNotJoined, Plausibility::Possible);
            }
            Order::VerbLast => foresee(&verb_first, CauseKind::VerbOrder, Plausibility::Typical),
        }
        for part in [&key.finite, &key.rest] {
            foresee(part, CauseKind::PartMissing, Plausibility::NotOffered);
        }
    }

    fn simple_slip(&self, finite: String, kind: CauseKind) -> Slip {
        let cause = kind.of(&finite);
        Slip { form: self.verb.simple_form(finite), causes: vec![cause] }
    }

    fn present_slip(&self) -> Option<Slip> {
        let verb = self.verb;
        let stem = verb.stem();
        let regular = verb.regular_present(self.person);
        // Nobody conjugates *sein* by the rule.
        if verb.irregular_present.is_some() {
            return (verb.base != "sein").then(|| self.simple_slip(regular, CauseKind::TreatedAsRegular));
        }
        let person_changes_stem = matches!(self.person, Person::SecondSingular | Person::ThirdSingular);
        let drops_s_of_ending = self.person == Person::SecondSingular && ends_in_sibilant(stem);
        match verb.changed_stem() {
            // *er fahrt*
            Some(_) if person_changes_stem => Some(self.simple_slip(regular, CauseKind::StemChangeMissing)),
            // *ich fähre*
            Some(changed) => Some(self.simple_slip(regular.replacen(stem, changed, 1), CauseKind::StemChangeMisplaced)),
            None if needs_linking_e(stem) => {
                without_linking_e(stem, &regular).map(|finite| self.simple_slip(finite, CauseKind::LinkingEMissing))
            }
            // *du tanzst*
            None if drops_s_of_ending => Some(self.simple_slip(format!("{stem}st"), CauseKind::SibilantEnding)),
            None => None,
        }
    }

    fn past_slips(&self) -> Vec<Slip> {
        let verb = self.verb;
        if verb.base == "sein" {
            return Vec::new();
        }
        let in_person = |past: &str| past_forms(past, self.person).swap_remove(0);
        let regular = verb.regular_past();
        // *könnte* is a real form, but of the subjunctive.
        let differs_only_in_umlaut = without_umlauts(&regular) == verb.past[0];
        let kind = if differs_only_in_umlaut { CauseKind::Umlaut } else { CauseKind::TreatedAsRegular };
        let mut slips = vec![self.simple_slip(in_person(&regular), kind)];

        let has_linking_e = verb.past[0].strip_suffix("ete") == Some(verb.stem());
        if has_linking_e {
            slips.push(self.simple_slip(in_person(&format!("{}te", verb.stem())), CauseKind::LinkingEMissing));
        }
        slips
    }

    /// *werde gemacht* for *werde machen*.
    fn future_slip(&self) -> Slip {
        let participle = &self.verb.participles[0];
        Slip {
            form: compound_form(self.tense, self.person, Auxiliary::Haben, participle),
            causes: vec![CauseKind::ParticipleForInfinitive.of(participle)],
        }
    }

    /// Each auxiliary with the right participle and with each wrong one.
    fn perfect_slips(&self) -> Vec<Slip> {
        let mut participle_causes = self.participle_causes();
        participle_causes.retain(|cause| !self.verb.participles.contains(&cause.form));

        let mut slips = Vec::new();
        for auxiliary in [Auxiliary::Haben, Auxiliary::Sein] {
            let form_with = |participle: &str| compound_form(self.tense, self.person, auxiliary, participle);
            let mut auxiliary_causes = Vec::new();
            if !self.auxiliaries.contains(&auxiliary) {
                auxiliary_causes.push(CauseKind::WrongAuxiliary.of(&auxiliary.to_string()));
            }
            slips.push(Slip { form: form_with(&self.verb.participles[0]), causes: auxiliary_causes.clone() });
            for participle_cause in &participle_causes {
                let mut causes = auxiliary_causes.clone();
                causes.push(participle_cause.clone());
                slips.push(Slip { form: form_with(&participle_cause.form), causes });
            }
        }
        slips
    }

    /// Each cause's `form` is a participle that a learner might build.
    fn participle_causes(&self) -> Vec<Cause> {
        let verb = self.verb;
        let prefix = verb.attached_prefix();
        let participle = &verb.participles[0];
        let after_prefix = participle.strip_prefix(prefix).unwrap_or(participle);
        let mut causes = vec![
            CauseKind::TreatedAsRegular.of(&verb.regular_participle()),
            CauseKind::InfinitiveForParticiple.of(&verb.infinitive),
        ];
        let Some(after_ge) = after_prefix.strip_prefix("ge").filter(|_| verb.takes_ge()) else {
            // *gebesucht*
            causes.push(CauseKind::GeMisplaced.of(&format!("{prefix}ge{after_prefix}")));
            return causes;
        };
        // *gegessen* has an extra g, which goes with its ge-.
        let without_ge = if verb.base == "essen" { "essen" } else { after_ge };
        causes.push(CauseKind::GeMisplaced.of(&format!("{prefix}{without_ge}")));
        let is_prefix_joined = !prefix.is_empty() && !prefix.ends_with(' ');
        if is_prefix_joined {
            // *geanrufen*
            causes.push(CauseKind::GeMisplaced.of(&format!("ge{prefix}{without_ge}")));
        }
        if participle.ends_with('t') {
            // *gemachen*
            causes.push(CauseKind::TreatedAsStrong.of(&format!("{prefix}ge{}", verb.base)));
        }
        causes
    }
}

/// *arbeitst* for *arbeitest*, and *arbeit* for *arbeitet*. `None` for a form with no linking e.
fn without_linking_e(stem: &str, regular: &str) -> Option<String> {
    let ending = regular[stem.len()..].strip_prefix('e')?;
    if !ending.ends_with('t') {
        return None;
    }
    let merges_with_stem = stem.ends_with(ending);
    Some(if merges_with_stem { stem.to_owned() } else { format!("{stem}{ending}") })
}
