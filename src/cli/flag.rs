//! What a flag is called, what it takes, and what `--help` says of it.

use super::failure::Failure;
use std::fmt::Display;

pub struct Flag {
    /// Without the dashes.
    pub name: &'static str,
    /// What `--help` calls its value. A switch has none.
    pub value: Option<&'static str>,
    pub help: FlagHelp,
}

pub enum FlagHelp {
    Text(&'static str),
    /// The names that it accepts, taken from their table so that the help cannot fall behind.
    Names(fn() -> Vec<&'static str>),
}

/// Flags that commands take together, and that `--help` lists under one heading.
pub struct FlagGroup {
    pub heading: &'static str,
    pub flags: &'static [Flag],
}

impl Flag {
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, help: FlagHelp::Text(help) }
    }

    pub const fn valued(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value: Some(value), help: FlagHelp::Text(help) }
    }

    pub const fn one_of(
        name: &'static str,
        value: &'static str,
        names: fn() -> Vec<&'static str>,
    ) -> Self {
        Self { name, value: Some(value), help: FlagHelp::Names(names) }
    }

    pub fn refuse(&self, cause: &dyn Display) -> Failure {
        Failure::Usage(format!("--{}: {cause}", self.name))
    }
}
