//! Right German that the model takes for wrong, because learners seldom write it or because it cannot see it.

use fallweise_analysis::tag::Tag;
use fallweise_german::Person;

use crate::draft::DraftWord;
use crate::forms::verbs::{self, VerbForm};
use crate::labels::{Change, Insertion};
use crate::model::Judgement;
use crate::parse::Parse;
use crate::prepositions::preposition_in;
use crate::speller::{Speller, Spelling};
use crate::words::{is_capitalised, is_punctuation};

const MAX_WORDS_OF_A_PLAIN_SENTENCE: usize = 10;
/// A less likely change does no harm, and is not looked into.
const MIN_PROBABILITY: f32 = 0.1;
const BEFORE_A_NAME: [&str; 12] =
    ["Herr", "Herrn", "Frau", "Familie", "Liebe", "Lieber", "Hallo", "heiße", "heißt", "Deine", "Dein", "Dr"];
/// *recht haben* and *Recht haben* are both standard, and so are *du* and *Du* in a letter.
const WITH_OR_WITHOUT_CAPITAL: [&str; 10] =
    ["recht", "unrecht", "du", "dich", "dir", "dein", "deine", "deinen", "deinem", "deiner"];
const SUBJECTS_WITH_GENDER: [&str; 6] = ["der", "die", "das", "er", "sie", "es"];

/// Takes back the doubts that these explain. There is a judgement for each word, and one for the end.
pub fn make(words: &[DraftWord], parse: &Parse, judgements: &mut [Judgement], speller: &Speller) {
    for (index, judgement) in judgements.iter_mut().enumerate() {
        respect_layout(words, index, judgement);
        let Some(word) = words.get(index) else { continue };
        if is_name(words, index, speller) {
            judgement.rule_out_changes();
        }
        let likely = judgement.changes().filter(|(_, probability)| *probability >= MIN_PROBABILITY);
        let is_needless = |change: &Change| match *change {
            Change::Verb(form) => is_verb_right_as_it_is(words, index, form),
            Change::Capitalise | Change::Lowercase => {
                index > 0 && WITH_OR_WITHOUT_CAPITAL.contains(&word.text.to_lowercase().as_str())
            }
            Change::Replace(other) => other == word.text || swaps_pronoun_for_earlier_noun(parse, index, other),
            Change::Decline(_) => stands_for_earlier_noun(parse, index),
            Change::Move => asks_in_order_of_statement(parse, index) || is_verb_after_demonstrative(parse, index),
            _ => false,
        };
        let needless: Vec<Change> = likely.map(|(change, _)| change).filter(is_needless).collect();
        needless.into_iter().for_each(|change| judgement.rule_out_change(change));
    }
}

/// Whether grammar allows both words, so that only the sense decides: another preposition, or a bare noun's number.
/// The model judges that well in a short and plain sentence only.
pub fn is_matter_of_sense(parse: &Parse, index: usize, other: &str, speller: &Speller) -> bool {
    let word = &parse.words[index];
    let swaps_preposition =
        matches!((preposition_in(word), preposition_in(other)), (Some(old), Some(new)) if old != new);
    let is_bare = parse.phrase_at(index).is_some_and(|phrase| phrase.words.len() == 1);
    let swaps_noun = parse.tag(index) == Tag::Noun && is_capitalised(word) && speller.knows(word) && is_bare;
    let is_plain = parse.words.len() <= MAX_WORDS_OF_A_PLAIN_SENTENCE || !parse.tags.contains(&Tag::Comma);
    (swaps_preposition || swaps_noun) && !is_plain
}

fn respect_layout(words: &[DraftWord], index: usize, judgement: &mut Judgement) {
    let word = words.get(index);
    // The model has read a stand-in for a protected word, which may call for another word before it.
    let precedes_protected = words.get(index + 1).is_some_and(|next| next.is_protected);
    if precedes_protected || word.is_none_or(|word| word.is_protected) {
        judgement.rule_out_changes();
    }
    if word.is_some_and(|word| word.is_protected) {
        judgement.rule_out_insertions(|_| true);
    }
    // It sees no lines. A heading, an address or a signature needs no punctuation at the end of its line.
    let goes_on_in_small_letters = word.is_some_and(|word| word.text.starts_with(char::is_lowercase));
    if word.is_none_or(|word| word.starts_line) && !goes_on_in_small_letters {
        judgement.rule_out_insertions(|insertion| matches!(insertion, Insertion::Word(word) if is_punctuation(word)));
    }
}

