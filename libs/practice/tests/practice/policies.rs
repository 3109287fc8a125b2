//! What each policy makes of a round.

use std::time::Duration;

use fallweise_german::Level;
use fallweise_practice::answer::{Answer, Move};
use fallweise_practice::feedback::Outcome;
use fallweise_practice::policy::{Feedback, Goal, Policy, RoundKind};
use fallweise_practice::round::Withdrawn;
use fallweise_practice::state::{RoundEnd, Score};
use fallweise_practice::turn::TurnError;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::player::{Player, RIGHT, WRONG_CASE, branching, linear, typed};

/// A kind that the product does not have, written as a policy alone.
const TIMED_TEST: Policy = Policy {
    feedback: Feedback::AtEnd,
    goal: Goal::Pass { percent: 60 },
    time_limit: Some(Duration::from_mins(10)),
    schedules_review: false,
    ..Policy::DRILL
};

fn end_of(player: &Player) -> RoundEnd {
    player.round.result().unwrap().end
}

fn outcomes(player: &Player) -> Vec<Outcome> {
    let steps = player.round.clone().shown(&Withdrawn::new()).steps;
    steps.iter().flat_map(|step| &step.verdicts).map(|verdict| verdict.outcome).collect()
}

#[test]
fn a_drill_gives_two_tries_and_scores_the_first() {
    let mut player = Player::new(RoundKind::Drill.policy(), linear(3));
    for answer in [WRONG_CASE, RIGHT, WRONG_CASE, WRONG_CASE] {
        assert_eq!(player.play(typed(answer)).final_percent, None);
    }
    assert_eq!(player.play(typed(RIGHT)).final_percent, Some(33));
    use Outcome::*;
    assert_eq!(outcomes(&player), [TryAgain, Correct, TryAgain, Incorrect, Correct]);
    assert_eq!(end_of(&player), RoundEnd::Completed);
}

#[test]
fn only_the_open_try_of_the_open_question_can_be_taken() {
    let mut player = Player::new(Policy::DRILL, linear(2));
    assert_eq!(player.try_at(1, 1, &Move::Skip).unwrap_err(), TurnError::OutOfTurn);
    assert_eq!(player.try_at(0, 2, &Move::Skip).unwrap_err(), TurnError::OutOfTurn);
    player.play(typed(WRONG_CASE));
    assert_eq!(player.try_at(0, 1, &Move::Skip).unwrap_err(), TurnError::OutOfTurn);
}

#[test]
fn a_text_is_completed_from_its_pass_mark() {
    for (right, end) in [(6, RoundEnd::NotPassed), (7, RoundEnd::Completed)] {
        let mut player = Player::new(RoundKind::Text.policy(), linear(10));
        let last = player.finish(right);
        assert_eq!(end_of(&player), end);
        assert_eq!(last.event.unwrap().completes_exercise, end == RoundEnd::Completed);
    }
}

#[test]
fn a_conversation_is_completed_only_by_own_replies_that_reach_its_goal() {
    for (right, good_ending, end, percent) in [
        (6, false, RoundEnd::GoalMissed, 0),
        (2, true, RoundEnd::TooMuchHelp, 0),
        (3, true, RoundEnd::Completed, 50),
        (4, true, RoundEnd::Completed, 66),
    ] {
        let mut player = Player::new(RoundKind::Conversation.policy(), branching(6, good_ending));
        assert_eq!(player.round.steps.len(), 1);
        let last = player.finish(right);
        assert_eq!((end_of(&player), last.final_percent), (end, Some(percent)));
        assert_eq!(last.verdict.ending().unwrap().goal_reached, end == RoundEnd::Completed);
    }
}

#[test]
fn a_placement_test_ends_with_a_level_and_counts_for_nothing_else() {
    let mut player = Player::new(RoundKind::Placement.policy(), branching(8, false));
    let last = player.finish(8);
    assert!(last.level >= Some(Level::B1));
    assert_eq!(last.verdict.ending().unwrap().level, last.level);
    let event = last.event.unwrap();
    assert!(player.memories.is_empty() && !event.completes_exercise);
    assert_eq!(event.attempt.unwrap().rule, None);

    let mut player = Player::new(RoundKind::Placement.policy(), branching(8, false));
    assert!(player.finish(1).level < Some(Level::B1));
    assert_eq!(outcomes(&player).len(), 8);
}

