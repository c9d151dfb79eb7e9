//! The commands. Each is one file, with one row in the table.

mod edit;
mod film;
mod play;
mod race;
mod replay;
mod review;
mod scores;
mod share;
mod sim;
mod verify;

use super::arguments::is_flag;
use super::command::Subcommand;
use super::failure::Failure;
use super::inputs::is_message;
use crate::game::text::excerpt;
use std::ffi::OsString;
use std::path::Path;

/// In the order of `--help`.
#[rustfmt::skip]
pub const COMMANDS: &[&Subcommand] = &[
    &play::COMMAND,
    &replay::COMMAND,
    &race::COMMAND,
    &edit::COMMAND,
    &verify::COMMAND,
    &review::COMMAND,
    &share::COMMAND,
    &film::COMMAND,
    &sim::COMMAND,
    &scores::COMMAND,
];

/// The command that `words` ask for, and the words that are left for it.
pub fn choose(words: &[OsString]) -> Result<(&'static Subcommand, &[OsString]), Failure> {
    let Some((first, rest)) = words.split_first() else {
        return Ok((&play::COMMAND, words));
    };
    for command in COMMANDS {
        if command.name.is_some_and(|name| first.eq_ignore_ascii_case(name)) {
            return Ok((command, rest));
        }
    }
    let has_code = words.iter().any(|word| is_message(word));
    if is_flag(first) || has_code || looks_like_a_file(Path::new(first)) {
        return Ok((&play::COMMAND, words));
    }
    let names: Vec<&str> = COMMANDS.iter().filter_map(|command| command.name).collect();
    let names = names.join(", ");
    let first = first.to_string_lossy();
    let first = excerpt(&first);
    Err(Failure::Usage(format!(
        "unknown command: expected a file or one of {names}, not '{first}'"
    )))
}

/// A missing `maze.txt` is reported as a missing file, and a missing `fly` as an unknown command.
fn looks_like_a_file(path: &Path) -> bool {
    path.exists() || path.extension().is_some() || path.components().count() > 1
}
