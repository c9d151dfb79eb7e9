//! Formatting without allocating.

use std::fmt::{self, Write};

/// A few words on the stack, for text that is drawn in a frame of play.
#[derive(Default)]
pub struct ShortText {
    bytes: [u8; 32],
    length: usize,
}

impl ShortText {
    /// Whatever does not fit is left out.
    pub fn new(text: fmt::Arguments) -> Self {
        let mut short = Self::default();
        _ = short.write_fmt(text);
        short
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

impl Write for ShortText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.length + text.len();
        let room = self.bytes.get_mut(self.length..end).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.length = end;
        Ok(())
    }
}
