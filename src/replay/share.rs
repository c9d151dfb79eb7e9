//! Sharing a game or a level: its code, the message around it, and taking either in.

use super::Medal;
use super::{MAX_REPLAY_BYTES, Replay};
use crate::format::PlayTime;
use crate::format::code::{Code, CodeError, CodeKind};
use crate::format::document::ParseError;
use crate::format::level::{self, LevelError, LevelFile, MAX_LEVEL_BYTES};
use crate::game::text::plain;
use crate::game::wording::{own_name, player_name, with_details};
use crate::game::{Daily, Goal, Status};
use std::fmt;

/// What a code holds. A game is only what its sender claims until [`Replay::verify`] has played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Game(Box<Replay>),
    Level(LevelFile),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShareError {
    Code(CodeError),
    Game(ParseError),
    Level(LevelError),
    WrongKind { found: CodeKind },
}

impl Shared {
    /// Takes a code alone, or any text that has one in it.
    pub fn from_message(message: &str) -> Result<Self, ShareError> {
        let code = Code::find(message)?;
        match code.kind() {
            CodeKind::Game => {
                let text = code.unpack(MAX_REPLAY_BYTES)?;
                let replay = Replay::parse(&text).map_err(ShareError::Game)?;
                Ok(Self::Game(Box::new(replay)))
            }
            CodeKind::Level => {
                let text = code.unpack(MAX_LEVEL_BYTES)?;
                let file = level::parse_stored(&text).map_err(ShareError::Level)?;
                Ok(Self::Level(file))
            }
        }
    }

    pub fn into_game(self) -> Result<Replay, ShareError> {
        match self {
            Self::Game(replay) => Ok(*replay),
            Self::Level(_) => Err(ShareError::WrongKind { found: CodeKind::Level }),
        }
    }

    pub(crate) fn into_level(self) -> Result<LevelFile, ShareError> {
        match self {
            Self::Game(_) => Err(ShareError::WrongKind { found: CodeKind::Game }),
            Self::Level(file) => Ok(file),
        }
    }
}

pub fn game_code(replay: &Replay) -> String {
    Code::pack(CodeKind::Game, &replay.to_text()).to_string()
}

pub fn level_code(file: &LevelFile) -> String {
    Code::pack(CodeKind::Level, &file.lines().join("\n")).to_string()
}

// The fixed words of a message have no quotation mark, `$` or `!`, so that it can be pasted between
// a shell's quotes. The code comes last, where `Code::find` looks first.

/// A few lines for a chat. `title` takes the place of the rules, for a game that has a name.
pub fn game_message(replay: &Replay, title: Option<String>, medal: Option<Medal>) -> String {
    let mut result = describe_result(replay);
    if let Some(medal) = medal {
        result.push_str(&format!(" {} medal.", medal.name()));
    }
    let invitation = if replay.rules.snakes() == 1 { "race this game" } else { "watch this game" };
    let title = match (title, Daily::played_by(&replay.rules, replay.seed)) {
        (Some(title), _) => title,
        (None, Some(daily)) => format!("daily {}", daily.title()),
        (None, None) => with_details(own_name(&replay.rules), &replay.rules),
    };
    let lines = [
        format!("Snake, {title}"),
        result,
        format!("To {invitation}, copy this message and press Ctrl+V in Snake."),
        game_code(replay),
    ];
    lines.join("\n") + "\n"
}

pub fn level_message(file: &LevelFile) -> String {
    let (width, height) = file.level.size();
    let lines = [
        format!("A Snake level, {width}x{height}, called {}", file.level.name()),
        "To play it, copy this message and press Ctrl+V in Snake.".to_owned(),
        level_code(file),
    ];
    lines.join("\n") + "\n"
}

fn describe_result(replay: &Replay) -> String {
    let name = plain(player_name(&replay.name));
    let score = replay.outcome.score;
    let time = PlayTime::from_millis(replay.outcome.millis);
    match replay.outcome.status {
        Status::Won if matches!(replay.rules.goal, Goal::Sprint(_)) => {
            format!("{name} finished in {time:.2}.")
        }
        Status::Won => format!("{name} won in {time:.1}, with a score of {score}."),
        Status::Decided(None) => format!("The round was a draw, after {time}."),
        Status::Decided(Some(seat)) if replay.rules.players > 1 => {
            format!("Player {} won the round in {time}.", seat + 1)
        }
        Status::Decided(Some(0)) => format!("{name} won the round in {time}."),
        Status::Decided(Some(_)) => format!("{name} lost the round in {time}."),
        _ if matches!(replay.rules.goal, Goal::Sprint(_)) => {
            format!("{name} lasted {time}, and did not finish.")
        }
        _ => format!("{name} scored {score} in {time}."),
    }
}

impl From<CodeError> for ShareError {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl std::error::Error for ShareError {}

impl fmt::Display for ShareError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(error) => error.fmt(out),
            Self::Game(error) => write!(out, "the game in the code: {error}"),
            Self::Level(error) => write!(out, "the level in the code: {error}"),
            Self::WrongKind { found: CodeKind::Game } => {
                write!(out, "that is the code of a game, not of a level")
            }
            Self::WrongKind { found: CodeKind::Level } => {
                write!(out, "that is the code of a level, not of a game")
            }
        }
    }
}
