//! Small boards, on which every line of play can be tried.

use crate::player::{play, rules};
use snake::coach::{LastChance, review};
use snake::format::level;
use snake::game::{Direction, Game, Rules, Setup, Status, Twist};
use snake::replay::{Playback, Progress, Replay};
use std::sync::Arc;

const BOARDS: [&str; 5] = [
    "size 6x6 growth 2",
    "size 7x5 growth 3 foods 2",
    "size 5x5 edges wrap growth 2",
    "size 4x4",
    "size 8x6 growth 4 length 1",
];

/// More seeds can be asked for, for a longer run.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SNAKE_COACH_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

fn horizon(replay: &Replay) -> u64 {
    replay.outcome.length.max(20)
}

fn game_at(replay: &Replay, tick: u64) -> Game {
    let mut playback = Playback::new(replay);
    playback.seek(replay, tick);
    playback.into_game()
}

fn is_alive(game: &Game) -> bool {
    game.state().snakes().iter().all(|snake| snake.is_alive())
}

fn can_live(game: &Game, moves: u64) -> bool {
    if moves == 0 || game.state().is_over() {
        return true;
    }
    let snake = game.state().snake(0);
    for way in Direction::ALL {
        if !snake.may_turn(snake.moved, way) {
            continue;
        }
        let mut next = game.clone();
        next.steer(0, way);
        next.tick();
        if is_alive(&next) && can_live(&next, moves - 1) {
            return true;
        }
    }
    false
}

#[track_caller]
pub fn assert_way_out_works(replay: &Replay, last_chance: &LastChance) {
    let context = format!("{}, seed {}", replay.rules.title(), replay.seed);
    let mut game = game_at(replay, last_chance.tick);
    for &way in &last_chance.moves {
        assert!(!game.state().is_over(), "{context}");
        game.steer(0, way);
        game.tick();
    }
    assert!(is_alive(&game), "{context}");
    let has_lasted = last_chance.moves.len() as u64 == horizon(replay);
    assert!(has_lasted || game.state().is_over(), "{context}");
}

/// Says whether the snake was lost before its last move.
fn check(rules: &Rules, seed: u64) -> bool {
    let replay = play(rules, seed, seed as usize % 8);
    let found = review(&replay, u64::MAX, &Progress::default());
    let context = format!("{}, seed {seed}", rules.title());
    assert_eq!(found.is_some(), replay.outcome.status == Status::Crashed, "{context}");
    let Some(found) = found else {
        return false;
    };
    let mut ticks = (0..replay.outcome.ticks).rev();
    let expected = ticks.find(|&tick| can_live(&game_at(&replay, tick), horizon(&replay)));
    assert!(found.is_proven, "{context}");
    assert_eq!(found.last_chance.as_ref().map(|chance| chance.tick), expected, "{context}");
    if let Some(last_chance) = &found.last_chance {
        assert_way_out_works(&replay, last_chance);
    }
    expected != Some(replay.outcome.ticks - 1)
}

fn count_traps(words: &str, usual_seeds: u64) -> usize {
    let mut traps = 0;
    for board in BOARDS {
        let rules = rules(&format!("{board} {words}"));
        traps += seeds(usual_seeds).filter(|&seed| check(&rules, seed)).count();
    }
    traps
}

#[test]
fn the_plain_game_and_every_goal_agree_with_trying_every_move() {
    for words in ["", "sprint 6", "sprint 9", "blitz 10 tick 250", "blitz 10 tick 150"] {
        assert!(count_traps(words, 30) >= 10, "{words}");
    }
    assert!(count_traps("blitz 10 tick 200 twist powerups", 30) >= 10);
}

#[test]
fn every_twist_agrees_with_trying_every_move() {
    for twist in Twist::ALL {
        if twist != Twist::Zen {
            let name = twist.name();
            assert!(count_traps(&format!("twist {name}"), 30) >= 10, "{name}");
        }
    }
}

#[test]
fn mazes_agree_with_trying_every_move() {
    let rows = "#.#####\n#..1..#\n..>.#..\n#.....#\n#..#.1#\n#.....#\n#.#####\n";
    let level = Arc::new(level::parse(rows, "maze").unwrap());
    for words in ["growth 2", "twist mirror", "twist mirror,swap", "twist shed,runaway"] {
        let mut setup = Setup::from_words(words).unwrap();
        setup.level = Some(level.clone());
        let rules = setup.resolve().unwrap();
        assert!(seeds(40).filter(|&seed| check(&rules, seed)).count() >= 3, "{words}");
    }
}

#[test]
fn every_pair_of_twists_agrees_with_trying_every_move() {
    let mut traps = 0;
    for (index, &one) in Twist::ALL.iter().enumerate() {
        for &other in &Twist::ALL[..index] {
            if one.goes_with(other) && one != Twist::Zen {
                traps += count_traps(&format!("twist {},{}", one.name(), other.name()), 4);
            }
        }
    }
    assert!(traps >= 200, "{traps}");
}
