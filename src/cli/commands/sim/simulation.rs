//! One game of `sim`, from its seed to its last line and its replay.

use super::moves::{Moves, NextMove};
use super::recorder::Recorder;
use crate::bot::{BotKind, Bots};
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::format::moves::Move;
use crate::game::{Game, Rules, Status};
use crate::replay::{MAX_REPLAY_TICKS, Replay};
use crate::window;

/// What every game of one `sim` has in common.
pub struct Simulation {
    pub rules: Rules,
    pub bot: Option<BotKind>,
    pub moves: Option<Moves>,
    pub last_tick: u64,
    /// Whether every tick is printed, and not only the last.
    pub is_traced: bool,
    pub recorder: Option<Recorder>,
}

pub enum GameEnd {
    /// It was played as far as the flags ask.
    Finished(GameResult),
    /// Standard input ended before the game did.
    InputEnded,
}

/// The score is the first snake's.
#[derive(Clone, Copy)]
pub struct GameResult {
    pub status: Status,
    pub ticks: u64,
    pub score: u64,
}

impl Simulation {
    /// Whether there is no point in playing on.
    pub fn is_unwanted(&self, output: &Output) -> bool {
        output.has_failed() && self.recorder.is_none()
    }

    /// Unless the game is traced, its line is left waiting in `output`.
    pub fn play(&self, seed: u64, output: &mut Output) -> Result<GameEnd, Failure> {
        let mut game = Game::new(&self.rules, seed);
        let mut bots = Bots::new(&game, self.bot).map_err(Failure::usage)?;
        let Some(recorder) = &self.recorder else {
            return self.play_out(&mut game, &mut bots, None, output);
        };
        recorder.check(seed)?;
        let mut replay = Replay::new(&self.rules, seed);
        replay.name = self.bot.map_or("sim", BotKind::name).into();
        replay.date = window::today();
        // However the game ends, what was played is saved.
        let end = self.play_out(&mut game, &mut bots, Some(&mut replay), output);
        recorder.save(replay, game.state())?;
        end
    }

    fn play_out(
        &self,
        game: &mut Game,
        bots: &mut Bots,
        mut replay: Option<&mut Replay>,
        output: &mut Output,
    ) -> Result<GameEnd, Failure> {
        if self.moves.is_none() && replay.is_none() && !self.is_traced {
            bots.play_until(game, self.last_tick);
        }
        loop {
            if self.is_traced {
                self.trace(game, output);
            }
            if self.should_stop(game, output) {
                break;
            }
            match self.next_move(game)? {
                NextMove::Make(Move::Turn(way)) => game.steer(0, way),
                NextMove::Make(Move::KeepGoing) => {}
                NextMove::ListEnded => break,
                NextMove::InputEnded => return Ok(GameEnd::InputEnded),
            }
            bots.tick(game, replay.as_deref_mut());
        }
        if !self.is_traced {
            output.add_tick(game);
        }
        let state = game.state();
        let score = state.snake(0).score;
        Ok(GameEnd::Finished(GameResult { status: state.status, ticks: state.ticks, score }))
    }

    fn trace(&self, game: &Game, output: &mut Output) {
        output.add_tick(game);
        match self.moves {
            Some(Moves::StandardInput(_)) => output.flush(),
            _ => output.flush_if_full(),
        }
    }

    fn should_stop(&self, game: &Game, output: &Output) -> bool {
        let state = game.state();
        let is_recording = self.recorder.is_some() && state.ticks <= MAX_REPLAY_TICKS;
        state.is_over() || state.ticks >= self.last_tick || (output.has_failed() && !is_recording)
    }

    fn next_move(&self, game: &Game) -> Result<NextMove, Failure> {
        let Some(moves) = &self.moves else {
            return Ok(NextMove::Make(Move::KeepGoing));
        };
        let ticks = game.state().ticks;
        moves
            .next(ticks)
            .map_err(|error| Failure::Other(format!("standard input, move {}: {error}", ticks + 1)))
    }
}
