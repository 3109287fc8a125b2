//! Choices among words that the learner has been shown: their meaning, their sound, and their German.

use fallweise_german::Bilingual;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::wording::phrase;
use fallweise_practice::card::WordCard;

use super::draft::{AnswerFormat, Draft};
use super::sentence::{GAP, Sentence};

/// The German is shown, and the English picked. `others` give the wrong options.
pub fn meaning_of(word: &WordCard, others: &[WordCard]) -> Draft {
    let answers = answers(word, others, |card| &card.meaning);
    Draft { format: AnswerFormat::ChoiceOfMeaning, ..about(word, "task_meaning", "hint_card", answers) }
}

/// The English is shown, and the German picked.
pub fn german_for(word: &WordCard, others: &[WordCard]) -> Draft {
    let answers = answers(word, others, |card| &card.german);
    Draft { format: AnswerFormat::ChoiceOfWord(word.meaning.clone()), ..about(word, "task_word", "hint_card", answers) }
}

/// The German is heard, and picked.
pub fn sound_of(word: &WordCard, others: &[WordCard]) -> Draft {
    let answers = answers(word, others, |card| &card.german);
    Draft { format: AnswerFormat::Choice, ..about(word, "task_heard_word", "hint_heard", answers) }
}

/// A question whose solution is the word. `task` and `hint` name phrases of the wording.
pub fn about(word: &WordCard, task: &str, hint: &str, answers: Answers) -> Draft {
    Draft {
        hints: vec![remark(&phrase(hint))],
        reasons: vec![because(ReasonKind::WordMeaning).word(&word.german).remark(&gloss(word))],
        gender: word.gender,
        ..Draft::new(phrase(task), Sentence::fragment(GAP, &[&word.german]), answers)
    }
}

pub fn remark(text: &Bilingual) -> Reason {
    because(ReasonKind::Remark).remark(text)
}

fn answers(word: &WordCard, others: &[WordCard], option: fn(&WordCard) -> &String) -> Answers {
    let mut answers = Answers::new([option(word).clone()]);
    for other in others.iter().filter(|other| other.german != word.german && other.meaning != word.meaning) {
        let cause = Cause { remark: Some(gloss(other)), ..CauseKind::OtherWord.of(&other.german) };
        answers.foresee(option(other), vec![cause], Plausibility::Typical);
    }
    answers
}

/// Meanings are in English only.
fn gloss(word: &WordCard) -> Bilingual {
    Bilingual { en: word.meaning.clone(), de: word.meaning.clone() }
}
