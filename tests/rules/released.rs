//! Games that the first release played are still the same games, tick for tick.
//!
//! The fixture holds replays that the release recorded over many rules, bots and levels. Before
//! each is a digest of what the release's own trace showed on every tick. It must never change.

use snake::game::GameState;
use snake::replay::{Playback, Replay};

const GAMES: &str = include_str!("../fixtures/released-games.txt");

fn add_tick(digest: &mut u64, state: &GameState) {
    let xy = |cell| {
        let (x, y) = state.board.xy(cell);
        [x as u64, y as u64]
    };
    let mut numbers = Vec::new();
    for &food in &state.foods {
        numbers.extend(xy(food));
    }
    for pickup in &state.pickups {
        numbers.extend(xy(pickup.cell));
        numbers.push(pickup.expires);
    }
    for &block in &state.blocks {
        numbers.extend(xy(block));
    }
    for snake in state.snakes() {
        numbers.extend(xy(snake.head));
        numbers.extend([snake.score, snake.owed.into()]);
    }
    for number in numbers {
        *digest = digest.wrapping_mul(1_000_003).wrapping_add(number);
    }
}

#[test]
fn every_tick_of_every_released_game_is_unchanged() {
    let games: Vec<&str> = GAMES.split("digest ").skip(1).collect();
    assert!(games.len() > 50);
    for game in games {
        let (expected, text) = game.split_once('\n').unwrap();
        let replay = Replay::parse(text).unwrap();
        let mut playback = Playback::new(&replay);
        let mut digest = 0;
        add_tick(&mut digest, playback.state());
        while !playback.is_finished(&replay) {
            playback.step(&replay);
            add_tick(&mut digest, playback.state());
        }
        assert_eq!(digest.to_string(), expected.trim(), "{text}");
        assert_eq!(replay.verify().unwrap().state().snakes(), playback.state().snakes());
    }
}
