//! What is wrong with a verb in a written sentence.

use super::difference::{Difference, Wanted, Written};
use super::pattern::Place;
use super::words::{readings_of, shared_word};
use crate::Person;
use crate::cause::{Cause, CauseKind};
use crate::lexicon::Lexicon;
use crate::readings::{Form, PartOfSpeech};
use crate::verb::Verb;
use crate::word_order::Role;

const AUXILIARIES: [&str; 3] = ["haben", "sein", "werden"];

pub(super) fn is_part_of_verb(wanted: &Wanted) -> bool {
    matches!(wanted.place, Place::InClause(Role::Verb | Role::NonFinite | Role::Prefix))
}

/// The *sein* of *sein Auto* and the *Essen* of *das Essen* are no verbs.
fn may_be_verb(wanted: &Wanted) -> bool {
    let is_outside_clause = matches!(wanted.place, Place::Opening | Place::Closing);
    let could_be_article = readings_of(wanted.word).any(|reading| reading.part_of_speech == PartOfSpeech::Article);
    is_part_of_verb(wanted) || (is_outside_clause && !could_be_article && wanted.word.starts_with(char::is_lowercase))
}

/// Finds a prefix or a *zu* that is joined to its verb wrongly, and takes those words out of the difference.
pub(super) fn take_misjoined(difference: &mut Difference) -> Option<Cause> {
    let missing: Vec<&str> = difference.missing.iter().map(|wanted| wanted.word).collect();
    let extra: Vec<&str> = difference.extra.iter().map(|written| written.word.as_str()).collect();
    let joined = |first: &str, second: &str, whole: &str| whole.strip_prefix(first) == Some(second);
    let has_zu_inside = |first: &str, second: &str, whole: &str| first == "zu" && whole.replacen("zu", "", 1) == second;
    let (kind, words) = if let Some(words) = two_as_one(&missing, &extra, joined) {
        (CauseKind::PrefixNotSeparated, words)
    } else if let Some(words) = two_as_one(&extra, &missing, has_zu_inside) {
        (CauseKind::ZuMisplaced, words)
    } else if let Some(words) = two_as_one(&missing, &extra, has_zu_inside) {
        (CauseKind::ZuMisplaced, words)
    } else {
        (CauseKind::PrefixNotJoined, two_as_one(&extra, &missing, joined)?)
    };
    let is_verb =
        readings_of(&words[2]).chain(readings_of(&words[1])).any(|word| word.part_of_speech == PartOfSpeech::Verb);
    if !is_verb {
        return None;
    }
    difference.missing.retain(|wanted| words.iter().all(|word| word != wanted.word));
    difference.extra.retain(|written| !words.contains(&written.word));
    Some(kind.of(&words[2]))
}

/// Two of `parts` and the one of `wholes` that they make.
fn two_as_one(parts: &[&str], wholes: &[&str], make: impl Fn(&str, &str, &str) -> bool) -> Option<[String; 3]> {
    for whole in wholes {
        for first in parts {
            if let Some(second) = parts.iter().find(|second| make(first, second, whole)) {
                return Some([first, second, whole].map(|word| (*word).to_owned()));
            }
        }
    }
    None
}

/// Another real form of the wanted verb.
pub(super) fn other_form(written: &Written, wanted: &Wanted, persons: &[Person]) -> Option<Cause> {
    let label = &written.label;
    if wanted.word == "worden" && written.word == "geworden" {
        return Some(CauseKind::GewordenForWorden.of(label));
    }
    let (given, right) = shared_word(&written.word, wanted.word, PartOfSpeech::Verb).filter(|_| may_be_verb(wanted))?;
    let is_finite = match wanted.place {
        Place::InClause(role) => role == Role::Verb,
        _ => right.forms.iter().all(|form| person_of(*form).is_some() || *form == Form::Imperative),
    };
    let fits_subject = |form: &Form| person_of(*form).is_some_and(|person| persons.contains(&person));
    let finite_forms: Vec<Form> = right.forms.iter().copied().filter(fits_subject).collect();
    if is_finite && !finite_forms.is_empty() {
        return Some(wrong_finite_form(label, &given.forms, &finite_forms));
    }
    let is_bare_infinitive = given.forms.contains(&Form::Infinitive);
    let kind = match right.forms[..] {
        [Form::Infinitive] if is_bare_infinitive => CauseKind::ZuMissing,
        [Form::Participle] if is_bare_infinitive => CauseKind::InfinitiveForParticiple,
        _ if given.forms == [Form::Infinitive] && right.forms.contains(&Form::Infinitive) => CauseKind::ZuSuperfluous,
        _ => CauseKind::OtherVerbForm,
    };
    Some(kind.of(label))
}

