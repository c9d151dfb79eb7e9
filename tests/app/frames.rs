//! Pixels.

use crate::driver::{DOWN, Driver, LEFT, RIGHT, UP, game};
use snake::app::{Input, Key, Look};
use snake::bot::BotKind;
use snake::draw::THEMES;
use snake::game::{Direction, OUTSIDE};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::time::Duration;

const FRAME: Duration = Duration::from_micros(16_667);

fn watching(rules: &str, theme: &str, motion: &str) -> Driver {
    let mut look = Look::default();
    look.set_theme(theme).unwrap();
    look.set_motion(motion).unwrap();
    Driver::launch(look, game(rules, Some(BotKind::Cycle)))
}

#[test]
fn every_incremental_frame_equals_a_full_repaint() {
    let boards = [
        "size 6x4 foods 2",
        "mode pocket size 8x6 growth 3 tick 40",
        "size 12x10 foods 30 twist bonus,powerups,walls tick 50",
        "size 10x10 rivals 3 twist portals edges wrap foods 9 tick 40",
        "size 70x50 foods 50 tick 12",
    ];
    for (index, rules) in boards.into_iter().cycle().take(2 * THEMES.len()).enumerate() {
        let mut driver = watching(rules, THEMES[index / 2].name, ["smooth", "step"][index % 2]);
        driver.input(Input::Resize(330, 250));
        for _ in 0..250 {
            driver.app.update(FRAME, &[]);
            driver.frame();
        }
    }
}

#[test]
fn a_tick_and_a_frame_allocate_nothing_but_the_turn_log() {
    let mut driver = Driver::playing("edges wrap foods 50 twist bonus,powerups");
    driver.press(&[RIGHT]);
    driver.draw();
    let allocations = allocation_counter::measure(|| {
        for frame in 0..600 {
            if frame % 40 == 0 {
                driver.press(&[[DOWN, RIGHT][frame / 40 % 2]]);
            }
            driver.app.update(FRAME, &[]);
            driver.draw();
        }
    });
    assert!(driver.state().meals() > 5 && driver.title().contains("Playing"));
    // Fifteen turns fill a log of four, eight and sixteen, and the saving thread's copy of it.
    assert!(allocations.count_total <= 6, "{allocations:?}");
}

#[test]
fn step_motion_changes_pixels_only_on_a_tick() {
    let mut driver = watching("size 6x6", "classic", "step");
    driver.draw();
    for _ in 0..3000 {
        let ticks = driver.state().ticks;
        driver.app.update(FRAME, &[]);
        assert_eq!(driver.draw(), driver.state().ticks > ticks);
    }
}

#[test]
fn no_panel_covers_the_head_or_the_crash() {
    for rules in
        ["", "size 4x4 length 2", "size 5x30", "size 30x5", "mode paper", "size 9x9 length 5"]
    {
        for size in [(320, 240), (800, 672), (1920, 1080)] {
            for keys in [&[UP][..], &[RIGHT], &[DOWN], &[RIGHT, UP, LEFT, DOWN]] {
                let mut driver = Driver::playing(&format!("{rules} tick 20"));
                driver.input(Input::Resize(size.0, size.1));
                driver.press(keys);
                driver.letters("P");
                assert_uncovered(&driver);
                driver.letters("P");
                driver.wait_for_the_end();
                assert_uncovered(&driver);
            }
        }
    }
}

fn assert_uncovered(driver: &Driver) {
    let (layout, state) = (driver.app.scene().layout, driver.state());
    let snake = state.snake(0);
    assert!(!layout.panel().is_empty());
    for cell in [snake.head, state.board.neighbour(snake.head, snake.heading)] {
        assert!(cell == OUTSIDE || layout.board.cell_area(cell).overlap(layout.panel()).is_empty());
    }
}

#[test]
fn screens_match_their_golden_images() {
    let mut matches = Vec::new();
    let mut driver = Driver::playing("");
    let moves = "UUUULLDDDDDDDDDDDRRRRRRRRRRRULLLLLLDLLLLLLLLUUUU\
        RRRRUUUUUUURRRRRDDDDDDDDDDDRRRRUUUUUULLLLLLLLLLLL";
    moves.chars().filter_map(Direction::from_letter).for_each(|way| driver.go(way));
    driver.wait(150);
    matches.push(is_golden("classic", &mut driver));
    driver.wait_for_the_end();
    matches.push(is_golden("game-over", &mut driver));
    driver.choose("Top ten");
    matches.push(is_golden("top-ten", &mut driver));
    for (name, row) in [("title", "Mode"), ("help", "Help"), ("campaign", "Campaign")] {
        let mut driver = Driver::menu();
        driver.choose(row);
        matches.push(is_golden(name, &mut driver));
    }
    for theme in &THEMES[1..7] {
        let rules = "size 14x10 players 2 rivals 2 foods 4 twist portals";
        let mut driver = Driver::playing(&format!(
            "mode {} {rules} length 4",
            theme.name.replace("contrast", "classic")
        ));
        if theme.name == "contrast" {
            driver = watching("size 6x4", "contrast", "smooth");
            driver.wait_for_the_end();
            driver.press(&[Key::Home]);
        }
        driver.input(Input::Resize(440, 330));
        matches.push(is_golden(theme.name, &mut driver));
    }
    assert!(
        matches.iter().all(|&matched| matched),
        "see target/tmp for the actual images and their differences; if they are right, accept \
         them by running the test with SNAKE_ACCEPT=1"
    );
}

fn is_golden(name: &str, driver: &mut Driver) -> bool {
    let size = driver.size;
    let actual: Vec<u8> =
        driver.frame().iter().flat_map(|it| it.to_be_bytes().into_iter().skip(1)).collect();
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if std::env::var_os("SNAKE_ACCEPT").is_some() {
        write_png(&golden, size, &actual);
    }
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(golden).unwrap())).read_info().unwrap();
    let mut expected = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut expected).unwrap();
    if actual != expected {
        expected.resize(actual.len(), 0);
        let difference: Vec<u8> =
            actual.iter().zip(&expected).map(|(a, b)| u8::from(a != b) * 255).collect();
        for (kind, bytes) in [("actual", &actual), ("difference", &difference)] {
            write_png(
                &Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{kind}.png")),
                size,
                bytes,
            );
        }
        return false;
    }
    true
}

fn write_png(path: &Path, (width, height): (usize, usize), bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(bytes).unwrap();
}
