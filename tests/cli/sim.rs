//! What `sim` prints.

use crate::{command, json_lines, lines, printed, run, run_with_input, stderr_of};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

#[test]
fn a_trace_begins_with_the_whole_board_and_ends_with_the_moves() {
    let trace = lines("sim --seed 7 --moves .ULd --trace");
    let opening = json!([0, "playing", 125, 20, 16, false, [], [[5, 8], [4, 8], [3, 8]]]);
    let keys =
        ["/tick", "/state", "/delay_ms", "/width", "/height", "/wrap", "/walls", "/snakes/0/body"];
    assert_eq!(json!(keys.map(|key| trace[0].pointer(key))), opening);
    let heads: Vec<&Value> = trace.iter().map(|line| &line["snakes"][0]["head"]).collect();
    assert_eq!(json!(heads), json!([[5, 8], [6, 8], [6, 7], [5, 7], [5, 8]]));
    assert_eq!(lines("sim --seed 7 --moves .ULD"), trace[4..]);
}

#[test]
fn flags_apply_in_any_order_and_replace_what_the_difficulty_gives() {
    let delay = |flags: &str| lines(&format!("sim --moves R {flags}"))[0]["delay_ms"].clone();
    let flags = ["--difficulty hard", "--tick=90 --difficulty hard --mode retro", "--mode retro"];
    assert_eq!(flags.map(delay), [81, 90, 167]);
}

#[test]
fn every_ending_has_its_state() {
    for (arguments, status) in [
        ("--moves UUUUUUUUUUUU", "crashed"),
        ("--size 6x6 --bot cycle", "won"),
        ("--bot cycle --ticks 9", "playing"),
        ("--players 2 --moves UUUUUUUU", "decided"),
    ] {
        assert_eq!(lines(&format!("sim --seed 1 {arguments}"))[0]["state"], status);
    }
    assert_eq!(lines("sim --players 2 --moves UUUUUUUU")[0]["winner"], 1);
    assert_eq!(lines("sim --players 2 --ticks 99")[0].get("winner"), Some(&Value::Null));
}

#[test]
fn twists_appear_on_the_lines_that_have_them() {
    let trace =
        lines("sim --seed 1 --bot autopilot --twist walls,portals,bonus --ticks 300 --trace");
    assert_eq!(trace[0]["portals"][0].as_array().unwrap().len(), 2);
    assert!(trace.iter().any(|line| line["items"][0]["kind"] == "bonus"));
    assert!(trace[0].get("new_walls").is_none() && trace[300]["new_walls"][0].is_array());
}

#[test]
fn many_games_print_in_seed_order_with_a_summary() {
    let output = run("sim --size 6x6 --bot autopilot --games 200 --seed 40");
    let summary = String::from_utf8(output.stderr.clone()).unwrap();
    let games: Vec<Value> =
        printed(output).lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(games.iter().map(|game| game["seed"].as_u64().unwrap()).eq(40..240));
    assert_eq!(games[77..78], lines("sim --size 6x6 --bot autopilot --seed 117"));
    let ticks: Vec<f64> = games.iter().map(|game| game["tick"].as_f64().unwrap()).collect();
    let mean = ticks.iter().sum::<f64>() / 200.0;
    let error = (ticks.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 199.0 / 200.0).sqrt();
    let expected =
        format!("200 games, 200 wins; ticks: mean {mean:.1}, standard error {error:.1};");
    assert!(summary.starts_with(&expected), "{summary}");
}

