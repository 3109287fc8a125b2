//! The causes behind the words that an answer lacks, and those that it has in their place.

use super::difference::{Difference, Wanted, Written};
use super::verb_slips;
use super::words::{readings_of, shared_word};
use crate::adjective::ENDINGS;
use crate::cause::{Cause, CauseKind};
use crate::lexicon::Lexicon;
use crate::readings::{self, Form, PartOfSpeech, Reading};
use crate::wording::phrase;
use crate::{Case, Gender, Person, determiner, diagnosis, pronoun};

const MAX_CAUSES: usize = 3;
/// With more strange or missing words than this, it is another sentence, and pairing its words with ours would be guesswork.
const MAX_DIFFERING_WORDS: usize = 5;
const MIN_STEM_LETTERS: usize = 3;

/// Says what is wrong with a written word, if it is an attempt at the wanted one.
type Comparison = fn(&Written, &Wanted, &[Person]) -> Option<Cause>;

/// From the surest to the loosest.
const COMPARISONS: [Comparison; 10] = [
    polite_capital,
    confused_connector,
    verb_slips::other_form,
    other_declined_form,
    sich_for_other_person,
    other_ending,
    verb_slips::invented_form,
    verb_slips::other_auxiliary,
    other_preposition,
    misspelling,
];

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    case: Case,
    gender: Option<Gender>,
}

pub(super) fn causes(mut difference: Difference) -> Vec<Cause> {
    if difference.size() == 0 {
        let apart = difference.uncontracted.map(|words| CauseKind::NotContracted.of(&words));
        return vec![apart.unwrap_or_else(|| CauseKind::PhraseTornApart.of(""))];
    }
    if difference.size() > MAX_DIFFERING_WORDS {
        return vec![CauseKind::OtherSentence.of("")];
    }
    let mut causes = Vec::from_iter(verb_slips::take_misjoined(&mut difference));
    let Difference { mut missing, mut extra, persons, .. } = difference;
    for compare in COMPARISONS {
        extra.retain(|written| {
            let mut compared = missing.iter().enumerate();
            let found = compared.find_map(|(index, wanted)| Some((index, compare(written, wanted, &persons)?)));
            let Some((index, cause)) = found else { return true };
            missing.remove(index);
            causes.push(cause);
            false
        });
    }
    // With a verb more, the clause is built in another way, in which the forms above may well be right.
    let lacks_verb = missing.iter().any(|wanted| is_only_a_verb(wanted.word) || verb_slips::is_part_of_verb(wanted));
    if let Some(verb) = extra.iter().find(|written| !lacks_verb && is_only_a_verb(&written.word)) {
        return vec![superfluous_word(verb)];
    }
    // A strange word most likely stands for a missing one, so that is not counted twice.
    let lacking = missing.iter().skip(extra.len()).map(missing_word);
    let (replacing, superfluous) = extra.split_at(missing.len().min(extra.len()));
    for cause in replacing.iter().map(other_word).chain(superfluous.iter().map(superfluous_word)).chain(lacking) {
        if !causes.contains(&cause) {
            causes.push(cause);
        }
    }
    causes.truncate(MAX_CAUSES);
    causes
}

fn is_only_a_verb(word: &str) -> bool {
    let mut readings = readings_of(word).peekable();
    readings.peek().is_some() && readings.all(|reading| reading.part_of_speech == PartOfSpeech::Verb)
}

fn confused_connector(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let message = match (written.word.to_lowercase().as_str(), wanted.word.to_lowercase().as_str()) {
        ("das", "dass") => "confused_das",
        ("dass", "das") => "confused_dass",
        ("wie", "als") => "confused_wie",
        ("wann", "als" | "wenn") => "confused_wann",
        ("wenn", "als") => "confused_wenn",
        _ => return None,
    };
    Some(Cause { remark: Some(phrase(message)), ..CauseKind::OtherSense.of(&written.label) })
}

/// Only *sie* and *Sie*, and their other forms, differ by a capital alone.
fn polite_capital(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let differs_by_capital = written.word.eq_ignore_ascii_case(wanted.word);
    differs_by_capital
        .then(|| Cause { remark: Some(phrase("polite_capital")), ..CauseKind::OtherSense.of(&written.label) })
}

fn other_declined_form(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let label = &written.label;
    // *ihr* before a noun is the possessive.
    let is_article = wanted.noun.is_some() && shared_word(&written.word, wanted.word, PartOfSpeech::Article).is_some();
    if let Some((given, _)) = shared_word(&written.word, wanted.word, PartOfSpeech::Pronoun).filter(|_| !is_article) {
        let cases: Vec<Case> = cells(given).map(|cell| cell.case).collect();
        if !cases.is_empty() {
            return Some(Cause { cases, ..CauseKind::PronounOfOtherCase.of(label) });
        }
    }
    if let Some((given, right)) = shared_word(&written.word, wanted.word, PartOfSpeech::Article) {
        let exact = wanted.noun.and_then(|noun| wrong_article(written, given, right, noun));
        return Some(exact.unwrap_or_else(|| CauseKind::EndingDoesNotFit.of(label)));
    }
    if is_relative_pronoun(&written.word) && is_relative_pronoun(wanted.word) {
        return Some(CauseKind::EndingDoesNotFit.of(label));
    }
    if let Some((given, right)) = shared_word(&written.word, wanted.word, PartOfSpeech::Adjective) {
        // *früher* for *früh*, with no noun to decline for.
        let is_comparative_for_positive =
            wanted.word == right.lemma && written.word.ends_with("er") && wanted.noun.is_none();
        let kind = match written.word.eq_ignore_ascii_case(&given.lemma) {
            _ if is_comparative_for_positive => CauseKind::OtherDegree,
            _ if given.forms.iter().all(|form| !right.forms.contains(form)) => CauseKind::OtherDegree,
            true if !given.lemma.ends_with('e') => CauseKind::AdjectiveEndingMissing,
            _ => CauseKind::EndingDoesNotFit,
        };
        return Some(kind.of(label));
    }
    shared_word(&written.word, wanted.word, PartOfSpeech::Noun).map(|_| CauseKind::WrongNounEnding.of(label))
}

