//! Properties of every text, recording, dictation, conversation and path.

use std::collections::HashSet;

use fallweise_content::exercise::{Access, Exercise};
use fallweise_content::scenarios::Scenario;
use fallweise_content::scenarios::text::Text;
use fallweise_exercises::content::catalogue;
use fallweise_exercises::wire;
use fallweise_german::cause::CauseKind;
use fallweise_german::dictation::{Difference, words};
use fallweise_german::readings::{PartOfSpeech, look_up};
use fallweise_german::{Level, Topic};
use fallweise_practice::answer::Answer;
use fallweise_practice::feedback::{Outcome, ShownVerdict};
use fallweise_practice::grading;
use fallweise_practice::key::DictatedPart;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::round::{NewRound, Withdrawn};
use fallweise_practice::verdict::{ComparedWords, Detail};
use prost::Message;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::{answer, grade, key, picks, typed};

fn exercises(kind: RoundKind) -> impl Iterator<Item = &'static Exercise> {
    catalogue().exercises.iter().filter(move |exercise| exercise.kind() == kind)
}

fn rounds(kind: RoundKind) -> Vec<NewRound> {
    let rng = &mut StdRng::seed_from_u64(5);
    exercises(kind).map(|exercise| exercise.compose_round(None, &Withdrawn::new(), rng)).collect()
}

fn questions(kind: RoundKind) -> Vec<Question> {
    rounds(kind).into_iter().flat_map(|round| round.questions).collect()
}

fn text_and_conversation_questions() -> impl Iterator<Item = Question> {
    [RoundKind::Text, RoundKind::Recording, RoundKind::Conversation].into_iter().flat_map(questions)
}

fn topics_and_levels() -> impl Iterator<Item = (Topic, Level)> {
    Topic::all().flat_map(|topic| Level::all().map(move |level| (topic, level)))
}

fn compared_words(verdict: &ShownVerdict) -> &[ComparedWords] {
    let Some(Detail::Comparison(comparison)) = &verdict.assessment.detail else { panic!("no comparison") };
    &comparison.pieces
}

#[test]
fn every_topic_has_its_texts_dictations_and_conversations() {
    for (topic, level) in topics_and_levels() {
        let count = |kind| exercises(kind).filter(|found| found.topic() == Some(topic) && found.level == level).count();
        assert_eq!(count(RoundKind::Text), if matches!(level, Level::A2 | Level::B1) { 2 } else { 1 });
        assert_eq!(count(RoundKind::Dictation), 1);
    }
    assert!(rounds(RoundKind::Text).iter().all(|round| round.length() >= 5));
    assert!(rounds(RoundKind::Dictation).iter().all(|round| round.length() == 10));
    let conversations = rounds(RoundKind::Conversation);
    assert!(conversations.len() == 24 && conversations.iter().all(|round| round.length() >= 6));
}

#[test]
fn every_path_has_each_kind_of_step_and_needs_no_premium() {
    for (topic, level) in topics_and_levels() {
        let path = catalogue().path(topic, level, &Withdrawn::new());
        let kinds: Vec<_> = path.iter().map(|step| step.kind()).collect();
        let has_each_kind = HashSet::<&RoundKind>::from_iter(&kinds).len() == 4;
        assert!(kinds.is_sorted() && kinds[2] == RoundKind::Drill && has_each_kind, "{topic} {level}");
        assert!(path.iter().all(|step| step.is_open_to(Access::Free)), "{topic} {level}");
    }
}

/// The words of a text that carry meaning, each with whether the lexicon knows it.
fn content_words(text: &Text) -> Vec<(String, bool)> {
    use PartOfSpeech::*;
    let mut found = Vec::new();
    for sentence in text.sentences() {
        for word in words(sentence).into_iter().map(|word| word.text) {
            let readings = look_up(&word, sentence);
            let mut parts_of_speech = readings.iter().map(|reading| reading.part_of_speech);
            let is_function_word =
                parts_of_speech.any(|part| matches!(part, Article | Pronoun | Preposition | Conjunction));
            if !is_function_word && word.starts_with(char::is_alphabetic) && !text.names.contains(&word) {
                found.push((word, !readings.is_empty()));
            }
        }
    }
    found
}

