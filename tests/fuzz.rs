//! Every parser, fed mutations of good input. `SNAKE_FUZZ=SECONDS cargo test --test fuzz` runs each
//! for that long.

use fastrand::Rng;
use snake::app::{App, Host, Input, Key, Launch, Look};
use snake::draw::Canvas;
use snake::format::code::{Code, CodeKind};
use snake::format::document::Checksum;
use snake::format::level::{self, LevelDraft, LevelFile};
use snake::format::levels;
use snake::game::{Game, Setup};
use snake::replay::Replay;
use snake::replay::share::{self, Shared};
use snake::store::Folder;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

const SPLINTERS: [&str; 20] = [
    "\n",
    "\r\n",
    " ",
    "=",
    "\t",
    "\0",
    "\u{feff}",
    "é",
    "0",
    "9",
    "-1",
    "250",
    "4294967295",
    "18446744073709551615",
    "x",
    ",",
    "#",
    "@",
    "start\n",
    "turns4 = UDLR\n",
];

/// Calls `check` on `quick` mutations of `samples`, or on as many as there is time for.
fn fuzz(samples: &[String], quick: u32, mut check: impl FnMut(&str)) {
    let seconds = env::var("SNAKE_FUZZ").map_or(0, |seconds| seconds.parse().unwrap());
    let (mut rng, end) = (Rng::with_seed(seconds), Instant::now() + Duration::from_secs(seconds));
    for _ in (0..).take_while(|&count| count < quick || Instant::now() < end) {
        let mut text = rng.choice(samples).unwrap().clone().into_bytes();
        for _ in 0..rng.u8(1..4) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.choice([0, 1, 1, 2, 40]).unwrap());
            let donor = rng.choice(samples).unwrap().as_bytes();
            let graft = match rng.u8(..4) {
                0 => vec![rng.u8(..)],
                1 => donor[rng.usize(..donor.len())..]
                    .iter()
                    .take(rng.usize(..30))
                    .copied()
                    .collect(),
                _ => rng.choice(SPLINTERS).unwrap().into(),
            };
            text.splice(start..end, graft);
        }
        let text = String::from_utf8_lossy(&text);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&text)));
        assert!(outcome.is_ok(), "the input was {text:?}");
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.flat_map(|it| if it.is_dir() { files_in(&it) } else { vec![it] }).collect();
    files.sort();
    files
}

fn released(suffix: &str) -> Vec<String> {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/data"));
    let files = files.into_iter().filter(|path| path.to_string_lossy().ends_with(suffix));
    files.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn a_level_is_refused_with_its_place_or_plays() {
    let samples: Vec<_> =
        (0..levels::COUNT).map(|it| level::lines(&levels::load(it)).join("\n")).collect();
    fuzz(&samples, 2000, |text| match level::parse(text, "fuzz") {
        Ok(level) => {
            let setup = Setup { level: Some(Arc::new(level)), rivals: 3, ..Setup::default() };
            Game::new(&setup.resolve().unwrap(), 1).tick();
        }
        Err(error) => assert!(error.line >= 1 && error.column <= text.len() + 1, "{error}"),
    });
}

#[test]
fn a_draft_written_over_any_text_reads_back() {
    let samples = [
        "# mine\nname: A ; b\ntwist = bonus\nstart\n  ####\n  #@.#\n  #..#\n  ####\nend\nseed 4\n",
        "; mine\ngoal = 4 # few\n\n#####\n#1V1#\n; gap\n#...#\n#####\n",
    ];
    let draft = LevelDraft::read(samples[0]).unwrap();
    fuzz(&samples.map(String::from), 3000, |text| {
        assert_eq!(LevelDraft::read(&draft.rewrite(text)).as_ref(), Ok(&draft));
    });
}

#[test]
fn a_replay_is_refused_or_plays_even_with_its_checksum_made_good() {
    fuzz(&released(".replay"), 3000, |text| {
        let (replay, _) = Replay::salvage(text);
        if let Ok(resealed) = Replay::parse(&replay.to_text()) {
            assert_eq!(resealed.outcome, replay.outcome);
            _ = resealed.verify();
        }
    });
}

#[test]
fn a_spoiled_code_is_refused_or_is_still_the_same() {
    let replay = Replay::parse(&released(".replay")[0]).unwrap();
    let maze = LevelFile::from(levels::load(11));
    let messages = [share::game_message(&replay, None, None), share::level_message(&maze)];
    let originals = [Shared::Game(Box::new(replay)), Shared::Level(maze)];
    fuzz(&messages, 2000, |text| {
        if let Ok(shared) = Shared::from_message(text) {
            assert!(originals.contains(&shared));
        }
    });
}

#[test]
fn a_code_with_its_checksum_made_good_is_refused_or_opens() {
    let replay = Replay::parse(&released(".replay")[0]).unwrap();
    let codes = [share::game_code(&replay), share::level_code(&levels::load(11).into())];
    let unsealed = codes.map(|code| code["snake:".len()..code.len() - 6].to_owned());
    let mut unpacked = 0;
    fuzz(&unsealed, 400, |text| {
        let mut digits: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
        let original = unsealed.iter().find(|code| digits.starts_with(&code[..2]));
        digits += &"0".repeat(1000);
        digits.truncate(original.map_or(50, String::len));
        let code = sealed(&digits);
        unpacked += u32::from(Code::find(&code).is_ok());
        if let Ok(Shared::Game(replay)) = Shared::from_message(&code) {
            _ = replay.verify();
        }
    });
    assert!(unpacked > 30, "{unpacked}");
}

/// A code of these digits, with the checksum that `docs/formats.md` describes.
fn sealed(digits: &str) -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut checksum = Checksum::default();
    checksum.add("code", digits);
    let mut code = format!("snake:{digits}");
    for place in (0..6).rev() {
        code.push(alphabet[(checksum.value() / 62_u64.pow(place) % 62) as usize]);
    }
    code
}

