//! The command line: which command is meant, and how a failure is reported.

mod flags;
mod json;
mod scores;
mod sim;
mod sweep;

use crate::app::Launch;
use crate::bot::Bot;
use crate::game::Game;
use crate::game::text::plain;
use crate::replay::{Playback, Replay};
use crate::store::{Folder, read_replay};
use crate::window;
use flags::{Command, Flags};
use json::JsonLines;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

enum Failure {
    Usage(String),
    Other(String),
    /// Whoever read the output has all that they want.
    OutputClosed,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }
}

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let (message, code) = match Flags::parse(arguments).and_then(|flags| execute(&flags)) {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => (message, 2),
        Err(Failure::Other(message)) => (message, 1),
    };
    tell(&message);
    ExitCode::from(code)
}

/// One line on stderr, whatever the message holds.
fn tell(message: &str) {
    _ = writeln!(io::stderr(), "snake: {}", plain(message));
}

fn execute(flags: &Flags) -> Result<(), Failure> {
    let print = |text: &str| Ok(io::stdout().write_all(text.as_bytes())?);
    match flags.command {
        Command::Help => print(include_str!("help.txt")),
        Command::Version => print(concat!("snake ", env!("CARGO_PKG_VERSION"), "\n")),
        Command::Scores => print(&scores::listing(&Folder::of_user())),
        Command::Sim => sim::run(flags),
        Command::Verify => verify(flags),
        Command::Play | Command::Replay | Command::Race => {
            let launch = launch(flags)?;
            Ok(window::run(flags.look, launch, tell)?)
        }
    }
}

/// Everything that can be refused is refused here, before a window opens.
fn launch(flags: &Flags) -> Result<Launch, Failure> {
    if flags.command == Command::Replay {
        return Ok(Launch::Replay(Arc::new(verified_replay(flags)?.0)));
    }
    if flags.command == Command::Race {
        return match verified_replay(flags)?.0 {
            replay if replay.rules.snakes() == 1 => Ok(Launch::Race(Arc::new(replay))),
            _ => {
                Err(Failure::Other("that is a versus round; only a solo game can be raced".into()))
            }
        };
    }
    if !flags.names_a_game {
        return Ok(Launch::Menu);
    }
    let (rules, seed) = flags.rules()?;
    if let Some(kind) = flags.bot {
        Bot::new(kind, Game::new(&rules, 0).state(), 0).map_err(Failure::Usage)?;
    }
    Ok(Launch::Game { rules, seed, bot: flags.bot })
}

fn verified_replay(flags: &Flags) -> Result<(Replay, Playback), Failure> {
    let path = match flags.file.clone() {
        Some(path) if path == Path::new("last") => Folder::of_user().last_path(),
        path => path,
    };
    let path = path.ok_or("there is no last game yet; finish one in the window".to_owned())?;
    let replay = read_replay(&path)?;
    let playback = replay.verify().map_err(|fault| format!("{}: {fault}", path.display()))?;
    Ok((replay, playback))
}

fn verify(flags: &Flags) -> Result<(), Failure> {
    let (replay, mut playback) = verified_replay(flags)?;
    let mut output = JsonLines::default();
    if flags.trace {
        playback.seek(&replay, 0);
        while !playback.is_finished(&replay) {
            output.add(playback.game())?;
            playback.step(&replay);
        }
    }
    output.add(playback.game())?;
    Ok(output.flush()?)
}
