//! The fallbacks, which ordinary games seldom reach, and the limits of the method.

use super::*;
use crate::game::{Game, Setup, Status};

const WRAPPING: &str = "size 10x8 edges wrap growth 2";

fn start(words: &str, seed: u64) -> Game {
    Game::new(&Setup::from_words(words).unwrap().resolve().unwrap(), seed)
}

/// Plays until the game ends or the planner gives up, and calls `meddle` before every plan.
fn play(words: &str, seed: u64, mut meddle: impl FnMut(&mut Planner, &GameState)) -> Game {
    let mut game = start(words, seed);
    let mut planner = Planner::new(game.state()).unwrap();
    while !game.state().is_over() {
        if planner.route.is_empty() {
            meddle(&mut planner, game.state());
        }
        let Some(way) = planner.decide(game.state()) else { break };
        game.steer(0, way);
        game.tick();
        game.stall_if_starved();
    }
    game
}

#[test]
fn the_walk_alone_fills_the_board() {
    for words in ["size 8x8", "size 7x7", "size 9x6 growth 4", "size 6x9 foods 5", WRAPPING] {
        for seed in 0..20 {
            let game = play(words, seed, |planner, _| {
                planner.search = RouteSearch::new(&planner.lanes, 0);
            });
            assert_eq!(game.state().status, Status::Won, "{words}, seed {seed}");
        }
    }
}

#[test]
fn every_escape_outwaits_its_offence() {
    let mut escapes = 0;
    for words in ["size 10x10", "size 9x9", "size 12x11 growth 3", "size 14x14 growth 9", WRAPPING]
    {
        for seed in 0..100 {
            let game = play(words, seed, |planner, state| {
                planner.timetable.read(&planner.lanes, state);
                let offends = !planner.timetable.obeys_tree_rule();
                let last_meal = state.snake(0).last_bite.map(|bite| bite.tick);
                assert!(!offends || last_meal == Some(state.ticks), "{words}, {seed}");
                // With no budget for a search, it has to take the escape.
                let budget = if offends { 0 } else { STEP_BUDGET };
                planner.search = RouteSearch::new(&planner.lanes, budget);
                escapes += u32::from(offends);
            });
            assert_eq!(game.state().status, Status::Won, "{words}, seed {seed}");
        }
    }
    assert!(escapes > 1000, "only {escapes} escapes were tried");
}

#[test]
fn it_plays_on_through_shrinks() {
    let mut shrinks = 0;
    for seed in 0..10 {
        let game = play("size 10x10 twist bonus,powerups", seed, |_, _| {});
        assert_eq!(game.state().status, Status::Won);
        shrinks += game.state().board_revision;
    }
    assert!(shrinks > 0);
}

#[test]
fn it_gives_up_at_the_first_block() {
    let game = play("twist walls", 0, |_, _| {});
    assert_eq!((game.state().status, game.state().blocks.len()), (Status::Playing, 1));
}

#[test]
fn it_declines_portals_and_a_body_that_cuts_the_board_in_two() {
    for words in ["twist portals", "size 6x6 start 5,2 length 6"] {
        assert!(Planner::new(start(words, 0).state()).is_none(), "{words}");
    }
}
