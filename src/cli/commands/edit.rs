//! `snake edit`: the level editor.

use crate::app::Launch;
use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::window_flags::{LOOK_FLAGS, WINDOW_FLAGS, open_window};
use crate::format::level::LevelDraft;
use crate::store::Folder;
use std::path::{self, Path, PathBuf};

pub const COMMAND: Subcommand = Subcommand {
    name: Some("edit"),
    usage: &[Usage { example: "snake edit [FILE]", effect: "make or change a level" }],
    flags: &[&LOOK_FLAGS, &WINDOW_FLAGS],
    operands: Operands::FileOrMessage,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    let file = match arguments.operand() {
        Some(operand) => Some(checked(Path::new(operand))?),
        None => None,
    };
    open_window(arguments, Launch::Editor(file))
}

/// Whatever is not a level is refused here, so that saving can never destroy it.
fn checked(file: &Path) -> Result<PathBuf, Failure> {
    let refuse = |cause: String| Failure::Other(format!("{}:{cause}", file.display()));
    let whole_path = path::absolute(file).map_err(|error| refuse(format!(" {error}")))?;
    match Folder::of_user().read_level_text(&whole_path) {
        Ok(text) if text.trim().is_empty() => {}
        Ok(text) => _ = LevelDraft::read(&text).map_err(|error| refuse(error.to_string()))?,
        Err(error) if error.is_missing() => {}
        Err(error) => return Err(Failure::other(error)),
    }
    Ok(whole_path)
}
