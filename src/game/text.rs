//! Reading values from text that people wrote, and making their text safe to show.

use std::ops::RangeInclusive;

pub fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    big_number(text, u64::from(*range.start())..=u64::from(*range.end())).map(|value| value as u32)
}

pub fn big_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let value = text.parse().ok().filter(|value| range.contains(value));
    let (least, most) = range.into_inner();
    value.ok_or_else(|| {
        format!("expected a whole number from {least} to {most}, not {}", quoted(text))
    })
}

/// The place of `text` among `names`, whatever its letter case.
pub fn choice(text: &str, names: &[&str]) -> Result<usize, String> {
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(text));
    place.ok_or_else(|| format!("expected one of {}, not {}", names.join(", "), quoted(text)))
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

/// The numbered lines of a file, the same with or without a byte-order mark or CRLF.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.trim_start_matches('\u{feff}').lines().map(|line| line.trim_end_matches('\r')))
}
