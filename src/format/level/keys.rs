//! The lines of a level that are `key = value`.

use super::draft::LevelDraft;
use super::marks::is_all_marks;
use crate::game::text::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelKey {
    Name,
    Goal,
    Twist,
    Seed,
}

impl LevelKey {
    pub const ALL: [Self; 4] = [Self::Name, Self::Goal, Self::Twist, Self::Seed];

    pub fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Goal => "goal",
            Self::Twist => "twist",
            Self::Seed => "seed",
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        if word.eq_ignore_ascii_case("twists") {
            return Some(Self::Twist);
        }
        Self::ALL.into_iter().find(|key| word.eq_ignore_ascii_case(key.word()))
    }

    /// Parts what follows the `=` into the value and a comment, which may be empty.
    pub fn split_comment(self, text: &str) -> (&str, &str) {
        let comment_start = match self {
            // A name may be "Maze #2" or "Snakes; ladders".
            Self::Name => text.find(" ;").or(text.find("\t;")),
            _ => text.find([';', '#']),
        };
        let (value, comment) = text.split_at(comment_start.unwrap_or(text.len()));
        (value.trim(), comment.trim())
    }

    /// The value as a file spells it, unless the draft has none.
    pub fn value_in(self, draft: &LevelDraft) -> Option<String> {
        match self {
            Self::Name if draft.name.trim().is_empty() => None,
            Self::Name => Some(name_without_comment(&draft.name)),
            Self::Goal => Some(draft.goal?.to_string()),
            Self::Twist => draft.defaults.twists.names(),
            Self::Seed => Some(draft.defaults.seed?.to_string()),
        }
    }
}

/// Parts a line into its key and all that follows the `=` or `:`. A key is a word, so that a stray
/// `=` in a row of the grid is reported and not skipped.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let Some((word, rest)) = line.split_once(['=', ':']) else {
        return split_without_sign(line);
    };
    let word = word.trim();
    let is_word = word.chars().all(|letter| {
        letter.is_ascii_alphanumeric() || !letter.is_ascii() || "_- ".contains(letter)
    });
    if is_word && !is_all_marks(word) { Some((word, rest)) } else { None }
}

/// `goal 5` can mean only one thing, though `goal posts` may be stray words.
fn split_without_sign(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.trim_start().split_once(char::is_whitespace)?;
    let takes_number = matches!(LevelKey::named(word), Some(LevelKey::Goal | LevelKey::Seed));
    let is_number = rest.trim_start().starts_with(|digit: char| digit.is_ascii_digit());
    if takes_number && is_number { Some((word, rest)) } else { None }
}

/// A `;` after a space would begin a comment, so the space goes.
fn name_without_comment(name: &str) -> String {
    let name = plain(name);
    let parts: Vec<&str> = name.split(';').map(str::trim_end).collect();
    parts.join(";").trim_start_matches([' ', ';']).to_owned()
}
