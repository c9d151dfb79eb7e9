//! A document that people may edit, such as the settings.
//!
//! Keys ignore letter case, `#` and `;` start comments, and the heading is optional. A line that
//! is not understood costs only that line. A change leaves every other line as it was.

use super::document::{ParseError, check_heading, heading};
use crate::game::text::{ValueError, excerpt, numbered_lines};

const COMMENT_MARKS: [char; 2] = ['#', ';'];
/// The most comment marks that a value such as a list of keys can hold.
const MAX_MARKS_IN_VALUE: usize = 8;

/// What one kind of document may hold.
#[derive(Clone, Copy)]
pub(crate) struct Schema {
    pub kind: &'static str,
    /// Other words for keys, each with the key that it stands for.
    pub aliases: &'static [(&'static str, &'static str)],
    /// The keys that take any text, so that a comment mark may be a part of the value.
    pub text_keys: &'static [&'static str],
    /// Says what is wrong with a key or its value.
    pub check: fn(key: &str, value: &str) -> Result<(), ValueError>,
}

pub(crate) struct EditableDocument {
    schema: Schema,
    lines: Vec<Line>,
    line_ending: &'static str,
    /// Set if the heading is that of another kind of file, or of a newer version.
    pub heading_error: Option<ParseError>,
}

struct Line {
    text: String,
    meaning: Meaning,
}

enum Meaning {
    /// A heading, a comment or a blank line.
    Nothing,
    /// `comment` includes the space before it.
    Pair {
        key: String,
        value: String,
        comment: String,
    },
    NotUnderstood {
        key: String,
        reason: String,
    },
}

impl EditableDocument {
    pub fn new(schema: Schema) -> Self {
        Self::parse(schema, &heading(schema.kind))
    }

    pub fn parse(schema: Schema, text: &str) -> Self {
        let line_ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut document = Self { schema, lines: Vec::new(), line_ending, heading_error: None };
        for (_, line) in numbered_lines(text) {
            let content = line.trim();
            let mut meaning = Meaning::Nothing;
            if let Some(heading) = as_heading(content) {
                if let Err(error) = check_heading(schema.kind, &heading) {
                    document.heading_error = Some(error);
                }
            } else if !content.is_empty() && !content.starts_with(COMMENT_MARKS) {
                meaning = schema.read_line(content);
            }
            document.lines.push(Line { text: line.to_owned(), meaning });
        }
        document
    }

    /// The keys and values that are understood, in order. An empty value means the default.
    pub fn pairs(&self) -> Vec<(&str, &str)> {
        let mut pairs = Vec::new();
        for line in &self.lines {
            if let Meaning::Pair { key, value, .. } = &line.meaning {
                pairs.push((key.as_str(), value.as_str()));
            }
        }
        pairs
    }

    /// What is wrong with each line that is not understood.
    pub fn bad_lines(&self) -> Vec<ParseError> {
        let mut errors = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            if let Meaning::NotUnderstood { key, reason } = &line.meaning {
                errors.push(ParseError::about_key(index + 1, key, reason));
            }
        }
        errors
    }

    /// Leaves one line that gives `key` a value, where its first line was.
    pub fn set(&mut self, key: &str, value: &str) {
        // Going above a mistyped line of this key lets that line win once it is mended.
        let index = self.lines.iter().position(|line| line.key() == Some(key));
        let index = index.unwrap_or(self.lines.len());
        let mut comment = String::new();
        if let Some(Line { meaning: Meaning::Pair { comment: old, .. }, .. }) =
            self.lines.get_mut(index)
        {
            comment = std::mem::take(old);
        }
        self.remove(key);
        let mut text = format!("{key} = {value}{comment}");
        if !self.schema.read_line(text.trim()).has_value(value) {
            text = format!("{key} = \"{value}\"{comment}");
        }
        let meaning = Meaning::Pair { key: key.to_owned(), value: value.to_owned(), comment };
        self.lines.insert(index, Line { text, meaning });
    }

    /// Removes the lines that give `key` a value, but not their comments.
    pub fn remove(&mut self, key: &str) {
        self.lines.retain_mut(|line| {
            let Meaning::Pair { key: own_key, comment, .. } = &line.meaning else { return true };
            if own_key != key {
                return true;
            }
            line.text = comment.trim_start().to_owned();
            line.meaning = Meaning::Nothing;
            !line.text.is_empty()
        });
    }

    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            text.push_str(&line.text);
            text.push_str(self.line_ending);
        }
        text
    }
}