fn wrong_finite_form(label: &str, given: &[Form], wanted: &[Form]) -> Cause {
    let is_of_wanted_person = |form: &&Form| wanted.iter().any(|right| person_of(*right) == person_of(**form));
    let wants_subjunctive = wanted.iter().all(|form| matches!(form, Form::Subjunctive(_)));
    let wants_indicative = wanted.iter().all(|form| matches!(form, Form::Finite(..)));
    match given.iter().find(is_of_wanted_person) {
        Some(Form::Subjunctive(_)) if wants_subjunctive => CauseKind::OtherSubjunctive.of(label),
        Some(Form::Finite(..)) if wants_subjunctive => CauseKind::IndicativeForSubjunctive.of(label),
        Some(Form::Finite(tense, _)) if wants_indicative => {
            Cause { tense: Some(*tense), ..CauseKind::WrongTense.of(label) }
        }
        Some(_) => CauseKind::OtherVerbForm.of(label),
        None => {
            let persons: Vec<Person> = given.iter().filter_map(|form| person_of(*form)).collect();
            let kind = if persons.is_empty() { CauseKind::OtherVerbForm } else { CauseKind::WrongPerson };
            Cause { persons, ..kind.of(label) }
        }
    }
}

fn person_of(form: Form) -> Option<Person> {
    match form {
        Form::Finite(_, person) | Form::Subjunctive(person) => Some(person),
        _ => None,
    }
}

/// *gegeht* for *gegangen*, *nehmt* for *nimmt*, *gebesucht* for *besucht*.
pub(super) fn invented_form(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let word = written.word.as_str();
    let is_regular_form = |verb: &Verb| {
        let finite = word.strip_prefix(verb.prefix()).unwrap_or(word);
        let is_present = Person::all().any(|person| verb.regular_present(person) == finite);
        is_present || finite.starts_with(&verb.regular_past()) || word == verb.regular_participle()
    };
    let verbs: Vec<&Verb> = verbs_behind(wanted.word).filter(|_| may_be_verb(wanted)).collect();
    let is_participle = verbs.iter().any(|verb| verb.participles.iter().any(|form| form == wanted.word));
    if is_participle && word.replace("ge", "") == wanted.word.replace("ge", "") {
        return Some(CauseKind::GeMisplaced.of(word));
    }
    if is_participle
        && wanted.word.ends_with('t')
        && verbs.iter().any(|verb| word.ends_with(&format!("ge{}", verb.base)))
    {
        return Some(CauseKind::TreatedAsStrong.of(word));
    }
    verbs.into_iter().any(is_regular_form).then(|| CauseKind::TreatedAsRegular.of(word))
}

pub(super) fn other_auxiliary(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let is_auxiliary = |word: &str| verbs_behind(word).any(|verb| AUXILIARIES.contains(&verb.id.as_str()));
    let are_auxiliaries = may_be_verb(wanted) && is_auxiliary(wanted.word) && is_auxiliary(&written.word);
    are_auxiliaries.then(|| CauseKind::WrongAuxiliary.of(&written.label))
}

fn verbs_behind(word: &str) -> impl Iterator<Item = &'static Verb> + use<> {
    let readings = readings_of(word).filter(|reading| reading.part_of_speech == PartOfSpeech::Verb);
    readings.filter_map(|reading| Lexicon::get().verbs.get(reading.id.as_ref()?))
}
