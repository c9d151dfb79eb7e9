//! `snake sim`: games without a window.

use super::flags::{Flags, Moves, parse_moves};
use super::json::JsonLines;
use super::sweep::sweep;
use super::{Failure, tell};
use crate::bot::BotKind;
use crate::bot::Bots;
use crate::game::{Direction, Game, Rules};
use crate::replay::{MAX_REPLAY_TICKS, Replay, TOO_LONG};
use crate::window;
use std::io::{self, BufRead, Read};
use std::path::Path;

/// No line of moves is this long, so a stream without line ends is refused rather than stored.
const MAX_LINE_BYTES: u64 = 1024;

pub struct Sim {
    flags: Flags,
    rules: Rules,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let misuse = match (&flags.moves, flags.bot) {
        (Some(_), Some(_)) => "--moves and --bot both steer the first snake; give one of them",
        (None, None) if flags.ticks.is_none() => "sim needs --moves TEXT, --moves - or --bot NAME",
        _ if flags.record.is_some() && flags.games > Some(1) => {
            "--record saves one game; leave out --games"
        }
        _ => "",
    };
    if !misuse.is_empty() {
        return Err(Failure::Usage(misuse.into()));
    }
    let (rules, seed) = flags.rules()?;
    let mut sim = Sim { flags: flags.clone(), rules };
    sim.flags.trace |= sim.is_interactive();
    let first_seed = seed.unwrap_or_else(|| window::entropy() >> 32);
    match flags.games {
        Some(games) => sweep(sim, first_seed, games),
        None => Ok(sim.play(first_seed)?.1.flush()?),
    }
}

impl Sim {
    /// Whether games print as they go, and so must be played one after another.
    pub fn is_traced(&self) -> bool {
        self.flags.trace
    }

    fn is_interactive(&self) -> bool {
        matches!(self.flags.moves, Some(Moves::StandardInput))
    }

    /// Plays one game, and returns it with the lines that are not printed yet.
    pub fn play(&self, seed: u64) -> Result<(Game, JsonLines), Failure> {
        let Flags { bot, moves, trace, record, .. } = &self.flags;
        let mut game = Game::new(&self.rules, seed);
        let mut bots = Bots::new(&game, *bot).map_err(Failure::Usage)?;
        let mut replay = record.as_ref().map(|_| Replay::new(&self.rules, seed));
        let (mut output, last_tick) = (JsonLines::default(), self.flags.ticks.unwrap_or(u64::MAX));
        if moves.is_none() && replay.is_none() && !trace {
            bots.play_until(&mut game, last_tick);
        }
        loop {
            if *trace {
                output.add(&game)?;
            }
            if self.is_interactive() {
                output.flush()?;
            }
            let state = game.state();
            if state.is_over() || state.ticks >= last_tick {
                break;
            }
            let Some(turn) = self.next_move(state.ticks)? else { break };
            turn.into_iter().for_each(|way| game.steer(0, way));
            bots.tick(&mut game, replay.as_mut());
        }
        if !trace {
            output.hold(&game);
        }
        if let Some((path, replay)) = record.as_ref().zip(replay) {
            let printed = output.flush();
            self.save(replay, &game, path)?;
            printed?;
        }
        Ok((game, output))
    }

    /// The first snake's turn, if it makes one; or nothing once the moves have run out.
    fn next_move(&self, ticks: u64) -> Result<Option<Option<Direction>>, String> {
        match &self.flags.moves {
            None => Ok(Some(None)),
            Some(Moves::Listed(moves)) => Ok(moves.get(ticks as usize).copied()),
            Some(Moves::StandardInput) => {
                read_move().map_err(|fault| format!("standard input, move {}: {fault}", ticks + 1))
            }
        }
    }

    fn save(&self, mut replay: Replay, game: &Game, path: &Path) -> Result<(), String> {
        replay.note_outcome(game.state());
        replay.name = self.flags.bot.map_or("sim", BotKind::name).into();
        replay.date = window::today();
        if game.state().ticks > MAX_REPLAY_TICKS {
            tell(&format!("{}: {TOO_LONG}", path.display()));
        }
        let saved = std::fs::write(path, replay.to_text());
        saved.map_err(|error| format!("cannot save {}: {error}", path.display()))
    }
}

fn read_move() -> Result<Option<Option<Direction>>, String> {
    let mut line = String::new();
    let bytes = io::stdin().lock().take(MAX_LINE_BYTES).read_line(&mut line);
    match (bytes.map_err(|error| error.to_string())?, &parse_moves(&line)?[..]) {
        (0, _) => Ok(None),
        (_, []) => Ok(Some(None)),
        (_, &[turn]) => Ok(Some(turn)),
        _ => Err("expected one of U, D, L, R or '.' on each line".into()),
    }
}
