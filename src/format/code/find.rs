//! Finding a code in a message, whatever a chat or a mail program has done to it.

use super::{Code, CodeError, PREFIX};

impl Code {
    /// The last code in `message`. A name in a message comes before its code, so a name that looks
    /// like a code is never taken for it.
    pub fn find(message: &str) -> Result<Self, CodeError> {
        let joined = without_filler(message);
        let mut before = joined.as_str();
        while let Some((earlier, after)) = before.rsplit_once(':') {
            before = earlier;
            if ends_with_prefix(before) {
                match Self::read(leading_digits(after)) {
                    Err(CodeError::Missing) => {}
                    found => return found,
                }
            }
        }
        Err(CodeError::Missing)
    }

    /// Whether `message` seems meant to hold a code, even a spoiled one.
    pub(crate) fn is_mentioned_in(message: &str) -> bool {
        without_filler(message).split(':').rev().skip(1).any(ends_with_prefix)
    }
}

fn without_filler(message: &str) -> String {
    message.chars().filter(|&character| !is_filler(character)).collect()
}

/// What gets put into a long word to break it across lines, or before each line of a quotation.
fn is_filler(character: char) -> bool {
    let is_invisible =
        matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    is_invisible || character.is_whitespace() || matches!(character, '>' | '|' | '-' | '\\')
}

/// A phone may give it a capital.
fn ends_with_prefix(text: &str) -> bool {
    let start = text.len().saturating_sub(PREFIX.len());
    text.as_bytes()[start..].eq_ignore_ascii_case(PREFIX.as_bytes())
}

fn leading_digits(text: &str) -> &str {
    let end = text.find(|character: char| !character.is_ascii_alphanumeric());
    &text[..end.unwrap_or(text.len())]
}
