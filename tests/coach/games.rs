//! Games of the usual size and of the largest, and what the coach says of them.

use crate::exhaustive::assert_way_out_works;
use crate::player::{play, record, rules, tour_and_crash};
use snake::coach::{LastChance, Mistake, Review, USUAL_STEPS, review};
use snake::game::{Direction, Game, Status};
use snake::replay::{Progress, Replay};
use std::time::Duration;

fn reviewed(replay: &Replay, steps: u64) -> Review {
    review(replay, steps, &Progress::default()).unwrap()
}

/// After the last letter, the snake goes straight on.
fn last_chance_of(words: &str, letters: &str) -> LastChance {
    let mut letters = letters.chars();
    let replay = record(&rules(words), 1, &mut |state| {
        letters.next().and_then(Direction::from_letter).unwrap_or(state.snake(0).heading)
    });
    let found = reviewed(&replay, USUAL_STEPS);
    assert!(found.is_proven);
    found.last_chance.unwrap()
}

#[test]
fn going_straight_into_a_wall_is_a_late_turn() {
    let last_chance = last_chance_of("", "");
    assert_eq!(last_chance.mistake, Mistake::LateTurn);
    assert_eq!(last_chance.tick, 14);
    assert_eq!(last_chance.time_before_crash, Duration::from_millis(125));
    assert_eq!(last_chance.cells[..2], [8 * 20 + 19, 7 * 20 + 19]);
}

#[test]
fn turning_into_the_body_is_a_wrong_turn() {
    assert_eq!(last_chance_of("length 6", "ULD").mistake, Mistake::WrongTurn);
}

#[test]
fn a_corner_that_the_body_closes_is_a_box() {
    let last_chance = last_chance_of("start 14,2 length 15", "RRRRRUULLLDRRR");
    assert_eq!(last_chance.mistake, Mistake::BoxedIn);
    assert_eq!(last_chance.tick, 11);
    assert_eq!(last_chance.moves[0], Direction::Left);
    assert_eq!(last_chance.time_before_crash, Duration::from_millis(375));
}

#[test]
fn games_on_the_default_board_are_proven() {
    let rules = rules("");
    for seed in 0..60 {
        let replay = play(&rules, seed, [1, 25, 300][seed as usize % 3]);
        let found = reviewed(&replay, USUAL_STEPS);
        assert!(found.is_proven, "seed {seed}");
        assert_way_out_works(&replay, &found.last_chance.unwrap());
    }
}

#[test]
fn a_small_budget_gives_a_true_way_out_and_claims_no_more() {
    let rules = rules("");
    let mut unproven = 0;
    for seed in 0..10 {
        let replay = play(&rules, seed, 25);
        let last_tick = reviewed(&replay, USUAL_STEPS).last_chance.unwrap().tick;
        for steps in [0, 300, 1000, 3000] {
            let found = reviewed(&replay, steps);
            let last_chance = found.last_chance.unwrap();
            assert_way_out_works(&replay, &last_chance);
            assert!(last_chance.tick <= last_tick);
            if found.is_proven {
                assert_eq!(last_chance.tick, last_tick);
            } else {
                unproven += 1;
            }
        }
    }
    assert!(unproven >= 10);
}

#[test]
fn a_long_snake_on_the_largest_board_is_reviewed_in_little_memory() {
    let replay = tour_and_crash(&rules("size 250x250 growth 50 foods 50"), 30_000);
    let mut found = None;
    let memory = allocation_counter::measure(|| found = Some(reviewed(&replay, USUAL_STEPS)));
    let found = found.unwrap();
    assert!(found.is_proven);
    assert_way_out_works(&replay, &found.last_chance.unwrap());
    assert!(memory.bytes_max < 48 << 20, "{}", memory.bytes_max);
}

#[test]
fn a_zen_snake_that_gives_up_could_always_have_waited() {
    let rules = rules("size 4x4 length 4 growth 9 twist zen");
    for ticks in 0..40 {
        let mut game = Game::new(&rules, 2);
        let mut replay = Replay::new(&rules, 2);
        let mut chance = fastrand::Rng::with_seed(2);
        while !game.state().is_over() {
            game.steer(0, Direction::ALL[chance.usize(..4)]);
            if game.state().ticks == ticks {
                game.forfeit(0);
            }
            replay.note_turns(game.state());
            game.tick();
        }
        replay.note_outcome(game.state());
        if replay.outcome.status == Status::Crashed {
            assert_eq!(reviewed(&replay, USUAL_STEPS).last_chance.unwrap().tick, ticks);
        }
    }
}

#[test]
fn a_cancelled_review_gives_nothing() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(review(&play(&rules(""), 1, 8), USUAL_STEPS, &progress), None);
}