/// *Ja, die gilt noch.* Its gender comes from another sentence, which the model does not see.
fn stands_for_earlier_noun(parse: &Parse, index: usize) -> bool {
    let has_noun_before = (0..index).any(|earlier| parse.tag(earlier).is_noun());
    let may_be_complement = verbs::readings(&parse.small(index + 1)).iter().any(|reading| reading.verb.base == "sein");
    let is_subject = SUBJECTS_WITH_GENDER.contains(&parse.small(index).as_str()) && parse.tag(index + 1) == Tag::Finite;
    is_subject && !has_noun_before && !may_be_complement
}

fn swaps_pronoun_for_earlier_noun(parse: &Parse, index: usize, other: &str) -> bool {
    stands_for_earlier_noun(parse, index) && SUBJECTS_WITH_GENDER.contains(&other)
}

/// The subject or the verb of *Sie wohnen in Köln?*
fn asks_in_order_of_statement(parse: &Parse, index: usize) -> bool {
    let is_question = parse.words.last().is_some_and(|last| last == "?");
    let has_question_word = parse.tags.iter().any(|tag| matches!(tag, Tag::QuestionAdverb | Tag::Interrogative));
    index <= 1 && is_question && !has_question_word && parse.tag(0) == Tag::Personal && parse.tag(1) == Tag::Finite
}

/// *Ein Zug fährt um sechs, der ist schneller.* A relative clause would follow a noun.
fn is_verb_after_demonstrative(parse: &Parse, index: usize) -> bool {
    let Some(comma) = index.checked_sub(2) else { return false };
    let has_demonstrative = ["der", "die", "das"].contains(&parse.words[index - 1].as_str());
    let follows_noun = parse.tag_before(comma).is_noun();
    parse.tag(comma) == Tag::Comma && has_demonstrative && parse.tag(index) == Tag::Finite && !follows_noun
}

/// A word that no dictionary has, after a title or in a signature.
fn is_name(words: &[DraftWord], index: usize, speller: &Speller) -> bool {
    let word = &words[index].text;
    if !is_capitalised(word) || !matches!(speller.judge(word), Spelling::Unknown | Spelling::Name) {
        return false;
    }
    let follows_title =
        index > 0 && BEFORE_A_NAME.iter().any(|title| title.eq_ignore_ascii_case(&words[index - 1].text));
    let follows_name = index > 0 && speller.judge(&words[index - 1].text) == Spelling::Name;
    let line_start = words[..=index].iter().rposition(|word| word.starts_line).unwrap_or(0);
    let is_signature = words[line_start..].iter().all(|word| is_capitalised(&word.text));
    follows_title || follows_name || is_signature
}

fn is_verb_right_as_it_is(words: &[DraftWord], index: usize, wanted: VerbForm) -> bool {
    let word = &words[index].text;
    let has = |text: &str| words.iter().any(|word| word.text.eq_ignore_ascii_case(text));
    // The model cannot conjugate, and so may ask a rare verb for the form that it already has.
    if verbs::has_form(word, wanted) {
        return true;
    }
    // *er habe* is reported speech. Only in a short and plain sentence is it far more likely a slip.
    let is_plain = words.len() <= MAX_WORDS_OF_A_PLAIN_SENTENCE && !has(",") && !has(":");
    let may_be_reported = !is_plain && (word.ends_with('e') || word == "sei");
    match wanted {
        VerbForm::InPerson(Person::ThirdSingular) => may_be_reported,
        VerbForm::InPerson(Person::FirstSingular) => may_be_reported && !has("ich"),
        // *Mach die Tür zu!* is as right as *Macht die Tür zu!*
        VerbForm::InPerson(Person::SecondPlural) => {
            index == 0 && !has("ihr") && !verbs::readings(&format!("{word}e")).is_empty()
        }
        _ => false,
    }
}
