//! `snake --help`, made from the table of commands and their flags.

use super::commands::COMMANDS;
use super::flag::{Flag, FlagHelp};

const LEFT_COLUMN: usize = 28;
const LINE_WIDTH: usize = 88;

const ENDING: &str = "
keys
  arrows or WASD steer; P or Space pauses; Enter chooses; R restarts; Esc goes back

examples
  snake --mode retro --difficulty hard
  snake --size 30x20 --edges wrap --twist bonus,portals
  snake --players 2 --rivals 2
  snake sim --seed 7 --moves RRUULL --trace
  snake sim --bot autopilot --games 100

A code, or a whole message with one in it, works wherever FILE does.
Scores, replays and settings are kept in $SNAKE_HOME, or else in your data folder.
";

pub fn text() -> String {
    let mut text = String::from("Snake\n\nusage\n");
    for command in COMMANDS {
        for usage in command.usage {
            add_row(&mut text, usage.example, usage.effect);
        }
    }
    text.push_str("  snake --help | --version\n");
    add_flags(&mut text);
    text + ENDING
}

/// Each flag is listed once, under the first heading that has it.
fn add_flags(text: &mut String) {
    let mut listed = Vec::new();
    let mut heading = "";
    for group in COMMANDS.iter().flat_map(|command| command.flags) {
        for flag in group.flags {
            if listed.contains(&flag.name) {
                continue;
            }
            if heading != group.heading {
                heading = group.heading;
                text.push_str(&format!("\n{heading}\n"));
            }
            add_flag(text, flag);
            listed.push(flag.name);
        }
    }
}

fn add_flag(text: &mut String, flag: &Flag) {
    let example = format!("--{} {}", flag.name, flag.value.unwrap_or_default());
    match flag.help {
        FlagHelp::Text(help) => add_row(text, &example, help),
        FlagHelp::Names(names) => add_row(text, &example, &names().join(", ")),
    }
}

/// Two columns, of which the right one wraps.
fn add_row(text: &mut String, left: &str, right: &str) {
    let mut line = format!("  {left:LEFT_COLUMN$}");
    for word in right.split(' ') {
        if line.len() + 1 + word.len() > LINE_WIDTH {
            text.push_str(&line);
            text.push('\n');
            line = " ".repeat(2 + LEFT_COLUMN);
        }
        line.push(' ');
        line.push_str(word);
    }
    text.push_str(&line);
    text.push('\n');
}
