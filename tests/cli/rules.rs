//! Sprint, Blitz and the twists, as flags and as JSON.

use crate::{assert_refused, json_lines, lines, run, run_in};
use serde_json::{Value, json};
use snake::game::Twist;
use snake::replay::Playback;
use snake::store::read_replay;
use std::collections::VecDeque;

fn trace(flags: &str) -> Vec<Value> {
    lines(&format!("sim --seed 3 --bot autopilot --ticks 600 --trace {flags}"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn has_eaten(before: &Value, after: &Value) -> bool {
    after["snakes"][0]["score"] != before["snakes"][0]["score"]
}

#[test]
fn a_sprint_is_won_on_its_last_meal() {
    let end = &lines("sim --seed 1 --bot autopilot --sprint 5")[0];
    assert_eq!(json!([end["state"], end["snakes"][0]["score"]]), json!(["won", 50]));
}

#[test]
fn a_blitz_ends_when_its_time_is_played() {
    let trace = trace("--blitz 10 --tick 100");
    let end = trace.last().unwrap();
    assert_eq!(json!([end["state"], end["tick"], end["time_left_ms"]]), json!(["timeup", 100, 0]));
    assert!(trace.iter().any(|line| line["multiplier"] == 2));
}

#[test]
fn goals_and_twists_that_make_no_sense_are_refused_by_name() {
    for (flags, cause) in [
        ("--blitz 9", "10 to 600"),
        ("--blitz 601", "10 to 600"),
        ("--sprint 0", "--sprint"),
        ("--sprint 5 --blitz 60", "--blitz"),
        ("--sprint 5 --daily", "leave out --sprint"),
        ("--sprint 5 --rivals 1", "solo only"),
        ("--twist mirror --rivals 1", "mirror"),
        ("--twist zen --program a --program b", "zen"),
    ] {
        assert_refused(run(&format!("sim --ticks 1 {flags}")), 2, cause);
    }
    assert_refused(run("sim --bot cycle --twist swap"), 2, "the cycle bot");
    for (index, one) in Twist::ALL.into_iter().enumerate() {
        for other in Twist::ALL.into_iter().skip(index + 1) {
            let output = run(&format!("sim --ticks 1 --twist {},{}", one.name(), other.name()));
            if one.goes_with(other) {
                assert!(output.status.success());
            } else {
                assert_refused(output.clone(), 2, one.name());
                assert_refused(output, 2, other.name());
            }
        }
    }
}

#[test]
fn a_crate_pushed_onto_its_plate_becomes_food() {
    let trace = trace("--twist crates");
    let mut opened = 0;
    for pair in trace.windows(2) {
        assert_eq!(list(&pair[0]["crates"]).len(), list(&pair[0]["plates"]).len());
        if !list(&pair[0]["crates"]).is_empty() && !list(&pair[1]["food"]).is_empty() {
            assert_eq!(pair[1]["food"], pair[0]["plates"]);
            assert_eq!(pair[1]["snakes"][0]["head"], pair[0]["crates"][0]);
            opened += 1;
        }
    }
    assert!(opened > 5);
}

#[test]
fn numbered_foods_are_listed_in_eating_order() {
    let trace = trace("--twist order");
    let meals: Vec<&[Value]> =
        trace.windows(2).filter(|pair| has_eaten(&pair[0], &pair[1])).collect();
    assert!(meals.len() > 5);
    for pair in meals {
        assert_eq!(pair[1]["snakes"][0]["head"], pair[0]["food"][0]);
    }
}

#[test]
fn skin_is_announced_while_loose_and_lasts_until_the_tick_that_is_given() {
    let trace = trace("--twist shed");
    let first = trace.iter().position(|line| !list(&line["skin"]).is_empty()).unwrap();
    assert_eq!(trace[first - 1]["snakes"][0]["loose_skin"][0], 0);
    let cell = &trace[first]["skin"][0];
    let crumbles = trace[first]["skin_crumbles"][0].as_u64().unwrap() as usize;
    assert!(list(&trace[crumbles - 1]["skin"]).contains(cell));
    assert!(!list(&trace[crumbles]["skin"]).contains(cell));
}

/// A program follows a body by adding each head, unless the line gives the whole body.
#[test]
fn the_lines_are_enough_to_follow_every_body() {
    for flags in [
        "--twist swap --bot autopilot",
        "--twist powerups --bot cycle --foods 20",
        "--twist mirror,swap --bot autopilot",
        "--twist zen,shed --moves UUUUUUUUUULLLLLLLLDDRU",
        "--twist mirror,zen --moves UUUUUUUUUULLLLLLLLDDRU",
    ] {
        let home = tempfile::tempdir().unwrap();
        let sim = format!("sim --seed 3 --ticks 1000 --trace --record game {flags}");
        let trace = json_lines(run_in(home.path(), &sim));
        let replay = read_replay(&home.path().join("game")).unwrap();
        let mut playback = Playback::new(&replay);
        let mut bodies = [VecDeque::new(), VecDeque::new()];
        for line in trace.iter().filter(|line| line["state"] == "playing") {
            let state = playback.state();
            for (seat, snake) in list(&line["snakes"]).iter().enumerate() {
                follow(&mut bodies[seat], snake);
                let cells = state.snake(seat).cells(&state.board).rev();
                let real: Vec<_> = cells.map(|cell| state.board.xy(cell)).collect();
                assert_eq!(json!(bodies[seat]), json!(real), "{flags}: {line}");
            }
            playback.step(&replay);
        }
        assert!(trace[1..].iter().any(|line| line["snakes"][0]["body"].is_array()), "{flags}");
    }
}

fn follow(body: &mut VecDeque<Value>, snake: &Value) {
    if let Some(cells) = snake["body"].as_array() {
        *body = cells.iter().cloned().collect();
    } else {
        body.push_front(snake["head"].clone());
        body.truncate(snake["length"].as_u64().unwrap() as usize);
    }
}