#[test]
fn lexicon_and_glossary_explain_the_words_of_every_text() {
    let mut faults = Vec::new();
    for exercise in exercises(RoundKind::Text) {
        let Some(Scenario::Text(text)) = exercise.scenario() else { unreachable!() };
        let glossed: Vec<String> = text.glossary().unwrap().into_iter().map(|gloss| gloss.word).collect();
        let content = content_words(text);
        let unexplained = content.iter().filter(|(word, is_known)| !is_known && !glossed.contains(word));
        let unexplained: Vec<&str> = unexplained.map(|(word, _)| word.as_str()).collect();
        let absent = glossed.iter().chain(&text.names).find(|word| !text.text.contains(*word));
        println!("{}: {} of {}: {}", exercise.id, unexplained.len(), content.len(), unexplained.join(" "));
        if unexplained.len() * 20 > content.len() || absent.is_some() {
            faults.push(format!("{} {absent:?}", exercise.id));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_mistake_has_an_item_that_a_drill_asks_about() {
    let mut unknown = Vec::new();
    for question in text_and_conversation_questions() {
        let items = question.review_items().into_iter().filter(|item| !catalogue().can_review(item, Access::Premium));
        unknown.extend(items.map(|item| format!("{}: {item}", question.id)));
    }
    assert!(unknown.is_empty(), "{unknown:#?}");
}

#[test]
fn every_key_is_right_and_every_other_option_wrong() {
    for question in text_and_conversation_questions() {
        let id = &question.id;
        let is_right = |answer| grade(&question, answer, 1).is_correct();
        let options = question.problem.options();
        assert_eq!(HashSet::<&String>::from_iter(options).len(), options.len(), "{id}");
        if let Problem::Match(_, key) | Problem::Letter(_, key) = &question.problem {
            let reversed = key.options.iter().rev().copied().collect();
            assert!(options.len() > key.options.len(), "{id}");
            assert!(is_right(Answer::Sequence(key.options.clone())) && !is_right(Answer::Sequence(reversed)), "{id}");
        }
        for (pick, option) in picks(&question).zip(options) {
            assert_eq!(is_right(pick), key(&question).accepted().any(|form| form == option), "{id}");
        }
    }
}

/// How often a guesser is right who picks at random among the options with the highest `preference`.
fn success_rate(questions: &[Question], preference: impl Fn(usize, &str) -> i64) -> f64 {
    let chance = |question: &Question| {
        let options = question.problem.options().iter().enumerate();
        let best = options.clone().map(|(index, option)| preference(index, option)).max();
        let favourites: Vec<_> = options.filter(|(index, option)| Some(preference(*index, option)) == best).collect();
        let right = favourites.iter().filter(|(_, option)| key(question).accepted().any(|form| form == *option));
        right.count() as f64 / favourites.len() as f64
    };
    questions.iter().map(chance).sum::<f64>() / questions.len() as f64
}

#[test]
fn neither_place_nor_length_gives_the_right_option_away() {
    let length = |option: &str| option.chars().count() as i64;
    for kind in [RoundKind::Text, RoundKind::Recording, RoundKind::Conversation] {
        let choices: Vec<_> = questions(kind).into_iter().filter(|question| picks(question).count() > 2).collect();
        let by_chance = success_rate(&choices, |_, _| 0);
        let rates = [
            success_rate(&choices, |_, option| length(option)),
            success_rate(&choices, |_, option| -length(option)),
            success_rate(&choices, |index, _| index as i64),
            success_rate(&choices, |index, _| -(index as i64)),
        ];
        assert!(rates.iter().all(|rate| *rate < by_chance + 0.12), "{kind:?}: {rates:?} against {by_chance}");
    }
}

#[test]
fn every_branch_of_a_conversation_ends_and_one_reaches_the_goal() {
    for round in rounds(RoundKind::Conversation) {
        let mut reachable = HashSet::from([0]);
        let mut reaches_goal = false;
        for (position, question) in (0..).zip(&round.questions) {
            assert!(reachable.contains(&position), "{}", question.id);
            for verdict in picks(question).map(|pick| grade(question, pick, 2)).chain([grading::skip(question)]) {
                let onward = verdict.onward().unwrap();
                assert!(onward.position > position, "{}", question.id);
                assert_eq!(onward.ending().is_some(), usize::from(onward.position) == round.questions.len());
                reachable.insert(onward.position);
                reaches_goal |= onward.ending().is_some_and(|ending| ending.goal_reached);
            }
        }
        let has_choice = |question: &Question| question.branches.as_ref().unwrap().after_right.len() > 1;
        assert!(reaches_goal && round.questions.iter().any(has_choice), "{}", round.questions[0].id);
    }
}

#[test]
fn a_dictation_hides_its_sentence_until_it_is_settled() {
    for question in questions(RoundKind::Dictation) {
        let sentence = question.problem.expected();
        let right = grade(&question, typed(&sentence), 1);
        assert!(right.is_correct() && right.missed().is_empty(), "{}", question.id);

        let open = answer(&question, typed("xyz"), 1);
        assert_eq!(open.outcome, Outcome::TryAgain);
        assert!(compared_words(&open).iter().all(|piece| piece.expected.is_empty()));
        let mut sent = wire::verdict::verdict(open).encode_to_vec();
        sent.extend(wire::question::question(question.shown()).encode_to_vec());
        assert!(!String::from_utf8_lossy(&sent).contains(&sentence), "{}", question.id);
    }
}

#[test]
fn a_wrong_case_in_a_passing_dictation_is_explained_and_reviewed() {
    let mut tried = 0;
    for question in questions(RoundKind::Dictation) {
        let Problem::Dictation(_, key) = &question.problem else { unreachable!() };
        let begins_with_dem = |part: &DictatedPart| matches!(part, DictatedPart::Phrase(phrase) if words(&key.sentence)[phrase.words.start].text == "dem");
        if !key.parts.iter().any(begins_with_dem) || key.sentence.matches(" dem ").count() != 1 {
            continue;
        }
        tried += 1;
        let id = &question.id;
        let verdict = answer(&question, typed(&key.sentence.replace(" dem ", " den ")), 1);
        assert_eq!(verdict.outcome, Outcome::Correct, "{id}");
        assert!(compared_words(&verdict).iter().any(|piece| piece.difference == Difference::Ending), "{id}");
        let assessment = verdict.assessment;
        assert!(!assessment.reasons.is_empty(), "{id}");
        assert!(assessment.missed.iter().any(|item| item.as_str().starts_with("dative/")), "{id}");
        assert!(assessment.causes.iter().all(|cause| cause.kind != CauseKind::UnknownForm), "{id}");
    }
    assert!(tried > 0);
}
