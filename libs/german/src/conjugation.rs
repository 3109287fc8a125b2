//! A verb's forms in the six tenses of the indicative.

use crate::grading::{normalise, spells};
use crate::lexicon::Lexicon;
use crate::spelling::is_vowel;
use crate::verb::{Auxiliary, Verb};
use crate::{Case, Person, Tense, pronoun};

/// Where a clause puts its finite verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Main,
    VerbLast,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerbForm {
    pub finite: String,
    /// What closes a main clause: prefix, participle or infinitives. May be empty.
    pub rest: String,
    /// Whether `rest` is written together with the finite verb when that comes last.
    pub joins: bool,
}

impl VerbForm {
    /// `rufe an`, or `anrufe` with the verb last.
    pub fn text(&self, order: Order) -> String {
        match order {
            Order::Main => join_words(&[&self.finite, &self.rest]),
            Order::VerbLast if self.joins => format!("{}{}", self.rest, self.finite),
            Order::VerbLast => join_words(&[&self.rest, &self.finite]),
        }
    }
}

impl Verb {
    /// Every standard form with these auxiliaries, the commonest first.
    pub fn forms(&self, tense: Tense, person: Person, auxiliaries: &[Auxiliary]) -> Vec<VerbForm> {
        match tense {
            Tense::Present => self.present(person).into_iter().map(|finite| self.simple_form(finite)).collect(),
            Tense::SimplePast => {
                let finite_forms = self.past.iter().flat_map(|past| past_forms(past, person));
                finite_forms.map(|finite| self.simple_form(finite)).collect()
            }
            // The simple future is built with *werden* alone, so the auxiliary is ignored.
            Tense::FutureSimple => vec![compound_form(tense, person, Auxiliary::Haben, &self.infinitive)],
            _ => self.perfect_forms(tense, person, auxiliaries),
        }
    }

    fn perfect_forms(&self, tense: Tense, person: Person, auxiliaries: &[Auxiliary]) -> Vec<VerbForm> {
        let mut forms = Vec::new();
        for auxiliary in auxiliaries {
            for participle in &self.participles {
                forms.push(compound_form(tense, person, *auxiliary, participle));
            }
        }
        forms
    }

    /// A finite form with the verb's separable prefix, if it has one.
    pub fn simple_form(&self, finite: String) -> VerbForm {
        // The infinitive shows whether the two are written as one: *anrufen*, but *spazieren gehen*.
        let joins = self.prefix() == self.attached_prefix();
        VerbForm { finite, rest: self.prefix().to_owned(), joins }
    }

    /// The base less its *-en* or *-n*.
    pub fn stem(&self) -> &str {
        self.base.strip_suffix("en").unwrap_or(&self.base[..self.base.len() - 1])
    }

    /// The stem of the *du* and *er* forms, where its vowel differs: *fähr-*, *nimm-*, *hält-*.
    pub fn changed_stem(&self) -> Option<&str> {
        if self.irregular_present.is_some() {
            return None;
        }
        self.changed_stem_in(self.third_person.first()?)
    }

    fn changed_stem_in<'a>(&self, third_person: &'a str) -> Option<&'a str> {
        let is_regular = third_person.strip_prefix(self.stem()).is_some_and(|ending| matches!(ending, "t" | "et"));
        if is_regular {
            None
        } else if self.stem().ends_with('t') {
            // In *hält* and *tritt* the ending has merged with the stem's own t.
            Some(third_person)
        } else {
            Some(third_person.strip_suffix('t').unwrap_or(third_person))
        }
    }

    fn present(&self, person: Person) -> Vec<String> {
        if let Some(forms) = &self.irregular_present {
            return vec![forms[person as usize].clone()];
        }
        match person {
            Person::FirstSingular => self.first_person(),
            Person::SecondSingular => self.third_person.iter().map(|form| self.second_person_from(form)).collect(),
            Person::ThirdSingular => self.third_person.clone(),
            _ => vec![self.regular_present(person)],
        }
    }

    /// The *du* form that goes with an *er* form: *fährst* for *fährt*, *liest* for *liest*.
    fn second_person_from(&self, third_person: &str) -> String {
        match self.changed_stem_in(third_person) {
            Some(stem) if stem.ends_with("st") => stem.to_owned(),
            Some(stem) if ends_in_sibilant(stem) => format!("{stem}t"),
            Some(stem) => format!("{stem}st"),
            None => self.regular_present(Person::SecondSingular),
        }
    }

    /// Verbs in *-eln* usually drop the stem's e (*sammle*), and those in *-ern* may (*wandre*).
    fn first_person(&self) -> Vec<String> {
        let full = self.regular_present(Person::FirstSingular);
        match (self.base.strip_suffix("eln"), self.base.strip_suffix("ern")) {
            (Some(root), _) => vec![format!("{root}le"), full],
            (_, Some(root)) => vec![full, format!("{root}re")],
            _ => vec![full],
        }
    }

    /// The present as if the stem never changed.
    pub fn regular_present(&self, person: Person) -> String {
        let stem = self.stem();
        let link = if needs_linking_e(stem) { "e" } else { "" };
        match person {
            Person::FirstSingular => format!("{stem}e"),
            Person::SecondSingular if ends_in_sibilant(stem) => format!("{stem}t"),
            Person::SecondSingular => format!("{stem}{link}st"),
            Person::ThirdSingular | Person::SecondPlural => format!("{stem}{link}t"),
            Person::FirstPlural | Person::ThirdPlural => self.base.clone(),
        }
    }

    /// The simple past as if the verb were regular: *machte*, but also *gehte*.
    pub fn regular_past(&self) -> String {
        format!("{}e", self.regular_present(Person::ThirdSingular))
    }

    /// Whether its participle has *ge-*. One with an inseparable prefix or in *-ieren* has none.
    pub fn takes_ge(&self) -> bool {
        let participle = self.participles[0].strip_prefix(self.attached_prefix()).unwrap_or_default();
        // *gefallen* and *gehören* bring their own ge-, unlike *gegeben* and *gegangen*.
        let has_own_ge = self.base.starts_with("ge") && self.past[0].starts_with("ge");
        participle.starts_with("ge") && !has_own_ge
    }

    /// The participle as if the verb were regular: *gemacht*, but also *gegeht*.
    pub fn regular_participle(&self) -> String {
        let ge = if self.takes_ge() { "ge" } else { "" };
        format!("{}{ge}{}", self.attached_prefix(), self.regular_present(Person::ThirdSingular))
    }
}

