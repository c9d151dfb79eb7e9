//! The levels and the replays that a command line names.

use super::arguments::Arguments;
use super::failure::Failure;
use crate::format::level::LevelFile;
use crate::format::levels;
use crate::replay::{Playback, Replay};
use crate::store::{Folder, read_level, read_replay};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// A replay that was played through, and ended as it says.
pub struct VerifiedReplay {
    pub replay: Replay,
    /// At its last tick.
    pub playback: Playback,
}

/// A built-in level's name wins, so that a script means the same in every folder.
pub fn level(name: &OsStr) -> Result<LevelFile, Failure> {
    if let Some(index) = name.to_str().and_then(levels::find) {
        return Ok(levels::load(index).into());
    }
    let path = Path::new(name);
    match read_level(path) {
        Ok(file) => Ok(file),
        Err(error) if path.exists() => Err(Failure::other(error)),
        Err(error) => {
            let names: Vec<&str> = (0..levels::COUNT).map(levels::id).collect();
            let names = names.join(", ");
            Err(Failure::Other(format!("{error}; --level takes a file or one of {names}")))
        }
    }
}

/// The replay that the command's operand names.
pub fn replay(arguments: &Arguments) -> Result<VerifiedReplay, Failure> {
    let path = match arguments.operands() {
        [] => return Err(Failure::usage("this command needs a replay FILE, or 'last'")),
        [word] if word == "last" => last_game()?,
        [word, ..] => PathBuf::from(word),
    };
    let replay = read_replay(&path).map_err(Failure::other)?;
    match replay.verify() {
        Ok(playback) => Ok(VerifiedReplay { replay, playback }),
        Err(error) => Err(Failure::Other(format!("{}: {error}", path.display()))),
    }
}

fn last_game() -> Result<PathBuf, Failure> {
    let path = Folder::of_user().last_path();
    path.ok_or_else(|| Failure::other("there is no last game yet; finish one in the window"))
}
