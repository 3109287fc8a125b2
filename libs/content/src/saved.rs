//! Rounds on the words that a learner has saved. The firmer a word is, the more a question asks of it.

use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::dictionary::{self, Entry};
use fallweise_german::example::Example;
use fallweise_german::grading::normalise;
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Bilingual, Level};
use fallweise_practice::card::{Card, Translated, WordCard};
use fallweise_practice::round::NewRound;
use fallweise_practice::shown::{Origin, SAVED_WORDS_TYPE_ID};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use uuid::Uuid;

use crate::drills::Recipe;
use crate::drills::draft::{AnswerFormat, Draft};
use crate::drills::meanings::content_words;
use crate::drills::notes::other_variants;
use crate::drills::sentence::{GAP, Sentence};
use crate::drills::vocabulary;
use crate::exercise::ROUND_LENGTH;
use crate::provenance::Provenance;

/// More are not kept in mind at once.
pub const NEW_WORDS_IN_ROUND: usize = 5;
const ARTICLES: [&str; 3] = ["der", "die", "das"];
/// How many words of the lexicon are looked at for wrong meanings.
const DISTRACTOR_SAMPLE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedWord {
    pub id: Uuid,
    pub german: String,
    pub meaning: String,
    /// FSRS's estimate of how many days it is remembered. `None` until it is first asked.
    pub stability: Option<f32>,
    /// The sentence in which the learner met it.
    pub sentence: Option<Example>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    Recognise,
    Recall,
    Hear,
    Use,
}

impl Stage {
    fn next(self) -> Self {
        match self {
            Self::Recognise | Self::Use => Self::Recall,
            Self::Recall => Self::Hear,
            Self::Hear => Self::Use,
        }
    }
}

pub fn review_item(word_id: Uuid) -> RuleId {
    RuleFamily::Saved.rule(word_id)
}

impl SavedWord {
    /// With FSRS's default weights, each right answer on the day that it is due moves a word one stage on.
    pub fn stage(&self) -> Stage {
        match self.stability.unwrap_or_default() {
            ..1.0 => Stage::Recognise,
            ..6.0 => Stage::Recall,
            ..25.0 => Stage::Hear,
            _ => Stage::Use,
        }
    }

    /// The lexicon's, where it has the word in this meaning.
    pub fn entry(&self) -> Option<Entry> {
        let meanings = content_words(&self.meaning);
        dictionary::with_headword(&self.german).find(|entry| !content_words(entry.gloss()).is_disjoint(&meanings))
    }

    /// The lexicon's example comes first, since its translation decides the form.
    pub fn example(&self) -> Option<Example> {
        self.entry().and_then(Entry::example).or_else(|| self.sentence.clone())
    }

    fn card(&self) -> WordCard {
        let translated = |example: Example| Translated { german: example.text(), english: example.english };
        WordCard {
            german: self.german.clone(),
            meaning: self.meaning.clone(),
            gender: self.entry().and_then(Entry::gender),
            forms: self.entry().map(Entry::principal_forms).unwrap_or_default(),
            example: self.example().map(translated),
            note: None,
        }
    }

    fn recipe(&self, stage: Stage, rng: &mut impl Rng) -> Recipe {
        let card = self.card();
        let frame = self.id.to_string();
        let recipe = match (stage, self.example()) {
            (Stage::Recognise, _) => {
                let others = self.distractors(rng);
                Recipe::new(&frame, stage.into(), move || vocabulary::meaning_of(&card, &others))
            }
            (Stage::Hear, _) => {
                Recipe { heard: Some(self.german.clone()), ..Recipe::new(&frame, stage.into(), move || heard(&card)) }
            }
            (Stage::Use, Some(example)) => Recipe::new(&frame, stage.into(), move || in_sentence(&card, &example)),
            (Stage::Recall | Stage::Use, _) => Recipe::new(&frame, Stage::Recall.into(), move || recalled(&card)),
        };
        Recipe { rule: Some(review_item(self.id)), ..recipe }
    }

    /// Common words of the same kind that share nothing with its meaning.
    fn distractors(&self, rng: &mut impl Rng) -> Vec<WordCard> {
        let kind = self.entry().map(Entry::part_of_speech);
        let meanings = content_words(&self.meaning);
        let is_fair = |entry: &&Entry| {
            let is_common = entry.level().is_some_and(|level| level <= Level::B1);
            is_common && content_words(entry.gloss()).is_disjoint(&meanings)
        };
        let mut entries: Vec<_> = dictionary::entries().sample(rng, DISTRACTOR_SAMPLE).filter(is_fair).collect();
        entries.sort_by_key(|entry| Some(entry.part_of_speech()) != kind);
        // Options that are all written alike give nothing away.
        let to = if self.meaning.starts_with("to ") { "to " } else { "" };
        let card = |entry: &Entry| {
            let is_verb = matches!(entry, Entry::Verb(_));
            let meaning = format!("{}{}", if is_verb { to } else { "" }, entry.gloss());
            WordCard { german: entry.headword(), meaning, ..WordCard::default() }
        };
        entries.into_iter().take(3).map(card).collect()
    }
}

