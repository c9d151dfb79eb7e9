//! The update loop, and the corners of the rules that could be slow.

mod floor;
mod report;

use floor::Floor;
use report::{heading, nanos_each, row, scaled};
use snake::bot::{Bot, BotKind, Bots};
use snake::game::{Cell, Direction, Game, Rules, Setup, Status, Twist};
use snake::replay::{Progress, Replay, Timeline};
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

const PICKUPS: &str = "size 250x250 foods 50 twist bonus,powerups";

fn main() {
    println!("Each time is the least of several runs on one thread.");
    whole_games();
    single_ticks();
    corners();
    long_replay();
    slowest_ticks();
    println!();
}

fn rules(words: &str) -> Rules {
    Setup::from_words(words).and_then(|setup| setup.resolve()).expect("the words are valid")
}

fn play(rules: &Rules, seed: u64, bot: BotKind, last_tick: u64) -> Game {
    let mut game = Game::new(rules, seed);
    let mut bots = Bots::new(&game, Some(bot)).expect("the board has an even side");
    bots.play_until(&mut game, last_tick);
    game
}

/// Lets the cycle bot fill the board `games` times, and returns the ticks that it took.
fn fill_boards(rules: &Rules, games: u64) -> u64 {
    let mut ticks = 0;
    for seed in 0..games {
        let game = play(rules, seed, BotKind::Cycle, u64::MAX);
        assert_eq!(game.state().status, Status::Won);
        ticks += game.state().ticks;
    }
    ticks
}

/// The moves that take the cycle bot once round a board, and back to its start.
fn lap(rules: &Rules) -> Vec<Direction> {
    let mut game = Game::new(rules, 0);
    let mut bot = Bot::new(BotKind::Cycle, game.state(), 0).expect("the board has an even side");
    let mut lap = Vec::new();
    for _ in game.state().board.cells() {
        let way = bot.decide(game.state(), 0);
        steer_and_tick(&mut game, way);
        lap.push(way);
    }
    lap
}

#[inline(never)]
fn steer_and_tick(game: &mut Game, way: Direction) {
    game.steer(0, way);
    game.tick();
}

fn whole_games() {
    heading("The update loop: whole 30x30 games along a fixed tour, food included");
    let rules = rules("mode pocket edges wall size 30x30");
    let floor = Floor::new(Game::new(&rules, 0).state(), &lap(&rules));
    let games = 3;
    let game_nanos = nanos_each(|| fill_boards(&rules, games));
    let floor_nanos = nanos_each(|| (0..games).map(|seed| floor.play(seed)).sum());
    row("this game", game_nanos, "a tick");
    row("the floor: a bare loop with one snake, walls and food", floor_nanos, "a tick");
    println!("  This game takes {:.2} times as long as the floor.", game_nanos / floor_nanos);
}

fn single_ticks() {
    heading("One turn and one tick behind a call, as the window makes them, on 250x250");
    let lap = lap(&rules("size 250x244 start 0,0"));
    for length in [3, 1000, 60_000] {
        let rules = rules(&format!("size 250x250 start 0,0 length {length}"));
        // The food must lie below the lap, so that the snake can go round for ever.
        let mut games = (0..).map(|seed| Game::new(&rules, seed));
        let is_clear = |game: &Game| game.state().foods[0] >= lap.len() as Cell;
        let mut game = games.find(is_clear).expect("a seed suits");
        let mut go_round = |laps: u64| {
            for _ in 0..laps {
                for &way in &lap {
                    steer_and_tick(&mut game, way);
                }
            }
            laps * lap.len() as u64
        };
        go_round(1);
        let nanos = nanos_each(|| go_round(2));
        assert!(!game.state().is_over() && game.state().snake(0).length == length);
        row(&format!("a snake of {length} cells"), nanos, "a tick");
    }
}

fn corners() {
    heading("Corners");
    let pickups = rules(PICKUPS);
    let ticks = scaled(3_000_000);
    let nanos = nanos_each(|| play(&pickups, 0, BotKind::Cycle, ticks).state().ticks);
    row("250x250 with 50 foods, bonuses and power-ups", nanos, "a tick");

    let tiny = rules("size 4x4");
    let games = 500;
    let nanos = nanos_each(|| {
        black_box(fill_boards(&tiny, games));
        games
    });
    row("whole 4x4 games, from setting up to winning", nanos, "a game");

    let game = play(&rules("size 11x11"), 0, BotKind::Autopilot, 200);
    let copies = 5000;
    let nanos = nanos_each(|| {
        for _ in 0..copies {
            black_box(black_box(&game).clone());
        }
        copies
    });
    row("copying an 11x11 game, as a search does", nanos, "a copy");
}

/// The cycle bot's game, played on past the point where a simulation would call it off.
fn record(rules: &Rules, last_tick: u64) -> Replay {
    let mut game = Game::new(rules, 0);
    let mut bot = Bot::new(BotKind::Cycle, game.state(), 0).expect("the board has an even side");
    let mut replay = Replay::new(rules, 0);
    while !game.state().is_over() && game.state().ticks < last_tick {
        game.steer(0, bot.decide(game.state(), 0));
        replay.note_turns(game.state());
        game.tick();
    }
    replay.note_outcome(game.state());
    replay
}

fn long_replay() {
    let replay = Arc::new(record(&rules(PICKUPS), scaled(50_000_000)));
    let ticks = replay.outcome.ticks;
    heading(&format!("A replay of {ticks} ticks of the 250x250 game above"));
    let started = Instant::now();
    let mut timeline = Timeline::build(replay, &Progress::default()).expect("it is true");
    row("verifying and indexing it, in the background", started.elapsed().as_nanos() as f64, "");

    let mut rng = fastrand::Rng::with_seed(0);
    let mut slowest = 0.0_f64;
    for _ in 0..scaled(12) {
        let tick = rng.u64(..ticks);
        slowest = slowest.max(nanos_each(|| {
            timeline.seek(0);
            timeline.seek(tick);
            1
        }));
    }
    row("the slowest of many seeks", slowest, "");
}

/// Times every tick that reports anything, on copies of the game so that it can be repeated.
fn slowest_tick(rules: &Rules) -> f64 {
    let mut game = Game::new(rules, 0);
    let mut bot = Bot::new(BotKind::Autopilot, game.state(), 0).expect("it plays on any board");
    let mut slowest = 0.0_f64;
    while !game.state().is_over() && game.state().ticks < scaled(1500) {
        game.steer(0, bot.decide(game.state(), 0));
        let before = game.clone();
        game.tick();
        if game.state().events().is_empty() {
            continue;
        }
        let mut least = f64::MAX;
        for _ in 0..3 {
            let mut copy = before.clone();
            let started = Instant::now();
            copy.tick();
            least = least.min(started.elapsed().as_nanos() as f64);
        }
        slowest = slowest.max(least);
    }
    slowest
}

fn slowest_ticks() {
    heading("The slowest tick of the autopilot's first 1,500 on 250x250, with 50 foods");
    for twist in Twist::ALL {
        let rules = rules(&format!("size 250x250 foods 50 twist {}", twist.name()));
        row(twist.name(), slowest_tick(&rules), "");
    }
    for twists in [
        "walls,portals,bonus,powerups,swap,runaway,crates,shed,dark,zen",
        "walls,bonus,powerups,swap,runaway,shed,mirror,dark,zen",
    ] {
        row(twists, slowest_tick(&rules(&format!("size 250x250 foods 50 twist {twists}"))), "");
    }
}
