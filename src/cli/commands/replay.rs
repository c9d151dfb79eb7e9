//! `snake replay`: watching a recorded game.

use crate::app::Launch;
use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::inputs;
use crate::cli::window_flags::{LOOK_FLAGS, WINDOW_FLAGS, open_window};
use std::sync::Arc;

pub const COMMAND: Subcommand = Subcommand {
    name: Some("replay"),
    usage: &[Usage { example: "snake replay FILE|last", effect: "watch a replay" }],
    flags: &[&LOOK_FLAGS, &WINDOW_FLAGS],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let replay = inputs::replay(arguments)?.replay;
    open_window(arguments, Launch::Replay(Arc::new(replay)))
}
