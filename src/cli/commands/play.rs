//! `snake`: the menu, a file, or the game that the flags ask for.

use crate::app::Launch;
use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::game_flags::{GAME_FLAGS, GameChoice, RULE_FLAGS, names_a_game};
use crate::cli::inputs;
use crate::cli::seats::BOT_FLAGS;
use crate::cli::window_flags::{LOOK_FLAGS, WINDOW_FLAGS, open_window};
use crate::format::level::LevelFile;
use crate::store::GameFile;
use std::sync::Arc;

pub const COMMAND: Subcommand = Subcommand {
    name: None,
    usage: &[
        Usage { example: "snake", effect: "open the menu" },
        Usage { example: "snake RULES", effect: "go straight to that game" },
        Usage { example: "snake RULES --bot NAME", effect: "watch a bot play it" },
        Usage { example: "snake FILE", effect: "open a replay, a level or a challenge" },
    ],
    flags: &[&RULE_FLAGS, &GAME_FLAGS, &BOT_FLAGS, &LOOK_FLAGS, &WINDOW_FLAGS],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let launch = match arguments.operand() {
        Some(operand) => launch_file(arguments, inputs::any_file(operand)?)?,
        None if names_a_game(arguments) => launch_game(arguments, None)?,
        None => Launch::Menu,
    };
    open_window(arguments, launch)
}

fn launch_file(arguments: &Arguments, file: GameFile) -> Result<Launch, Failure> {
    match file {
        GameFile::Level(level) => launch_game(arguments, Some(level)),
        _ if names_a_game(arguments) => {
            Err(Failure::usage("a recorded game has its own rules; leave out those flags"))
        }
        GameFile::Challenge(replay) => Ok(Launch::Challenge(Arc::from(replay))),
        GameFile::Replay(replay) => Ok(Launch::Replay(Arc::from(replay))),
    }
}

fn launch_game(arguments: &Arguments, level: Option<LevelFile>) -> Result<Launch, Failure> {
    let GameChoice { rules, seed, bot, lineup } = GameChoice::read(arguments, level)?;
    Ok(Launch::Game { rules, seed, bot, lineup })
}
