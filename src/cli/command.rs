//! What each file in `commands/` provides.

use super::arguments::{Arguments, Operands};
use super::failure::Failure;
use super::flag::FlagGroup;

pub struct Subcommand {
    /// The word that chooses it. The command that needs none has none.
    pub name: Option<&'static str>,
    pub usage: &'static [Usage],
    pub flags: &'static [&'static FlagGroup],
    pub operands: Operands,
    pub run: fn(&Arguments) -> Result<(), Failure>,
}

/// A line of `--help`.
pub struct Usage {
    pub example: &'static str,
    pub effect: &'static str,
}