#[test]
fn a_program_can_play_a_line_at_a_time() {
    let mut sim = command(Path::new("."), "sim --moves -");
    let mut sim = sim.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut moves, mut ticks) =
        (sim.stdin.take().unwrap(), BufReader::new(sim.stdout.take().unwrap()).lines());
    for (head, reply) in [("[5,8]", "U\n"), ("[5,7]", "\n"), ("[5,6]", "l\r\n"), ("[4,6]", "")] {
        assert!(ticks.next().unwrap().unwrap().contains(&format!(r#""head":{head}"#)));
        moves.write_all(reply.as_bytes()).unwrap();
    }
    drop(moves);
    assert!(ticks.next().is_none() && sim.wait().unwrap().success());
}

#[test]
fn a_line_of_moves_may_end_in_any_way() {
    let expected = lines("sim --seed 1 --moves U.LD --trace");
    for input in ["U\n\nL\nD", "\u{feff}U\r\n\r\nL\r\nD\r\n", "u\r\r l \rd\r"] {
        let output = run_with_input(Path::new("."), "sim --seed 1 --moves -", input);
        assert_eq!(json_lines(output), expected, "{input:?}");
    }
}

#[test]
fn a_long_line_is_one_move_or_is_refused() {
    let play = |spaces| {
        run_with_input(Path::new("."), "sim --moves -", &format!("{}U\n", " ".repeat(spaces)))
    };
    assert_eq!(json_lines(play(1023)).len(), 2);
    let refused = play(1024);
    assert!(stderr_of(&refused).contains("move 1: the line is too long"));
    assert_eq!(refused.status.code(), Some(1));
}

#[test]
fn games_that_the_input_did_not_finish_are_not_counted() {
    // Going straight up, a game ends on its ninth tick.
    for (moves, summary) in [
        (0, "0 games, 0 wins\n"),
        (18, "2 games, 0 wins; ticks: mean 9.0, standard error 0.0;"),
        (22, "2 games, 0 wins; ticks: mean 9.0, standard error 0.0;"),
    ] {
        let input = "U\n".repeat(moves);
        let output = run_with_input(Path::new("."), "sim --seed 1 --moves - --games 1000", &input);
        let said = stderr_of(&output);
        assert!(said.contains(summary) && said.contains("standard input ended"), "{said}");
        assert_eq!(json_lines(output).last().unwrap()["seed"], 1 + moves / 9);
    }
}

#[test]
fn with_two_players_a_line_has_a_letter_for_each() {
    let sim = "sim --seed 1 --players 2 --moves -";
    let trace = json_lines(run_with_input(Path::new("."), sim, "DU\n. l\nR\n"));
    let headings =
        |line: &Value| json!([line["snakes"][0]["heading"], line["snakes"][1]["heading"]]);
    let headings: Vec<Value> = trace[1..].iter().map(headings).collect();
    assert_eq!(json!(headings), json!([["D", "U"], ["D", "L"], ["R", "L"]]));
    for (arguments, input) in [(sim, "DUD\n"), ("sim --moves -", "DU\n")] {
        assert_eq!(run_with_input(Path::new("."), arguments, input).status.code(), Some(1));
    }
}

#[test]
fn moves_from_input_stall_only_in_a_batch() {
    let sim = "sim --seed 1 --size 4x4 --edges wrap --moves -";
    let input = ".\n".repeat(600);
    let batch = json_lines(run_with_input(Path::new("."), &format!("{sim} --games 1"), &input));
    assert_eq!(batch.last().unwrap()["state"], "stalled");
    let single = json_lines(run_with_input(Path::new("."), sim, &input));
    assert_eq!(single.last().unwrap()["tick"], 600);
}

#[test]
fn only_the_line_on_which_a_limit_cuts_a_game_off_says_last() {
    let has_last = |arguments| -> Vec<bool> {
        lines(arguments).iter().map(|line| line["last"] == true).collect()
    };
    assert_eq!(has_last("sim --ticks 2 --trace"), [false, false, true]);
    assert_eq!(has_last("sim --bot cycle --ticks 2 --games 2"), [true, true]);
    assert_eq!(has_last("sim --moves UUUUUUUUU --ticks 9"), [false]);
    assert_eq!(has_last("sim --moves UU --ticks 9"), [false]);
}

#[test]
fn a_crashed_snake_has_its_cause() {
    for (arguments, cause) in [
        ("--moves UUUUUUUUU", "wall"),
        ("--size 6x6 --foods 33 --moves RULD", "body"),
        ("--size 7x4 --players 2 --moves DDDR", "head-on"),
    ] {
        let trace = lines(&format!("sim --seed 1 --trace {arguments}"));
        assert_eq!(trace[0]["snakes"][0].get("cause"), None);
        assert_eq!(trace.last().unwrap()["snakes"][0]["cause"], cause, "{arguments}");
    }
}

#[test]
fn a_bot_that_eats_without_ever_getting_longer_stalls_but_a_slow_winner_does_not() {
    let end = |flags| lines(&format!("sim --seed 1 --bot cycle --twist powerups {flags}"));
    assert_eq!(end("--mode midnight")[0]["state"], "stalled");
    assert_eq!(end("--size 12x12")[0]["state"], "won");
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    for arguments in ["sim --bot cycle --size 250x250 --trace", "sim --moves R --games 100000000"] {
        let mut sim = command(Path::new("."), arguments);
        let mut sim = sim.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(sim.stdout.take());
        let output = sim.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}
