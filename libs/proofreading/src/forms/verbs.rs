//! A verb in another person, tense or mood, or as a participle or infinitive.

use std::sync::LazyLock;

use fallweise_analysis::dictionary;
use fallweise_german::conjugation::{needs_linking_e, past_forms};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::verb::{Government, Verb};
use fallweise_german::{Person, Tense};
use rustc_hash::FxHashMap;
use strum::VariantArray;

use crate::words::{with_case_of, with_small_initial};

/// A set of six finite forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Paradigm {
    Present,
    Past,
    /// Konjunktiv II.
    Subjunctive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VerbForm {
    /// In the paradigm that the word has.
    InPerson(Person),
    /// In the person that the word has.
    InParadigm(Paradigm),
    Infinitive,
    Participle,
    /// *anzurufen*.
    ZuInfinitive,
    /// *sein* for *haben* and the reverse, in the same person and paradigm.
    OtherAuxiliary,
}

/// One way to take a written word as a verb of the lexicon.
#[derive(Clone, Copy)]
pub struct VerbReading {
    pub verb: &'static Verb,
    /// The separable prefix, if it is written together with the verb.
    pub prefix: &'static str,
    pub paradigm: Paradigm,
    /// `None` for an infinitive or a participle.
    pub person: Option<Person>,
    /// False for a form that learners build by a rule which this verb does not follow: *fahrt*, *gesprecht*.
    pub is_standard: bool,
}

#[derive(Default)]
struct Index(FxHashMap<String, Vec<VerbReading>>);

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::default();
    let verbs = Lexicon::get().verbs.values();
    for verb in verbs.clone().filter(|verb| !verb.infinitive.contains(' ')) {
        index.add_verb(verb, verb.prefix());
    }
    // These come last, so that the first reading of *steht* is *stehen* and not *aufstehen*.
    for verb in verbs.filter(|verb| !verb.prefix().is_empty()) {
        index.add_verb(verb, "");
    }
    index
});

impl Index {
    fn add_verb(&mut self, verb: &'static Verb, prefix: &'static str) {
        let non_finite = VerbReading { verb, prefix, paradigm: Paradigm::Present, person: None, is_standard: true };
        for paradigm in Paradigm::VARIANTS.iter().copied() {
            for person in Person::all() {
                let reading = VerbReading { paradigm, person: Some(person), ..non_finite };
                let standard = reading.finite_forms(paradigm, person);
                let made_up = reading.regularised(paradigm, person).into_iter().filter(|form| !standard.contains(form));
                self.add(made_up, VerbReading { is_standard: false, ..reading });
                self.add(standard, reading);
            }
        }
        self.add([non_finite.infinitive()], non_finite);
        if prefix == verb.prefix() {
            let made_up = made_up_participles(verb).into_iter().filter(|form| !verb.participles.contains(form));
            self.add(made_up, VerbReading { is_standard: false, ..non_finite });
            self.add(verb.participles.clone(), non_finite);
            self.add([verb.infinitive_with_zu()], non_finite);
        }
    }

    fn add(&mut self, forms: impl IntoIterator<Item = String>, reading: VerbReading) {
        for form in forms {
            self.0.entry(form).or_default().push(reading);
        }
    }
}

/// *gesprecht*, *gesprechen*, *gesprocht*, *gestudiert*, *geaufstanden*.
pub fn made_up_participles(verb: &Verb) -> Vec<String> {
    let prefix = verb.prefix();
    let participle = &verb.participles[0];
    let without_prefix = participle.strip_prefix(prefix).unwrap_or(participle);
    let mut forms = vec![verb.regular_participle()];
    forms.extend(participle.strip_suffix("en").filter(|stem| !stem.ends_with('t')).map(|stem| format!("{stem}t")));
    if verb.takes_ge() {
        forms.push(format!("{prefix}ge{}", verb.base));
        if !prefix.is_empty() {
            forms.push(format!("ge{prefix}{}", without_prefix.strip_prefix("ge").unwrap_or(without_prefix)));
        }
    } else {
        forms.push(format!("{prefix}ge{without_prefix}"));
    }
    forms
}

impl VerbReading {
    pub fn infinitive(&self) -> String {
        format!("{}{}", self.prefix, self.verb.base)
    }

    pub fn finite_forms(&self, paradigm: Paradigm, person: Person) -> Vec<String> {
        let in_tense = |tense| self.verb.forms(tense, person, &[]).into_iter().map(|form| form.finite).collect();
        let forms: Vec<String> = match paradigm {
            Paradigm::Present => in_tense(Tense::Present),
            Paradigm::Past => in_tense(Tense::SimplePast),
            Paradigm::Subjunctive => vec![self.verb.second_subjunctive(person)],
        };
        self.with_prefix(forms)
    }

    /// As if the stem never changed, or changed in every person: *fahrt*, *gehte*, *fähre*.
    pub fn regularised(&self, paradigm: Paradigm, person: Person) -> Vec<String> {
        let verb = self.verb;
        let regular = verb.regular_present(person);
        let forms = match paradigm {
            _ if verb.base == "sein" => Vec::new(),
            Paradigm::Present => {
                let over_changed = verb.changed_stem().map(|stem| regular.replacen(verb.stem(), stem, 1));
                [regular].into_iter().chain(over_changed).collect()
            }
            Paradigm::Past => past_forms(&verb.regular_past(), person),
            Paradigm::Subjunctive => Vec::new(),
        };
        self.with_prefix(forms)
    }

