//! The full-form dictionary by itself, to check a form. It ignores capitals, and takes *ue* for *ü*.

use std::sync::LazyLock;

use fallweise_german::{Case, Gender, Tense};

use crate::cells::Cells;
use crate::entry::{Entry, VerbField};
use crate::folding::fold;
use crate::persons::Persons;
use crate::word_forms::WordForms;

pub(crate) static WORDS: &[u8] = include_bytes!("../model/words.fst");
pub(crate) static VERBS: &str = include_str!("../model/verbs.txt");
static WORD_FORMS: LazyLock<WordForms> = LazyLock::new(|| WordForms::new(WORDS.into(), VERBS));

/// Everything that one written word can be.
#[derive(Clone, Copy)]
pub struct DictionaryWord(Entry);

/// The word itself: a compound is not judged by its last part.
pub fn look_up(word: &str) -> DictionaryWord {
    DictionaryWord(WORD_FORMS.listed(fold(word).as_bytes()).unwrap_or_default())
}

/// A compound that is not listed takes after its last part.
pub fn look_up_as_compound(word: &str) -> DictionaryWord {
    DictionaryWord(WORD_FORMS.look_up(fold(word).as_bytes()))
}

impl DictionaryWord {
    /// Whether it is a noun's form in this cell of the declension table.
    pub fn fits(self, case: Case, gender: Gender) -> bool {
        self.0.cells().intersects(Cells::of(case, gender))
    }

    /// The columns of the declension table in which it is a noun's form.
    pub fn columns(self) -> impl Iterator<Item = Gender> {
        self.0.cells().genders()
    }

    pub fn is_noun(self) -> bool {
        !self.0.cells().is_empty()
    }

    pub fn is_name(self) -> bool {
        self.0.has(Entry::ANY_NAME)
    }

    pub fn is_place(self) -> bool {
        self.0.has(Entry::PLACE)
    }

    pub fn is_finite_verb(self) -> bool {
        !self.0.persons().is_empty()
    }

    pub fn is_participle(self) -> bool {
        self.0.has(Entry::PARTICIPLE)
    }

    pub fn is_known(self) -> bool {
        !self.0.is_unknown()
    }

    /// The genders of the nouns whose nominative singular it is.
    pub fn genders(self) -> Vec<Gender> {
        (self.0.cells() & Cells::NOMINATIVE & Cells::SINGULAR).genders().collect()
    }

    pub fn is_plural(self) -> bool {
        self.0.cells().intersects(Cells::of(Case::Nominative, Gender::Plural))
    }

    pub fn is_declined_adjective(self) -> bool {
        self.0.has(Entry::DECLINED_ADJECTIVE)
    }

    /// Whether it is also the dictionary form of a word that is no noun.
    pub fn is_other_headword(self) -> bool {
        self.0.has(Entry::ADJECTIVE | Entry::INFINITIVE | Entry::UNINFLECTED | Entry::PARTICIPLE)
    }

    pub fn is_infinitive(self) -> bool {
        self.0.has(Entry::INFINITIVE)
    }

    /// Whether it is the *er* form of the present or the simple past. A separable prefix is joined: *anrief*.
    pub fn is_third_person(self, tense: Tense) -> bool {
        let flag = if tense == Tense::Present { Entry::PRESENT } else { Entry::PAST };
        self.0.has(flag) && self.0.persons().contains(Persons::THIRD_SINGULAR)
    }

    /// The verb whose finite form it is.
    pub fn finite_of(self) -> Option<&'static str> {
        self.verb(VerbField::Finite)
    }

    pub fn participle_of(self) -> Option<&'static str> {
        self.verb(VerbField::Participle)
    }

    fn verb(self, field: VerbField) -> Option<&'static str> {
        let number = self.0.verb_number(field)?;
        Some(WORD_FORMS.verbs[number].infinitive.as_str())
    }
}
