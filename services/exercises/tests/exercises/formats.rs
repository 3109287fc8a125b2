//! What is stored reads back whole, and is what the released format describes.

use fallweise_content::material::{Gap, MaterialContent};
use fallweise_exercises::content::catalogue;
use fallweise_exercises::storage::Storable;
use fallweise_german::cause::CauseKind;
use fallweise_german::determiner::Determiner;
use fallweise_german::governor::Governor;
use fallweise_german::reason::ReasonKind;
use fallweise_german::{Case, Number};
use fallweise_practice::answer::Answer;
use fallweise_practice::grading::{self, Try};
use fallweise_practice::key::FormKey;
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::round::{NewRound, Withdrawn};
use fallweise_practice::setting::Setting;
use fallweise_practice::verdict::Verdict;
use fallweise_proto::exercises::internal::v1 as released;
use fallweise_proto::exercises::v1 as api;
use fallweise_word_list::{Disagreement, Phrase, Word};
use prost::Message;
use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::VariantArray;

use crate::typed;

fn rounds() -> Vec<NewRound> {
    let rng = &mut StdRng::seed_from_u64(2);
    let nothing = Withdrawn::new();
    let mut rounds = vec![catalogue().compose_placement(&nothing, rng)];
    rounds.extend(catalogue().exercises.iter().map(|exercise| exercise.compose_round(None, &nothing, rng)));
    rounds.extend(catalogue().drills().map(|drill| drill.compose_guided(&nothing)));
    rounds
}

/// Passes the value's bytes through the message that release 316aa86 read and wrote them with.
#[track_caller]
fn read_back<Released: Message + Default, T: Storable>(value: &T) -> T {
    let as_released = Released::decode(value.encode().as_slice()).unwrap();
    T::decode(&as_released.encode_to_vec()).unwrap()
}

/// The release knows no rare forms, and takes a sentence for a gap with one right answer.
fn as_released(question: Question) -> Question {
    let problem = match question.problem {
        Problem::Gap(text, key) => Problem::Gap(text, FormKey { rare: Vec::new(), ..key }),
        Problem::Sentence(task, key) => Problem::Gap(task.as_gap(), FormKey::new(vec![key.text], key.mistakes)),
        other => other,
    };
    Question { problem, ..question }
}

#[test]
fn questions_and_settings_read_back() {
    for round in rounds() {
        // A glossary's plain forms say nothing, and are not kept.
        let stored = round.setting.encode();
        assert_eq!(Setting::decode(&stored).unwrap().encode(), stored);
        // The release has no recordings.
        if round.setting.recording.is_none() {
            assert_eq!(read_back::<released::Setting, Setting>(&round.setting).encode(), stored);
        }
        for question in round.questions {
            assert_eq!(Question::decode(&question.encode()).unwrap(), question);
            assert_eq!(read_back::<released::ServedQuestion, Question>(&question), as_released(question));
        }
    }
}

#[test]
fn verdicts_read_back() {
    for question in rounds().into_iter().flat_map(|round| round.questions) {
        let expected = question.problem.expected();
        let sequences = (2..8).map(|length| Answer::Sequence(Vec::from_iter(0..length)));
        let others = [typed(&expected), typed(&expected.replace('e', "a")), Answer::Picked(0), Answer::Picked(1)];
        let mut verdicts = vec![grading::skip(&question), Verdict::PassedOver { onward: None }];
        for answer in sequences.chain(others) {
            verdicts.extend(
                [1, 2].iter().flat_map(|&number| grading::grade(&question, &answer, Try { number, allowed: 2 })),
            );
        }
        for verdict in verdicts {
            assert_eq!(read_back::<api::Verdict, Verdict>(&verdict), verdict);
        }
    }
}

#[test]
fn materials_read_back() {
    let gap = Gap {
        before: "Ich fahre mit ".into(),
        phrase: "Bus".into(),
        after: ".".into(),
        noun_id: "Bus".into(),
        number: Number::Singular,
        determiner: Determiner::Definite,
        governor: Governor::parse("preposition mit", Case::Dative).unwrap(),
    };
    let text =
        MaterialContent::Text { text: "Ich fahre mit dem Bus.".into(), setting: Box::default(), gaps: vec![gap] };
    let disagreements = vec![Disagreement { listed: "das".into(), lexicon: "der".into() }];
    let word = Word { lemma: "Bus".into(), article: "der".into(), disagreements, ..Word::default() };
    for content in [text, MaterialContent::WordList { words: vec![word], phrases: Vec::new() }] {
        assert_eq!(read_back::<released::MaterialContent, MaterialContent>(&content), content);
    }
    let phrases = vec![Phrase { german: "ab und zu".into(), meaning: "now and then".into() }];
    let list = MaterialContent::WordList { words: Vec::new(), phrases };
    assert_eq!(MaterialContent::decode(&list.encode()).unwrap(), list);
}

#[test]
fn damaged_bytes_are_an_error() {
    assert!(Question::decode(b"\xff\xff").is_err());
    assert!(Question::decode(b"").is_err());
    assert!(Verdict::decode(b"").is_err());
}

#[test]
fn the_api_numbers_causes_and_reasons_as_the_grammar_does() {
    let numbers = || 1..1000;
    let causes = CauseKind::VARIANTS.iter().map(|kind| format!("{kind:?} {}", *kind as i32));
    let api_causes =
        numbers().filter_map(|number| Some(format!("{:?} {number}", api::CauseKind::try_from(number).ok()?)));
    assert_eq!(sorted(causes), sorted(api_causes));

    let reasons = ReasonKind::VARIANTS.iter().map(|kind| format!("{kind:?} {}", *kind as i32));
    let api_reasons =
        numbers().filter_map(|number| Some(format!("{:?} {number}", api::ReasonKind::try_from(number).ok()?)));
    assert_eq!(sorted(reasons), sorted(api_reasons));
}

fn sorted(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names = Vec::from_iter(names);
    names.sort();
    names
}
