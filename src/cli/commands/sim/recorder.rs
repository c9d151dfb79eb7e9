//! `--record`: saving replays, over nothing but other replays.

use crate::cli::failure::{Failure, tell};
use crate::format::document;
use crate::game::GameState;
use crate::replay::{MAX_REPLAY_TICKS, Replay, TOO_LONG};
use crate::store::replace_file;
use std::fs::{self, File, FileType};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Enough of a file to hold its heading.
const HEADING_BYTES: u64 = 1024;

pub struct Recorder {
    destination: Destination,
    /// Games end on many threads, and the drafts of one process share a name.
    turn: Mutex<()>,
}

enum Destination {
    File(PathBuf),
    /// Each game goes into it as `SEED.replay`.
    Folder(PathBuf),
}

/// What is at a path that a replay may be written to.
enum Occupant {
    Nothing,
    /// Or an empty file, as `mktemp` leaves.
    Replay,
    /// A pipe, a terminal or the like, which holds nothing to lose.
    Stream,
}

impl Recorder {
    pub fn for_file(path: &Path) -> Self {
        Self { destination: Destination::File(path.to_owned()), turn: Mutex::default() }
    }

    pub fn for_folder(path: &Path) -> Result<Self, Failure> {
        if let Err(error) = fs::create_dir_all(path) {
            let path = path.display();
            let message = format!("with --games, --record names a folder; {path}: {error}");
            return Err(Failure::Other(message));
        }
        Ok(Self { destination: Destination::Folder(path.to_owned()), turn: Mutex::default() })
    }

    /// Fails if the game on `seed` could not be saved, so that it is not played in vain.
    pub fn check(&self, seed: u64) -> Result<(), Failure> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let path = self.path(seed);
        check_writable(&path).map_err(|error| cannot_save(&path, &error))
    }

    pub fn save(&self, mut replay: Replay, end: &GameState) -> Result<(), Failure> {
        let path = self.path(replay.seed);
        replay.note_outcome(end);
        if end.ticks > MAX_REPLAY_TICKS {
            tell(&format!("{}: {TOO_LONG}", path.display()));
        }
        let text = replay.to_text();
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        write(&path, &text).map_err(|error| cannot_save(&path, &error))
    }

    fn path(&self, seed: u64) -> PathBuf {
        match &self.destination {
            Destination::File(path) => path.clone(),
            Destination::Folder(folder) => folder.join(format!("{seed}.replay")),
        }
    }
}

fn cannot_save(path: &Path, error: &io::Error) -> Failure {
    Failure::Other(format!("cannot save {}: {error}", path.display()))
}

/// Looks again at what is there, since a game can take a long time.
fn write(path: &Path, text: &str) -> io::Result<()> {
    match occupant(path)? {
        Occupant::Nothing | Occupant::Replay => replace_file(path, text.as_bytes()),
        Occupant::Stream => fs::write(path, text),
    }
}

fn check_writable(path: &Path) -> io::Result<()> {
    match occupant(path)? {
        Occupant::Nothing => create_and_remove(path),
        Occupant::Replay => {
            File::options().append(true).open(path)?;
            // It is replaced by a new file beside it.
            let probe_name = format!(".snake-{}.probe", std::process::id());
            create_and_remove(&fs::canonicalize(path)?.with_file_name(probe_name))
        }
        Occupant::Stream => Ok(()),
    }
}

/// If `path` is a link that leads nowhere yet, the link stays.
fn create_and_remove(path: &Path) -> io::Result<()> {
    File::options().append(true).create(true).open(path)?;
    fs::remove_file(fs::canonicalize(path)?)
}

/// Fails if it is anything that must not be written over.
fn occupant(path: &Path) -> io::Result<Occupant> {
    let file_type = match fs::metadata(path) {
        Ok(metadata) => metadata.file_type(),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Occupant::Nothing),
        Err(error) => return Err(error),
    };
    if is_stream(file_type) {
        return Ok(Occupant::Stream);
    }
    if file_type.is_dir() {
        return Err(io::Error::other("it is a folder; name a file, or add --games"));
    }
    let mut heading = Vec::new();
    File::open(path)?.take(HEADING_BYTES).read_to_end(&mut heading)?;
    if heading.is_empty() || document::is_kind("replay", &String::from_utf8_lossy(&heading)) {
        return Ok(Occupant::Replay);
    }
    Err(io::Error::other("it is not a replay, and --record overwrites nothing else"))
}

#[cfg(unix)]
fn is_stream(file_type: FileType) -> bool {
    use std::os::unix::fs::FileTypeExt;
    file_type.is_fifo() || file_type.is_char_device()
}

#[cfg(not(unix))]
fn is_stream(file_type: FileType) -> bool {
    !file_type.is_file() && !file_type.is_dir()
}
