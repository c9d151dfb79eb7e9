//! Codes: making them, and taking them wherever a file goes.

use crate::{assert_refused, command, json_lines, printed, run, run_in};
use snake::adventure::AdventureLevel;
use snake::format::level;
use snake::replay::Replay;
use snake::replay::share::{self, Shared};
use std::fs;
use std::path::Path;
use std::process::Output;

const MAZE: &str = "name = A \"maze\"\ngoal = 3\ntwist = bonus\nseed = 9\n\
                    ####.###\n#1.....#\n..@..#..\n#.....1#\n####.###\n";

/// Runs `arguments`, and then `text` as one more.
fn run_with_text(home: &Path, arguments: &str, text: &str) -> Output {
    command(home, arguments).arg(text).output().unwrap()
}

/// Records a game as `game`, and returns its last line and its message.
fn shared_game(home: &Path, flags: &str) -> (String, String) {
    let line = printed(run_in(home, &format!("sim --record game {flags}")));
    (line, printed(run_in(home, "share game")))
}

fn code_in(message: &str) -> &str {
    message.lines().last().unwrap()
}

fn broken(text: &str, width: usize, line_break: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let lines: Vec<String> = characters.chunks(width).map(String::from_iter).collect();
    lines.join(line_break)
}

#[test]
fn a_message_tells_the_game_and_ends_in_a_code_that_is_the_whole_replay() {
    let home = tempfile::tempdir().unwrap();
    for flags in [
        "--seed 1 --bot autopilot --ticks 400",
        "--seed 1 --ticks 0",
        "--seed 1 --rivals 3 --bot normal --level castle --twist bonus,powerups",
    ] {
        let (_, message) = shared_game(home.path(), flags);
        let replay = Replay::parse(&fs::read_to_string(home.path().join("game")).unwrap()).unwrap();
        assert!(message.contains(&snake::game::wording::own_name(&replay.rules)));
        let result = match replay.rules.snakes() {
            1 => format!(" scored {}", replay.outcome.score),
            _ => " the round ".into(),
        };
        assert!(message.contains(&result), "{message}");
        let digits = code_in(&message).strip_prefix("snake:").unwrap();
        assert!(digits.chars().all(|digit| digit.is_ascii_alphanumeric()));
        assert!(
            share::game_message(&replay, None, Some(snake::replay::Medal::Gold))
                .contains("Gold medal")
        );
        assert_eq!(Shared::from_message(&message), Ok(Shared::Game(Box::new(replay))));
    }
}

#[test]
fn a_code_is_found_however_a_chat_has_treated_it() {
    let home = tempfile::tempdir().unwrap();
    let (line, message) = shared_game(home.path(), "--seed 1 --bot autopilot --ticks 400");
    let code = code_in(&message);
    for text in [
        code.to_owned(),
        message.clone(),
        format!("[12:30] Zoë: snake: fun\n`{code}`.\nYour turn, snake: go"),
        format!("{code}\nsee you at 8"),
        code.replacen('s', "S", 1),
        broken(code, 3, "\r\n"),
        broken(&message, 40, "\n> "),
        broken(code, 20, "\u{200b}"),
    ] {
        assert_eq!(printed(run_with_text(home.path(), "verify", &text)), line, "{text}");
        fs::write(home.path().join("message.txt"), &text).unwrap();
        assert_eq!(printed(run_in(home.path(), "verify message.txt")), line, "{text}");
    }
    assert_eq!(printed(run(&format!("verify {}", broken(&message, 40, " ")))), line);
}

#[test]
fn a_name_that_is_a_code_does_not_take_the_place_of_the_real_one() {
    let tiny = level::parse_file("@...\n....\n....\n....", "x").unwrap();
    let maze = level::parse_file(MAZE, "").unwrap();
    let message = format!("{} scored 0.\n{}", share::level_code(&tiny), share::level_code(&maze));
    assert_eq!(Shared::from_message(&message), Ok(Shared::Level(maze)));
}

