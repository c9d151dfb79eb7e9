//! The ways in which a command ends early.

use crate::game::text::plain;
use std::fmt::Display;
use std::io::{self, Write};

pub enum Failure {
    /// The command line is wrong: exit code 2.
    Usage(String),
    /// Anything else, such as a file that cannot be read: exit code 1.
    Other(String),
    /// Whoever read the output has all that they want: exit code 0.
    OutputClosed,
}

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    pub fn of_output(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }
}

/// One line on stderr, whatever the message holds.
pub fn tell(message: &str) {
    _ = writeln!(io::stderr(), "snake: {}", plain(message));
}
