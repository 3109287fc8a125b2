//! A question as a drill writes it, and its conversion into a [`Question`].

use fallweise_german::diagnosis::{Answers, Mistake};
use fallweise_german::reason::Reason;
use fallweise_german::sentence::Pattern;
use fallweise_german::spelling::capitalise;
use fallweise_german::word_order::Clause;
use fallweise_german::{Bilingual, Case, Gender};
use fallweise_practice::explanation::{Explanation, Solution, Table};
use fallweise_practice::items::ReviewItems;
use fallweise_practice::key::{ForeseenMistake, FormKey, SentenceKey};
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::setting::Utterance;
use fallweise_practice::shown::{GappedText, Heading, Origin, SentenceTask};
use rand::Rng;
use rand::seq::SliceRandom;

use super::chunks::{OwnedChunk, order_problem};
use super::sentence::Sentence;
use super::wrong_options;

const MAX_OPTIONS: usize = 4;

/// How the learner answers.
pub enum AnswerFormat {
    /// Typed, or picked from options.
    Gap,
    /// Typed, with no options.
    Typed,
    /// Typed as the German for this English.
    TypedWord(String),
    /// Picked from options, because more words could fit the gap than can be listed.
    Choice,
    /// Picked from whole sentences, below this one.
    ChoiceOfSentence(String),
    /// Picked as the German for this English.
    ChoiceOfWord(String),
    /// Picked as the English for the sentence.
    ChoiceOfMeaning,
    /// Put in order, in the sentence's gap. The chunks are listed in their neutral order.
    Order { clause: Clause, chunks: Vec<OwnedChunk> },
    /// Written from what is given, in the sentence's gap.
    Write { given: String, is_faulty: bool, patterns: Vec<Pattern> },
}

pub struct Draft {
    pub format: AnswerFormat,
    pub task: Bilingual,
    pub cues: Vec<Bilingual>,
    pub sentence: Sentence,
    pub translation: String,
    pub answers: Answers,
    pub hints: Vec<Reason>,
    pub reasons: Vec<Reason>,
    pub table: Option<Table>,
    pub case: Option<Case>,
    pub gender: Option<Gender>,
    /// What is said to the learner first.
    pub partner: Option<Utterance>,
}

impl Draft {
    pub fn new(task: Bilingual, sentence: Sentence, answers: Answers) -> Self {
        Self {
            format: AnswerFormat::Gap,
            task,
            cues: Vec::new(),
            sentence,
            translation: String::new(),
            answers,
            hints: Vec::new(),
            reasons: Vec::new(),
            table: None,
            case: None,
            gender: None,
            partner: None,
        }
    }

    pub fn into_question(self, id: String, origin: Origin, items: ReviewItems, rng: &mut impl Rng) -> Question {
        let options = self.options(rng);
        let solution = Solution { case: self.case, gender: self.gender, ..Solution::of(self.sentence.spans()) };
        let explanation = Explanation { solution, hints: self.hints, reasons: self.reasons, table: self.table };
        let translation = capitalise(&self.translation);
        let mut heading =
            Heading { cues: self.cues, translation, partner: self.partner, ..Heading::new(origin, self.task) };
        let mistakes = self.answers.mistakes.into_iter().map(foreseen).collect();
        let key = FormKey { rare: self.answers.rare, ..FormKey::new(self.answers.accepted, mistakes) };
        let whole_sentence = self.sentence.text();
        let segments = self.sentence.segments;
        let problem = match self.format {
            AnswerFormat::Gap => Problem::Gap(GappedText { segments, options }, key),
            AnswerFormat::Typed => Problem::Gap(GappedText { segments, options: Vec::new() }, key),
            AnswerFormat::TypedWord(meaning) => {
                heading.meaning = Some(meaning);
                Problem::Gap(GappedText { segments, options: Vec::new() }, key)
            }
            AnswerFormat::ChoiceOfMeaning => {
                heading.has_english_options = true;
                Problem::Choice(GappedText { segments: vec![whole_sentence], options }, key)
            }
            AnswerFormat::Choice => Problem::Choice(GappedText { segments, options }, key),
            AnswerFormat::ChoiceOfSentence(shown) => {
                Problem::Choice(GappedText { segments: vec![shown], options }, key)
            }
            AnswerFormat::ChoiceOfWord(meaning) => {
                heading.meaning = Some(meaning);
                Problem::Choice(GappedText { segments, options }, key)
            }
            AnswerFormat::Order { clause, chunks } => order_problem(clause, &chunks, &segments, rng),
            AnswerFormat::Write { given, is_faulty, patterns } => {
                let task = SentenceTask { given, is_faulty, before: segments[0].clone(), after: segments[1].clone() };
                Problem::Sentence(task, SentenceKey { text: key.form, patterns, mistakes: key.mistakes })
            }
        };
        Question { id, heading, problem, explanation, items, branches: None }
    }

    /// The key, and the most plausible wrong forms.
    fn options(&self, rng: &mut impl Rng) -> Vec<String> {
        let mut options = wrong_options::choose(&self.answers, MAX_OPTIONS - 1, rng);
        options.push(self.answers.accepted[0].clone());
        // Sorting keeps familiar sets in one order (das, der, die), and does not reveal the key either.
        match self.format {
            AnswerFormat::Gap => options.sort(),
            _ => options.shuffle(rng),
        }
        options
    }
}

pub fn foreseen(mistake: Mistake) -> ForeseenMistake {
    ForeseenMistake::new(&mistake.form, mistake.causes)
}