impl Line {
    fn key(&self) -> Option<&str> {
        match &self.meaning {
            Meaning::Nothing => None,
            Meaning::Pair { key, .. } | Meaning::NotUnderstood { key, .. } => Some(key),
        }
    }
}

impl Meaning {
    fn has_value(&self, wanted: &str) -> bool {
        matches!(self, Self::Pair { value, .. } if value == wanted)
    }
}

impl Schema {
    fn read_line(&self, line: &str) -> Meaning {
        let Some((key, rest)) = line.split_once('=') else {
            let reason = "expected 'key = value'".to_owned();
            return Meaning::NotUnderstood { key: excerpt(line).to_owned(), reason };
        };
        let key = self.usual_key(key);
        let rest = rest.trim();
        let readings = if self.text_keys.contains(&key.as_str()) {
            vec![split_text(rest)]
        } else {
            splits(rest)
        };
        let mut reason = String::new();
        for (value, comment) in readings {
            match (self.check)(&key, value) {
                Ok(()) => {
                    let comment = spaced(comment);
                    return Meaning::Pair { key, value: value.to_owned(), comment };
                }
                Err(error) => reason = error.to_string(),
            }
        }
        Meaning::NotUnderstood { key, reason }
    }

    fn usual_key(&self, typed: &str) -> String {
        let key = typed.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        match self.aliases.iter().find(|(alias, _)| *alias == key) {
            Some((_, usual)) => (*usual).to_owned(),
            None => key,
        }
    }
}

/// The line in its usual spelling, if it has the form `snake KIND VERSION`.
fn as_heading(line: &str) -> Option<String> {
    let content = line.split(COMMENT_MARKS).next()?.to_ascii_lowercase();
    let words: Vec<&str> = content.split_whitespace().collect();
    match words[..] {
        ["snake", kind, version] if kind != "=" && version.parse::<u32>().is_ok() => {
            Some(words.join(" "))
        }
        _ => None,
    }
}

/// The ways to divide `text` into a value and a comment, longest value first. There is more than
/// one because `;` and `#` are also keys that can steer.
fn splits(text: &str) -> Vec<(&str, &str)> {
    let mut splits = Vec::new();
    for (start, _) in text.match_indices(COMMENT_MARKS).take(MAX_MARKS_IN_VALUE) {
        splits.push((text[..start].trim_end(), &text[start..]));
    }
    splits.push((text, ""));
    splits.reverse();
    splits
}

/// Divides free text from its comment. Here a mark needs a space on each side, so that `Ann #1` is
/// a name, and quotes protect a text that holds such a mark.
fn split_text(text: &str) -> (&str, &str) {
    if let Some(quoted) = text.strip_prefix('"')
        && let Some((value, after)) = quoted.rsplit_once('"')
    {
        let comment = after.trim_start();
        let is_last = comment.is_empty() || comment.starts_with(COMMENT_MARKS);
        if is_last && value.contains(COMMENT_MARKS) {
            return (value, comment);
        }
    }
    match find_spaced_mark(text) {
        Some(start) => (text[..start].trim_end(), &text[start..]),
        None => (text, ""),
    }
}

fn find_spaced_mark(text: &str) -> Option<usize> {
    for (start, _) in text.match_indices(COMMENT_MARKS) {
        let has_space_before = start == 0 || text[..start].ends_with(char::is_whitespace);
        if has_space_before && text[start + 1..].starts_with(char::is_whitespace) {
            return Some(start);
        }
    }
    None
}

fn spaced(comment: &str) -> String {
    if comment.is_empty() { String::new() } else { format!(" {comment}") }
}
