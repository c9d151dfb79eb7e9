//! A game that runs in time: its turn queues, its bots, its pace and its record.

mod controls;
mod view;

use super::pacer::Pacer;
use super::programs::SeatedPrograms;
use super::seats::Seat;
use super::turn_queue::TurnQueue;
use crate::bot::program::Lineup;
use crate::bot::{BotKind, Bots};
use crate::draw::new_game_id;
use crate::game::{Cause, Direction, Game, GameState, MAX_SNAKES, Status};
use crate::replay::Replay;
use std::time::Duration;

const LONGEST_GRACE: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waits for a direction from each player.
    Ready,
    /// Turns can be queued, and nothing moves yet.
    Counting {
        beat: Duration,
        left: Duration,
    },
    Running,
    Paused,
    Over,
}

#[derive(Default)]
struct Player {
    turns: TurnQueue,
    /// Whether they have given a direction since the game last stood still.
    is_ready: bool,
    /// A direction that would have gone straight back, while the game stood still.
    refused: Option<Direction>,
}

pub struct Session {
    pub replay: Replay,
    pub pacer: Pacer,
    pub shows_route: bool,
    pub programs: SeatedPrograms,
    id: u64,
    phase: Phase,
    time_since_end: Duration,
    game: Game,
    bots: Bots,
    pilot: Option<BotKind>,
    players: [Player; 2],
    /// The time that has just passed came before the key that set the game going.
    just_started: bool,
}

impl Session {
    /// Starts the game of a record that has no ticks yet.
    pub fn begin(replay: Replay, pilot: Option<BotKind>) -> Result<Self, String> {
        let game = Game::new(&replay.rules, replay.seed);
        Self::take_up(replay, game, pilot)
    }

    /// Plays on from `game`, which is some moment of `replay`. What came after it is forgotten.
    pub fn take_up(mut replay: Replay, game: Game, pilot: Option<BotKind>) -> Result<Self, String> {
        replay.note_outcome(game.state());
        let has_only_bots = pilot.is_some() && replay.rules.players == 1;
        Ok(Self {
            replay,
            pacer: Pacer::default(),
            shows_route: false,
            programs: SeatedPrograms::default(),
            id: new_game_id(),
            phase: if has_only_bots { Phase::Running } else { Phase::Ready },
            time_since_end: Duration::ZERO,
            bots: Bots::new(&game, pilot)?,
            game,
            pilot,
            players: Default::default(),
            just_started: true,
        })
    }

    /// Starts the programs, and gives them their snakes. Call it before the first tick.
    pub fn seat_programs(&mut self, lineup: &Lineup) -> Result<(), String> {
        self.programs = SeatedPrograms::start(lineup, &self.game)?;
        for seat in lineup.seats() {
            self.bots.dismiss(seat);
        }
        if self.people() == 0 {
            self.phase = Phase::Running;
        }
        Ok(())
    }

    pub fn state(&self) -> &GameState {
        self.game.state()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn time_since_end(&self) -> Duration {
        self.time_since_end
    }

    pub fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn seat(&self, index: usize) -> Seat {
        self.programs.seat(index).unwrap_or(Seat::at(index, &self.replay.rules, self.pilot))
    }

    /// Those past the last snake mean nothing.
    pub fn seats(&self) -> [Seat; MAX_SNAKES] {
        std::array::from_fn(|index| self.seat(index))
    }

    pub fn is_person(&self, seat: usize) -> bool {
        seat < self.replay.rules.players
            && !self.bots.steers(seat)
            && self.programs.seat(seat).is_none()
    }

    pub fn people(&self) -> usize {
        (0..self.players.len()).filter(|&seat| self.is_person(seat)).count()
    }

    pub fn is_ready(&self, seat: usize) -> bool {
        self.players[seat].is_ready
    }

    /// Whether it has ended in a win for a player, rather than for a rival or for nobody.
    pub fn is_won(&self) -> bool {
        match self.state().status {
            Status::Decided(Some(seat)) => usize::from(seat) < self.replay.rules.players,
            status => status == Status::Won,
        }
    }

    /// Whether a person steers a snake that is alive.
    pub fn has_living_player(&self) -> bool {
        let mut snakes = self.state().snakes().iter().enumerate();
        snakes.any(|(seat, snake)| snake.is_alive() && self.is_person(seat))
    }

    pub fn describe_crash(&self, seat: usize, cause: Cause) -> String {
        if let Some(forfeit) = self.programs.describe_forfeit(seat) {
            return forfeit;
        }
        self.seat(seat).describe_crash(cause, |other| self.seat(other))
    }

    /// Who hit what, a line for each snake that has crashed.
    pub fn crash_report(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, snake) in self.state().snakes().iter().enumerate() {
            if let Some(crash) = snake.crash {
                lines.push(self.describe_crash(index, crash.cause));
            }
        }
        lines
    }

    /// Plays the ticks that are due, and shows `after_tick` the session after each.
    pub fn advance(&mut self, elapsed: Duration, after_tick: &mut dyn FnMut(&Self)) {
        match self.phase {
            Phase::Ready | Phase::Paused => {}
            Phase::Over => self.time_since_end += elapsed,
            Phase::Counting { beat, left } if left > elapsed => {
                self.phase = Phase::Counting { beat, left: left - elapsed };
            }
            Phase::Counting { .. } => {
                self.run();
                self.advance(Duration::ZERO, after_tick);
            }
            Phase::Running => {
                let elapsed = if self.just_started { Duration::ZERO } else { elapsed };
                self.pacer.add(elapsed, self.delay());
                self.just_started = false;
                while self.phase == Phase::Running
                    && self.pacer.take_tick(self.delay(), self.grace())
                {
                    if !self.programs.allow_tick() {
                        self.pacer.skip(self.delay());
                        break;
                    }
                    self.tick();
                    after_tick(self);
                }
                self.replay.note_outcome(self.game.state());
            }
        }
    }

    /// The wait before the next tick.
    pub fn delay(&self) -> Duration {
        self.state().wait_for_tick()
    }

    /// How much longer a tick that would be a crash waits for a key.
    fn grace(&self) -> Duration {
        let state = self.state();
        let may_wait = self.replay.rules.grace && self.is_person(0);
        let has_turn = self.players[0].turns.first().is_some();
        let heading = state.snake(0).heading;
        let is_twin_safe = !state.has_twin() || state.is_safe(1, heading.opposite());
        if may_wait && !has_turn && !(state.is_safe(0, heading) && is_twin_safe) {
            LONGEST_GRACE.min(state.delay / 2)
        } else {
            Duration::ZERO
        }
    }

    fn tick(&mut self) {
        for (seat, player) in self.players.iter_mut().enumerate() {
            if let Some(way) = player.turns.pop()
                && self.game.state().snake(seat).is_alive()
            {
                self.game.steer(seat, way);
            }
        }
        self.programs.before_tick(&mut self.game);
        self.bots.tick(&mut self.game, Some(&mut self.replay));
        self.programs.after_tick(&mut self.game);
        for (seat, player) in self.players.iter_mut().enumerate() {
            // Turns that were meant for one end of the snake would be nonsense at the other.
            if self.game.state().has_swapped(seat) {
                player.turns = TurnQueue::default();
            }
        }
        if self.state().is_over() {
            self.phase = Phase::Over;
            self.players = Default::default();
            self.pacer.reset();
        }
    }
}
