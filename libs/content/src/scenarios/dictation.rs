//! Sentences to hear and write.

use anyhow::Context;
use fallweise_german::cause::CauseKind;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::{self, Answers, Mistake};
use fallweise_german::dictation::words;
use fallweise_german::governor::Governor;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::preposition::CONTRACTIONS;
use fallweise_german::pronoun::PERSONAL;
use fallweise_german::readings::{Form, look_up};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::wording::phrase;
use fallweise_german::{Case, Number};
use fallweise_practice::explanation::{Explanation, Solution, Span};
use fallweise_practice::items::ReviewItems;
use fallweise_practice::key::{DictatedPart, DictatedPhrase, DictationKey};
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::round::NewRound;
use fallweise_practice::setting::Setting;
use fallweise_practice::shown::Heading;
use serde::Deserialize;

use crate::drills::draft;
use crate::provenance::Provenance;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dictation {
    sentence: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// With marks such as `{dem Mann|dative recipient geben}`.
    de: String,
    en: String,
}

/// A sentence to dictate, with the phrases whose case can be explained.
#[derive(Default)]
pub(crate) struct DictatedSentence {
    pub text: String,
    pub phrases: Vec<DictatedPhrase>,
}

impl Dictation {
    pub(super) fn check(&self) -> anyhow::Result<()> {
        for entry in &self.sentence {
            DictatedSentence::from_marked(&entry.de).context(entry.de.clone())?;
        }
        Ok(())
    }

    pub(super) fn sentence_count(&self) -> usize {
        self.sentence.len()
    }

    pub(super) fn compose(&self, provenance: &Provenance) -> NewRound {
        let mut round = NewRound::default();
        for (number, entry) in (1..).zip(&self.sentence) {
            let sentence = DictatedSentence::from_marked(&entry.de).unwrap_or_default();
            let mut question = sentence.into_question(provenance, number, &mut round.setting);
            question.heading.translation.clone_from(&entry.en);
            round.questions.push(question);
        }
        round
    }
}

impl DictatedSentence {
    fn from_marked(marked: &str) -> anyhow::Result<Self> {
        let mut sentence = Self::default();
        for (index, piece) in marked.split(['{', '}']).enumerate() {
            let is_mark = index % 2 == 1;
            if !is_mark {
                sentence.text += piece;
                continue;
            }
            let (phrase, grammar) = piece.split_once('|').context("a phrase lacks its case")?;
            let (case, why) = grammar.split_once(' ').context("a phrase lacks its why")?;
            let governor = Governor::parse(why, case.parse()?)?;
            sentence.phrases.push(dictated_phrase(&sentence.text, phrase, &governor).context("the phrase is empty")?);
            sentence.text += phrase;
        }
        Ok(sentence)
    }

    pub fn into_question(self, provenance: &Provenance, number: usize, setting: &mut Setting) -> Question {
        let mut parts = unambiguous_words(&self.text);
        parts.extend(self.phrases.into_iter().map(Box::new).map(DictatedPart::Phrase));
        let explanation = Explanation {
            solution: Solution::of(vec![Span::plain(&self.text)]),
            hints: vec![because(ReasonKind::HintListen)],
            ..Explanation::default()
        };
        Question {
            id: provenance.question_id(number),
            heading: Heading::new(provenance.origin.clone(), phrase("task_dictation")),
            problem: Problem::Dictation(setting.add_clip(&self.text), DictationKey { sentence: self.text, parts }),
            explanation,
            items: ReviewItems::default(),
            branches: None,
        }
    }
}

/// The words for which the lexicon has just one meaning, so that mishearing them can be reviewed.
fn unambiguous_words(sentence: &str) -> Vec<DictatedPart> {
    let mut parts = Vec::new();
    for (index, word) in words(sentence).into_iter().enumerate() {
        if let [reading] = look_up(&word.text, sentence)[..]
            && let Some(id) = &reading.id
        {
            parts.push(DictatedPart::Word { index, meaning: RuleId::meaning_of(id) });
        }
    }
    parts
}

/// `before` is the sentence up to the phrase. `None` if the phrase has no words.
pub(crate) fn dictated_phrase(before: &str, phrase: &str, governor: &Governor) -> Option<DictatedPhrase> {
    let own_words = words(phrase);
    let first_word = &own_words.first()?.text;
    let noun = &own_words.last()?.text;
    let start = words(before).len();
    let mut dictated = DictatedPhrase {
        words: start..start + own_words.len(),
        mistakes: Vec::new(),
        reason: governor.reason(),
        items: ReviewItems { rule: Some(governor.rule_id()), word_fact: None },
    };
    for reading in noun_readings(noun, governor.case) {
        let Some(answers) = answers_like(first_word, reading) else { continue };
        dictated.mistakes = answers.mistakes.into_iter().filter(is_about_grammar).map(draft::foreseen).collect();
        dictated.items.word_fact = (reading.number == Number::Singular).then(|| RuleId::gender_of(reading.noun));
        break;
    }
    Some(dictated)
}

/// The nouns of the lexicon that this word is a form of in this case, each with the definite article.
fn noun_readings(word: &str, case: Case) -> Vec<Phrase<'static>> {
    let mut phrases = Vec::new();
    for reading in look_up(word, "") {
        let Some(noun) = reading.id.as_ref().and_then(|id| Lexicon::get().nouns.get(id)) else { continue };
        for form in &reading.forms {
            if let Form::Declined(found, Some(gender)) = *form
                && found == case
            {
                phrases.push(Phrase { determiner: Determiner::Definite, noun, case, number: gender.number() });
            }
        }
    }
    phrases
}

/// The right and wrong forms of the article, contraction or possessive that `word` is in this phrase.
fn answers_like(word: &str, phrase: Phrase) -> Option<Answers> {
    let word = word.to_lowercase();
    let determiners = [Determiner::Definite, Determiner::Indefinite, Determiner::Kein];
    let with_article = determiners.map(|determiner| Phrase { determiner, ..phrase });
    let articles = with_article.iter().filter(|phrase| !phrase.articles().is_empty()).map(Phrase::article_answers);
    let spelled_so = CONTRACTIONS.iter().filter(|contraction| word == contraction.merged);
    let contractions = spelled_so.map(|contraction| phrase.contraction_answers(contraction.preposition));
    let possessives = PERSONAL.iter().map(|owner| diagnosis::pronoun::possessive(owner.possessive, phrase));
    articles.chain(contractions).chain(possessives).find(|answers| answers.accepted.contains(&word))
}

/// "Only a part of the answer" makes sense for a gap alone.
fn is_about_grammar(mistake: &Mistake) -> bool {
    mistake.causes.iter().all(|cause| cause.kind != CauseKind::PartMissing)
}
