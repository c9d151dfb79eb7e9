//! The flags that choose a game, and who plays it. The window and `sim` share them.

use super::arguments::Arguments;
use super::failure::Failure;
use super::flag::{Flag, FlagGroup};
use super::inputs;
use super::seats::{self, BOT_FLAGS, PLAYERS};
use crate::bot::BotKind;
use crate::bot::program::Lineup;
use crate::format::level::LevelFile;
use crate::game::{Daily, MODES, Rules, Setup, Twist};
use crate::window;
use std::sync::Arc;

pub const LEVEL: Flag = Flag::valued("level", "NAME|FILE", "a built-in maze, or your own");
const TWIST: Flag = Flag::one_of("twist", "NAME[,NAME]", twist_names);
const SEED: Flag = Flag::valued("seed", "N", "the same seed brings the same food");
const DAILY: Flag = Flag::switch("daily", "today's challenge, the same for everyone");

/// Each of these is a key of [`Setup::set`].
pub const RULE_FLAGS: FlagGroup = FlagGroup {
    heading: "rules",
    flags: &[
        Flag::one_of("mode", "NAME", mode_names),
        Flag::valued("difficulty", "NAME", "easy, normal or hard"),
        Flag::valued("size", "WxH", "4 to 250 cells a side"),
        Flag::valued("edges", "wall|wrap", "whether an edge stops a snake or lets it through"),
        Flag::valued("tick", "MS", "10 to 2000"),
        Flag::valued("growth", "N", "cells gained by a meal, 1 to 50"),
        Flag::valued("foods", "N", "foods on the board, 1 to 50"),
        Flag::valued("sprint", "N", "win on the Nth meal, as soon as you can"),
        Flag::valued("blitz", "SECONDS", "score all that you can in 10 to 600 seconds"),
        PLAYERS,
        Flag::valued("rivals", "N", "bots to play against; 4 snakes at most"),
        Flag::valued("rival-skill", "NAME", "easy, normal, hard or master"),
    ],
};
pub const GAME_FLAGS: FlagGroup =
    FlagGroup { heading: "rules", flags: &[TWIST, LEVEL, SEED, DAILY] };

const NO_TWIST: &str = "none";

/// The game that the flags ask for.
pub struct GameChoice {
    pub rules: Rules,
    /// Unless it is left to chance.
    pub seed: Option<u64>,
    /// Steers the first snake.
    pub bot: Option<BotKind>,
    pub lineup: Lineup,
}

impl GameChoice {
    /// `opened_level` is one that was given without `--level`.
    pub fn read(arguments: &Arguments, opened_level: Option<LevelFile>) -> Result<Self, Failure> {
        if opened_level.is_some() && (arguments.has(&LEVEL) || arguments.has(&DAILY)) {
            return Err(Failure::usage(
                "the file is a level already; leave out --level and --daily",
            ));
        }
        let choice = Self::read_unchecked(arguments, opened_level)?;
        if choice.bot == Some(BotKind::Cycle) {
            seats::check_cycle_bot(&choice.rules)?;
        }
        Ok(choice)
    }

    fn read_unchecked(
        arguments: &Arguments,
        opened_level: Option<LevelFile>,
    ) -> Result<Self, Failure> {
        let bot = seats::read_bot(arguments)?;
        let mut setup = read_setup(arguments)?;
        let lineup = seats::read_lineup(arguments, setup.players)?;
        if arguments.has(&DAILY) {
            refuse_rules_beside_daily(arguments)?;
            let Daily { rules, seed, .. } = Daily::of(window::today());
            if lineup.seats().end > rules.snakes() {
                return Err(Failure::usage("--daily has no seat for so many snakes"));
            }
            return Ok(Self { rules, seed: Some(seed), bot, lineup });
        }
        seats::seat_programs(&mut setup, &lineup)?;
        let mut seed = arguments.number(&SEED, 0..=u64::MAX)?;
        let level = match arguments.value(&LEVEL) {
            Some(name) => Some(inputs::level(name)?),
            None => opened_level,
        };
        if let Some(file) = level {
            setup.level = Some(Arc::new(file.level));
            if !arguments.has(&TWIST) {
                setup.twists = file.defaults.twists;
            }
            seed = seed.or(file.defaults.seed);
        }
        let rules = setup.resolve().map_err(Failure::usage)?;
        Ok(Self { rules, seed, bot, lineup })
    }
}

/// Whether any flag asks for a game.
pub fn names_a_game(arguments: &Arguments) -> bool {
    [RULE_FLAGS, GAME_FLAGS, BOT_FLAGS].iter().any(|group| arguments.any_of(group).is_some())
}

fn read_setup(arguments: &Arguments) -> Result<Setup, Failure> {
    let mut setup = Setup::default();
    for flag in RULE_FLAGS.flags {
        for value in arguments.values(flag) {
            setup.set(flag.name, &value.to_string_lossy()).map_err(|error| flag.refuse(&error))?;
        }
    }
    for names in arguments.values(&TWIST) {
        if !names.eq_ignore_ascii_case(NO_TWIST) {
            let names = names.to_string_lossy();
            setup.set(TWIST.name, &names).map_err(|error| TWIST.refuse(&error))?;
        }
    }
    Ok(setup)
}

fn refuse_rules_beside_daily(arguments: &Arguments) -> Result<(), Failure> {
    for flag in RULE_FLAGS.flags.iter().chain(GAME_FLAGS.flags) {
        if flag.name != DAILY.name && arguments.has(flag) {
            let name = flag.name;
            let message = format!("--daily sets all the rules and the seed; leave out --{name}");
            return Err(Failure::Usage(message));
        }
    }
    Ok(())
}

fn mode_names() -> Vec<&'static str> {
    MODES.iter().map(|mode| mode.name).collect()
}

fn twist_names() -> Vec<&'static str> {
    let mut names = Twist::ALL.map(Twist::name).to_vec();
    names.push(NO_TWIST);
    names
}