#[test]
fn a_code_that_claims_more_than_it_holds_is_refused_in_little_memory() {
    let code = share::level_code(&levels::load(0).into());
    let rest = &code["snake:1L00000".len()..code.len() - 6];
    for (claim, cause) in
        [("1Lzzzzz", "limit of 1 MiB"), ("1Gzzzzz", "limit of 64 MiB"), ("1G40000", "damaged")]
    {
        let memory = allocation_counter::measure(|| {
            let error = Shared::from_message(&sealed(&format!("{claim}{rest}"))).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        });
        assert!(memory.bytes_max < 5 << 20, "{memory:?}");
    }
}

#[test]
fn any_text_comes_out_of_a_code_as_it_went_in() {
    fuzz(&released(".replay"), 100, |text| {
        let code = Code::pack(CodeKind::Game, text).to_string();
        assert_eq!(Code::find(&code).unwrap().unpack(u64::MAX).unwrap(), text);
    });
}

#[test]
fn the_game_starts_and_shows_its_menus_whatever_is_in_its_files() {
    let places = [
        "settings.txt",
        "campaign.txt",
        "adventure.txt",
        "scores/x/1.replay",
        "unfinished/1.replay",
    ];
    let samples =
        [released("settings.txt"), released("campaign.txt"), released(".replay")].concat();
    let (mut pixels, mut row) = (vec![0; 800 * 672], 0);
    fuzz(&samples, 150, |text| {
        let home = tempfile::tempdir().unwrap();
        // A resealed replay gets past the checksum, to whatever trusts it.
        let resealed = Replay::salvage(text).0.to_text();
        for (place, text) in places.into_iter().zip([text, text, text, text, &resealed]) {
            fs::create_dir_all(home.path().join(place).parent().unwrap()).unwrap();
            fs::write(home.path().join(place), text).unwrap();
        }
        let host = Host::fixed(Folder::at(home.path()));
        let mut app = App::new(host, Look::default(), Launch::Menu);
        row = (row + 1) % 14;
        app.update(Duration::ZERO, &[Input::Scroll(row)]);
        for _ in 0..3 {
            app.update(
                Duration::from_millis(200),
                &[Input::KeyDown(Key::Enter), Input::KeyUp(Key::Enter)],
            );
            app.draw(&mut Canvas::new(&mut pixels, 800, 672));
        }
        app.close();
    });
}

#[test]
fn any_flags_succeed_or_fail_with_one_line() {
    let samples = [
        "--mode retro --size 30x12 --edges wrap --tick 50 --growth 4 --foods 9 --bot cycle",
        "--twist walls,bonus --level garden --seed 12 --moves UU..LD --trace --theme paper",
        "--players 2 --rivals 2 --rival-skill easy --difficulty=hard --bot autopilot --daily",
    ];
    fuzz(&samples.map(String::from), 100, |text| {
        let mut sim = Command::new(env!("CARGO_BIN_EXE_snake"));
        sim.arg("sim")
            .args(text.replace('\0', "").split(' '))
            .args(["--ticks", "20"])
            .stdin(Stdio::null());
        let output = sim.output().unwrap();
        let lines = String::from_utf8(output.stderr).unwrap().lines().count();
        assert!(matches!((output.status.code(), lines), (Some(0), 0) | (Some(1 | 2), 1)));
    });
}
