//! Verifying and seeking replays, and starting up beside many high-score tables.

use divan::{Bencher, counter::ItemsCount};
use snake::app::{App, Host, Input, Key, Launch, Look};
use snake::bot::BotKind;
use snake::bot::Bots;
use snake::draw::{Canvas, DESIGN_SIZE};
use snake::format::document::Checksum;
use snake::format::json::{self, LineOptions};
use snake::game::{Direction, Game, Setup};
use snake::replay::{Ranking, Replay, Timeline, rule_pairs};
use snake::store::{Folder, Store, read_tables};
use std::fs;
use std::sync::Arc;
use std::time::Duration;
use tempfile::TempDir;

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

/// A data folder with 1,000 tables of five replays.
fn crowded_home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for table in 0..1000 {
        let mut replay = recorded(&format!("tick {}", 200 + table), 60);
        replay.ranking = Ranking::Open;
        let key = Checksum::of(&rule_pairs(&replay.rules));
        let folder = home.path().join(format!("scores/classic-{key}"));
        fs::create_dir_all(&folder).unwrap();
        for entry in 0..5 {
            fs::write(folder.join(format!("{table}-{entry}.replay")), replay.to_text()).unwrap();
        }
    }
    assert_eq!(read_tables(&Folder::at(home.path())).0.len(), 1000);
    home
}

fn start_app(home: &TempDir) -> App {
    let host = Host::fixed(Folder::at(home.path()));
    App::new(host, Look::default(), Launch::Menu)
}

fn press(app: &mut App, key: Key) {
    app.update(Duration::ZERO, &[Input::KeyDown(key), Input::KeyUp(key)]);
}

/// The time from the key to the painted frame, for the screen and then for its list of bests.
#[divan::bench(
    name = "open Records and its bests, with 1,000 tables of five replays",
    args = ["at once after start-up", "after the scan"],
    sample_size = 1,
    sample_count = 20,
)]
fn open_records(bencher: Bencher, when: &str) {
    let home = crowded_home();
    let (width, height) = DESIGN_SIZE;
    let mut pixels = vec![0; width * height];
    let at_the_button = || {
        let mut app = start_app(&home);
        if when == "after the scan" {
            app.flush();
        }
        while !app.controls().any(|control| control.has_focus && control.label == "Records") {
            press(&mut app, Key::Tab);
        }
        app
    };
    bencher.with_inputs(at_the_button).bench_local_refs(|app| {
        for key in [Key::Enter, Key::Arrow(Direction::Right)] {
            press(app, key);
            assert!(app.draw(&mut Canvas::new(&mut pixels, width, height)));
        }
    });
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
    bencher.bench(|| start_app(&home));
}
