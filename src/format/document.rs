//! The text format of every saved file: a line `snake KIND VERSION`, then `key = value` lines.
//!
//! Blank lines and the space around keys and values mean nothing, so a document survives being
//! pasted into a message.

use crate::game::text::{excerpt, numbered_lines};

/// The version that this release writes, for every kind of document.
const VERSION: u32 = 1;

pub type Pairs = Vec<(&'static str, String)>;

/// Takes one key and its value, or says what is wrong with them.
pub type Reader<'a> = dyn FnMut(&str, &str) -> Result<(), String> + 'a;

pub fn write(kind: &str, pairs: &Pairs) -> String {
    let mut text = format!("snake {kind} {VERSION}\n");
    for (key, value) in pairs {
        text.extend([key, " = ", value, "\n"]);
    }
    text
}

/// Gives `reader` every pair, even after a fault, so that what can be read is kept. Returns the
/// first fault.
pub fn read(kind: &str, text: &str, reader: &mut Reader) -> Result<(), String> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
    let mut verdict = check_heading(kind, lines.next().map_or("", |(_, line)| line));
    for (number, line) in lines {
        let outcome = match line.split_once('=') {
            Some((key, value)) => reader(key.trim(), value.trim()),
            None => Err("expected 'key = value'; the file is cut short or damaged".into()),
        };
        if let (Ok(()), Err(fault)) = (&verdict, outcome) {
            let key = line.split_once('=').map_or(line, |(key, _)| key);
            verdict = Err(format!("line {number}: {}: {fault}", excerpt(key.trim())));
        }
    }
    verdict
}

/// Whether `text` begins as a document of this kind, of any version.
pub fn is_kind(kind: &str, text: &str) -> bool {
    let first_line = numbered_lines(text).find(|(_, line)| !line.trim().is_empty());
    let Some((_, heading)) = first_line else {
        return false;
    };
    let version = heading.trim().strip_prefix(&format!("snake {kind} "));
    version.is_some_and(|version| version.parse::<u32>().is_ok())
}

fn check_heading(kind: &str, heading: &str) -> Result<(), String> {
    let version = heading.trim().strip_prefix(&format!("snake {kind} "));
    match version.and_then(|version| version.parse::<u32>().ok()) {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => {
            Err(format!("made by a newer Snake: {kind} version {newer}; this one reads {VERSION}"))
        }
        _ => Err(format!("not a Snake {kind} file; those begin with 'snake {kind} {VERSION}'")),
    }
}

/// The 64-bit FNV-1a hash of the lines `key=value`, each ended by a line feed.
#[derive(Clone, Copy)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    pub fn of(pairs: &Pairs) -> String {
        let mut checksum = Self::default();
        pairs.iter().for_each(|(key, value)| checksum.add(key, value));
        checksum.digits()
    }

    pub fn add(&mut self, key: &str, value: &str) {
        for part in [key, "=", value.trim(), "\n"] {
            for byte in part.bytes() {
                self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
    }

    pub fn digits(self) -> String {
        format!("{:016x}", self.0)
    }
}
