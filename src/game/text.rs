//! Reading values from text that people wrote, and making their text safe to show.

use std::fmt;
use std::ops::RangeInclusive;

/// Why a value was refused. Its message says what is accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueError {
    Number { range: RangeInclusive<u64>, found: String },
    Choice { names: Vec<String>, found: String },
    Size { sides: RangeInclusive<u32>, unit: &'static str, found: String },
    Rivals { most_snakes: usize, found: String },
    Date,
    SecondGoal,
    Keys,
    UnknownKey,
    UnknownLevel,
    UnknownSetting,
}

impl fmt::Display for ValueError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number { range, found } => {
                write!(out, "expected a whole number from {} to {}", range.start(), range.end())?;
                write!(out, ", not {}", quoted(found))
            }
            Self::Choice { names, found } => {
                write!(out, "expected one of {}, not {}", names.join(", "), quoted(found))
            }
            Self::Size { sides, unit, found } => {
                write!(
                    out,
                    "expected WxH with each side from {} to {}",
                    sides.start(),
                    sides.end()
                )?;
                write!(out, " {unit}, not {}", quoted(found))
            }
            Self::Rivals { most_snakes, found } => {
                write!(out, "expected a whole number from 0 to {}", most_snakes - 1)?;
                write!(out, ", not {}; the limit is {most_snakes} snakes", quoted(found))
            }
            Self::Date => out.write_str("expected a date as YYYY-MM-DD"),
            Self::SecondGoal => {
                out.write_str("a game is a sprint or a blitz; give one or the other")
            }
            Self::Keys => {
                out.write_str("expected four or eight keys, as in 'Up Right Down Left W D S A'")
            }
            Self::UnknownKey => out.write_str("no such key in this version"),
            Self::UnknownLevel => out.write_str("no such level in this version"),
            Self::UnknownSetting => out.write_str("no such setting"),
        }
    }
}

impl std::error::Error for ValueError {}

impl From<ValueError> for String {
    fn from(error: ValueError) -> Self {
        error.to_string()
    }
}

pub fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, ValueError> {
    let value = big_number(text, u64::from(*range.start())..=u64::from(*range.end()))?;
    Ok(value as u32)
}

pub fn big_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, ValueError> {
    match text.parse() {
        Ok(value) if range.contains(&value) => Ok(value),
        _ => Err(ValueError::Number { range, found: excerpt(text).into() }),
    }
}

/// A width and a height, written as WxH.
pub fn size(
    text: &str,
    sides: RangeInclusive<u32>,
    unit: &'static str,
) -> Result<(usize, usize), ValueError> {
    if let Some((width, height)) = text.split_once(['x', 'X'])
        && let Ok(width) = number(width, sides.clone())
        && let Ok(height) = number(height, sides.clone())
    {
        return Ok((width as usize, height as usize));
    }
    Err(ValueError::Size { sides, unit, found: excerpt(text).into() })
}

/// The place of `text` among `names`, whatever its letter case.
pub fn choice(text: &str, names: &[&str]) -> Result<usize, ValueError> {
    if let Some(place) = names.iter().position(|name| name.eq_ignore_ascii_case(text)) {
        return Ok(place);
    }
    let names = names.iter().map(|&name| name.into()).collect();
    Err(ValueError::Choice { names, found: excerpt(text).into() })
}

/// Spells out control characters, so that the text is one line that no terminal obeys.
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        match character {
            '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' => {
                plain.extend(character.escape_default());
            }
            _ => plain.push(character),
        }
    }
    plain
}

/// As much of `text` as a message needs.
pub fn excerpt(text: &str) -> &str {
    text.char_indices().nth(60).map_or(text, |(end, _)| &text[..end])
}

/// How a message shows the text that it refuses.
pub(super) fn quoted(text: &str) -> String {
    format!("'{}'", plain(excerpt(text)))
}

/// The numbered lines of a file, the same with or without a byte-order mark, and whether they end
/// in LF, CRLF or CR.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let text = text.trim_start_matches('\u{feff}');
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}
