//! A live game: its turn queues, its bots, its pace and its record.

use super::ghost::Ghost;
use super::pacer::Pacer;
use super::turn_queue::TurnQueue;
use crate::bot::BotKind;
use crate::bot::Bots;
use crate::draw::BoardView;
use crate::game::{Direction, Game, GameState, Status};
use crate::replay::{Playback, Replay};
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

pub struct Session {
    pub replay: Replay,
    pub phase: Phase,
    pub pacer: Pacer,
    pub ghost: Option<Ghost>,
    pub shows_route: bool,
    /// The time since the game ended.
    pub aftermath: Duration,
    game: Game,
    bots: Bots,
    queues: [TurnQueue; 2],
    /// The time that has just passed came before the key that set the game going.
    just_started: bool,
}

impl Session {
    /// Picks up `replay` at `tick`, which for a new game is 0.
    pub fn new(mut replay: Replay, tick: u64, pilot: Option<BotKind>) -> Result<Self, String> {
        let mut playback = Playback::new(&replay);
        playback.seek(&replay, tick);
        let game = playback.into_game();
        replay.note_outcome(game.state());
        let only_bots = pilot.is_some() && replay.rules.players == 1;
        Ok(Self {
            replay,
            phase: if only_bots { Phase::Running } else { Phase::Ready },
            pacer: Pacer::default(),
            ghost: None,
            shows_route: false,
            aftermath: Duration::ZERO,
            bots: Bots::new(&game, pilot)?,
            game,
            queues: Default::default(),
            just_started: true,
        })
    }

    pub fn state(&self) -> &GameState {
        self.game.state()
    }

    pub fn has_pilot(&self) -> bool {
        self.bots.steers(0)
    }

    /// Whether it has ended in a win for a player, rather than for a rival or for nobody.
    pub fn is_won(&self) -> bool {
        match self.state().status {
            Status::Decided(Some(seat)) => usize::from(seat) < self.replay.rules.players,
            status => status == Status::Won,
        }
    }

    /// Whether a person steers a snake that is alive.
    pub fn needs_hands(&self) -> bool {
        let mut seats = self.state().snakes().iter().enumerate();
        seats.any(|(seat, snake)| snake.is_alive() && !self.bots.steers(seat))
    }

    /// A direction key of `player`'s. With one player, both sets of keys are theirs.
    pub fn steer(&mut self, player: usize, way: Direction) {
        let seat = player.min(self.replay.rules.players - 1);
        let snake = *self.state().snake(seat);
        if self.bots.steers(seat) || !snake.is_alive() {
            return;
        }
        if self.phase != Phase::Running {
            if self.phase == Phase::Over || !snake.may_turn(snake.moved, way) {
                return;
            }
            // The first key is the first move, however soon the second follows it.
            let starts = self.phase == Phase::Ready;
            self.queues[seat] = if starts { TurnQueue::of(way) } else { TurnQueue::default() };
            self.resume();
        }
        self.queues[seat].push(&snake, way);
    }

    /// A game that was ready moves at once. One that was paused gives a moment to find one's feet.
    pub fn resume(&mut self) {
        if self.phase == Phase::Ready {
            self.pacer.skip(self.state().delay);
        }
        (self.phase, self.just_started) = (Phase::Running, true);
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
            self.replay.interruptions.note_pause();
            self.pacer.reset();
        }
    }

    pub fn take_over(&mut self) {
        self.bots.dismiss_pilot();
        (self.phase, self.pacer, self.shows_route) = (Phase::Ready, Pacer::default(), false);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        match self.phase {
            Phase::Running => {}
            Phase::Over => return self.aftermath += elapsed,
            Phase::Ready | Phase::Paused => return,
        }
        self.pacer.add(if self.just_started { Duration::ZERO } else { elapsed });
        self.just_started = false;
        while self.phase == Phase::Running && self.pacer.take_tick(self.state().delay, self.grace())
        {
            self.tick();
        }
        self.replay.note_outcome(self.game.state());
    }

    pub fn time_to_tick(&self) -> Option<Duration> {
        let running = self.phase == Phase::Running;
        running.then(|| self.pacer.time_to_tick(self.state().delay, self.grace()))
    }

    pub fn view(&self, smooth: bool) -> BoardView<'_> {
        let state = self.state();
        let celebrates = smooth && state.status == Status::Won && self.aftermath < CELEBRATION;
        let progress = self.aftermath.as_millis() as u64 * 255 / CELEBRATION.as_millis() as u64;
        BoardView {
            state,
            glide: self.pacer.glide(state.delay).filter(|_| smooth),
            gazes: [self.queues[0].next(), self.queues[1].next(), None, None],
            ghost: self.ghost.as_ref().map(Ghost::state),
            route: if self.shows_route { self.bots.route() } else { &[] },
            celebration: celebrates.then_some(progress as u8),
        }
    }

    /// How much longer a tick that would be a crash waits for a key.
    fn grace(&self) -> Duration {
        let state = self.state();
        let undecided =
            self.replay.rules.grace && !self.has_pilot() && self.queues[0].next().is_none();
        match undecided && !state.is_safe(0, state.snake(0).heading) {
            true => LONGEST_GRACE.min(state.delay / 2),
            false => Duration::ZERO,
        }
    }

    fn tick(&mut self) {
        for (seat, queue) in self.queues.iter_mut().enumerate() {
            if let Some(way) = queue.pop().filter(|_| self.game.state().snake(seat).is_alive()) {
                self.game.steer(seat, way);
            }
        }
        let meals = self.state().meals();
        self.bots.tick(&mut self.game, Some(&mut self.replay));
        let state = self.game.state();
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(state);
            if state.meals() > meals {
                ghost.compare_meal(state);
            }
        }
        if state.is_over() {
            (self.phase, self.queues) = (Phase::Over, Default::default());
            self.pacer.reset();
        }
    }
}
