//! Why a form is right.

use strum::{FromRepr, IntoStaticStr, VariantArray};

use crate::{Bilingual, Case, Gender, Person};

/// Each has a message in `data/wording/*/reasons.ftl`. A hint points toward a reason without stating the solution.
/// The numbers are stored and sent, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "reason-")]
#[repr(i32)]
pub enum ReasonKind {
    // Cases
    Subject = 1,
    Predicative = 2,
    DirectObject = 3,
    EsGibt = 4,
    Duration = 5,
    Recipient = 6,
    GovernedByVerb = 7,
    GovernedByAdjective = 8,
    GovernedByPreposition = 9,
    UsuallyGovernedByPreposition = 10,
    TwoWayPlace = 11,
    TwoWayDirection = 12,
    TwoWayTime = 13,
    FixedPreposition = 14,
    Attribute = 15,
    ArticleForm = 16,
    WeakNoun = 17,
    DativePluralEnding = 18,
    GenitiveEnding = 19,

    // Gender
    GenderBySuffix = 30,
    GenderByTendency = 31,
    GenderOfDiminutive = 32,
    GenderOfCompound = 33,
    GenderOfMalePerson = 34,
    GenderOfFemalePerson = 35,
    GenderOfInfinitive = 36,
    GenderOfDevice = 37,
    GenderOfCalendarWord = 38,
    GenderWithoutRule = 39,
    SeveralGenders = 40,
    HintEnding = 41,
    HintLastPart = 42,
    HintMeaning = 43,
    HintInfinitive = 44,
    HintNoRule = 45,
    GenderAsException = 46,
    RareGender = 47,
    GenderByGe = 48,
    HintBeginning = 49,
    GenderByGroup = 360,
    GenderAgainstGroup = 361,
    RuleReliability = 362,
    HintVerbBehind = 363,

    // Plurals
    PluralEnding = 50,
    PluralEndingAndUmlaut = 51,
    PluralUmlaut = 52,
    PluralUnchanged = 53,
    PluralIrregular = 54,
    PluralBySuffix = 55,
    PluralOfWeakNoun = 56,
    PluralOfFeminine = 57,
    PluralOfElEnEr = 58,
    PluralAfterVowel = 59,
    PluralWithoutRule = 60,
    HintPluralUmlaut = 61,
    HintPluralNoUmlaut = 62,
    HintPluralIrregular = 63,
    PluralOfWomen = 64,
    PluralOfCompound = 65,
    PluralOfLoanword = 66,
    PluralOfDoubleVowel = 67,

    // Conjugation
    PersonalEnding = 70,
    StemChange = 71,
    IrregularPresent = 72,
    LinkingE = 73,
    SibilantStem = 74,
    RegularPast = 75,
    IrregularPast = 76,
    PrefixSeparates = 77,
    VerbLast = 78,
    BuildPresentPerfect = 79,
    BuildPastPerfect = 80,
    BuildFutureSimple = 81,
    BuildFuturePerfect = 82,
    SeinForMotion = 83,
    SeinForChange = 84,
    SeinAsException = 85,
    HabenAsUsual = 86,
    HabenForReflexive = 87,
    HabenInThisUse = 88,
    HabenOrSouthernSein = 89,
    EitherAuxiliary = 90,
    RegularParticiple = 91,
    IrregularParticiple = 92,
    ParticipleWithoutGe = 93,
    HintPerson = 94,
    SeinWithObject = 95,

    // Negation
    KeinForBareNoun = 110,
    NichtForVerb = 111,
    NichtForAdjective = 112,
    NichtForAdverb = 113,
    NichtForDefiniteNoun = 114,
    NichtForName = 115,
    NichtForPhrase = 116,
    NichtAtEnd = 117,
    NichtBeforeRest = 118,
    NichtBeforePredicate = 119,
    NichtBeforePhrase = 120,
    HintWhatIsNegated = 121,
    HintPlaceOfNicht = 122,

    // Prepositions
    PrepositionUse = 130,
    Contraction = 131,
    NoContraction = 132,
    HintPreposition = 133,

