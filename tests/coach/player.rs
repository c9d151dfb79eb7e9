//! A player that crashes as people do. The benchmark uses it too.

use snake::bot::{Bot, BotKind};
use snake::game::{Cell, Direction, Game, GameState, Rules, Setup};
use snake::replay::Replay;

/// The chance that it does not steer on a tick.
const LAPSE: f64 = 0.001;
const MOST_TICKS: u64 = 20_000;

pub fn rules(words: &str) -> Rules {
    Setup::from_words(words).unwrap().resolve().unwrap()
}

/// It makes for the nearest food, and keeps out of rooms of fewer than `foresight` cells.
pub fn play(rules: &Rules, seed: u64, foresight: usize) -> Replay {
    let mut chance = fastrand::Rng::with_seed(seed);
    record(rules, seed, &mut |state| {
        if state.ticks > MOST_TICKS || chance.f64() < LAPSE {
            return state.snake(0).heading;
        }
        choose(state, foresight, &mut chance)
    })
}

/// Follows a tour of the board until the snake is `length` long, and then goes straight on.
pub fn tour_and_crash(rules: &Rules, length: u32) -> Replay {
    let mut bot = Bot::new(BotKind::Cycle, Game::new(rules, 0).state(), 0).unwrap();
    record(rules, 0, &mut |state| {
        let snake = state.snake(0);
        if snake.length < length { bot.decide(state, 0) } else { snake.heading }
    })
}

pub fn record(rules: &Rules, seed: u64, steer: &mut dyn FnMut(&GameState) -> Direction) -> Replay {
    let mut game = Game::new(rules, seed);
    let mut replay = Replay::new(rules, seed);
    while !game.state().is_over() {
        game.steer(0, steer(game.state()));
        replay.note_turns(game.state());
        game.tick();
        game.stall_if_starved();
    }
    replay.note_outcome(game.state());
    replay
}

fn choose(state: &GameState, foresight: usize, chance: &mut fastrand::Rng) -> Direction {
    let snake = state.snake(0);
    let foresight = foresight.min(snake.length as usize);
    let mut best = snake.heading;
    let mut least_cost = usize::MAX;
    for way in Direction::ALL {
        if !snake.may_turn(snake.moved, way) || !state.is_safe(0, way) {
            continue;
        }
        let cell = state.board.neighbour(snake.head, way);
        let shortfall = foresight - room(state, cell, foresight);
        let turn = if way == snake.moved { 0 } else { 2 };
        let cost =
            10_000 * shortfall + 4 * distance_to_food(state, cell) + turn + chance.usize(..4);
        if cost < least_cost {
            least_cost = cost;
            best = way;
        }
    }
    best
}

fn distance_to_food(state: &GameState, from: Cell) -> usize {
    let crates = state.crates.iter().map(|waiting| waiting.cell);
    let targets = state.edible_foods().chain(crates);
    targets.map(|cell| state.board.distance(from, cell)).min().unwrap_or(0)
}

/// The open cells that can be reached from `start`, up to `most`.
fn room(state: &GameState, start: Cell, most: usize) -> usize {
    let mut cells = vec![start];
    let mut is_seen = vec![false; state.board.area()];
    is_seen[usize::from(start)] = true;
    let mut visited = 0;
    while visited < cells.len() && cells.len() < most {
        for next in state.board.neighbours(cells[visited]) {
            if state.board.is_open(next) && !is_seen[usize::from(next)] {
                is_seen[usize::from(next)] = true;
                cells.push(next);
            }
        }
        visited += 1;
    }
    cells.len().min(most)
}
