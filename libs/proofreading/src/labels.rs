//! The edits that the model can ask for. It names the kind of edit, and the grammar supplies the form.

use std::sync::LazyLock;

use fallweise_german::Person;
use fallweise_german::adjective::ENDINGS;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::spelling::capitalise;
use strum::VariantArray;

use crate::forms::declension;
use crate::forms::nouns::{self, NounForm};
use crate::forms::verbs::{self, Paradigm, VerbForm};
use crate::speller::Speller;
use crate::words::{is_capitalised, with_small_initial};

/// What is to happen to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Keep,
    /// It is wrong in a way that no other change covers.
    Other,
    Delete,
    /// It belongs where an [`Insertion::Moved`] is.
    Move,
    /// Its separable prefix belongs where an [`Insertion::Moved`] is.
    DetachPrefix,
    JoinNext,
    Split,
    Respell,
    Capitalise,
    Lowercase,
    /// An article, possessive or adjective gets this ending.
    Decline(&'static str),
    Noun(NounForm),
    Verb(VerbForm),
    Replace(&'static str),
}

/// What is missing before a word, or at the sentence's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insertion {
    Nothing,
    /// A word that is no function word.
    Other,
    Moved,
    Word(&'static str),
}

pub static FUNCTION_WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("../data/function-words.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).collect()
});

/// In the order of the model's outputs. Where several give the same form, the first is the one that it learns.
pub static CHANGES: LazyLock<Vec<Change>> = LazyLock::new(|| {
    use Change::*;
    // *sie gehen* has the form of *wir gehen*.
    let persons = Person::all().filter(|person| *person != Person::ThirdPlural);
    let other_verb_forms =
        [VerbForm::Infinitive, VerbForm::Participle, VerbForm::ZuInfinitive, VerbForm::OtherAuxiliary];
    let mut changes = vec![Keep, Other, Delete, Move, DetachPrefix, JoinNext, Split, Respell, Capitalise, Lowercase];
    changes.extend([""].into_iter().chain(ENDINGS).map(Decline));
    changes.extend(NounForm::VARIANTS.iter().copied().map(Noun));
    changes.extend(persons.map(VerbForm::InPerson).chain(other_verb_forms).map(Verb));
    changes.extend(Paradigm::VARIANTS.iter().map(|paradigm| Verb(VerbForm::InParadigm(*paradigm))));
    changes.extend(FUNCTION_WORDS.iter().copied().map(Replace));
    changes
});

/// In the order of the model's outputs.
pub static INSERTIONS: LazyLock<Vec<Insertion>> = LazyLock::new(|| {
    let words = FUNCTION_WORDS.iter().copied().map(Insertion::Word);
    [Insertion::Nothing, Insertion::Other, Insertion::Moved].into_iter().chain(words).collect()
});

/// Whether it does a job of grammar. Any other word carries what the learner wants to say.
pub(crate) fn is_small_word(word: &str) -> bool {
    let small = with_small_initial(word);
    let is_preposition = Lexicon::get().prepositions.contains_key(&small);
    let is_auxiliary = verbs::readings(word).iter().any(|reading| verbs::is_auxiliary(&reading.verb.infinitive));
    FUNCTION_WORDS.contains(&small.as_str())
        || declension::determiner_stem(&small).is_some()
        || is_preposition
        || is_auxiliary
}

/// Adding or dropping one would turn the learner's meaning round.
pub(crate) fn is_negation(word: &str) -> bool {
    let small = with_small_initial(word);
    ["nicht", "nichts", "nie"].contains(&small.as_str()) || declension::determiner_stem(&small) == Some("kein")
}

/// Names all outputs, so that an adapter which was trained on others is refused.
pub fn fingerprint() -> String {
    format!("{:?} {:?}", *CHANGES, *INSERTIONS)
}

impl Change {
    /// The words that this change may make of a word. None for a change that needs more than the word.
    pub fn forms(self, word: &str, speller: &Speller) -> Vec<String> {
        let forms = match self {
            Self::Capitalise => vec![capitalise(word)],
            Self::Lowercase => vec![with_small_initial(word)],
            Self::Decline(ending) => declension::with_ending(word, ending),
            Self::Noun(form) if is_capitalised(word) => nouns::in_form(word, form),
            Self::Verb(form) => verbs::in_form(word, form),
            Self::Replace(other) => return Vec::from_iter((other != word).then(|| other.to_owned())),
            _ => Vec::new(),
        };
        // The dictionary lacks many names.
        let is_word = |form: &str| self == Self::Capitalise || speller.knows(form);
        let mut distinct = Vec::new();
        for form in forms {
            if form != word && !distinct.contains(&form) && is_word(&form) {
                distinct.push(form);
            }
        }
        distinct
    }
}

/// *Haus Tür* gives *Haustür*, *Haus-Tür*, and the same with a linking *s* or *n*.
pub fn joined(first: &str, second: &str) -> Vec<String> {
    let start = if is_capitalised(second) { capitalise(first) } else { first.to_owned() };
    let rest = with_small_initial(second);
    let mut forms: Vec<String> = ["", "s", "n"].iter().map(|link| format!("{start}{link}{rest}")).collect();
    forms.push(format!("{}{rest}", with_small_initial(first)));
    forms.push(format!("{first}-{second}"));
    forms
}
