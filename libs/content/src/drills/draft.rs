//! A question as a type's module writes it, and its way into the form in which it is served.

use std::cmp::Reverse;

use fallweise_german::diagnosis::{Answers, Appeal, Mistake};
use fallweise_german::noun::Noun;
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::spelling::capitalise;
use fallweise_german::word_order::{self, Chunk, Clause, Role};
use fallweise_german::{Bilingual, Case, Gender};
use fallweise_practice::explanation::{Explanation, Solution, Span, Table};
use fallweise_practice::items::ReviewItems;
use fallweise_practice::key::{ForeseenMistake, FormKey, OrderKey};
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::shown::{Chunks, GappedText, Heading, Origin};
use rand::Rng;
use rand::seq::SliceRandom;

const MAX_OPTIONS: usize = 4;
/// Marks a gap in the text given to [`Sentence::new`].
pub const GAP: &str = "{gap}";

pub struct Sentence {
    /// The text before, between and after the gaps.
    pub segments: Vec<String>,
    fills: Vec<String>,
}

impl Sentence {
    /// A whole sentence, which begins with a capital.
    pub fn new(text: &str, fills: &[&str]) -> Self {
        let mut sentence = Self::fragment(&capitalise(text), fills);
        if sentence.segments[0].is_empty() {
            sentence.fills[0] = capitalise(fills[0]);
        }
        sentence
    }

    pub fn fragment(text: &str, fills: &[&str]) -> Self {
        Self {
            segments: text.split(GAP).map(String::from).collect(),
            fills: fills.iter().map(|fill| (*fill).into()).collect(),
        }
    }

    pub fn spans(&self) -> Vec<Span> {
        let span = |text: &String, is_answer| Span { text: text.clone(), is_answer };
        let mut fills = self.fills.iter();
        let spans = self
            .segments
            .iter()
            .flat_map(|segment| [Some(span(segment, false)), fills.next().map(|fill| span(fill, true))]);
        spans.flatten().filter(|span| !span.text.is_empty()).collect()
    }
}

pub enum Form {
    /// Typed, or picked from options.
    Gap,
    /// Picked from options, because more words could fit the gap than can be listed.
    Choice,
    /// Picked from whole sentences, below this one.
    ChoiceOfSentence(String),
    /// Picked as the German for this English.
    ChoiceOfWord(String),
    /// Put in order, in the sentence's gap. These come in their neutral order.
    Order(Clause, Vec<(Role, String)>),
}

pub struct Draft {
    pub form: Form,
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
}

impl Draft {
    pub fn new(task: Bilingual, sentence: Sentence, answers: Answers) -> Self {
        Self {
            form: Form::Gap,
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
        }
    }

    pub fn into_question(self, id: String, origin: Origin, items: ReviewItems, rng: &mut impl Rng) -> Question {
        let options = self.options(rng);
        let solution = Solution { case: self.case, gender: self.gender, ..Solution::of(self.sentence.spans()) };
        let explanation = Explanation { solution, hints: self.hints, reasons: self.reasons, table: self.table };
        let translation = capitalise(&self.translation);
        let mut heading = Heading { cues: self.cues, translation, ..Heading::new(origin, self.task) };
        let key = FormKey::new(self.answers.accepted, self.answers.mistakes.into_iter().map(foreseen).collect());
        let segments = self.sentence.segments;
        let problem = match self.form {
            Form::Gap => Problem::Gap(GappedText { segments, options }, key),
            Form::Choice => Problem::Choice(GappedText { segments, options }, key),
            Form::ChoiceOfSentence(shown) => Problem::Choice(GappedText { segments: vec![shown], options }, key),
            Form::ChoiceOfWord(meaning) => {
                heading.meaning = Some(meaning);
                Problem::Choice(GappedText { segments, options }, key)
            }
            Form::Order(clause, chunks) => ordering(clause, &chunks, &segments, rng),
        };
        Question { id, heading, problem, explanation, items, branches: None }
    }

    fn options(&self, rng: &mut impl Rng) -> Vec<String> {
        let mut wrong: Vec<_> = self.answers.mistakes.iter().filter(|mistake| mistake.appeal != Appeal::None).collect();
        wrong.shuffle(rng);
        wrong.sort_by_key(|mistake| Reverse(mistake.appeal));
        let mut options: Vec<String> = wrong.iter().take(MAX_OPTIONS - 1).map(|mistake| mistake.form.clone()).collect();
        options.push(self.answers.accepted[0].clone());
        // Sorted, the familiar sets keep their places (das, der, die), and a place says nothing about the key.
        match self.form {
            Form::Gap => options.sort(),
            _ => options.shuffle(rng),
        }
        options
    }
}

pub fn foreseen(mistake: Mistake) -> ForeseenMistake {
    ForeseenMistake::new(&mistake.form, mistake.causes)
}

/// `chunks` come in their neutral order, and `segments` are the text before and after them.
fn ordering(clause: Clause, chunks: &[(Role, String)], segments: &[String], rng: &mut impl Rng) -> Problem {
    let scrambled = scramble(clause, chunks, rng);
    let (roles, texts) = scrambled.iter().map(|index| chunks[*index].clone()).unzip();
    let place_of = |index| scrambled.iter().position(|shown| *shown == index).unwrap_or_default();
    let neutral_order = (0..chunks.len()).map(place_of).collect();
    let prompt = Chunks { before: segments[0].clone(), chunks: texts, after: segments[1].clone() };
    Problem::Order(prompt, OrderKey { clause, roles, neutral_order })
}

/// An order of the chunks that is not itself an answer.
fn scramble(clause: Clause, chunks: &[(Role, String)], rng: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..chunks.len()).collect();
    loop {
        order.shuffle(rng);
        let shown: Vec<_> =
            order.iter().map(|index| Chunk { role: chunks[*index].0, text: &chunks[*index].1 }).collect();
        if word_order::fault(clause, &shown).is_some() {
            return order;
        }
    }
}

/// Names the standard forms after the first, if there are any.
pub fn other_variants(forms: &[String]) -> Option<Reason> {
    (forms.len() > 1).then(|| because(ReasonKind::NoteVariants).form(&forms[1..].join(", ")))
}

/// The gloss in English. In German, only what tells this meaning from another.
pub fn meaning(noun: &Noun) -> Bilingual {
    // "teacher (male)" would give the article away.
    let gloss =
        noun.gloss.replace(" (male)", "").replace(" (female)", "").replace("(male, ", "(").replace("(female, ", "(");
    Bilingual { en: gloss, de: noun.sense.clone().unwrap_or_default() }
}
