//! The time to draw one frame of real play into the default window, beside a full repaint.

use divan::Bencher;
use snake::app::{App, Host, Input, Launch, Look};
use snake::bot::BotKind;
use snake::draw::Canvas;
use snake::draw::DESIGN_SIZE;
use snake::game::Setup;
use snake::store::Folder;
use std::cell::RefCell;
use std::hint::black_box;
use std::time::Duration;

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const LENGTHS: [u32; 3] = [3, 100, 280];
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const TICK: Duration = Duration::from_millis(125);

fn main() {
    divan::main();
}

/// A bot's game, with its meals and its score, played until the snake has a given length.
struct Stage {
    app: App,
    pixels: Vec<u32>,
    size: (usize, usize),
    _home: tempfile::TempDir,
}

impl Stage {
    fn new(rules: &str, motion: &str, size: (usize, usize), length: u32) -> Self {
        Self::played_by(BotKind::Cycle, rules, motion, size, length)
    }

    fn played_by(
        bot: BotKind,
        rules: &str,
        motion: &str,
        size: (usize, usize),
        length: u32,
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (folder, mut look) = (Folder::at(home.path()), Look::default());
        let host = Host::fixed(folder);
        let rules = Setup::from_words(rules).unwrap().resolve().unwrap();
        look.set_motion(motion).unwrap();
        let launch =
            Launch::Game { rules, seed: Some(1), bot: Some(bot), lineup: Default::default() };
        let (app, pixels) = (App::new(host, look, launch), vec![0; (size.0 + 1) * size.1]);
        let mut stage = Self { app, pixels, size, _home: home };
        stage.app.update(Duration::ZERO, &[Input::Resize(size.0, size.1)]);
        while stage.length() < length {
            stage.app.update(2 * TICK, &[]);
        }
        stage.draw();
        stage
    }

    fn length(&self) -> u32 {
        let snake = *self.app.scene().board.unwrap().state.snake(0);
        assert!(snake.is_alive());
        snake.length
    }

    /// A window that changes by a pixel is repainted, with cells of the same size.
    fn invalidate(&mut self) {
        self.size.0 ^= 1;
        self.app.update(Duration::ZERO, &[Input::Resize(self.size.0, self.size.1)]);
    }

    fn draw(&mut self) -> bool {
        self.app.draw(&mut Canvas::new(&mut self.pixels, self.size.0, self.size.1))
    }
}

/// Times `draw` alone. `prepare` runs before each, and a snake that has grown too long starts again.
fn frames(bencher: Bencher, new: impl Fn() -> Stage, prepare: impl Fn(&mut Stage)) {
    let stage = RefCell::new(new());
    let longest = stage.borrow().length() + 20;
    let next = || {
        if stage.borrow().length() > longest {
            stage.replace(new());
        }
        prepare(&mut stage.borrow_mut());
    };
    bencher.with_inputs(next).bench_local_values(|()| assert!(stage.borrow_mut().draw()));
}

#[divan::bench_group(name = "a frame at 800x672, by length", sample_size = 1, sample_count = 3000)]
mod default_window {
    use super::*;

    #[divan::bench(name = "step motion", args = LENGTHS)]
    fn step(bencher: Bencher, length: u32) {
        frames(
            bencher,
            || Stage::new("", "step", DESIGN_SIZE, length),
            |it| it.app.update(TICK, &[]),
        );
    }

    #[divan::bench(name = "smooth motion", args = LENGTHS)]
    fn smooth(bencher: Bencher, length: u32) {
        frames(bencher, || smooth_stage("", DESIGN_SIZE, length), |it| it.app.update(FRAME, &[]));
    }

    #[divan::bench(name = "baseline: full repaint", args = LENGTHS, sample_count = 500)]
    fn full(bencher: Bencher, length: u32) {
        frames(bencher, || smooth_stage("", DESIGN_SIZE, length), Stage::invalidate);
    }

    #[divan::bench(name = "baseline: plain fill", sample_count = 500)]
    fn fill(bencher: Bencher) {
        let mut pixels = vec![0_u32; DESIGN_SIZE.0 * DESIGN_SIZE.1];
        let mut canvas = Canvas::new(&mut pixels, DESIGN_SIZE.0, DESIGN_SIZE.1);
        let area = canvas.bounds();
        bencher.bench_local(|| black_box(&mut canvas).fill(area, black_box(0x123456)));
    }
}

#[divan::bench_group(name = "a smooth frame, at other sizes", sample_size = 1, sample_count = 1000)]
mod other_sizes {
    use super::*;

    #[divan::bench(name = "window", args = ["320x240", "1920x1080", "3840x2160"])]
    fn window(bencher: Bencher, size: &str) {
        let (width, height) = size.split_once('x').unwrap();
        let size = (width.parse().unwrap(), height.parse().unwrap());
        frames(bencher, || smooth_stage("", size, 100), |it| it.app.update(FRAME, &[]));
    }

    #[divan::bench(name = "board", args = ["8x8", "60x60", "250x250"])]
    fn board(bencher: Bencher, size: &str) {
        let rules = format!("size {size}");
        frames(bencher, || smooth_stage(&rules, DESIGN_SIZE, 20), |it| it.app.update(FRAME, &[]));
    }
}

/// The autopilot turns and eats as often as a person, so far more is moving than in the games above.
#[divan::bench(name = "a smooth frame of busy play", args = ["", "blitz 600", "twist shed", "twist dark"], sample_size = 1, sample_count = 3000)]
fn busy_play(bencher: Bencher, rules: &str) {
    let new = || Stage::played_by(BotKind::Autopilot, rules, "smooth", DESIGN_SIZE, 10);
    frames(bencher, new, |it| it.app.update(FRAME, &[]));
}

fn smooth_stage(rules: &str, size: (usize, usize), length: u32) -> Stage {
    let mut stage = Stage::new(rules, "smooth", size, length);
    // Snakes stand still until their first tick.
    stage.app.update(TICK, &[]);
    stage.draw();
    stage
}
