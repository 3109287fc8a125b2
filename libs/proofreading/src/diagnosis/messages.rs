//! The sentences of a diagnosis. Each is a message of `findings.ftl`, or one of the reasons that drills give.

use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::reason::Reason;
use fallweise_german::rule::RuleId;
use fallweise_german::wording::{self, Arguments};
use fallweise_german::{Bilingual, Case, Gender};

use crate::finding::{Diagnosis, Kind};

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "finding-")]
pub enum Message {
    HintMissing,
    HintExtra,
    HintCommaMissing,
    WordMissing,
    WordExtra,
    OtherWord,
    UnsureSpelling,
    UnsureMissing,
    UnsureHere,
    CommaClause,
    CommaContrast,
    CommaInfinitive,
    CommaOther,
    CommaAfterOpening,
    CommaExtra,
    OtherMark,
    CapitalNoun,
    CapitalName,
    CapitalPolite,
    CapitalStart,
    CapitalOther,
    SmallLetter,
    SmallAfterSalutation,
    OneWord,
    TwoWords,
    Spelled,
    SpelledUmlaut,
    SpelledDouble,
    SpelledIeEi,
    SpelledSSound,
    SpelledLongVowel,
    Dass,
    Das,
    AlsAfterComparative,
    WieForEqual,
    AlsForPast,
    WennForCondition,
    WannForQuestion,
    ObForQuestion,
    Sondern,
    Man,
    ReflexiveMissing,
    ReflexivePerson,
    ReflexiveExtra,
    PrepositionHere,
    PrepositionOfWord,
    PrepositionMissing,
    PrepositionExtra,
    ArticleMissing,
    ArticleExtra,
    NounGender,
    PluralIs,
    SingularHere,
    PluralHere,
    NoNounEnding,
    PhraseForm,
    NoAdjectiveEnding,
    PronounCase,
    RelativePronoun,
    SubjectAgreement,
    VerbFormHere,
    NeedsParticiple,
    ParticipleIs,
    ParticipleIsIrregular,
    TwoWay,
    SoItIs,
    NeedsInfinitive,
    AuxiliaryHere,
    PassiveAuxiliary,
    TenseHere,
    SubjunctiveHere,
    ZuMissing,
    ZuExtra,
    NichtPlace,
    PrefixJoins,
    VerbAfterQuestionWord,
    OrderOther,
}

/// A message with its arguments.
pub struct Statement<'a> {
    message: Message,
    word: &'a str,
    form: &'a str,
    given: &'a str,
    cases: Vec<Case>,
    genders: Vec<Gender>,
}

impl<'a> From<Message> for Statement<'a> {
    fn from(message: Message) -> Self {
        Self { message, word: "", form: "", given: "", cases: Vec::new(), genders: Vec::new() }
    }
}

impl Message {
    /// With the word that decides.
    pub fn word(self, word: &str) -> Statement<'_> {
        Statement { word, ..self.into() }
    }

    /// With what the learner wrote.
    pub fn given(self, given: &str) -> Statement<'_> {
        Statement { given, ..self.into() }
    }

    /// With the right form.
    pub fn form(self, form: &str) -> Statement<'_> {
        Statement { form, ..self.into() }
    }
}

impl<'a> Statement<'a> {
    pub fn form(self, form: &'a str) -> Self {
        Self { form, ..self }
    }

    pub fn case(self, case: Case) -> Self {
        Self { cases: vec![case], ..self }
    }

    pub fn gender(self, gender: Gender) -> Self {
        Self { genders: vec![gender], ..self }
    }

    fn worded(&self) -> Bilingual {
        let Self { message, word, form, given, cases, genders } = self;
        wording::finding(message.into(), &Arguments { word, form, given, cases, genders, ..Arguments::default() })
    }
}

/// A diagnosis, sentence by sentence.
pub struct Explanation(Diagnosis);

impl Explanation {
    pub fn of(kind: Kind, rule: RuleId) -> Self {
        Self(Diagnosis { kind, rule, word_fact: None, hint: kind.hint(), cause: Bilingual::default() })
    }

    pub fn hint(self, hint: Message) -> Self {
        Self(Diagnosis { hint: Statement::from(hint).worded(), ..self.0 })
    }

    pub fn word_fact(self, word_fact: Option<RuleId>) -> Self {
        Self(Diagnosis { word_fact, ..self.0 })
    }

    pub fn say<'a>(self, statement: impl Into<Statement<'a>>) -> Self {
        self.add(&statement.into().worded())
    }

    pub fn because(self, reason: &Reason) -> Self {
        self.add(&wording::reason(reason))
    }

    /// Why the phrase has its case.
    pub fn governed_by(self, governor: &Governor) -> Self {
        match governor.kind {
            GovernorKind::Place | GovernorKind::Direction => {
                self.say(Message::TwoWay.word(&governor.word).case(governor.case))
            }
            _ => self.add(&wording::observed(governor)),
        }
    }

    pub fn add(mut self, sentence: &Bilingual) -> Self {
        let Bilingual { en, de } = &self.0.cause;
        let joined = |so_far: &str, more: &str| format!("{so_far} {more}").trim_start().to_owned();
        self.0.cause = Bilingual { en: joined(en, &sentence.en), de: joined(de, &sentence.de) };
        self
    }

    pub fn done(self) -> Diagnosis {
        self.0
    }
}

#[test]
fn every_message_and_hint_is_worded_in_both_languages() {
    use strum::VariantArray;

    for message in Message::VARIANTS {
        let text = Statement::from(*message).worded();
        assert_ne!(text.en, text.de);
    }
    for kind in Kind::VARIANTS {
        assert_ne!(kind.hint().en, kind.hint().de);
        assert_ne!(kind.name().en, kind.name().de);
    }
}
