//! Verifying and seeking replays, and starting up beside many high-score tables.

use divan::{Bencher, counter::ItemsCount};
use snake::app::{App, Host, Launch, Look};
use snake::bot::BotKind;
use snake::bot::Bots;
use snake::format::json::{self, LineOptions};
use snake::game::{Game, Setup};
use snake::replay::{Ranking, Replay, Timeline};
use snake::store::{Folder, Memory, Store};
use std::sync::Arc;
use std::time::Duration;

fn main() {
    divan::main();
}

/// The first `ticks` of a game by the autopilot, which turns about as often as a person.
fn recorded(rules: &str, ticks: u64) -> Replay {
    let rules = Setup::from_words(rules).unwrap().resolve().unwrap();
    let (mut game, mut replay) = (Game::new(&rules, 1), Replay::new(&rules, 1));
    let mut bots = Bots::new(&game, Some(BotKind::Autopilot)).unwrap();
    while game.state().ticks < ticks {
        assert!(!game.state().is_over());
        bots.tick(&mut game, Some(&mut replay));
    }
    replay.note_outcome(game.state());
    replay
}

#[divan::bench(name = "read and verify 40,000 ticks (items are ticks)")]
fn verify(bencher: Bencher) {
    let text = recorded("size 36x36", 40_000).to_text();
    let verify = || Replay::parse(&text).unwrap().verify().unwrap();
    bencher.counter(ItemsCount::new(40_000_u64)).bench(verify);
}

#[divan::bench(name = "a line of --trace, with its tick")]
fn trace(bencher: Bencher) {
    let rules = Setup::from_words("size 250x250").unwrap().resolve().unwrap();
    let mut game = Game::new(&rules, 1 << 31);
    let mut bots = Bots::new(&game, Some(BotKind::Cycle)).unwrap();
    let mut line = Vec::new();
    bencher.bench_local(|| {
        bots.tick(&mut game, None);
        line.clear();
        json::write_tick(&mut line, &game, LineOptions::default());
        divan::black_box(&line);
    });
    assert!(!game.state().is_over());
}

#[divan::bench(
    name = "a seek in 40,000 ticks",
    args = ["size 36x36", "size 250x250", "size 36x36 twist bonus,powerups", "size 250x250 twist bonus,powerups"],
    sample_size = 1,
    sample_count = 200,
)]
fn seek(bencher: Bencher, rules: &str) {
    let (mut timeline, mut tick) =
        (Timeline::build(Arc::new(recorded(rules, 40_000)), &Default::default()).unwrap(), 0);
    bencher.bench_local(|| {
        // A stride that lands all over the replay, forwards and backwards.
        tick = (tick + 24_721) % 40_000;
        timeline.seek(tick);
        assert_eq!(timeline.state().ticks, tick);
    });
}

#[divan::bench(name = "list 1,000 tables of five replays")]
fn list_tables(bencher: Bencher) {
    let memory = Memory::default();
    let mut store = Store::open(Folder::new(memory.clone()));
    for salt in 0..5000 {
        let mut replay = recorded(&format!("tick {}", 200 + salt / 5), 60);
        replay.ranking = Ranking::Open;
        store.finish(&store.begin(&replay, 0, salt), &replay);
    }
    drop(store);
    let store = Store::open(Folder::new(memory));
    assert_eq!(store.tables().len(), 1000);
    bencher.bench_local(|| store.tables());
}

#[divan::bench(name = "start-up, by number of tables", args = [0, 500])]
fn start_up(bencher: Bencher, tables: u32) {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::open(Folder::at(home.path()));
    for table in 0..tables {
        let mut replay = recorded(&format!("tick {}", 200 + table), 60);
        replay.ranking = Ranking::Open;
        store.finish(&store.begin(&replay, 0, table), &replay);
    }
    store.flush();
    assert_eq!(store.tables().len(), tables as usize);
    bencher.bench(|| {
        let folder = Folder::at(home.path());
        let host = Host {
            folder,
            login: "bench".into(),
            entropy: 1,
            now: Duration::ZERO,
            patience: Duration::MAX,
        };
        App::new(host, Look::default(), Launch::Menu)
    });
}