#[test]
fn a_round_starts_with_its_first_answer_and_skips_are_no_attempts() {
    let mut player = Player::new(Policy::DRILL, linear(3));
    let skip = player.play(Move::Skip);
    assert!(!skip.starts_round && skip.event.is_none());
    let first = player.play(typed(RIGHT));
    assert!(first.starts_round && first.event.unwrap().starts_exercise);
    let completing_skip = player.play(Move::Skip).event.unwrap();
    assert!(completing_skip.attempt.is_none() && completing_skip.completes_exercise);

    let mut player = Player::new(Policy::DRILL, linear(1));
    let last = player.play(Move::Skip);
    assert_eq!((end_of(&player), last.final_percent, last.event), (RoundEnd::Unanswered, None, None));
}

#[test]
fn a_withdrawn_question_is_neither_shown_nor_scored() {
    let mut player = Player::new(Policy::DRILL, linear(3));
    let withdrawn = Withdrawn::from(["question-1".to_owned()]);
    assert_eq!(player.round.clone().shown(&withdrawn).length, 2);
    player.play(typed(RIGHT));
    assert!(player.play(Move::PassOver).schedule.is_empty());
    assert_eq!(player.play(typed(RIGHT)).final_percent, Some(100));
    assert_eq!(player.round.result().unwrap().score, Score { right: 2, questions: 2 });
}

#[test]
fn the_time_spent_on_an_answer_is_capped_by_the_kind() {
    for (kind, minutes) in [(RoundKind::Drill, 2), (RoundKind::Text, 10)] {
        let slow = Move::Answer { answer: Answer::Picked(0), duration: Duration::from_hours(1) };
        assert_eq!(Player::new(kind.policy(), linear(2)).play(slow).duration, Duration::from_mins(minutes));
    }
}

#[test]
fn feedback_at_the_end_shows_nothing_before_it() {
    let mut player = Player::new(TIMED_TEST, linear(3));
    player.play(typed(WRONG_CASE));
    player.play(typed(RIGHT));
    for verdict in player.round.clone().shown(&Withdrawn::new()).steps.into_iter().flat_map(|step| step.verdicts) {
        assert_eq!((verdict.outcome, verdict.solution), (Outcome::Recorded, None));
        assert!(verdict.assessment.causes.is_empty() && verdict.assessment.missed.is_empty());
    }
    player.play(typed(RIGHT));
    assert_eq!(outcomes(&player), [Outcome::Incorrect, Outcome::Correct, Outcome::Correct]);
    assert_eq!(end_of(&player), RoundEnd::Completed);
}

#[test]
fn a_turn_after_the_time_limit_is_not_graded_and_ends_the_round() {
    let mut player = Player::new(TIMED_TEST, linear(4));
    player.play(typed(RIGHT));
    player.now += Duration::from_mins(11);
    let late = player.play(typed(RIGHT));
    assert_eq!((late.final_percent, late.event, late.duration), (Some(25), None, Duration::ZERO));
    assert_eq!(end_of(&player), RoundEnd::NotPassed);
    assert_eq!(player.round.clone().shown(&Withdrawn::new()).open_step, 4);
    assert_eq!(player.try_at(2, 1, &typed(RIGHT)).unwrap_err(), TurnError::OutOfTurn);
}

#[test]
fn any_moves_finish_a_round_with_the_score_that_its_steps_show() {
    let rng = &mut StdRng::seed_from_u64(13);
    let moves = [typed(RIGHT), typed(WRONG_CASE), typed("xyz"), Move::Skip, Move::PassOver];
    for _ in 0..100 {
        for mut player in [
            Player::new(RoundKind::Drill.policy(), linear(5)),
            Player::new(RoundKind::Dictation.policy(), linear(5)),
            Player::new(RoundKind::Conversation.policy(), branching(5, true)),
            Player::new(RoundKind::Placement.policy(), branching(5, false)),
            Player::new(TIMED_TEST, linear(5)),
        ] {
            let mut starts = 0;
            while player.round.open_step().is_some() {
                assert_eq!(player.round.result(), None);
                starts += u32::from(player.play(moves.choose(rng).unwrap().clone()).starts_round);
            }
            let counted: Vec<_> = player.round.steps.iter().filter_map(|step| step.first_verdict()).collect();
            let right = counted.iter().filter(|verdict| verdict.is_correct()).count() as u32;
            let result = player.round.result().unwrap();
            assert_eq!(result.score, Score { right, questions: counted.len() as u32 });
            assert_eq!(starts, u32::from(result.end != RoundEnd::Unanswered));
        }
    }
}
