//! A learner's saved words over weeks.

use fallweise_exercises::rounds::Source;
use fallweise_exercises::saved_words::store::{self, MAX_SAVED_WORDS, NewWord};
use fallweise_practice::feedback::Outcome;
use fallweise_practice::question::Question;
use fallweise_proto::common::v1::ErrorReason;
use sqlx::PgPool;

use crate::scene::Scene;
use crate::{answer, typed, worded};

fn word(german: &str, meaning: &str) -> NewWord {
    NewWord { german: german.into(), meaning: meaning.into(), sentence: String::new(), form: String::new() }
}

async fn with_words(pool: PgPool, words: &[NewWord]) -> Scene {
    let scene = Scene::new(pool, "2027-01-04T09:00Z");
    scene.last_seen_plan(None, false).await;
    store::add(&scene.pool, scene.learner.id, words, scene.clock.now()).await.unwrap();
    scene
}

fn stage_of(question: &Question) -> &str {
    question.id.rsplit('/').next().unwrap()
}

/// Waits for the day on which a word is due, and plays the round.
async fn next_round(scene: &Scene, is_missed: bool) -> Vec<Question> {
    while scene.overview().await.waiting_word_count == 0 {
        scene.wait(24);
    }
    scene.play(Source::SavedWords, |_| is_missed).await.unwrap()
}

#[sqlx::test]
async fn a_word_is_recognised_recalled_heard_and_then_used(pool: PgPool) {
    let scene = with_words(pool, &[word("anrufen", "call, phone")]).await;
    let mut stages = Vec::new();
    for _ in 0..4 {
        let round = next_round(&scene, false).await;
        assert_eq!(round[0].heading.cards.is_empty(), !stages.is_empty());
        stages.push(stage_of(&round[0]).to_owned());
    }
    assert_eq!(stages, ["recognise", "recall", "hear", "use"]);
    assert_eq!(scene.due().await, 0);

    next_round(&scene, true).await;
    assert_eq!(scene.overview().await.waiting_word_count, 1);
    assert_ne!(stage_of(&next_round(&scene, false).await[0]), "use");
}

#[sqlx::test]
async fn typing_forgives_a_list_s_punctuation_but_not_the_article(pool: PgPool) {
    let scene = with_words(pool, &[word("der Löffel", "spoon"), word("Wie geht’s? (ugs.)", "How are you?")]).await;
    let round = next_round(&scene, false).await;
    let recall_of =
        |meaning: &str| round.iter().find(|question| question.heading.meaning.as_deref() == Some(meaning)).unwrap();
    assert_eq!(answer(recall_of("spoon"), typed("der Loeffel"), 1).outcome, Outcome::Correct);
    assert!(worded(&answer(recall_of("spoon"), typed("Löffel"), 1))[0].en.contains("article too"));
    assert!(worded(&answer(recall_of("spoon"), typed("die Löffel"), 1))[0].en.contains("another article"));
    for typed_phrase in ["Wie geht's", "wie geht’s?"] {
        assert_eq!(
            answer(recall_of("How are you?"), typed(typed_phrase), 1).outcome,
            Outcome::Correct,
            "{typed_phrase}"
        );
    }
}

#[sqlx::test]
async fn a_round_takes_five_new_words_and_a_removed_word_leaves_it(pool: PgPool) {
    let words: Vec<_> = (0..8).map(|number| word(&format!("Wort{number}"), &format!("word {number}"))).collect();
    let scene = with_words(pool, &words).await;
    let unanswered = scene.start(Source::SavedWords).await.unwrap();
    assert_eq!(unanswered.shown.steps[0].question.heading.cards.len(), 5);

    let oldest = store::list(&scene.pool, scene.learner.id, &["Wort0".into()], 0, 1).await.unwrap().remove(0);
    store::remove(&scene.pool, scene.learner.id, oldest.word.id).await.unwrap();
    let round = next_round(&scene, false).await;
    assert!(round.iter().all(|question| question.explanation.solution.text() != "Wort0"));
    assert_eq!(scene.overview().await.waiting_word_count, 2);
}

#[sqlx::test]
async fn a_list_that_does_not_fit_adds_nothing(pool: PgPool) {
    let words: Vec<_> = (1..MAX_SAVED_WORDS).map(|number| word(&format!("Wort{number}"), "word")).collect();
    let scene = with_words(pool, &words).await;
    let add = async |words: &[NewWord]| store::add(&scene.pool, scene.learner.id, words, scene.clock.now()).await;
    let refusal = add(&[word("eins", "one"), word("zwei", "two")]).await.unwrap_err();
    assert_eq!(refusal.reason, ErrorReason::TooManySavedWords);
    add(&[word("Wort1", "word"), word("drei", "three")]).await.unwrap();
    assert_eq!(scene.overview().await.waiting_word_count as usize, MAX_SAVED_WORDS);
}