#[test]
fn a_hundred_classic_meals_take_under_700_characters() {
    let home = tempfile::tempdir().unwrap();
    for bot in ["autopilot", "cycle"] {
        let flags = format!("--seed 4000000000 --bot {bot}");
        let trace = json_lines(run(&format!("sim {flags} --trace --ticks 16000")));
        let ticks = trace.iter().position(|line| line["snakes"][0]["score"] == 1000).unwrap();
        let (_, message) = shared_game(home.path(), &format!("{flags} --ticks {ticks}"));
        assert!(code_in(&message).len() < 700, "{message}");
    }
}

#[test]
fn a_level_code_plays_as_its_file_with_its_twists_and_seed() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("maze"), MAZE).unwrap();
    let sim = "sim --bot autopilot --trace --level";
    let expected = printed(run_with_text(home.path(), sim, "maze"));
    let code = printed(run_in(home.path(), "share --level maze"));
    let message = share::level_message(&level::parse_file(MAZE, "").unwrap());
    fs::write(home.path().join("message"), &message).unwrap();
    fs::write(home.path().join("noted"), format!("; also sent as {code}{MAZE}")).unwrap();
    for level in [&code, &message, "message", "noted"] {
        assert_eq!(printed(run_with_text(home.path(), sim, level)), expected);
    }
}

#[test]
fn a_code_that_cannot_be_used_is_refused_with_the_cause() {
    let home = tempfile::tempdir().unwrap();
    let (_, message) = shared_game(home.path(), "--seed 1 --bot autopilot --ticks 400");
    let code = code_in(&message);
    let level = printed(run("share --level garden"));
    let mut boast = Shared::from_message(code).unwrap().into_game().unwrap();
    boast.outcome.score += 10;
    for (text, cause) in [
        (code[..code.len() - 1].to_owned(), "cut short"),
        (code[..30].to_owned() + &code[30..].to_lowercase(), "damaged"),
        (code.replace(":1", ":2"), "newer Snake"),
        ("snake:hello".to_owned(), "no code"),
        (level, "of a level, not of a game"),
        (share::game_code(&boast), "but plays as"),
    ] {
        assert_refused(run_with_text(home.path(), "verify", &text), 1, cause);
    }
    assert_refused(run(&format!("sim --ticks 1 --level {code}")), 1, "of a game, not of a level");
    assert_refused(run_in(home.path(), "share game --level garden"), 2, "one of them");
}

/// With no display, a file that is accepted gets as far as asking for one.
#[test]
#[cfg(target_os = "linux")]
fn a_file_or_a_code_alone_is_opened_or_is_refused_before_the_window() {
    let home = tempfile::tempdir().unwrap();
    let (_, message) = shared_game(home.path(), "--seed 1 --moves UL");
    fs::write(home.path().join("message"), &message).unwrap();
    fs::write(home.path().join("maze"), MAZE).unwrap();
    fs::write(home.path().join("bad"), MAZE.replace('@', "?")).unwrap();
    for arguments in ["game", "message", &message, "maze --tick 50", "--theme paper game"] {
        assert_refused(run_in(home.path(), arguments), 1, "needs no display");
    }
    assert_refused(run_in(home.path(), "bad"), 1, "bad:7:3: '?'");
    assert_refused(run_in(home.path(), "lost.txt"), 1, "lost.txt: ");
    assert_refused(run_in(home.path(), "game --tick 50"), 2, "its own rules");
    assert_refused(run_in(home.path(), "maze --daily"), 2, "a level already");
}

/// Each line is a code, after the file of the first release that it stands for.
#[test]
fn released_codes_open_as_the_files_that_they_stand_for() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let codes = fs::read_to_string(fixtures.join("v2/codes.txt")).unwrap();
    for line in codes.lines() {
        let (path, code) = line.split_once(' ').unwrap();
        let path = fixtures.join(path);
        let expected = match path.extension().unwrap().to_str() {
            Some("replay") => Shared::Game(Box::new(snake::store::read_replay(&path).unwrap())),
            _ => Shared::Level(snake::store::read_level(&path).unwrap()),
        };
        assert_eq!(Shared::from_message(code), Ok(expected), "{line}");
    }
    assert!(codes.lines().count() >= 10);
}

#[test]
fn a_run_of_the_adventure_tells_its_medal() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("game"), AdventureLevel::FIRST.gold_run().to_text()).unwrap();
    assert!(printed(run_in(home.path(), "share game")).contains("Gold medal."));
}
