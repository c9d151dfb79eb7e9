//! Random inputs. `SNAKE_MONKEY=1000000 cargo test monkey` is the long run.

use crate::driver::{DOWN, Driver, LEFT, RIGHT, UP};
use fastrand::Rng;
use snake::app::{Button, Input, Key};
use std::collections::BTreeSet;
use std::time::Duration;

const INPUTS_A_VISIT: usize = 400;
/// Words that only one screen or card shows.
const SCREENS: &[&str] = &[
    "First to three rounds",
    "Set up a game",
    "Frame rate",
    "Reset to WASD",
    "Rival skill",
    "Your own levels",
    "Your best none yet",
    "medals earn them",
    "1-1 Garden",
    "The next is in",
    "Top ten",
    "Challenges",
    "On the board",
    "ress a direction",
    "Paused",
    "Game over",
    "Take over Save Share",
    "Practice",
    "A new level",
    "Let a bot try",
    "Width",
];

fn is_at_title(driver: &Driver) -> bool {
    driver.has("Set up")
}

fn random_key(rng: &mut Rng) -> Key {
    let letter = Key::Ascii(rng.choice(*b"PRBVKGTOMWASDCNXZYI0235679").unwrap());
    let rare = [
        Key::Escape,
        Key::Escape,
        Key::Space,
        Key::Backspace,
        Key::Home,
        Key::End,
        Key::Tab,
        Key::Pad(4),
        Key::PageDown,
        Key::Control(b'V'),
    ];
    let rare = rng.choice(rare).unwrap();
    rng.choice([
        UP,
        UP,
        DOWN,
        DOWN,
        DOWN,
        LEFT,
        RIGHT,
        Key::Enter,
        Key::Enter,
        letter,
        letter,
        rare,
    ])
    .unwrap()
}

fn random_input(driver: &mut Driver, rng: &mut Rng) {
    let (width, height) = (driver.size.0 as i32, driver.size.1 as i32);
    let point = (rng.i32(-5..width + 5), rng.i32(-5..height + 5));
    let mut side = || if rng.u8(..4) == 0 { rng.usize(1..60) } else { rng.usize(200..900) };
    let size = (side(), side());
    match rng.u8(..100) {
        0..55 => driver.press(&[random_key(rng)]),
        55..57 => driver.input(Input::KeyDown(random_key(rng))),
        57..64 => driver.click(point),
        64..68 => driver.input(Input::Pointer(point.0, point.1)),
        68 => driver.input(Input::Press(rng.choice([Button::Left, Button::Right]).unwrap())),
        69 => driver.input(Input::Scroll(rng.i32(-3..=3))),
        70 => driver.input(Input::Resize(size.0, size.1)),
        71 => driver.input(Input::Focus(rng.bool())),
        72..75 => driver.input(Input::Typed(rng.char(..'\u{500}'))),
        75 => driver.app.update(Duration::from_secs(rng.u64(1..100_000)), &[]),
        76..82 => (0..12).for_each(|_| driver.app.update(Duration::from_millis(250), &[])),
        _ => driver.app.update(Duration::from_millis(rng.u64(..140)), &[]),
    }
}

#[test]
fn a_monkey_reaches_every_screen_breaks_nothing_and_can_always_leave() {
    let inputs = std::env::var("SNAKE_MONKEY").map_or(16_000, |count| count.parse().unwrap());
    let (mut rng, mut seen) = (Rng::with_seed(1), BTreeSet::new());
    let mut driver = Driver::menu();
    for visit in 0..inputs / INPUTS_A_VISIT {
        // Settings wander off to huge boards on which nothing happens, so they are often reset.
        driver =
            if visit % 4 == 0 { Driver::playing("size 8x8 foods 20") } else { driver.restart() };
        if is_at_title(&driver) {
            driver.press(&vec![Key::Tab; visit % 12]);
            driver.press(&[Key::Enter]);
        }
        for _ in 0..INPUTS_A_VISIT {
            if driver.app.is_closed() {
                driver = driver.restart();
            }
            random_input(&mut driver, &mut rng);
            let text = driver.text();
            assert!(!text.contains("tick"), "{text}");
            seen.extend(SCREENS.iter().copied().filter(|words| text.contains(words)));
            match rng.u8(..12) {
                0 => _ = driver.frame(),
                1..6 => _ = driver.draw(),
                _ => {}
            }
        }
        driver.input(Input::Focus(true));
        for _ in 0..20 {
            if !is_at_title(&driver) {
                driver.app.update(Duration::from_secs(1), &[]);
                driver.press(&[Key::Escape]);
            }
        }
        assert!(is_at_title(&driver), "Escape leads out of everything");
        driver.app.close();
        assert_eq!(driver.app.problem(0), None);
    }
    let missed: Vec<_> = SCREENS.iter().copied().filter(|&screen| !seen.contains(screen)).collect();
    assert_eq!(missed, [""; 0]);
}