    fn with_prefix(&self, forms: Vec<String>) -> Vec<String> {
        forms.into_iter().map(|form| format!("{}{form}", self.prefix)).collect()
    }

    fn in_form(&self, form: VerbForm) -> Vec<String> {
        let is_whole_verb = self.prefix == self.verb.prefix();
        match (form, self.person) {
            (VerbForm::InPerson(person), _) => self.finite_forms(self.paradigm, person).into_iter().take(1).collect(),
            (VerbForm::InParadigm(paradigm), Some(person)) => self.finite_forms(paradigm, person),
            (VerbForm::Infinitive, _) => vec![self.infinitive()],
            (VerbForm::Participle, _) if is_whole_verb => self.verb.participles.clone(),
            (VerbForm::ZuInfinitive, _) if !self.prefix.is_empty() => vec![self.verb.infinitive_with_zu()],
            (VerbForm::OtherAuxiliary, _) if self.is_standard && is_whole_verb => self.other_auxiliary(),
            _ => Vec::new(),
        }
    }

    fn other_auxiliary(&self) -> Vec<String> {
        let other = match self.verb.infinitive.as_str() {
            "haben" => "sein",
            "sein" => "haben",
            _ => return Vec::new(),
        };
        let reading = Self { verb: &Lexicon::get().verbs[other], ..*self };
        self.person.map_or_else(|| vec![other.to_owned()], |person| reading.finite_forms(self.paradigm, person))
    }
}

pub fn readings(word: &str) -> &'static [VerbReading] {
    INDEX.0.get(&with_small_initial(word)).map_or(&[], Vec::as_slice)
}

pub fn in_form(word: &str, form: VerbForm) -> Vec<String> {
    let mut forms: Vec<String> = readings(word).iter().flat_map(|reading| reading.in_form(form)).collect();
    if readings(word).is_empty() {
        forms.extend(unlisted_in_form(&with_small_initial(word), form));
    }
    forms.iter().map(|form| with_case_of(word, form)).collect()
}

/// Whether the word is in this form already, whichever verb it is taken for.
pub fn has_form(word: &str, form: VerbForm) -> bool {
    let forms = in_form(word, form);
    !forms.is_empty() && forms.iter().all(|other| other == word)
}

/// A verb that the lexicon lacks is taken as regular. A form counts if the dictionary lists it under the same verb.
fn unlisted_in_form(word: &str, form: VerbForm) -> Option<String> {
    let listed = dictionary::look_up(word);
    let infinitive = listed.finite_of().or(listed.participle_of())?;
    let stem = infinitive.strip_suffix("en").or(infinitive.strip_suffix('n'))?;
    let link = if needs_linking_e(stem) { "e" } else { "" };
    let is_of_verb = |candidate: &String| dictionary::look_up(candidate).finite_of() == Some(infinitive);
    let is_participle = |candidate: &String| dictionary::look_up(candidate).participle_of() == Some(infinitive);
    match form {
        VerbForm::Infinitive | VerbForm::InPerson(Person::FirstPlural) => Some(infinitive.to_owned()),
        VerbForm::InPerson(Person::FirstSingular) => Some(format!("{stem}e")).filter(is_of_verb),
        VerbForm::InPerson(Person::SecondSingular) => Some(format!("{stem}{link}st")).filter(is_of_verb),
        VerbForm::InPerson(_) => Some(format!("{stem}{link}t")).filter(is_of_verb),
        VerbForm::Participle => [format!("ge{stem}{link}t"), format!("{stem}{link}t")].into_iter().find(is_participle),
        _ => None,
    }
}

pub fn governs(verb: &Verb, preposition: &str) -> bool {
    verb.governs.iter().any(|government| matches!(government, Government::Preposition(own, _) if own == preposition))
}

pub fn is_auxiliary(infinitive: &str) -> bool {
    ["haben", "sein", "werden"].contains(&infinitive)
}

/// *auf* and *stehe* for *aufstehe*.
pub fn detach_prefix(word: &str) -> Option<(&'static str, String)> {
    // A command may lack the *e* of the first person: *aufmach*.
    let mut prefixes = readings(word).iter().chain(readings(&format!("{word}e"))).map(|reading| reading.prefix);
    let prefix = prefixes.find(|prefix| !prefix.is_empty())?;
    let finite = with_small_initial(word).strip_prefix(prefix)?.to_owned();
    Some((prefix, with_case_of(word, &finite)))
}

/// *gesprochen* for *gesprecht*.
pub fn standard_forms(word: &str) -> Vec<String> {
    let made_up = readings(word).iter().filter(|reading| !reading.is_standard);
    let forms =
        made_up.flat_map(|reading| reading.in_form(reading.person.map_or(VerbForm::Participle, VerbForm::InPerson)));
    let mut forms: Vec<String> = forms.map(|form| with_case_of(word, &form)).collect();
    forms.sort();
    forms.dedup();
    forms
}
