//! The words after a command's name, sorted into flags and operands.

use super::failure::Failure;
use super::flag::{Flag, FlagGroup};
use crate::game::text::{big_number, excerpt};
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

/// How many words that are not flags a command takes.
#[derive(Clone, Copy)]
pub enum Operands {
    None,
    AtMostOne,
}

pub struct Arguments {
    /// In the order given. A switch has an empty value.
    flags: Vec<(&'static str, OsString)>,
    operands: Vec<OsString>,
}

pub fn is_flag(word: &OsStr) -> bool {
    word.as_encoded_bytes().starts_with(b"-")
}

impl Arguments {
    pub fn parse(
        words: &[OsString],
        accepted: &[&'static FlagGroup],
        operands: Operands,
    ) -> Result<Self, Failure> {
        let mut arguments = Self { flags: Vec::new(), operands: Vec::new() };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            if is_flag(word) {
                let (flag, value) = read_flag(word, &mut words, accepted)?;
                arguments.flags.push((flag.name, value));
            } else {
                arguments.add_operand(word, operands)?;
            }
        }
        Ok(arguments)
    }

    pub fn operands(&self) -> &[OsString] {
        &self.operands
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.value(flag).is_some()
    }

    /// The first of the group's flags that was given.
    pub fn any_of(&self, group: &FlagGroup) -> Option<&'static Flag> {
        group.flags.iter().find(|flag| self.has(flag))
    }

    /// Every value that the flag was given, in order.
    pub fn values(&self, flag: &Flag) -> Vec<&OsStr> {
        let mut values = Vec::new();
        for (name, value) in &self.flags {
            if *name == flag.name {
                values.push(value.as_os_str());
            }
        }
        values
    }

    /// If the flag was given twice, the later value counts.
    pub fn value(&self, flag: &Flag) -> Option<&OsStr> {
        self.values(flag).pop()
    }

    pub fn text(&self, flag: &Flag) -> Option<String> {
        Some(self.value(flag)?.to_string_lossy().into_owned())
    }

    pub fn number(&self, flag: &Flag, range: RangeInclusive<u64>) -> Result<Option<u64>, Failure> {
        let Some(text) = self.text(flag) else {
            return Ok(None);
        };
        let number = big_number(&text, range).map_err(|error| flag.refuse(&error))?;
        Ok(Some(number))
    }

    fn add_operand(&mut self, word: &OsStr, operands: Operands) -> Result<(), Failure> {
        let has_room = match operands {
            Operands::None => false,
            Operands::AtMostOne => self.operands.is_empty(),
        };
        if !has_room {
            let word = word.to_string_lossy();
            let message = format!("unexpected argument '{}'; see --help", excerpt(&word));
            return Err(Failure::Usage(message));
        }
        self.operands.push(word.to_owned());
        Ok(())
    }
}

/// Reads `--name=value`, or `--name` and then its value from `rest`.
fn read_flag(
    word: &OsStr,
    rest: &mut std::slice::Iter<OsString>,
    accepted: &[&'static FlagGroup],
) -> Result<(&'static Flag, OsString), Failure> {
    let text = word.to_string_lossy();
    if let Some((name, value)) = text.split_once('=') {
        let flag = find_flag(name, accepted)?;
        if flag.value.is_none() {
            return Err(Failure::Usage(format!("{name} takes no value")));
        }
        if word.to_str().is_none() {
            return Err(flag.refuse(&"a value that is not UTF-8 must follow a space, not '='"));
        }
        return Ok((flag, value.into()));
    }
    let flag = find_flag(&text, accepted)?;
    if flag.value.is_none() {
        return Ok((flag, OsString::new()));
    }
    match rest.next() {
        Some(value) => Ok((flag, value.clone())),
        None => Err(Failure::Usage(format!("{text} needs a value; see --help"))),
    }
}

fn find_flag(word: &str, accepted: &[&'static FlagGroup]) -> Result<&'static Flag, Failure> {
    let mut choices = String::from("--help");
    for group in accepted {
        for flag in group.flags {
            if word.strip_prefix("--") == Some(flag.name) {
                return Ok(flag);
            }
            choices.push_str(" --");
            choices.push_str(flag.name);
        }
    }
    Err(Failure::Usage(format!("unknown option '{}'; this command takes {choices}", excerpt(word))))
}
