//! The autopilot on open boards, played through the real rules.

use snake::bot::{Bot, BotKind};
use snake::game::{Direction, Game, GameState, MODES, Setup, Status};

/// Plays one game to its end, and shows `watch` every decision before it is carried out.
fn play_watched(
    words: &str,
    seed: u64,
    mut watch: impl FnMut(&GameState, &Bot, Direction),
) -> GameState {
    let rules = Setup::from_words(words).unwrap().resolve().unwrap();
    let mut game = Game::new(&rules, seed);
    let mut bot = Bot::new(BotKind::Autopilot, game.state(), 0).unwrap();
    while !game.state().is_over() {
        let way = bot.decide(game.state(), 0);
        watch(game.state(), &bot, way);
        game.steer(0, way);
        game.tick();
        game.stall_if_starved();
    }
    game.state().clone()
}

fn play(words: &str, seed: u64) -> GameState {
    play_watched(words, seed, |_, _, _| {})
}

fn assert_fills(words: &str, seeds: u64) {
    for seed in 0..seeds {
        let end = play(words, seed);
        let outcome = (end.status, end.snake(0).length as usize);
        assert_eq!(outcome, (Status::Won, end.board.area()), "{words}, seed {seed}");
    }
}

#[test]
fn fills_every_small_board_from_every_start() {
    for mode in &MODES {
        for width in 4..=9 {
            for height in 4..=9 {
                assert_fills(&format!("mode {} size {width}x{height} growth 1", mode.name), 3);
            }
        }
    }
}

#[test]
fn fills_a_board_with_an_even_side_whatever_the_growth_and_foods() {
    for size in ["4x4", "5x4", "6x7", "12x10"] {
        for growth in [1, 2, 3, 7, 50] {
            for (foods, edges) in [(1, "wall"), (1, "wrap"), (2, "wrap"), (5, "wall"), (50, "wrap")]
            {
                let rules = format!("size {size} growth {growth} foods {foods} edges {edges}");
                assert_fills(&format!("mode retro {rules}"), 4);
            }
        }
    }
}

#[test]
fn fills_a_board_with_two_odd_sides() {
    assert_fills("mode meadow", 3);
    for foods in [1, 2, 50] {
        assert_fills(&format!("mode pocket size 5x7 foods {foods}"), 100);
    }
}

#[test]
fn beats_the_record_without_entering_the_cell_that_its_tail_is_leaving() {
    let moves = |seed| {
        let end = play_watched("mode pocket edges wall size 30x30", seed, |state, _, way| {
            let board = &state.board;
            assert!(board.is_open(board.neighbour(state.snake(0).head, way)));
        });
        assert_eq!(end.status, Status::Won);
        end.ticks
    };
    let mean = (0..8).map(moves).sum::<u64>() / 8;
    assert!(mean < 36_000, "{mean} moves a game");
}

#[test]
fn fills_a_board_too_large_for_some_of_its_searches() {
    assert_fills("size 100x90 growth 50", 1);
}

#[test]
fn comes_within_a_cell_of_filling_two_odd_sides_with_more_growth_and_sometimes_wins() {
    let ends: Vec<GameState> = (0..50).map(|seed| play("size 9x9 growth 3", seed)).collect();
    assert!(ends.iter().all(|end| end.status != Status::Stalled && end.snake(0).length >= 80));
    assert!(ends.iter().any(|end| end.status == Status::Won));
}

#[test]
fn makes_no_last_dash_during_which_its_tail_would_move() {
    let end = play("mode meadow difficulty hard", 516);
    assert!(end.snake(0).length as usize >= end.board.area() - 1);
}

#[test]
fn ends_one_cell_short_if_its_starting_body_never_unrolls() {
    let words = "mode retro size 5x5 edges wrap growth 1 foods 3";
    let end = play_watched(words, 698_914, |state, _, _| assert!(state.snake(0).owed > 0));
    assert_eq!(end.snake(0).length, 24);
}

#[test]
fn saves_moves_by_crossing_edges_that_wrap() {
    for size in ["16x16", "15x16", "16x15"] {
        let moves = |edges| {
            let words = format!("mode pocket size {size} edges {edges}");
            (0..10).map(|seed| play(&words, seed).ticks).sum::<u64>()
        };
        assert!(moves("wrap") * 100 < moves("wall") * 95, "{size}");
    }
}

#[test]
fn enters_the_cells_of_its_route() {
    let mut promised = Vec::new();
    let mut kept = 0;
    play_watched("size 12x12", 0, |state, bot, way| {
        if !promised.is_empty() {
            assert!(promised.contains(&state.board.neighbour(state.snake(0).head, way)));
            assert_eq!(bot.route().len(), promised.len() - 1);
            kept += 1;
        }
        promised = bot.route().to_vec();
    });
    assert!(kept > 500);
}