/// A tense built from an auxiliary and `main`, the verb's participle or, in the simple future, its infinitive.
pub fn compound_form(tense: Tense, person: Person, auxiliary: Auxiliary, main: &str) -> VerbForm {
    let verbs = &Lexicon::get().verbs;
    let auxiliary = auxiliary.to_string();
    let mut finite_forms = match tense {
        Tense::FutureSimple | Tense::FuturePerfect => verbs["werden"].present(person),
        Tense::PastPerfect => past_forms(&verbs[auxiliary.as_str()].past[0], person),
        _ => verbs[auxiliary.as_str()].present(person),
    };
    let rest = if tense == Tense::FuturePerfect { format!("{main} {auxiliary}") } else { main.to_owned() };
    VerbForm { finite: finite_forms.swap_remove(0), rest, joins: false }
}

/// The simple past's forms in one person, from its *er* form.
pub fn past_forms(past: &str, person: Person) -> Vec<String> {
    let ends_in_dental = past.ends_with(['d', 't']);
    let endings: &[&str] = match person {
        Person::FirstSingular | Person::ThirdSingular => &[""],
        Person::SecondSingular if ends_in_dental => &["est", "st"],
        Person::SecondSingular if ends_in_sibilant(past) => &["est", "t"],
        Person::SecondSingular if past.ends_with("sch") => &["st", "est"],
        Person::SecondSingular => &["st"],
        Person::SecondPlural if ends_in_dental => &["et"],
        Person::SecondPlural => &["t"],
        Person::FirstPlural | Person::ThirdPlural if past.ends_with('e') => &["n"],
        Person::FirstPlural | Person::ThirdPlural => &["en"],
    };
    endings.iter().map(|ending| format!("{past}{ending}")).collect()
}

pub fn ends_in_sibilant(stem: &str) -> bool {
    stem.ends_with(['s', 'ß', 'x', 'z'])
}

/// *arbeit-e-st* and *atm-e-st*, but *lern-st*, *wohn-st* and *komm-st*.
pub fn needs_linking_e(stem: &str) -> bool {
    let before_nasal = stem.strip_suffix(['m', 'n']);
    stem.ends_with(['d', 't']) || before_nasal.is_some_and(ends_in_obstruent)
}

/// Any consonant but *l*, *r*, *m*, *n* and a silent *h*.
fn ends_in_obstruent(letters: &str) -> bool {
    letters.ends_with("ch") || !letters.ends_with(|letter| is_vowel(letter) || "lrmnh".contains(letter))
}

/// Every standard form of a verb named as in a dictionary (*sich freuen*), in main-clause order. An unknown verb has none.
pub fn conjugate(name: &str, tense: Tense, person: Person) -> Vec<String> {
    let name = normalise(name);
    let infinitive = name.strip_prefix("sich ").unwrap_or(&name);
    let wants_sich = infinitive != name;
    let mut meanings = meanings_of(infinitive);
    let is_listed_as_named = |verb: &Verb| verb.reflexive.is_some() == wants_sich;
    if meanings.iter().copied().any(is_listed_as_named) {
        meanings.retain(|verb| is_listed_as_named(verb));
    } else if wants_sich {
        // Any verb with an accusative object can have *sich* as that object.
        meanings.retain(|verb| verb.takes(Case::Accusative));
    }

    let mut forms = Vec::new();
    for verb in meanings {
        let auxiliaries = if wants_sich { &[Auxiliary::Haben] } else { verb.auxiliaries.as_slice() };
        let sich = if wants_sich { pronoun::reflexive(person, verb.reflexive.unwrap_or(Case::Accusative)) } else { "" };
        for form in verb.forms(tense, person, auxiliaries) {
            let text = join_words(&[&form.finite, sich, &form.rest]);
            if !forms.contains(&text) {
                forms.push(text);
            }
        }
    }
    forms
}

/// The verbs with this infinitive or, failing that, with another spelling of it.
fn meanings_of(infinitive: &str) -> Vec<&'static Verb> {
    let verbs = &Lexicon::get().verbs;
    let exact: Vec<&Verb> = verbs.values().filter(|verb| verb.infinitive == infinitive).collect();
    if !exact.is_empty() {
        return exact;
    }
    verbs.values().filter(|verb| is_other_spelling(verb, infinitive)).collect()
}

/// *kennen lernen* for *kennenlernen*, *heissen* for *heißen*.
fn is_other_spelling(verb: &Verb, infinitive: &str) -> bool {
    let apart = format!("{} {}", verb.prefix(), verb.base);
    let joined = format!("{}{}", verb.prefix(), verb.base);
    [apart, joined].iter().any(|spelling| spells(&spelling.to_lowercase(), &infinitive.to_lowercase()))
}

/// Joins with spaces, and leaves out the empty parts.
fn join_words(parts: &[&str]) -> String {
    let filled: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    filled.join(" ")
}
