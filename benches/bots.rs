//! What the bots cost: a whole autopilot game, its slowest plan, and a rival's decision.

use divan::{Bencher, black_box};
use snake::bot::{Bot, BotKind, Bots};
use snake::game::{Game, GameState, Setup, Skill, Status};
use std::time::Instant;

/// The rules under which autopilots are compared: length 1, walls, one food.
const OPEN_BOARD: &str = "mode pocket edges wall";
/// A game is searched this far for its slowest plan. On 30x30 that is all of it.
const TICKS_SEARCHED: u64 = 40_000;
/// A rival is timed on this many positions of one duel.
const POSITIONS: u32 = 300;

fn main() {
    eprintln!("The planner steers the autopilot on an open board; portals call for the forager.");
    eprintln!(
        "slowest_plan repeats the slowest decision of a game's first {TICKS_SEARCHED} ticks."
    );
    eprintln!("rival_decision times {POSITIONS} positions of a duel once each: see 'slowest'.");
    eprintln!("A frame at 60 Hz lasts 16.7 ms.");
    divan::main();
}

fn game(words: &str) -> Game {
    let rules = Setup::from_words(words).and_then(|setup| setup.resolve());
    Game::new(&rules.expect("the words are valid"), 0)
}

fn bots(game: &Game, pilot: BotKind) -> Bots {
    Bots::new(game, Some(pilot)).expect("only the cycle bot refuses a board")
}

/// A game that the autopilot has played for `ticks` ticks.
fn piloted(words: &str, ticks: u64) -> (Game, Bots) {
    let mut game = game(&format!("{OPEN_BOARD} {words}"));
    let mut bots = bots(&game, BotKind::Autopilot);
    bots.play_until(&mut game, ticks);
    (game, bots)
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn autopilot_fills_30x30() {
    let (game, _) = piloted("size 30x30", u64::MAX);
    assert_eq!(game.state().status, Status::Won);
}

/// The tick on which the autopilot thinks longest. Each tick counts with the better of two runs,
/// so that a pause of the whole process is not taken for a plan.
fn slowest_tick(words: &str) -> u64 {
    let mut runs = [piloted(words, 0), piloted(words, 0)];
    let time_a_tick = |(game, bots): &mut (Game, Bots)| {
        let start = Instant::now();
        bots.play_until(game, game.state().ticks + 1);
        start.elapsed()
    };
    let slowest = (0..TICKS_SEARCHED).max_by_key(|_| runs.iter_mut().map(time_a_tick).min());
    assert!(runs[0].0.state().meals() >= 100, "the autopilot made too few plans");
    slowest.expect("some ticks were played")
}

#[divan::bench_group(sample_count = 3, sample_size = 1)]
mod slowest_plan {
    use super::*;

    const SIZES: [&str; 2] = ["30x30", "250x250"];

    fn repeat_slowest(bencher: Bencher, words: &str) {
        let tick = slowest_tick(words);
        bencher.with_inputs(|| piloted(words, tick)).bench_local_refs(|(game, bots)| {
            bots.tick(game, None);
            assert_eq!(game.state().ticks, tick + 1);
        });
    }

    #[divan::bench(args = SIZES)]
    fn planner(bencher: Bencher, size: &str) {
        repeat_slowest(bencher, &format!("size {size}"));
    }

    #[divan::bench(args = SIZES)]
    fn forager(bencher: Bencher, size: &str) {
        repeat_slowest(bencher, &format!("size {size} twist portals"));
    }
}

#[divan::bench_group(sample_count = POSITIONS, sample_size = 1)]
mod rival_decision {
    use super::*;

    /// Every other position of a duel, so that they reach well into it.
    fn duel(size: &str) -> Vec<GameState> {
        let mut game = game(&format!("size {size} rivals 1"));
        let mut bots = bots(&game, BotKind::Rival(Skill::Normal));
        let position_at = |index: u32| {
            bots.play_until(&mut game, 2 * u64::from(index));
            assert!(!game.state().is_over(), "the duel ended too soon");
            game.state().clone()
        };
        (0..POSITIONS).map(position_at).collect()
    }

    fn decide(bencher: Bencher, size: &str, skill: &str) {
        let positions = duel(size);
        let kind = BotKind::parse(skill).expect("it is a skill");
        let mut bot = Bot::new(kind, &positions[0], 0).expect("a rival plays on any board");
        let mut positions = positions.iter().cycle();
        bencher.bench_local(|| {
            let state = black_box(positions.next().expect("a cycle has no end"));
            assert!(state.is_safe(0, bot.decide(state, 0)));
        });
    }

    #[divan::bench(args = Skill::ALL.map(Skill::name))]
    fn on_20x16(bencher: Bencher, skill: &str) {
        decide(bencher, "20x16", skill);
    }

    #[divan::bench(args = Skill::ALL.map(Skill::name))]
    fn on_250x250(bencher: Bencher, skill: &str) {
        decide(bencher, "250x250", skill);
    }
}
