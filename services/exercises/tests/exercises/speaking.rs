//! What is said aloud must be told apart from its neighbours, or else be left to a tap.

use fallweise_content::sayings::SayingKind;
use fallweise_exercises::content::catalogue;
use fallweise_german::heard;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::question::Problem;
use fallweise_practice::round::Withdrawn;
use rand::SeedableRng;
use rand::rngs::StdRng;

#[test]
fn the_two_sentences_of_a_sound_pair_differ_in_one_word_that_counts() {
    let sets = catalogue().saying_sets.iter().filter(|set| set.kind == SayingKind::Sounds);
    let missed =
        |wanted: &str, said: &str| heard::words(wanted, said).iter().filter(|word| !word.is_understood).count();
    let pairs = sets.flat_map(|set| set.sentences.as_chunks::<2>().0);
    let faulty: Vec<_> =
        pairs.filter(|[one, other]| [missed(&one.de, &other.de), missed(&other.de, &one.de)] != [1, 1]).collect();
    assert!(faulty.is_empty(), "{faulty:#?}");
}

#[test]
fn a_reply_that_is_heard_exactly_is_never_taken_for_another() {
    let rng = &mut StdRng::seed_from_u64(5);
    let conversations = catalogue().exercises.iter().filter(|exercise| exercise.kind() == RoundKind::Conversation);
    for question in conversations.flat_map(|exercise| exercise.compose_round(None, &Withdrawn::new(), rng).questions) {
        let replies: Vec<String> = match &question.problem {
            Problem::Gap(text, _) => text.options.iter().map(|option| text.segments.join(option)).collect(),
            problem => problem.options().to_vec(),
        };
        assert!(replies.len() <= 8, "{}", question.id);
        for (index, reply) in replies.iter().enumerate() {
            assert!(heard::nearest(&replies, reply).contains(&index), "{reply}");
        }
    }
}

#[test]
fn every_level_has_six_talks() {
    for level in fallweise_german::Level::all() {
        let talks = catalogue().writing_tasks.iter().filter(|task| task.talk.is_some() && task.level == level);
        assert_eq!(talks.count(), 6);
    }
}
