//! Arguments, read into a command and its options.

use super::Failure;
use crate::app::Look;
use crate::bot::BotKind;
use crate::format::levels;
use crate::game::text::{big_number, choice, excerpt};
use crate::game::{Direction, Level, Rules, Setup};
use crate::store::read_level;
use crate::window;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Command {
    Replay,
    Race,
    Verify,
    Sim,
    Scores,
    #[default]
    Play,
    Help,
    Version,
}

/// Each command's word, and the flags that it takes.
const COMMANDS: [(Command, &str, &[&[&str]]); 6] = [
    (Command::Replay, "replay", &[LOOK]),
    (Command::Race, "race", &[LOOK]),
    (Command::Verify, "verify", &[&["trace"]]),
    (Command::Sim, "sim", &[RULES, GAME, LOOK, &["moves", "games", "ticks", "trace", "record"]]),
    (Command::Scores, "scores", &[]),
    (Command::Play, "", &[RULES, GAME, LOOK]),
];
const RULES: &[&str] = &[
    "mode",
    "difficulty",
    "size",
    "edges",
    "tick",
    "growth",
    "foods",
    "twist",
    "level",
    "players",
    "rivals",
    "rival-skill",
    "seed",
];
const GAME: &[&str] = &["daily", "bot"];
const LOOK: &[&str] = &["theme", "motion"];

#[derive(Clone)]
pub enum Moves {
    /// One for each tick; `None` keeps going.
    Listed(Vec<Option<Direction>>),
    StandardInput,
}

#[derive(Clone, Default)]
pub struct Flags {
    pub command: Command,
    pub file: Option<PathBuf>,
    pub look: Look,
    /// Whether any flag asks for a game, rather than the menu.
    pub names_a_game: bool,
    pub bot: Option<BotKind>,
    pub moves: Option<Moves>,
    pub games: Option<u64>,
    pub ticks: Option<u64>,
    pub trace: bool,
    pub record: Option<PathBuf>,
    setup: Setup,
    level: Option<PathBuf>,
    seed: Option<u64>,
    daily: bool,
    /// A flag that was given and that `--daily` would overrule.
    rule: Option<&'static str>,
}

impl Flags {
    pub fn parse(arguments: Vec<OsString>) -> Result<Self, Failure> {
        let asks = |words: [&str; 2]| arguments.iter().any(|it| it == words[0] || it == words[1]);
        let mut flags = Self::default();
        if asks(["--help", "-h"]) || arguments.first().is_some_and(|word| word == "help") {
            flags.command = Command::Help;
        } else if asks(["--version", "-V"]) {
            flags.command = Command::Version;
        } else {
            flags.read(&arguments).map_err(Failure::Usage)?;
        }
        Ok(flags)
    }

    /// The rules, and the seed if one is fixed.
    pub fn rules(&self) -> Result<(Rules, Option<u64>), Failure> {
        if self.daily {
            if let Some(rule) = self.rule {
                let clash = format!("--daily sets all the rules and the seed; leave out --{rule}");
                return Err(Failure::Usage(clash));
            }
            let (rules, seed) = Rules::daily(window::today());
            return Ok((rules, Some(seed)));
        }
        let level = self.level.as_deref().map(find_level).transpose()?.map(Arc::new);
        Ok((
            Setup { level, ..self.setup.clone() }
                .resolve()
                .map_err(|error| Failure::Usage(error.to_string()))?,
            self.seed,
        ))
    }

    fn read(&mut self, arguments: &[OsString]) -> Result<(), String> {
        let mut arguments = arguments.iter().map(OsString::as_os_str).peekable();
        let is_flag = |argument: &OsStr| argument.as_encoded_bytes().starts_with(b"-");
        let words = COMMANDS.map(|(_, word, _)| word);
        let (command, word, accepted) = COMMANDS[match arguments.next_if(|it| !is_flag(it)) {
            Some(word) => choice(&word.to_string_lossy(), &words[..words.len() - 1])
                .map_err(|fault| format!("unknown command: {fault}"))?,
            None => words.len() - 1,
        }];
        self.command = command;
        let wants_file = matches!(command, Command::Replay | Command::Race | Command::Verify);
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy();
            if is_flag(argument) {
                let (flag, attached) = text.split_once('=').unzip();
                let name = accepted_name(flag.unwrap_or(&text), accepted)?;
                let value = match (matches!(name, "daily" | "trace"), attached) {
                    (true, Some(_)) => return Err(format!("--{name} takes no value")),
                    (true, None) => Some(OsStr::new("")),
                    (false, _) => attached.map(OsStr::new).or_else(|| arguments.next()),
                };
                let value = value.ok_or_else(|| format!("--{name} needs a value; see --help"))?;
                self.set(name, value).map_err(|fault| format!("--{name}: {fault}"))?;
            } else if !wants_file || self.file.replace(argument.into()).is_some() {
                return Err(format!("unexpected argument '{}'; see --help", excerpt(&text)));
            }
        }
        match wants_file && self.file.is_none() {
            true => Err(format!("{word} needs a replay FILE, or 'last'")),
            false => Ok(()),
        }
    }

    fn set(&mut self, name: &'static str, value: &OsStr) -> Result<(), String> {
        let text = &*value.to_string_lossy();
        self.names_a_game |= !LOOK.contains(&name);
        self.rule = self.rule.or(RULES.contains(&name).then_some(name));
        match name {
            "theme" | "motion" => self.look.set(name, text)?,
            "level" => self.level = Some(value.into()),
            "seed" => self.seed = Some(big_number(text, 0..=u64::MAX)?),
            "daily" => self.daily = true,
            "bot" => self.bot = Some(BotKind::parse(text)?),
            "moves" if text == "-" => self.moves = Some(Moves::StandardInput),
            "moves" => self.moves = Some(Moves::Listed(parse_moves(text)?)),
            "games" => self.games = Some(big_number(text, 1..=u64::MAX)?),
            "ticks" => self.ticks = Some(big_number(text, 0..=u64::MAX)?),
            "trace" => self.trace = true,
            "record" => self.record = Some(value.into()),
            _ => self.setup.set(name, text)?,
        }
        Ok(())
    }
}

fn accepted_name(flag: &str, accepted: &[&[&'static str]]) -> Result<&'static str, String> {
    let names = accepted.concat();
    let name = names.iter().find(|&&name| flag.strip_prefix("--") == Some(name));
    name.copied().ok_or_else(|| {
        let choices = [&["help"][..], &names].concat().join(" --");
        format!("unknown option '{}'; this command takes --{choices}", excerpt(flag))
    })
}

pub fn parse_moves(text: &str) -> Result<Vec<Option<Direction>>, String> {
    let one_move = |letter: char| match Direction::from_letter(letter.to_ascii_uppercase()) {
        None if letter != '.' => Err(format!("expected U, D, L, R or '.', not '{letter}'")),
        way => Ok(way),
    };
    text.chars().filter(|&it| !it.is_whitespace() && it != '\u{feff}').map(one_move).collect()
}

/// A built-in level's name wins, so that a script means the same in every folder.
fn find_level(name: &Path) -> Result<Level, Failure> {
    if let Some(index) = name.to_str().and_then(levels::find) {
        return Ok(levels::load(index));
    }
    read_level(name).map_err(|fault| match name.exists() {
        true => Failure::Other(fault),
        false => {
            let names = (0..levels::COUNT).map(levels::id).collect::<Vec<_>>().join(", ");
            Failure::Other(format!("{fault}; --level takes a file or one of {names}"))
        }
    })
}
