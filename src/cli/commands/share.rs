//! `snake share`: a game or a level as text for a chat.

use crate::adventure::message_about;
use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::flag::FlagGroup;
use crate::cli::game_flags::LEVEL;
use crate::cli::inputs;
use crate::cli::output::print;
use crate::replay::share::level_code;

pub const COMMAND: Subcommand = Subcommand {
    name: Some("share"),
    usage: &[
        Usage { example: "snake share FILE|last", effect: "print a message with a game's code" },
        Usage { example: "snake share --level FILE", effect: "print a level's code" },
    ],
    flags: &[&FlagGroup { heading: "share", flags: &[LEVEL] }],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Some(name) = arguments.value(&LEVEL) else {
        let replay = inputs::replay(arguments)?.replay;
        return print(&message_about(&replay));
    };
    if arguments.operand().is_some() {
        return Err(Failure::usage("share takes a replay or --level; give one of them"));
    }
    let file = inputs::level(name)?;
    print(&(level_code(&file) + "\n"))
}
