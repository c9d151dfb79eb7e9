//! The cycle bot fills every board that has a tour.

use crate::support::{game, tour};
use snake::bot::{Bot, BotKind};
use snake::game::{MODES, Status};

#[track_caller]
fn assert_fills(words: &str, seed: u64) {
    let mut game = game(words, seed);
    tour(&mut game, |_| {});
    let state = game.state();
    let result = (state.status, state.snake(0).length as usize);
    assert_eq!(result, (Status::Won, state.board.area()), "{words}");
}

#[test]
fn it_wins_from_the_start_of_every_mode_on_every_small_board_with_an_even_side() {
    let sizes = (4..=11).flat_map(|width| (4..=11).map(move |height| (width, height)));
    for (width, height) in sizes.filter(|(width, height)| width * height % 2 == 0) {
        for mode in &MODES {
            for (growth, foods) in [(1, 1), (3, 5), (50, 1), (50, 50)] {
                let name = mode.name;
                let words =
                    format!("mode {name} size {width}x{height} growth {growth} foods {foods}");
                assert_fills(&words, width + height);
            }
        }
    }
}

#[test]
fn it_wins_from_any_start_though_its_tail_never_moves() {
    for (width, height) in [(6, 5), (5, 6), (6, 6), (4, 7)] {
        for (x, y) in (0..width * height).map(|cell| (cell % width, cell / width)) {
            // A body from wall to wall would cut the board in two.
            if x < width - 1 {
                assert_fills(&format!("size {width}x{height} start {x},{y} length 50"), 0);
            }
        }
    }
}

#[test]
fn it_wins_at_full_size() {
    for words in ["", "mode pocket", "mode paper", "mode retro size 44x27 foods 50"] {
        assert_fills(words, 1);
    }
    assert_fills("size 250x249 growth 50 foods 50", 1);
}

#[test]
fn it_refuses_a_board_with_no_tour() {
    let refusal = Bot::new(BotKind::Cycle, game("mode meadow", 0).state(), 0).err().unwrap();
    assert!(refusal.to_string().contains("an even side, not 17x17"), "{refusal}");
}
