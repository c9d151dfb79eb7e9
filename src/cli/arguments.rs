//! The words after a command's name, sorted into flags and operands.

use super::failure::Failure;
use super::flag::{Flag, FlagGroup};
use crate::format::code::Code;
use crate::game::text::{big_number, excerpt};
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

/// What a command takes besides flags.
#[derive(Clone, Copy)]
pub enum Operands {
    None,
    /// One word, or the many into which a shell splits a message that has no quotes round it.
    FileOrMessage,
}

pub struct Arguments {
    /// In the order given. A switch has an empty value.
    flags: Vec<(&'static str, OsString)>,
    operand: Option<OsString>,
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
        let mut flags = Vec::new();
        let mut other_words = Vec::new();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            if is_flag(word) {
                let (flag, value) = read_flag(word, &mut words, accepted)?;
                flags.push((flag.name, value));
            } else {
                other_words.push(word.as_os_str());
            }
        }
        let operand = join_operand(&other_words, operands)?;
        Ok(Self { flags, operand })
    }

    pub fn operand(&self) -> Option<&OsStr> {
        self.operand.as_deref()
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
}

fn join_operand(words: &[&OsStr], operands: Operands) -> Result<Option<OsString>, Failure> {
    let joined = words.join(OsStr::new(" "));
    let unexpected = match (operands, words) {
        (_, []) => return Ok(None),
        (Operands::None, [first, ..]) => first,
        (Operands::FileOrMessage, [_, second, ..])
            if !Code::is_mentioned_in(&joined.to_string_lossy()) =>
        {
            second
        }
        (Operands::FileOrMessage, _) => return Ok(Some(joined)),
    };
    let unexpected = unexpected.to_string_lossy();
    Err(Failure::Usage(format!("unexpected argument '{}'; see --help", excerpt(&unexpected))))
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
