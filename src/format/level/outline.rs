//! Which lines of a file are the grid, which are keys, and which are neither.

use super::error::{LevelCause, LevelError};
use super::keys::{self, LevelKey};
use super::marks::is_all_marks;
use crate::game::text::numbered_lines;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row,
    Key(LevelKey),
    /// The line `start`.
    Opening,
    /// The line `end`.
    Closing,
    /// Comments, unknown keys, and stray text outside the fence.
    Skipped,
}

pub struct LevelLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub role: Role,
}

impl LevelLine<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub fn outline(text: &str) -> Result<Vec<LevelLine<'_>>, LevelError> {
    let mut lines = Vec::new();
    for (number, text) in numbered_lines(text) {
        let is_comment = text.trim_start().starts_with(';');
        let role = if is_comment { Role::Skipped } else { Role::Row };
        lines.push(LevelLine { number, text, role });
    }
    match find_fence(&lines)? {
        Some(fence) => outline_fenced(&mut lines, fence),
        None => outline_unfenced(&mut lines),
    }
    Ok(lines)
}

/// The lines between `start` and `end`.
fn find_fence(lines: &[LevelLine]) -> Result<Option<Range<usize>>, LevelError> {
    let Some(opening) = find_word(lines, "start") else {
        return Ok(None);
    };
    let inside = opening + 1;
    match find_word(&lines[inside..], "end") {
        Some(count) => Ok(Some(inside..inside + count)),
        None => Err(LevelError::at(lines[opening].number, 1, LevelCause::UnclosedFence)),
    }
}

fn find_word(lines: &[LevelLine], word: &str) -> Option<usize> {
    lines.iter().position(|line| {
        let before_comment = line.text.split(';').next().unwrap_or_default();
        before_comment.trim().eq_ignore_ascii_case(word)
    })
}

fn outline_fenced(lines: &mut [LevelLine], fence: Range<usize>) {
    for (index, line) in lines.iter_mut().enumerate() {
        if !fence.contains(&index) {
            line.role = key_role(line.text).unwrap_or(Role::Skipped);
        }
    }
    lines[fence.start - 1].role = Role::Opening;
    lines[fence.end].role = Role::Closing;
    skip_heading(&mut lines[fence]);
}

fn outline_unfenced(lines: &mut [LevelLine]) {
    for line in lines.iter_mut() {
        if let Some(role) = key_role(line.text) {
            line.role = role;
        }
    }
    skip_heading(lines);
    skip_blank_rows(&mut lines.iter_mut());
    skip_blank_rows(&mut lines.iter_mut().rev());
}

/// The role of a line that has the form of a key and a value.
fn key_role(text: &str) -> Option<Role> {
    let (word, _) = keys::split(text)?;
    match LevelKey::named(word) {
        Some(key) => Some(Role::Key(key)),
        None => Some(Role::Skipped),
    }
}

/// Skips the comments above the grid that begin with `#`, and the blank or bare `#` lines among them.
fn skip_heading(lines: &mut [LevelLine]) {
    let mut heading_end = 0;
    for (index, line) in lines.iter().enumerate() {
        if line.role != Role::Row || line.is_blank() {
            continue;
        }
        let is_bare = line.text.trim() == "#";
        if is_hash_comment(line.text) || (is_bare && heading_end > 0) {
            heading_end = index + 1;
        } else if !is_bare {
            break;
        }
    }
    for line in &mut lines[..heading_end] {
        if line.role == Role::Row {
            line.role = Role::Skipped;
        }
    }
}

/// Tells `# my level` from a top row with a slip in it, such as `## x ##`, which must be reported.
fn is_hash_comment(text: &str) -> bool {
    let text = text.trim();
    if !text.starts_with('#') || is_all_marks(text) {
        return false;
    }
    let rest = text.trim_start_matches('#');
    let is_set_apart = rest.starts_with(char::is_whitespace);
    let mut runs_of_letters = rest.split(|character: char| !character.is_alphabetic());
    let has_word = runs_of_letters.any(|run| run.chars().count() > 1);
    if rest.contains('#') { is_set_apart && has_word } else { is_set_apart || has_word }
}

/// Skips rows until one has something in it.
fn skip_blank_rows(lines: &mut dyn Iterator<Item = &mut LevelLine>) {
    for line in lines {
        if line.role == Role::Row {
            if !line.is_blank() {
                break;
            }
            line.role = Role::Skipped;
        }
    }
}
