//! `snake race`: playing against a recorded game's ghost.

use crate::app::Launch;
use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::inputs;
use crate::cli::window_flags::{LOOK_FLAGS, WINDOW_FLAGS, open_window};
use std::sync::Arc;

pub const COMMAND: Subcommand = Subcommand {
    name: Some("race"),
    usage: &[Usage { example: "snake race FILE|last", effect: "race a replay's ghost" }],
    flags: &[&LOOK_FLAGS, &WINDOW_FLAGS],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let replay = inputs::replay(arguments)?.replay;
    if replay.rules.snakes() > 1 {
        return Err(Failure::other("that is a versus round; only a solo game can be raced"));
    }
    let is_challenge = arguments.operand().is_some_and(inputs::is_message);
    open_window(arguments, Launch::Race { replay: Arc::new(replay), is_challenge })
}