/// `None` where the right article and its noun leave the gender open, or the written one is two slips away.
fn wrong_article(written: &Written, given: &Reading, right: &Reading, noun: &str) -> Option<Cause> {
    let label = &written.label;
    // *der* may be a nominative, but *zur* never is.
    let is_possible = |cell: &Cell| !written.is_merged() || matches!(cell.case, Case::Accusative | Case::Dative);
    let given_cells: Vec<Cell> = cells(given).filter(is_possible).collect();
    let noun_cells: Vec<Cell> = readings::of_spelling(noun).iter().flat_map(cells).collect();
    let right_cells: Vec<Cell> = cells(right).filter(|cell| noun_cells.contains(cell)).collect();
    let gender = right_cells.first()?.gender?;
    if right_cells.iter().any(|cell| cell.gender != Some(gender)) {
        return None;
    }
    let cases: Vec<Case> =
        given_cells.iter().filter(|cell| cell.gender == Some(gender)).map(|cell| cell.case).collect();
    if !cases.is_empty() {
        return Some(Cause { cases, genders: vec![gender], ..CauseKind::WrongCase.of(label) });
    }
    let fits_every_case = |other: &Gender| {
        right_cells.iter().all(|right| given_cells.contains(&Cell { case: right.case, gender: Some(*other) }))
    };
    let of_same_number = Gender::all().filter(|other| other.number() == gender.number());
    let genders: Vec<Gender> = of_same_number.filter(fits_every_case).collect();
    let cases = right_cells.iter().map(|cell| cell.case).collect();
    (!genders.is_empty()).then(|| Cause { cases, genders, ..CauseKind::WrongGender.of(label) })
}

fn cells(reading: &Reading) -> impl Iterator<Item = Cell> {
    reading.forms.iter().filter_map(|form| match *form {
        Form::Declined(case, gender) => Some(Cell { case, gender }),
        _ => None,
    })
}

/// *wir treffen sich*
fn sich_for_other_person(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let is_confused = written.word == "sich" && ["mich", "mir", "dich", "dir", "uns", "euch"].contains(&wanted.word);
    let persons = vec![Person::ThirdSingular, Person::ThirdPlural];
    is_confused.then(|| Cause { persons, ..CauseKind::ReflexiveOfOtherPerson.of(&written.label) })
}

fn is_relative_pronoun(word: &str) -> bool {
    determiner::cells().any(|(case, gender)| pronoun::relative(case, gender) == word)
}

/// For a participle before a noun, whose declined forms the lexicon does not list: *gelieferte* for *gelieferten*.
fn other_ending(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let stem = ENDINGS.into_iter().find_map(|ending| wanted.word.strip_suffix(ending))?;
    let ending = written.word.strip_prefix(stem).filter(|_| stem.len() >= MIN_STEM_LETTERS)?;
    // The noun may stand after the gap, but a verb is no attribute.
    let is_verb = readings_of(wanted.word).any(|reading| reading.part_of_speech == PartOfSpeech::Verb);
    let is_attribute = wanted.noun.is_some()
        || (!is_verb && wanted.word.starts_with(char::is_lowercase) && stem.ends_with(['t', 'd', 'n']));
    match ending {
        _ if !is_attribute => None,
        "" if wanted.noun.is_some() => Some(CauseKind::AdjectiveEndingMissing.of(&written.label)),
        _ => ENDINGS.contains(&ending).then(|| CauseKind::EndingDoesNotFit.of(&written.label)),
    }
}

fn other_preposition(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let prepositions = &Lexicon::get().prepositions;
    prepositions.get(wanted.word)?;
    let summary = prepositions.get(&written.word)?.summary.clone();
    Some(Cause { remark: Some(summary), ..CauseKind::WrongPreposition.of(&written.label) })
}

fn misspelling(written: &Written, wanted: &Wanted, _: &[Person]) -> Option<Cause> {
    let is_near = diagnosis::unforeseen([wanted.word], &written.word) != CauseKind::UnknownForm;
    is_near.then(|| CauseKind::WordMisspelt.of(&written.label))
}

fn other_word(written: &Written) -> Cause {
    Cause { remark: Some(phrase("other_word_needed")), ..CauseKind::OtherSense.of(&written.label) }
}

fn superfluous_word(written: &Written) -> Cause {
    CauseKind::WordNotWanted.of(&written.label)
}

/// Names its kind, and not the word.
fn missing_word(wanted: &Wanted) -> Cause {
    let is_before_infinitive = wanted.word == "zu" && wanted.noun.is_none();
    if is_before_infinitive {
        return CauseKind::ZuMissing.of("");
    }
    let message = match readings_of(wanted.word).next().map(|reading| reading.part_of_speech) {
        _ if verb_slips::is_part_of_verb(wanted) => "missing_verb",
        Some(PartOfSpeech::Article | PartOfSpeech::Pronoun) => "missing_article",
        Some(PartOfSpeech::Preposition) if wanted.noun.is_some() => "missing_preposition",
        _ => "missing_word",
    };
    Cause { remark: Some(phrase(message)), ..CauseKind::WordMissing.of("") }
}