    // Remarks on a right answer
    NoteSpelling = 140,
    NoteCapital = 141,
    NoteVariants = 142,
    NoteRareForm = 143,

    // Words, texts and replies
    Remark = 160,
    WordMeaning = 161,
    HintWord = 163,
    HintSense = 164,
    HintClause = 165,
    HintText = 166,
    HintListen = 167,
    HintReply = 168,
    AsListed = 169,
    HintList = 162,
    WhatWasHeard = 170,

    // Word order
    VerbSecond = 180,
    VerbFirstInQuestion = 181,
    VerbAfterOpening = 182,
    VerbLastInClause = 183,
    VerbBracket = 184,
    HintOrder = 185,
    NoteOtherOrder = 186,

    // Pronouns
    PronounForm = 200,
    PronounAgrees = 201,
    PossessiveOf = 202,
    RelativeAgrees = 203,
    HintRelative = 204,
    ReflexiveForm = 205,
    ReflexiveInAccusative = 206,
    ReflexiveInDative = 207,
    HintReflexive = 208,

    // Adjective endings
    WeakAdjective = 220,
    StrongAdjectiveAfterEin = 221,
    StrongAdjective = 222,
    PresentParticiple = 223,
    PastParticiple = 224,
    HintAdjective = 225,
    AdjectiveAsNoun = 226,
    DegreeBeforeNoun = 227,
    ExtendedAttribute = 228,

    // Comparison
    Comparative = 240,
    Superlative = 241,
    Positive = 242,
    DegreeUmlaut = 243,
    DegreeIrregular = 244,
    HintDegree = 245,

    // Verbs with prepositions
    VerbTakesPreposition = 260,
    DaWord = 261,
    WoWord = 262,
    HintGoverned = 263,

    // The imperative
    ImperativeDu = 280,
    ImperativeDuChanges = 281,
    ImperativeDuKeepsVowel = 282,
    ImperativeDuWithE = 283,
    ImperativeIhr = 284,
    ImperativeSie = 285,
    ImperativeOfSein = 286,
    HintImperative = 287,

    // The subjunctive
    BuildWould = 300,
    BuildSecondSubjunctive = 301,
    BuildSecondSubjunctivePast = 302,
    BuildFirstSubjunctive = 303,
    BuildFirstSubjunctivePast = 304,
    SubjunctiveReplaced = 305,
    FiniteForm = 306,

    // The passive
    BuildPassive = 320,
    BuildPassivePast = 321,
    BuildPassivePerfect = 322,
    BuildPassiveModal = 323,
    BuildState = 324,
    BuildSeinZu = 325,
    BuildLassen = 326,
    BuildBekommen = 327,

    // Infinitives
    ZuAfter = 340,
    NoZuAfter = 341,
    ZuInside = 342,
    HintZu = 343,
}

/// A kind of reason, with the values that its message needs. The others stay empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The word that decides: a verb, a preposition, a noun.
    pub word: String,
    /// A form or an ending.
    pub form: String,
    pub cases: Vec<Case>,
    pub genders: Vec<Gender>,
    pub persons: Vec<Person>,
    /// A remark from the lexicon or the content.
    pub remark: Option<Bilingual>,
}

/// Begins a reason: `because(ReasonKind::Subject).word("kommen")`.
pub fn because(kind: ReasonKind) -> Reason {
    Reason {
        kind,
        word: String::new(),
        form: String::new(),
        cases: Vec::new(),
        genders: Vec::new(),
        persons: Vec::new(),
        remark: None,
    }
}

impl Reason {
    pub fn word(self, word: &str) -> Self {
        Self { word: word.to_owned(), ..self }
    }

    pub fn form(self, form: &str) -> Self {
        Self { form: form.to_owned(), ..self }
    }

    pub fn case(mut self, case: Case) -> Self {
        self.cases.push(case);
        self
    }

    pub fn genders(self, genders: &[Gender]) -> Self {
        Self { genders: genders.to_vec(), ..self }
    }

    pub fn person(mut self, person: Person) -> Self {
        self.persons.push(person);
        self
    }

    pub fn remark(self, remark: &Bilingual) -> Self {
        Self { remark: Some(remark.clone()), ..self }
    }
}
