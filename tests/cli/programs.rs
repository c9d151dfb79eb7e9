//! `--program`: what a program is sent, how it loses, and that it never outlives its game.

use crate::{assert_refused, command, json_lines, lines, run, run_in, stderr_of};
use serde_json::{Value, json};
use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// Keeps going, whatever it reads.
const STRAIGHT: &str = "while read -r line; do echo .; done";

fn sim(home: &Path, flags: &str, programs: &[&str]) -> Command {
    let mut sim = command(home, &format!("sim --seed 1 {flags}"));
    for program in programs {
        sim.args(["--program", program]);
    }
    sim
}

fn play(home: &Path, flags: &str, programs: &[&str]) -> Output {
    sim(home, flags, programs).output().unwrap()
}

/// A program that goes straight, and keeps what it reads in `file`.
fn logging(file: &str) -> String {
    format!("tee {file} | {STRAIGHT}")
}

fn log(home: &Path, file: &str) -> Vec<Value> {
    let text = fs::read_to_string(home.join(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_program_reads_the_trace_with_its_seat_and_without_the_seed_until_the_end() {
    let home = tempfile::tempdir().unwrap();
    for limit in [3, 999] {
        let trace =
            json_lines(play(home.path(), &format!("--trace --ticks {limit}"), &[&logging("a")]));
        assert_eq!(trace, lines(&format!("sim --seed 1 --trace --ticks {limit}")));
        let mut expected = trace.clone();
        for line in &mut expected {
            line["you"] = json!(0);
        }
        for line in &mut expected[..trace.len() - 1] {
            line.as_object_mut().unwrap().remove("seed");
        }
        assert_eq!(log(home.path(), "a"), expected);
    }
}

#[test]
fn seats_go_to_players_then_programs_then_rivals() {
    let home = tempfile::tempdir().unwrap();
    for (flags, first_seat, snakes) in [
        ("", 0, 2),
        ("--rivals 2", 0, 4),
        ("--bot hard --rivals 1", 1, 4),
        ("--moves DD", 1, 3),
        ("--players 1", 1, 3),
        ("--players 2", 2, 4),
    ] {
        let end = json_lines(play(
            home.path(),
            &format!("--ticks 2 {flags}"),
            &[&logging("a"), &logging("b")],
        ));
        assert_eq!(end[0]["snakes"].as_array().unwrap().len(), snakes, "{flags}");
        assert_eq!(log(home.path(), "a")[0]["you"], first_seat, "{flags}");
        assert_eq!(log(home.path(), "b")[0]["you"], first_seat + 1, "{flags}");
    }
    assert_refused(play(home.path(), "", &[STRAIGHT; 5]), 2, "5 snakes; the limit is 4");
    assert_refused(play(home.path(), "--bot easy --rivals 3", &[STRAIGHT]), 2, "the limit is 4");
    assert_refused(play(home.path(), "--daily", &[STRAIGHT; 2]), 2, "--daily");
    assert_refused(play(home.path(), "", &[" "]), 2, "empty");
    assert_refused(run("sim --program a --move-time 0"), 2, "--move-time");
}

#[test]
fn a_program_and_not_a_rival_steers_its_snake() {
    let home = tempfile::tempdir().unwrap();
    let end = json_lines(play(home.path(), "", &[STRAIGHT, "yes d"]));
    assert_eq!(json!([end[0]["winner"], end[0]["snakes"][1]["heading"]]), json!([0, "D"]));
}

#[test]
fn a_forfeit_is_explained_recorded_and_verified() {
    let home = tempfile::tempdir().unwrap();
    for (program, tick, reason) in [
        ("echo U; echo U", 3, "ended without an answer"),
        ("no-such-program", 1, "ended without an answer"),
        ("echo U; sleep 60", 2, "no answer within 20 ms"),
        ("echo left", 1, "not 'e'"),
        ("echo UU", 1, "not 2"),
        ("echo", 1, "not 0"),
        ("cat /dev/zero", 1, "too long"),
    ] {
        let output = play(home.path(), "--move-time 20 --rivals 1 --record game", &[program]);
        assert!(stderr_of(&output).contains(reason), "{program}: {}", stderr_of(&output));
        let end = json_lines(output);
        let found = json!([end[0]["tick"], end[0]["winner"], end[0]["snakes"][0]["cause"]]);
        assert_eq!(found, json!([tick, 1, "forfeit"]), "{program}");
        assert_eq!(json_lines(run_in(home.path(), "verify game")), end);
        assert!(!fs::read_to_string(home.path().join("game")).unwrap().contains(program));
    }
}

#[test]
fn the_first_answer_has_time_for_starting_up_and_stderr_passes_through() {
    let program = "sleep 0.2; echo thinking >&2; echo U";
    let output = play(Path::new("."), "--move-time 1 --ticks 1", &[program]);
    assert_eq!(stderr_of(&output), "thinking\n");
    assert_eq!(json_lines(output)[0]["snakes"][0]["heading"], "U");
}

#[test]
fn a_crashed_program_sees_the_rest_of_the_game_and_is_not_asked_for_moves() {
    let home = tempfile::tempdir().unwrap();
    let program = "printf 'U\\nU\\nU\\nU\\n'; cat >a";
    let output = play(home.path(), "--rivals 2 --ticks 20", &[program]);
    assert_eq!(stderr_of(&output), "");
    assert_eq!(json_lines(output)[0]["snakes"][0]["cause"], "wall");
    assert_eq!(log(home.path(), "a").len(), 21);
}

#[test]
fn a_program_that_circles_without_reading_stalls() {
    let home = tempfile::tempdir().unwrap();
    let end = json_lines(play(home.path(), "--edges wrap --record game", &["yes R"]));
    assert_eq!(end[0]["state"], "stalled");
    assert_eq!(json_lines(run_in(home.path(), "verify game")), end);
}

#[test]
fn many_games_end_with_each_seat_s_wins_draws_and_losses() {
    let output =
        play(Path::new("."), "--games 12 --rivals 1 --size 8x8 --ticks 7", &[STRAIGHT, "yes U"]);
    let said = stderr_of(&output);
    let games = json_lines(output);
    let draws = games.iter().filter(|game| game["winner"].is_null()).count();
    for (seat, name) in [STRAIGHT, "yes U", "normal rival"].into_iter().enumerate() {
        let wins = games.iter().filter(|game| game["winner"] == seat).count();
        let losses = 12 - wins - draws;
        let row =
            format!("seat {seat}: {wins:2} wins, {draws:2} draws, {losses:2} losses  {name}\n");
        assert!(said.contains(&row), "{row} is not in {said}");
    }
}

/// Every process that a program starts holds the stderr of `snake`, so its end means that all of
/// them have gone. One that lived on would say so first.
#[test]
fn nothing_that_a_program_starts_outlives_the_game_even_if_snake_is_killed() {
    let linger = "sleep 20; echo survived >&2";
    let leave_group = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let program = format!(
        "trap '' TERM HUP; exec 5>&1 >/dev/null; ({linger}) & ({leave_group} sh -c '{linger}' &); \
         echo ready >&2; echo U >&5; exec 5>&-; {linger}"
    );
    assert!(!stderr_of(&play(Path::new("."), "", &[&program])).contains("survived"));

    let mut waiting = sim(Path::new("."), "--moves -", &[&program]);
    waiting.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut waiting = waiting.spawn().unwrap();
    let mut stderr = waiting.stderr.take().unwrap();
    stderr.read_exact(&mut [0; "ready\n".len()]).unwrap();
    waiting.kill().unwrap();
    waiting.wait().unwrap();
    assert_eq!(std::io::read_to_string(stderr).unwrap(), "");
}

#[test]
fn the_program_in_the_manual_plays_alone_and_against_itself() {
    if Command::new("python3").arg("--version").output().is_err() {
        return assert!(std::env::var_os("CI").is_none(), "python3 is needed");
    }
    let page = include_str!("../../docs/bots.md");
    let program = page.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("greedy.py"), program).unwrap();
    for (flags, copies) in [("", 1), ("--level gates", 1), ("--twist powerups", 2)] {
        let output = play(home.path(), flags, &vec!["python3 greedy.py"; copies]);
        assert_eq!(stderr_of(&output), "");
        let end = json_lines(output);
        let last_snake = &end[0]["snakes"][copies - 1];
        assert!(last_snake["score"].as_u64().unwrap() >= 30, "{last_snake}");
    }
}
