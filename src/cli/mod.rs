//! The command line: which command is meant, and how it ends.

mod arguments;
mod command;
mod commands;
mod failure;
mod flag;
mod game_flags;
mod help;
mod inputs;
mod output;
mod seats;
mod window_flags;

use arguments::Arguments;
use failure::{Failure, tell};
use std::ffi::OsString;
use std::process::ExitCode;

pub fn run(words: Vec<OsString>) -> ExitCode {
    match execute(&words) {
        Ok(()) | Err(Failure::OutputClosed) => ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => {
            tell(&message);
            ExitCode::from(2)
        }
        Err(Failure::Other(message)) => {
            tell(&message);
            ExitCode::from(1)
        }
    }
}

fn execute(words: &[OsString]) -> Result<(), Failure> {
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    let begins_with_help = words.first().is_some_and(|word| word == "help");
    if begins_with_help || has("--help") || has("-h") {
        return output::print(&help::text());
    }
    if has("--version") || has("-V") {
        return output::print(concat!("snake ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    let (command, rest) = commands::choose(words)?;
    let arguments = Arguments::parse(rest, command.flags, command.operands)?;
    (command.run)(&arguments)
}
