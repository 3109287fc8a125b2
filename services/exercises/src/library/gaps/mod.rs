//! The articles of a pasted text that can be asked for. The analyzer proposes, and the lexicon must agree: a gap
//! needs a single reading and a known governing word. Most articles are left out, so that no reason is untrue.

mod governors;
mod readings;
mod split_sentence;

use fallweise_content::material::Gap;
use fallweise_german::Case;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german_wire::Wire;
use fallweise_proto::analyzer::v1::{self as analysis, Rule, Sentence};

use self::readings::readings_of;
use self::split_sentence::{SplitSentence, text_between};

/// The analyzer seldom pairs an object with the wrong verb in a sentence this short.
const MAX_SENTENCE_FOR_VERBS: usize = 110;
/// These can only be nominative.
const SUBJECT_PRONOUNS: [&str; 5] = ["ich", "du", "er", "wir", "man"];

pub fn find(letters: &[char], sentences: &[Sentence]) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for sentence in sentences {
        let is_clear_and_correct = sentence.alternatives.is_empty() && sentence.mistakes.is_empty();
        if is_clear_and_correct {
            gaps.extend(sentence.phrases.iter().filter_map(|found| gap(letters, sentence, found)));
        }
    }
    gaps
}

/// `found` is the phrase as the analyzer reads it.
fn gap(letters: &[char], sentence: &Sentence, found: &analysis::Phrase) -> Option<Gap> {
    let split = SplitSentence::around(letters, sentence, found)?;
    if found.guessed || !split.suits_a_question() {
        return None;
    }
    let (article, after_article) = split.phrase.split_once(' ')?;
    let readings = readings_of(&article.to_lowercase(), after_article);
    let case = Case::from_wire(found.case)?;
    let in_case: Vec<&Phrase> = readings.iter().filter(|reading| reading.case == case).collect();
    let [phrase] = in_case[..] else { return None };

    let governor = if found.rule() == Rule::Preposition {
        governors::by_preposition(&found.governing_word, &split.before, case)?
    } else {
        // Without a preposition, the form must show the case, or a pronoun must rule out the nominative.
        let is_certain_object = case == Case::Accusative
            && is_nominative_or_accusative(&readings)
            && has_pronoun_subject(letters, sentence, found.clause);
        let is_case_certain = readings.len() == 1 || is_certain_object;
        if !is_case_certain || split.length() > MAX_SENTENCE_FOR_VERBS {
            return None;
        }
        governors::by_verb(sentence, found, &split, phrase)?
    };
    // A stored gap is parsed again as a frame, which refuses a governor that fails this check.
    governor.clone().checked().ok()?;
    Some(Gap {
        phrase: after_article.to_owned(),
        before: split.before,
        after: split.after,
        noun_id: phrase.noun.id.clone(),
        number: phrase.number,
        determiner: phrase.determiner,
        governor,
    })
}

/// *das Buch* has just these two readings.
fn is_nominative_or_accusative(readings: &[Phrase]) -> bool {
    readings.len() == 2 && readings.iter().all(|reading| matches!(reading.case, Case::Nominative | Case::Accusative))
}

/// In *Das Buch lese ich*, the pronoun shows that *das Buch* is the object.
fn has_pronoun_subject(letters: &[char], sentence: &Sentence, clause: u32) -> bool {
    let subjects = sentence.phrases.iter().filter(|other| other.clause == clause && other.rule() == Rule::Subject);
    subjects
        .filter_map(|subject| subject.span)
        .filter_map(|span| text_between(letters, span.start, span.end))
        .any(|text| SUBJECT_PRONOUNS.contains(&text.to_lowercase().as_str()))
}
