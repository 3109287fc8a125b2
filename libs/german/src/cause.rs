//! What is wrong with a learner's form, wherever it was written.

use strum::{FromRepr, IntoStaticStr, VariantArray};

use crate::{Bilingual, Case, Gender, Person, Tense};

/// Each has a message in `data/wording/*/causes.ftl`. The numbers are stored and sent, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "cause-")]
#[repr(i32)]
pub enum CauseKind {
    // Any answer
    UnknownForm = 1,
    Spelling = 2,
    Umlaut = 3,
    OneWord = 4,

    // Articles and noun endings
    WrongCase = 10,
    WrongGender = 11,
    WrongNumber = 12,
    WrongCaseAndGender = 13,
    WrongArticleKind = 14,
    WeakEndingMissing = 15,
    DativePluralEndingMissing = 16,
    GenitiveEndingMissing = 17,
    WrongNounEnding = 18,
    PartMissing = 19,
    PhraseInOtherCase = 20,
    Disagreement = 21,

    // Gender
    OtherGender = 30,
    OtherMeaning = 31,
    MisleadingEnding = 32,
    NotNominative = 33,

    // Plurals
    StillSingular = 40,
    PluralUmlautMissing = 41,
    PluralUmlautAdded = 42,
    WrongPluralEnding = 43,
    DativePlural = 44,
    PluralEndingMissing = 45,
    ConsonantNotDoubled = 46,

    // Conjugation
    WrongPerson = 50,
    WrongTense = 51,
    StemChangeMissing = 52,
    StemChangeMisplaced = 53,
    LinkingEMissing = 54,
    TreatedAsRegular = 55,
    TreatedAsStrong = 56,
    WrongAuxiliary = 57,
    GeMisplaced = 58,
    PrefixNotSeparated = 59,
    PrefixNotJoined = 60,
    InfinitiveForParticiple = 61,
    ParticipleForInfinitive = 62,
    VerbOrder = 63,
    NotConjugated = 64,
    SibilantEnding = 65,

    // Negation
    NichtBeforeBareNoun = 70,
    KeinWithoutBareNoun = 71,
    NichtTooEarly = 72,
    NichtTooLate = 73,
    NeinInSentence = 74,

    // Prepositions
    WrongPreposition = 80,
    NotContracted = 81,

    // Words, texts and replies
    OtherWord = 100,
    OtherSense = 101,
    OtherClauseOrder = 102,
    NotAsListed = 103,
    NotInText = 104,
    UnfittingReply = 105,
    InText = 106,

    // Word order
    VerbNotSecond = 120,
    VerbNotFirst = 121,
    VerbNotLast = 122,
    BracketNotClosed = 123,
    SubjectPronounLate = 124,
    WeakPronounMisplaced = 125,
    ComplementTooEarly = 126,
    PartsNotTogether = 127,

    // Pronouns
    PronounOfOtherCase = 140,
    PronounOfOtherPerson = 141,
    PronounOfOtherGender = 142,
    PossessiveForPersonal = 143,
    OtherOwner = 144,
    CaseOfAntecedent = 145,
    ArticleForRelative = 146,
    PersonalForReflexive = 147,
    ReflexiveOfOtherPerson = 148,

    // Adjective endings
    AdjectiveEndingMissing = 160,
    EndingRepeatsArticle = 161,
    EndingLacksSignal = 162,
    EndingOfOtherCase = 163,
    EndingOfOtherGender = 164,
    EndingNeverFits = 165,
    OtherParticiple = 166,

    // Comparison
    OtherDegree = 180,
    DegreeWithMehr = 181,
    DegreeUmlautMissing = 182,
    DegreeUmlautAdded = 183,
    DegreeTreatedAsRegular = 184,
    SuperlativeLinkMissing = 185,

    // Verbs with prepositions
    NotGoverned = 200,
    LinkingR = 201,
    PronounForThing = 202,
    DaAndWoConfused = 203,

    // The imperative
    OtherAddressee = 220,
    ImperativeKeepsEnding = 221,
    ImperativeWithUmlaut = 222,
    ImperativeVowelUnchanged = 223,

    // Subjunctive and passive
    IndicativeForSubjunctive = 240,
    OtherSubjunctive = 241,
    SubjunctiveNotDistinct = 242,
    GewordenForWorden = 243,
    StateForProcess = 244,
    ProcessForState = 245,
    ActiveForPassive = 246,
    OtherVerbForm = 247,

    // Infinitives
    ZuMissing = 260,
    ZuSuperfluous = 261,
    ZuMisplaced = 262,

    // Written sentences
    WordMissing = 280,
    WordNotWanted = 281,
    WordMisspelt = 282,
    EndingDoesNotFit = 283,
    PhraseTornApart = 284,
    OpeningNotFirst = 285,
    OtherSentence = 286,
}

/// What a learner should review after a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// *mit den Bus*: the rule that *mit* takes the dative.
    Rule,
    /// *mit der Bus*: the fact that *Bus* is masculine.
    Word,
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub kind: CauseKind,
    /// The part of the learner's answer that it is about.
    pub form: String,
    /// What that form would be right for.
    pub cases: Vec<Case>,
    pub genders: Vec<Gender>,
    pub persons: Vec<Person>,
    pub tense: Option<Tense>,
    pub remark: Option<Bilingual>,
    /// Another explanation for the same slip as the cause before it.
    pub alternative: bool,
}

impl CauseKind {
    /// This kind of mistake, in this form.
    pub fn of(self, form: &str) -> Cause {
        Cause {
            kind: self,
            form: form.to_owned(),
            cases: Vec::new(),
            genders: Vec::new(),
            persons: Vec::new(),
            tense: None,
            remark: None,
            alternative: false,
        }
    }
}

impl Cause {
    pub fn blames(&self) -> Blame {
        use CauseKind::*;
        match self.kind {
            WrongGender | PronounOfOtherGender | WeakEndingMissing | DativePluralEndingMissing => Blame::Word,
            WrongCase | PhraseInOtherCase | WrongNumber | WrongArticleKind | PartMissing => Blame::Rule,
            WrongPerson | WrongTense | PrefixNotSeparated | VerbOrder => Blame::Rule,
            CaseOfAntecedent | PronounOfOtherCase | OtherOwner | LinkingR => Blame::Rule,
            _ => Blame::Both,
        }
    }
}
