//! Which items an answer puts on the review schedule, and when they are due.

use std::time::Duration;

use fallweise_german::rule::RuleId;
use fallweise_practice::answer::Move;
use fallweise_practice::policy::{Policy, RoundKind};
use fallweise_practice::schedule::Memory;
use fallweise_practice::turn::Effects;

use crate::player::{Player, RIGHT, WRONG_CASE, WRONG_GENDER, linear, rule, typed, word_fact};

fn items(effects: &Effects) -> Vec<RuleId> {
    effects.schedule.iter().map(|entry| entry.item.clone()).collect()
}

#[test]
fn a_miss_makes_what_it_blames_due_at_once() {
    for (learners_move, blamed) in [
        (typed(WRONG_CASE), vec![rule()]),
        (typed(WRONG_GENDER), vec![word_fact()]),
        (typed("xyz"), vec![rule(), word_fact()]),
        (Move::Skip, vec![rule()]),
    ] {
        let mut player = Player::new(Policy::DRILL, linear(1));
        let effects = player.play(learners_move);
        assert_eq!(items(&effects), blamed);
        assert!(effects.schedule.iter().all(|entry| entry.due_at == player.now));
    }
}

#[test]
fn a_right_answer_schedules_its_rule_but_no_word_that_was_never_missed() {
    let mut player = Player::new(Policy::DRILL, linear(1));
    let effects = player.play(typed(RIGHT));
    assert_eq!(items(&effects), [rule()]);
    assert!(effects.schedule[0].due_at > player.now + Duration::from_hours(24));
}

#[test]
fn what_was_just_recalled_rests_for_a_day_however_often_it_was_missed() {
    let mut player = Player::new(Policy::DRILL, linear(1));
    let shaky = Memory { stability: 0.05, difficulty: 9.5, reviewed_at: player.now - Duration::from_mins(5) };
    player.memories.insert(rule(), shaky);
    assert_eq!(player.play(typed(RIGHT)).schedule[0].due_at, player.now + Duration::from_hours(24));
}

#[test]
fn a_miss_stays_due_through_its_own_round() {
    let mut player = Player::new(Policy::DRILL, linear(2));
    player.play(typed(WRONG_CASE));
    assert_eq!(items(&player.play(typed(RIGHT))), []);
    assert_eq!(items(&player.play(typed(RIGHT))), []);
}

#[test]
fn a_lesson_schedules_nothing() {
    assert_eq!(items(&Player::new(RoundKind::Lesson.policy(), linear(1)).play(typed(WRONG_CASE))), []);
}
