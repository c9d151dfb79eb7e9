//! Reading a level: its grid, and then the value of each key.

use super::draft::{LevelDefaults, LevelDraft, LevelFile};
use super::error::{LevelCause, LevelError};
use super::keys::{self, LevelKey};
use super::outline::{self, LevelLine, Role};
use super::rows::{self, GridPlace};
use crate::game::text::{ValueError, big_number, number};
use crate::game::{Level, Setup};
use std::ops::RangeInclusive;

pub const MAX_LEVEL_BYTES: u64 = 1 << 20;

const GOALS: RangeInclusive<u32> = 1..=1_000_000;

/// Who wrote a level's text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TextOrigin {
    /// A person, who may put a comment after a value.
    Typed,
    /// The game, in a replay or a code. A `;` there is part of the name.
    Stored,
}

/// Reads a level, which is called `name` unless it names itself.
pub fn parse(text: &str, name: &str) -> Result<Level, LevelError> {
    Ok(parse_file(text, name)?.level)
}

/// As [`parse`], with the file's defaults too.
pub fn parse_file(text: &str, name: &str) -> Result<LevelFile, LevelError> {
    read_and_check(text, name, TextOrigin::Typed)
}

/// Reads the [`lines`](super::lines) that a replay or a code holds.
pub fn parse_stored(text: &str) -> Result<LevelFile, LevelError> {
    read_and_check(text, "", TextOrigin::Stored)
}

impl LevelDraft {
    /// Fails only on what a draft cannot hold, such as an unknown mark. For what keeps it from
    /// being played, ask [`LevelGrid::faults`](crate::game::LevelGrid::faults).
    pub fn read(text: &str) -> Result<Self, LevelError> {
        let (draft, _) = read_draft(text, TextOrigin::Typed)?;
        Ok(draft)
    }
}

fn read_and_check(text: &str, name: &str, origin: TextOrigin) -> Result<LevelFile, LevelError> {
    let (draft, place) = read_draft(text, origin)?;
    draft.check(name).map_err(|fault| place.locate(fault))
}

fn read_draft(text: &str, origin: TextOrigin) -> Result<(LevelDraft, GridPlace), LevelError> {
    if text.len() as u64 > MAX_LEVEL_BYTES {
        return Err(LevelError::at(1, 1, LevelCause::FileTooLarge));
    }
    let lines = outline::outline(text)?;
    let rows: Vec<&LevelLine> = lines.iter().filter(|line| line.role == Role::Row).collect();
    let (grid, place) = rows::read_grid(&rows)?;
    let defaults = LevelDefaults::default();
    let mut draft = LevelDraft { name: String::new(), goal: None, defaults, grid };
    for line in &lines {
        if let Role::Key(key) = line.role {
            read_value(&mut draft, key, line, origin)?;
        }
    }
    Ok((draft, place))
}

fn read_value(
    draft: &mut LevelDraft,
    key: LevelKey,
    line: &LevelLine,
    origin: TextOrigin,
) -> Result<(), LevelError> {
    let (_, rest) = keys::split(line.text).unwrap_or_default();
    let value = match origin {
        TextOrigin::Typed => key.split_comment(rest).0,
        TextOrigin::Stored => rest.trim(),
    };
    set(draft, key, value).map_err(|error| {
        let before_value = &line.text[..line.text.len() - rest.trim_start().len()];
        let column = before_value.chars().count() + 1;
        LevelError::at(line.number, column, LevelCause::BadValue { key: key.word(), error })
    })
}

fn set(draft: &mut LevelDraft, key: LevelKey, value: &str) -> Result<(), ValueError> {
    match key {
        LevelKey::Name if value.is_empty() => {}
        LevelKey::Name => draft.name = value.to_owned(),
        LevelKey::Goal => draft.goal = Some(number(value, GOALS)?),
        LevelKey::Twist if value.is_empty() || value.eq_ignore_ascii_case("none") => {}
        LevelKey::Twist => {
            let mut setup = Setup { twists: draft.defaults.twists, ..Setup::default() };
            setup.set("twist", value)?;
            draft.defaults.twists = setup.twists;
        }
        LevelKey::Seed => draft.defaults.seed = Some(big_number(value, 0..=u64::MAX)?),
    }
    Ok(())
}
