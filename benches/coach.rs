//! What a review costs, and how often it is proven, on games that end as people's do.

#[path = "../tests/coach/player.rs"]
mod player;

use player::{play, rules, tour_and_crash};
use snake::coach::{USUAL_STEPS, review};
use snake::replay::{Progress, Replay};
use std::time::Instant;

const GAMES: u64 = 500;
/// From a player who looks one cell ahead to one who sees the whole board.
const FORESIGHTS: [usize; 5] = [1, 8, 25, 60, 300];
const RULES: [&str; 7] = [
    "mode classic",
    "difficulty hard",
    "mode retro",
    "twist swap",
    "twist mirror",
    "twist crates",
    "twist powerups",
];

fn main() {
    println!("A crash takes 500 ms to play out.");
    println!("{:<28}{:>8}{:>8}{:>12}{:>12}", "review", "crashes", "proven", "median", "slowest");
    for words in RULES {
        let rules = rules(words);
        let mut replays = Vec::new();
        for seed in 0..GAMES {
            replays.push(play(&rules, seed, FORESIGHTS[seed as usize % FORESIGHTS.len()]));
        }
        report(words, &replays);
    }
    let largest = rules("size 250x250 growth 50 foods 50");
    let replays: Vec<Replay> = (0..20).map(|seed| play(&largest, seed, 300)).collect();
    report("250x250, growth 50", &replays);
    report("250x250, 30,000 long", &[tour_and_crash(&largest, 30_000)]);
    let longest = tour_and_crash(&rules("size 250x250"), 1500);
    report(&format!("250x250, {}M ticks", longest.outcome.ticks / 1_000_000), &[longest]);
}

fn report(name: &str, replays: &[Replay]) {
    let mut times = Vec::new();
    let mut proven = 0;
    for replay in replays {
        let start = Instant::now();
        let Some(found) = review(replay, USUAL_STEPS, &Progress::default()) else { continue };
        times.push(start.elapsed());
        if found.is_proven {
            proven += 1;
        }
    }
    times.sort();
    let crashes = times.len();
    let median = times[crashes / 2];
    let slowest = times[crashes - 1];
    println!("{name:<28}{crashes:>8}{proven:>8}{median:>12.1?}{slowest:>12.1?}");
}
