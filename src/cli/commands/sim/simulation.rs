//! One game of `sim`, from its seed to its last line and its replay.

use super::moves::{MoveSource, NextMoves};
use super::recorder::Recorder;
use crate::bot::program::{Lineup, Programs};
use crate::bot::{BotKind, Bots};
use crate::cli::failure::{Failure, tell};
use crate::cli::output::Output;
use crate::format::moves::Move;
use crate::game::{Game, Rules, Status};
use crate::replay::{MAX_REPLAY_TICKS, Replay};
use crate::window;

/// What every game of one `sim` has in common.
pub struct Simulation {
    pub rules: Rules,
    pub bot: Option<BotKind>,
    pub moves: Option<MoveSource>,
    pub lineup: Lineup,
    pub last_tick: u64,
    /// Whether every tick is printed, and not only the last.
    pub is_traced: bool,
    /// Whether the first snake stalls as a built-in bot would.
    pub can_stall: bool,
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

/// A game that is being played, with all that steers it and records it.
struct Contest<'a> {
    simulation: &'a Simulation,
    game: Game,
    bots: Bots,
    programs: Programs,
    replay: Option<&'a mut Replay>,
}

impl Simulation {
    /// Whether there is no point in playing on.
    pub fn is_unwanted(&self, output: &Output) -> bool {
        output.has_failed() && self.recorder.is_none()
    }

    /// The game's last line may be left waiting in `output`.
    pub fn play(&self, seed: u64, output: &mut Output) -> Result<GameEnd, Failure> {
        let Some(recorder) = &self.recorder else {
            return Contest::begin(self, seed, None)?.play_out(output);
        };
        recorder.check(seed)?;
        let mut replay = Replay::new(&self.rules, seed);
        replay.name = self.first_snake_name().into();
        replay.date = window::today();
        // However the game ends, what was played is saved.
        let mut contest = Contest::begin(self, seed, Some(&mut replay))?;
        let end = contest.play_out(output);
        let is_cut_off = contest.is_cut_off();
        let game = contest.game;
        replay.is_cut_off = is_cut_off;
        recorder.save(replay, game.state())?;
        end
    }

    fn first_snake_name(&self) -> &'static str {
        match self.bot {
            Some(kind) => kind.name(),
            None if self.lineup.seats().contains(&0) => Lineup::REPLAY_NAME,
            None => "sim",
        }
    }
}

impl<'a> Contest<'a> {
    fn begin(
        simulation: &'a Simulation,
        seed: u64,
        replay: Option<&'a mut Replay>,
    ) -> Result<Self, Failure> {
        let game = Game::new(&simulation.rules, seed);
        let mut bots = Bots::new(&game, simulation.bot).map_err(Failure::usage)?;
        for seat in simulation.lineup.seats() {
            bots.dismiss(seat);
        }
        let programs = Programs::start(&simulation.lineup)
            .map_err(|error| Failure::Other(format!("cannot start a program: {error}")))?;
        Ok(Self { simulation, game, bots, programs, replay })
    }

    fn play_out(&mut self, output: &mut Output) -> Result<GameEnd, Failure> {
        let end = self.play_ticks(output);
        self.programs.finish();
        end
    }

    fn play_ticks(&mut self, output: &mut Output) -> Result<GameEnd, Failure> {
        if self.needs_only_its_end() {
            self.bots.play_until(&mut self.game, self.simulation.last_tick);
        }
        loop {
            self.show(output);
            if self.should_stop(output) {
                break;
            }
            match self.next_moves()? {
                NextMoves::Make(moves) => self.tick(&moves),
                NextMoves::ListEnded => break,
                NextMoves::InputEnded => return Ok(GameEnd::InputEnded),
            }
        }
        if !self.simulation.is_traced {
            output.add_tick(&self.game, self.is_cut_off());
        }
        let state = self.game.state();
        let score = state.snake(0).score;
        Ok(GameEnd::Finished(GameResult { status: state.status, ticks: state.ticks, score }))
    }

    /// Whether nobody but the built-in bots has to see each tick.
    fn needs_only_its_end(&self) -> bool {
        let Simulation { moves, lineup, is_traced, .. } = self.simulation;
        moves.is_none() && lineup.commands.is_empty() && !is_traced && self.replay.is_none()
    }

    fn is_cut_off(&self) -> bool {
        let state = self.game.state();
        state.ticks >= self.simulation.last_tick && !state.is_over()
    }

    fn show(&mut self, output: &mut Output) {
        let is_cut_off = self.is_cut_off();
        self.programs.show(&self.game, is_cut_off);
        if !self.simulation.is_traced {
            return;
        }
        output.add_tick(&self.game, is_cut_off);
        if self.simulation.moves.as_ref().is_some_and(MoveSource::come_from_input) {
            output.flush();
        } else {
            output.flush_if_full();
        }
    }

    fn should_stop(&self, output: &Output) -> bool {
        let state = self.game.state();
        let is_recording = self.replay.is_some() && state.ticks <= MAX_REPLAY_TICKS;
        state.is_over() || self.is_cut_off() || (output.has_failed() && !is_recording)
    }

    fn next_moves(&self) -> Result<NextMoves, Failure> {
        let Some(moves) = &self.simulation.moves else {
            return Ok(NextMoves::Make(Default::default()));
        };
        let ticks = self.game.state().ticks;
        moves
            .next(ticks, self.simulation.rules.players)
            .map_err(|error| Failure::Other(format!("standard input, move {}: {error}", ticks + 1)))
    }

    /// `moves` are the players', in order of seat.
    fn tick(&mut self, moves: &[Move]) {
        for (seat, &made) in moves.iter().enumerate() {
            if let Move::Turn(way) = made {
                self.game.steer(seat, way);
            }
        }
        for forfeit in self.programs.steer(&mut self.game) {
            tell(&format!("seed {}: {forfeit}", self.game.seed()));
        }
        self.bots.tick(&mut self.game, self.replay.as_deref_mut());
        if self.simulation.can_stall {
            self.game.stall_if_starved();
        }
    }
}
