//! The search for a way out from one tick: depth first, on the real game.

use super::budget::{steps_of_copy, steps_of_tick};
use super::trap::TrapTest;
use crate::game::{Direction, Game, GameState, Twist};

/// A copy of the game is kept once in as many moves as keeps the copies to this number.
const MOST_COPIES: usize = 128;
const FEWEST_MOVES_PER_COPY: usize = 4;

pub enum Finding {
    WayOut(Vec<Direction>),
    NoWayOut,
    OutOfSteps,
}

/// Which move is tried first. It decides how soon a way is found, and never whether there is one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveOrder {
    /// As few turns as may be, which gives a way that is easy to read.
    Straight,
    /// Along walls and bodies, which wastes no room. Chance settles ties.
    Tight,
    /// The same, with now and then a move by chance alone.
    Restless,
}

impl MoveOrder {
    pub fn next(self) -> Self {
        match self {
            Self::Straight | Self::Restless => Self::Tight,
            Self::Tight => Self::Restless,
        }
    }
}

/// A position on the line of moves that is being tried.
struct Fork {
    /// The safe moves from it that are still to be tried, one bit for each direction.
    untried: u8,
    is_tested: bool,
}

pub struct Search {
    /// All that it has spent.
    pub steps: u64,
    horizon: usize,
    moves_per_copy: usize,
    trap_test: TrapTest,
    chance: fastrand::Rng,
}

impl Search {
    pub fn new(state: &GameState, horizon: usize) -> Self {
        Self {
            steps: 0,
            horizon,
            moves_per_copy: FEWEST_MOVES_PER_COPY.max(horizon.div_ceil(MOST_COPIES)),
            trap_test: TrapTest::new(state),
            chance: fastrand::Rng::with_seed(0),
        }
    }

    /// Looks for moves that last the horizon, or that end the game without a crash.
    pub fn run(&mut self, mut game: Game, style: MoveOrder, last_step: u64) -> Finding {
        if self.trap_test.is_trapped(game.state(), self.horizon, &mut self.steps) {
            return Finding::NoWayOut;
        }
        let mut copies = vec![self.copy(&game)];
        let mut moves = Vec::new();
        // One more than there are moves: the last is where the next move is made from.
        let mut forks = vec![Fork { untried: safe_moves(game.state()), is_tested: true }];
        let mut has_gone_back = false;
        while self.steps < last_step {
            let Some(fork) = forks.last_mut() else {
                return Finding::NoWayOut;
            };
            if fork.untried == 0 {
                forks.pop();
                moves.pop();
                has_gone_back = true;
                continue;
            }
            if has_gone_back {
                game = self.restore(&mut copies, &moves);
                // The test is costly, so a position gets it only once its first move has failed.
                if !fork.is_tested {
                    fork.is_tested = true;
                    let needed = self.horizon - moves.len();
                    if self.trap_test.is_trapped(game.state(), needed, &mut self.steps) {
                        fork.untried = 0;
                        continue;
                    }
                }
                has_gone_back = false;
            }
            let way = self.choose(game.state(), fork.untried, style);
            fork.untried &= !bit(way);
            self.play(&mut game, way);
            moves.push(way);
            // Every move that is tried is safe, so a game that is over is won or out of time.
            if moves.len() == self.horizon || game.state().is_over() {
                return Finding::WayOut(moves);
            }
            if moves.len().is_multiple_of(self.moves_per_copy) {
                copies.push(self.copy(&game));
            }
            forks.push(Fork { untried: safe_moves(game.state()), is_tested: false });
        }
        Finding::OutOfSteps
    }

    /// The game after `moves`. It drops the copies that were made further on.
    fn restore(&mut self, copies: &mut Vec<Game>, moves: &[Direction]) -> Game {
        let latest = moves.len() / self.moves_per_copy;
        copies.truncate(latest + 1);
        let mut game = self.copy(&copies[latest]);
        for &way in &moves[latest * self.moves_per_copy..] {
            self.play(&mut game, way);
        }
        game
    }

    fn copy(&mut self, game: &Game) -> Game {
        self.steps += steps_of_copy(game.state());
        game.clone()
    }

    fn play(&mut self, game: &mut Game, way: Direction) {
        game.steer(0, way);
        game.tick();
        self.steps += steps_of_tick(game.state());
    }

    fn choose(&mut self, state: &GameState, untried: u8, style: MoveOrder) -> Direction {
        let snake = state.snake(0);
        let mut best = snake.moved;
        let mut least_cost = u32::MAX;
        for way in Direction::ALL {
            if untried & bit(way) == 0 {
                continue;
            }
            let cost = match style {
                MoveOrder::Straight if way == snake.moved => 0,
                MoveOrder::Straight => u32::MAX - 1 - open_cells_ahead(state, way),
                MoveOrder::Tight => 4 * ways_on(state, way) + self.chance.u32(..4),
                MoveOrder::Restless => 4 * ways_on(state, way) + self.chance.u32(..8),
            };
            if cost < least_cost {
                least_cost = cost;
                best = way;
            }
        }
        best
    }
}

fn bit(way: Direction) -> u8 {
    1 << way as u8
}

fn safe_moves(state: &GameState) -> u8 {
    let snake = state.snake(0);
    let mut safe = 0;
    for way in Direction::ALL {
        if snake.may_turn(snake.moved, way) && state.is_safe(0, way) {
            safe |= bit(way);
        }
    }
    // A zen snake with no safe turn waits for one.
    if safe == 0 && state.rules.twists.has(Twist::Zen) {
        return bit(snake.heading);
    }
    safe
}

/// The open cells around the one that a move leads to.
fn ways_on(state: &GameState, way: Direction) -> u32 {
    let board = &state.board;
    let target = board.neighbour(state.snake(0).head, way);
    board.neighbours(target).into_iter().filter(|&next| board.is_open(next)).count() as u32
}

/// The open cells in a line from the head, up to as many as make a difference to the eye.
fn open_cells_ahead(state: &GameState, way: Direction) -> u32 {
    const FARTHEST: u32 = 12;
    let mut cell = state.snake(0).head;
    for count in 0..FARTHEST {
        cell = state.board.neighbour(cell, way);
        if !state.board.is_open(cell) {
            return count;
        }
    }
    FARTHEST
}
