//! `snake sim`: games without a window.

mod batch;
mod moves;
mod recorder;
mod simulation;
mod summary;

use crate::cli::arguments::{Arguments, Operands};
use crate::cli::command::{Subcommand, Usage};
use crate::cli::failure::Failure;
use crate::cli::flag::{Flag, FlagGroup};
use crate::cli::game_flags::{GAME_FLAGS, GameChoice, RULE_FLAGS};
use crate::cli::output::{Output, TRACE};
use crate::cli::seats::{BOT_FLAGS, MOVES};
use crate::cli::window_flags::{LOOK_FLAGS, read_look};
use crate::window;
use moves::MoveSource;
use recorder::Recorder;
use simulation::Simulation;
use std::path::Path;

const GAMES: Flag = Flag::valued("games", "N", "N games on consecutive seeds, with a summary");
const TICKS: Flag = Flag::valued("ticks", "N", "stop after N ticks");
const RECORD: Flag =
    Flag::valued("record", "FILE", "save the replay; with --games, FILE is a folder for them all");

pub const COMMAND: Subcommand = Subcommand {
    name: Some("sim"),
    usage: &[Usage {
        example: "snake sim RULES ...",
        effect: "play without a window; print JSON Lines",
    }],
    flags: &[
        &RULE_FLAGS,
        &GAME_FLAGS,
        &BOT_FLAGS,
        &LOOK_FLAGS,
        &FlagGroup { heading: "sim", flags: &[MOVES, GAMES, TICKS, TRACE, RECORD] },
    ],
    operands: Operands::None,
    run,
};

fn run(arguments: &Arguments) -> Result<(), Failure> {
    // The look changes nothing here. It is accepted so that `sim` can be put before any game's flags.
    read_look(arguments)?;
    let moves = read_moves(arguments)?;
    let games = arguments.number(&GAMES, 1..=u64::MAX)?;
    let last_tick = arguments.number(&TICKS, 0..=u64::MAX)?;
    let choice = GameChoice::read(arguments, None)?;
    if moves.is_some() && choice.bot.is_some() {
        let message = "--moves and --bot both steer the first snake; give one of them";
        return Err(Failure::usage(message));
    }
    let has_programs = !choice.lineup.commands.is_empty();
    if moves.is_none() && choice.bot.is_none() && !has_programs && last_tick.is_none() {
        let message = "sim needs --moves TEXT, --moves -, --bot NAME or --program COMMAND";
        return Err(Failure::usage(message));
    }
    let reads_input = moves.as_ref().is_some_and(MoveSource::come_from_input);
    let recorder = match arguments.value(&RECORD) {
        Some(path) if games.is_some() => Some(Recorder::for_folder(Path::new(path))?),
        Some(path) => Some(Recorder::for_file(Path::new(path))),
        None => None,
    };
    let simulation = Simulation {
        rules: choice.rules,
        bot: choice.bot,
        is_traced: arguments.has(&TRACE) || reads_input,
        can_stall: has_programs || (reads_input && games.is_some()),
        lineup: choice.lineup,
        moves,
        last_tick: last_tick.unwrap_or(u64::MAX),
        recorder,
    };
    // A seed of 32 bits survives a JSON reader that has only floats.
    let seed = choice.seed.unwrap_or_else(|| window::entropy() >> 32);
    match games {
        Some(games) => batch::play(&simulation, seed, games),
        None => play_one(&simulation, seed),
    }
}

fn read_moves(arguments: &Arguments) -> Result<Option<MoveSource>, Failure> {
    let Some(text) = arguments.text(&MOVES) else {
        return Ok(None);
    };
    let moves = MoveSource::parse(&text).map_err(|error| MOVES.refuse(&error))?;
    Ok(Some(moves))
}

fn play_one(simulation: &Simulation, seed: u64) -> Result<(), Failure> {
    let mut output = Output::default();
    let played = simulation.play(seed, &mut output);
    let printed = output.finish();
    played?;
    printed
}
