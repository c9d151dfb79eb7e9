//! The levels and the replays that a command line names, as files or as codes.

use super::arguments::Arguments;
use super::failure::Failure;
use crate::format::code::Code;
use crate::format::level::LevelFile;
use crate::format::levels;
use crate::replay::share::{ShareError, Shared};
use crate::replay::{Playback, Replay};
use crate::store::{Folder, GameFile, read_game_file, read_level, read_replay};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// What messages call a code, in the place where a file has its name.
const THE_CODE: &str = "the game in the code";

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
    if is_message(name) {
        return read_message(name).and_then(Shared::into_level).map_err(Failure::other);
    }
    let path = Path::new(name);
    match read_level(path) {
        Ok(file) => Ok(file),
        Err(error) if path.exists() => Err(Failure::other(error)),
        Err(error) => {
            let names: Vec<&str> = (0..levels::COUNT).map(levels::id).collect();
            let names = names.join(", ");
            Err(Failure::Other(format!("{error}; --level takes a file, a code or one of {names}")))
        }
    }
}

/// The replay that the command's operand names.
pub fn replay(arguments: &Arguments) -> Result<VerifiedReplay, Failure> {
    let Some(operand) = arguments.operand() else {
        return Err(Failure::usage("this command needs a replay FILE, a code, or 'last'"));
    };
    if is_message(operand) {
        let replay = read_message(operand).and_then(Shared::into_game).map_err(Failure::other)?;
        return verify(replay, THE_CODE);
    }
    let path = if operand == "last" { last_game()? } else { PathBuf::from(operand) };
    let replay = read_replay(&path).map_err(Failure::other)?;
    verify(replay, &path.to_string_lossy())
}

/// Whatever a file or a message holds. A game in it is verified.
pub fn any_file(operand: &OsStr) -> Result<GameFile, Failure> {
    if is_message(operand) {
        let shared = read_message(operand).map_err(Failure::other)?;
        return verify_file(shared.into(), THE_CODE);
    }
    let file = read_game_file(Path::new(operand)).map_err(Failure::other)?;
    verify_file(file, &operand.to_string_lossy())
}

/// Whether `word` stands for a code. A file of that very name wins.
pub fn is_message(word: &OsStr) -> bool {
    Code::is_mentioned_in(&word.to_string_lossy()) && !Path::new(word).exists()
}

fn read_message(word: &OsStr) -> Result<Shared, ShareError> {
    Shared::from_message(&word.to_string_lossy())
}

fn verify(replay: Replay, source: &str) -> Result<VerifiedReplay, Failure> {
    let playback = play_through(&replay, source)?;
    Ok(VerifiedReplay { replay, playback })
}

fn verify_file(file: GameFile, source: &str) -> Result<GameFile, Failure> {
    if let GameFile::Replay(replay) | GameFile::Challenge(replay) = &file {
        play_through(replay, source)?;
    }
    Ok(file)
}

fn play_through(replay: &Replay, source: &str) -> Result<Playback, Failure> {
    replay.verify().map_err(|error| Failure::Other(format!("{source}: {error}")))
}

fn last_game() -> Result<PathBuf, Failure> {
    let path = Folder::of_user().last_path();
    path.ok_or_else(|| Failure::other("there is no last game yet; finish one in the window"))
}