/// `words` are those that are due, and then the new ones. Room that is left asks each for its next stage too.
pub fn compose(words: &[SavedWord], rng: &mut impl Rng) -> NewRound {
    let provenance = Provenance { origin: Origin::SavedWords, id_prefix: SAVED_WORDS_TYPE_ID.to_owned() };
    let mut words: Vec<&SavedWord> = words.iter().take(ROUND_LENGTH).collect();
    let mut cards: Vec<Card> =
        words.iter().filter(|word| word.stability.is_none()).map(|word| Card::Word(word.card())).collect();
    words.shuffle(rng);
    // What the cards have just shown is asked first.
    words.sort_by_key(|word| word.stability.is_some());
    let first_pass = words.iter().map(|word| (word, word.stage()));
    let second_pass = words.iter().map(|word| (word, word.stage().next()));

    let mut round = NewRound::default();
    round.setting.is_private = true;
    for (word, stage) in first_pass.chain(second_pass).take(ROUND_LENGTH) {
        let mut question = word.recipe(stage, rng).serve_with_sound(&provenance, &mut round.setting, rng);
        if round.questions.iter().all(|asked| asked.id != question.id) {
            question.heading.cards = std::mem::take(&mut cards);
            round.questions.push(question);
        }
    }
    round
}

/// The first letter tells it from other words with this meaning.
fn recalled(card: &WordCard) -> Draft {
    let bare = without_article(&card.german).unwrap_or(&card.german);
    let first_letter: String = bare.trim_start_matches("sich ").chars().take(1).collect();
    let mut draft = vocabulary::about(card, "task_type_word", "hint_saved", typed_answers(card));
    let headwords = dictionary::with_headword(&card.german).flat_map(Entry::headwords);
    draft.reasons.extend(other_variants(&Answers::new([card.german.clone()].into_iter().chain(headwords)).accepted));
    Draft {
        format: AnswerFormat::TypedWord(card.meaning.clone()),
        cues: vec![german(&format!("{first_letter}…"))],
        ..draft
    }
}

fn heard(card: &WordCard) -> Draft {
    Draft {
        format: AnswerFormat::Typed,
        ..vocabulary::about(card, "task_type_heard", "hint_heard", typed_answers(card))
    }
}

fn in_sentence(card: &WordCard, example: &Example) -> Draft {
    let forms: Vec<&str> = example.forms.iter().map(String::as_str).collect();
    let meaning = Bilingual { en: card.meaning.clone(), de: card.meaning.clone() };
    Draft {
        format: AnswerFormat::Typed,
        cues: vec![german(&card.german), meaning],
        sentence: Sentence::fragment(&example.segments.join(GAP), &forms),
        translation: example.english.clone(),
        ..vocabulary::about(card, "task_word_in_sentence", "hint_saved", Answers::new([forms.join(" ")]))
    }
}

/// A list's punctuation and remarks in brackets need not be typed.
fn typed_answers(card: &WordCard) -> Answers {
    let written = normalise(&card.german);
    let before_remark = written.split(" (").next().unwrap_or_default();
    let plain: String = before_remark.chars().filter(|letter| !".,!?…".contains(*letter)).collect();
    let spellings = [written.clone(), before_remark.to_owned(), normalise(&plain)];
    let in_lexicon = dictionary::with_headword(&card.german).flat_map(Entry::headwords);
    let mut answers = Answers::new(spellings.into_iter().filter(|form| !form.is_empty()).chain(in_lexicon));
    if let Some(noun) = without_article(&card.german) {
        let cause = |key| vec![Cause { remark: Some(phrase(key)), ..CauseKind::UnfittingReply.of("") }];
        answers.foresee(noun, cause("article_missing"), Plausibility::NotOffered);
        for article in ARTICLES {
            answers.foresee(&format!("{article} {noun}"), cause("article_wrong"), Plausibility::NotOffered);
        }
    }
    answers
}

/// *Löffel* for *der Löffel*; `None` for anything but one noun with its article.
fn without_article(german: &str) -> Option<&str> {
    let (article, noun) = german.split_once(' ')?;
    (ARTICLES.contains(&article) && !noun.contains(' ')).then_some(noun)
}
