//! A game, and the ways to move it on.

use super::board::{Board, Cell, Direction};
use super::rules::Rules;
use super::runner::{Runner, unlikely};
use super::seed::Seed;
use super::snake::Snake;
use super::start::opening_state;
use super::state::GameState;
use super::status::Status;
use super::world::World;

/// One game, from its first tick to its last. A clone has the same future.
#[derive(Clone)]
pub struct Game(World);

impl Game {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let seed = Seed::new(seed);
        let mut world = World::new(opening_state(rules, seed), seed);
        world.begin();
        Self(world)
    }

    /// A game that goes on from what a player sees, with all that is yet to appear dealt from
    /// `seed`. A search can try moves on it under the real rules, and learn nothing of the future.
    pub fn imagine(state: &GameState, seed: u64) -> Self {
        Self(World::new(state.clone(), Seed::new(seed)))
    }

    /// What a player sees. Bots are given this and never the game, so they cannot know the seed.
    #[inline]
    pub fn state(&self) -> &GameState {
        &self.0.state
    }

    pub fn rules(&self) -> &Rules {
        &self.0.state.rules
    }

    pub fn seed(&self) -> u64 {
        self.0.seed.number()
    }

    /// Points a snake for the next tick. A turn straight back is ignored.
    #[inline]
    pub fn steer(&mut self, seat: usize, way: Direction) {
        if way != self.0.state.seats[seat].heading {
            unlikely();
            self.0.state.turn(seat, way);
        }
    }

    /// Makes the snake in `seat` crash on the next tick, without moving.
    pub fn forfeit(&mut self, seat: usize) {
        let state = &mut self.0.state;
        if state.seats[seat].is_alive() && !state.is_over() {
            state.seats[seat].forfeits = true;
            state.calm_until = 0;
        }
    }

    /// Moves every snake one cell. Does nothing once the game is over.
    #[inline(always)]
    pub fn tick(&mut self) {
        let GameState { board, seats: [snake, ..], ticks, calm_until, .. } = &mut self.0.state;
        if *ticks < *calm_until {
            let mut runner = Runner::new(snake, board);
            if runner.step() {
                runner.write_back(snake);
                *ticks += 1;
                return;
            }
        }
        self.0.eventful_tick();
    }

    /// Plays until a tick on which something may have happened, or until `last_tick`. It is the
    /// same as steering and ticking in a loop, and several times as fast.
    ///
    /// Before each tick, `steer` is given that tick's number and the first snake's head, and may
    /// turn that snake.
    #[inline]
    pub fn run(&mut self, last_tick: u64, mut steer: impl FnMut(u64, Cell) -> Option<Direction>) {
        let state = &mut self.0.state;
        if state.is_over() {
            return;
        }
        let calm_until = state.calm_until.min(last_tick);
        let GameState { board, seats: [snake, ..], ticks, .. } = state;
        if *ticks < calm_until {
            *ticks = move_while_plain(snake, board, *ticks, calm_until, &mut steer);
        }
        if state.ticks >= last_tick {
            return;
        }
        // A move that turned out not to be plain has been steered already.
        if state.ticks >= calm_until
            && let Some(way) = steer(state.ticks + 1, state.seats[0].head)
        {
            self.steer(0, way);
        }
        self.0.eventful_tick();
    }

    /// Ends a solo game whose bot has gone too long without a meal.
    #[inline]
    pub fn stall_if_starved(&mut self) {
        let state = &mut self.0.state;
        if state.ticks >= state.starves_at && !state.is_over() && !state.is_versus() {
            state.end(Status::Stalled);
        }
    }
}

/// Returns the tick that it got to. Being a function of its own keeps the loop in registers.
#[inline(never)]
fn move_while_plain(
    snake: &mut Snake,
    board: &mut Board,
    mut ticks: u64,
    last_tick: u64,
    steer: &mut impl FnMut(u64, Cell) -> Option<Direction>,
) -> u64 {
    let mut runner = Runner::new(snake, board);
    while ticks < last_tick {
        if let Some(way) = steer(ticks + 1, runner.head()) {
            runner.steer(way);
        }
        if !runner.step() {
            break;
        }
        ticks += 1;
    }
    runner.write_back(snake);
    ticks
}
