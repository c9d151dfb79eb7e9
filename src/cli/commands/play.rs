//! `snake`: the menu, or the game that the flags ask for.

use crate::app::Launch;
use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Command, Usage};
use crate::cli::failure::Failure;
use crate::cli::game_flags::{BOT_FLAGS, GAME_FLAGS, GameChoice, RULE_FLAGS, names_a_game};
use crate::cli::window_flags::{LOOK_FLAGS, WINDOW_FLAGS, open_window};

pub const COMMAND: Command = Command {
    name: None,
    usage: &[
        Usage { example: "snake", effect: "open the menu" },
        Usage { example: "snake RULES", effect: "go straight to that game" },
        Usage { example: "snake RULES --bot NAME", effect: "watch a bot play it" },
    ],
    flags: &[&RULE_FLAGS, &GAME_FLAGS, &BOT_FLAGS, &LOOK_FLAGS, &WINDOW_FLAGS],
    operands: Operands::None,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    if !names_a_game(arguments) {
        return open_window(arguments, Launch::Menu);
    }
    let GameChoice { rules, seed, bot } = GameChoice::read(arguments)?;
    open_window(arguments, Launch::Game { rules, seed, bot })
}
