//! Writing a level: bare for a replay, or into the file that it came from.

use super::draft::{LevelDraft, LevelFile};
use super::keys::{self, LevelKey};
use super::marks::character_of;
use super::outline::{LevelLine, Role, outline};
use crate::game::{Level, LevelGrid};

/// The lines that [`parse_stored`](super::parse_stored) reads as this level. Score tables are named
/// by a hash of them, so they never change.
pub fn lines(level: &Level) -> Vec<String> {
    let mut lines = vec![key_line(LevelKey::Name, level.name())];
    if let Some(goal) = level.goal() {
        lines.push(key_line(LevelKey::Goal, &goal.to_string()));
    }
    lines.append(&mut grid_lines(level.grid()));
    lines
}

impl LevelFile {
    /// The level's [`lines`], and then its defaults.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = lines(&self.level);
        lines.append(&mut LevelDraft::from(self).key_lines(&[LevelKey::Twist, LevelKey::Seed]));
        lines
    }
}

impl LevelDraft {
    /// The text of a new file.
    pub fn to_text(&self) -> String {
        let mut lines = self.key_lines(&LevelKey::ALL);
        lines.append(&mut grid_lines(&self.grid));
        lines.join("\n") + "\n"
    }

    /// `old_text` with this draft's keys and grid in place of its own. Its comments, and keys that
    /// this version does not know, stay where they are.
    pub fn rewrite(&self, old_text: &str) -> String {
        let Ok(old_lines) = outline(old_text) else {
            return self.to_text();
        };
        let mut missing_keys = LevelKey::ALL.to_vec();
        missing_keys.retain(|&key| old_lines.iter().all(|line| line.role != Role::Key(key)));
        let mut new_keys = self.key_lines(&missing_keys);
        let mut new_rows = grid_lines(&self.grid).into_iter();
        let last_row = old_lines.iter().rposition(|line| line.role == Role::Row);
        let mut written_keys = Vec::new();
        let mut lines = Vec::new();
        for (index, line) in old_lines.iter().enumerate() {
            match line.role {
                Role::Skipped => lines.push(line.text.to_owned()),
                Role::Key(key) => {
                    let value = if written_keys.contains(&key) { None } else { key.value_in(self) };
                    lines.extend(with_new_value(line, key, value));
                    written_keys.push(key);
                }
                Role::Opening => {
                    lines.append(&mut new_keys);
                    lines.push(line.text.to_owned());
                }
                Role::Closing => {
                    lines.extend(&mut new_rows);
                    lines.push(line.text.to_owned());
                }
                Role::Row => {
                    lines.append(&mut new_keys);
                    lines.extend(new_rows.next());
                    if Some(index) == last_row {
                        lines.extend(&mut new_rows);
                    }
                }
            }
        }
        // These are left over only if the old text had no grid.
        lines.append(&mut new_keys);
        lines.extend(new_rows);
        let line_end = if old_text.contains("\r\n") { "\r\n" } else { "\n" };
        lines.join(line_end) + line_end
    }

    fn key_lines(&self, keys: &[LevelKey]) -> Vec<String> {
        let mut lines = Vec::new();
        for &key in keys {
            if let Some(value) = key.value_in(self) {
                lines.push(key_line(key, &value));
            }
        }
        lines
    }
}

/// A key's line with its comment kept, or nothing if it has neither a value nor a comment.
fn with_new_value(line: &LevelLine, key: LevelKey, value: Option<String>) -> Option<String> {
    let (_, rest) = keys::split(line.text)?;
    let (_, comment) = key.split_comment(rest);
    match value {
        Some(value) if comment.is_empty() => Some(key_line(key, &value)),
        Some(value) => Some(format!("{} {comment}", key_line(key, &value))),
        None if comment.is_empty() => None,
        None => Some(format!(";{}", &comment[1..])),
    }
}

fn key_line(key: LevelKey, value: &str) -> String {
    format!("{} = {value}", key.word())
}

fn grid_lines(grid: &LevelGrid) -> Vec<String> {
    let mut lines = Vec::new();
    for y in 0..grid.height() {
        let mut line = String::new();
        for x in 0..grid.width() {
            line.push(character_of(grid.get(x, y)));
        }
        lines.push(line);
    }
    lines
}
