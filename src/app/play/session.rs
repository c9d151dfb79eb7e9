//! A game that runs in time: its turn queues, its bots, its pace and its record.

use super::pacer::Pacer;
use super::seats::Seat;
use super::turn_queue::TurnQueue;
use crate::app::settings::Motion;
use crate::app::window_state::Wake;
use crate::bot::{BotKind, Bots};
use crate::draw::BoardView;
use crate::game::{Cause, Direction, Game, GameState, Status};
use crate::replay::Replay;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

const LONGEST_GRACE: Duration = Duration::from_millis(80);
const CELEBRATION: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Running,
    Paused,
    Over,
}

/// Tells the painter one game from the next.
static SESSIONS_BEGUN: AtomicU64 = AtomicU64::new(1);

pub struct Session {
    pub replay: Replay,
    pub pacer: Pacer,
    pub shows_route: bool,
    id: u64,
    phase: Phase,
    time_since_end: Duration,
    game: Game,
    bots: Bots,
    queues: [TurnQueue; 2],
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
            id: SESSIONS_BEGUN.fetch_add(1, Ordering::Relaxed),
            phase: if has_only_bots { Phase::Running } else { Phase::Ready },
            time_since_end: Duration::ZERO,
            bots: Bots::new(&game, pilot)?,
            game,
            queues: Default::default(),
            just_started: true,
        })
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
        self.bots.steers(0)
    }

    pub fn seat(&self, index: usize) -> Seat {
        Seat::at(index, &self.replay.rules, self.has_pilot())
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
        snakes.any(|(seat, snake)| snake.is_alive() && !self.bots.steers(seat))
    }

    pub fn describe_crash(&self, seat: usize, cause: Cause) -> String {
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

    /// A direction key of `player`'s. With one player, both sets of keys are theirs.
    pub fn steer(&mut self, player: usize, way: Direction) {
        let seat = player.min(self.replay.rules.players - 1);
        let snake = *self.state().snake(seat);
        if self.bots.steers(seat) || !snake.is_alive() {
            return;
        }
        match self.phase {
            Phase::Running => self.queues[seat].push(&snake, way),
            Phase::Over => {}
            _ if !snake.may_turn(snake.moved, way) => {}
            Phase::Ready => {
                // The first key is the first move, however soon the second follows it.
                self.queues[seat] = TurnQueue::starting_with(way);
                self.resume();
            }
            Phase::Paused => {
                self.queues[seat] = TurnQueue::default();
                self.queues[seat].push(&snake, way);
                self.resume();
            }
        }
    }

    /// A game that was ready moves at once. One that was paused gives a moment to find one's feet.
    pub fn resume(&mut self) {
        if self.phase == Phase::Ready {
            self.pacer.skip(self.state().delay);
        }
        self.phase = Phase::Running;
        self.just_started = true;
    }

    pub fn pause(&mut self) {
        if self.phase != Phase::Over {
            self.phase = Phase::Paused;
            self.pacer.reset();
        }
    }

    pub fn take_over(&mut self) {
        self.bots.dismiss_pilot();
        self.phase = Phase::Ready;
        self.pacer = Pacer::default();
        self.shows_route = false;
    }

    /// Plays the ticks that are due, and shows `after_tick` the session after each.
    pub fn advance(&mut self, elapsed: Duration, after_tick: &mut dyn FnMut(&Self)) {
        match self.phase {
            Phase::Ready | Phase::Paused => {}
            Phase::Over => self.time_since_end += elapsed,
            Phase::Running => {
                let elapsed = if self.just_started { Duration::ZERO } else { elapsed };
                self.pacer.add(elapsed, self.state().delay);
                self.just_started = false;
                while self.phase == Phase::Running
                    && self.pacer.take_tick(self.state().delay, self.grace())
                {
                    self.tick();
                    after_tick(self);
                }
                self.replay.note_outcome(self.game.state());
            }
        }
    }

    pub fn wake(&self) -> Wake {
        match self.phase {
            Phase::Running => Wake::Tick(self.pacer.time_to_tick(self.state().delay, self.grace())),
            Phase::Over if self.time_since_end < CELEBRATION => Wake::Frame,
            Phase::Ready | Phase::Paused | Phase::Over => Wake::Never,
        }
    }

    pub fn view(&self, motion: Motion) -> BoardView<'_> {
        let state = self.state();
        let mut view = BoardView::still(state);
        view.game_id = self.id;
        view.gazes = [self.queues[0].first(), self.queues[1].first(), None, None];
        if self.shows_route {
            view.route = self.bots.route();
        }
        if motion == Motion::Smooth {
            view.glide = self.pacer.glide(state.delay);
            if state.status == Status::Won && self.time_since_end < CELEBRATION {
                let progress = self.time_since_end.as_millis() * 255 / CELEBRATION.as_millis();
                view.celebration = Some(progress as u8);
            }
        }
        view
    }

    /// How much longer a tick that would be a crash waits for a key.
    fn grace(&self) -> Duration {
        let state = self.state();
        let may_wait = self.replay.rules.grace && !self.has_pilot();
        let has_turn = self.queues[0].first().is_some();
        if may_wait && !has_turn && !state.is_safe(0, state.snake(0).heading) {
            LONGEST_GRACE.min(state.delay / 2)
        } else {
            Duration::ZERO
        }
    }

    fn tick(&mut self) {
        for (seat, queue) in self.queues.iter_mut().enumerate() {
            if let Some(way) = queue.pop()
                && self.game.state().snake(seat).is_alive()
            {
                self.game.steer(seat, way);
            }
        }
        self.bots.tick(&mut self.game, Some(&mut self.replay));
        if self.state().is_over() {
            self.phase = Phase::Over;
            self.queues = Default::default();
            self.pacer.reset();
        }
    }
}
