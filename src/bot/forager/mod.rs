//! The forager: the autopilot of a snake alone, wherever no win can be guaranteed.
//!
//! It takes the shortest way to something to eat if it can escape afterwards. Otherwise it plays
//! for time, one move at a go, until the body has shifted enough for that to change.

mod escape;

use super::lookahead::{Flood, Flow, Forecast, Square, Step, position_hash};
use crate::game::{Board, Cell, Direction, GameState, Item, Pickup};
use escape::EscapeFinder;

/// An escape has time in hand for this many meals, since new food may appear on it.
const SPARE_MEALS: u32 = 2;
/// With fewer ticks than this per cell left before it starves, it does without time in hand.
const HUNGRY: u64 = 6;
/// With fewer than this, it does without an escape: the meal may be the one that wins.
const STARVING: u64 = 1;
/// One stalling move in this many is picked at random, or it could circle for ever.
const RANDOM_MOVE_ODDS: u32 = 16;

pub struct Forager {
    /// The cells that it means to enter, the next one last.
    route: Vec<Cell>,
    /// The escape from the end of the route, in the same order. The search for one can miss it,
    /// so it is kept in case the next search does.
    escape: Vec<Cell>,
    finder: EscapeFinder,
    forecast: Forecast,
    flood: Flood,
}

/// What follows a stalling move, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    ShutIn,
    OldEscape,
    NewEscape,
}

/// How good a stalling move is. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    prospect: Prospect,
    /// Whether it leaves the food alone, which is unsafe or it would not be stalling.
    fasts: bool,
    taste: usize,
}

impl Forager {
    pub fn new(state: &GameState) -> Self {
        let board = &state.board;
        Self {
            route: Vec::with_capacity(board.area()),
            escape: Vec::with_capacity(board.area()),
            finder: EscapeFinder::new(board),
            forecast: Forecast::new(state),
            flood: Flood::new(board),
        }
    }

    pub fn decide(&mut self, state: &GameState, seat: usize) -> Direction {
        let snake = state.snake(seat);
        // Nothing happens between meals that the plan did not foresee.
        if self.route.is_empty() {
            self.plan(state, seat);
        }
        match self.route.pop() {
            Some(next) => way_between(&state.board, snake.head, next),
            None => snake.moved,
        }
    }

    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    fn plan(&mut self, state: &GameState, seat: usize) {
        let is_prize = |step: Step, _| {
            let arrival = state.ticks + u64::from(step.moves);
            prizes(state).any(|prize| prize.cell == step.cell && arrival <= prize.expires)
        };
        if prizes(state).next().is_some() && self.plan_meal(state, seat, &is_prize) {
            return;
        }
        if !self.plan_meal(state, seat, &|_, square| square == Square::Food) {
            self.stall(state, seat);
        }
    }

    /// Lays the route to the nearest cell that it `wants`, and says whether to take it.
    fn plan_meal(
        &mut self,
        state: &GameState,
        seat: usize,
        wants: &dyn Fn(Step, Square) -> bool,
    ) -> bool {
        let Self { route, escape, finder, forecast, flood, .. } = self;
        let board = &state.board;
        forecast.reset(state);
        let meal = flood.spread(board, forecast, &[seat], |step, square, _| {
            if wants(step, square) {
                Flow::Stop
            } else if square == Square::Food {
                Flow::Around
            } else {
                Flow::Through
            }
        });
        let Some(meal) = meal else { return false };
        route.clear();
        route.extend(flood.trace(board, meal).map(|step| step.cell));
        for &cell in route.iter().rev() {
            forecast.advance(board, seat, way_between(board, forecast.body(seat).head, cell));
        }
        let patience = state.starves_at.saturating_sub(state.ticks) / board.area() as u64;
        let spare = if patience < HUNGRY { 0 } else { SPARE_MEALS * state.growth };
        let found = finder.find(board, forecast, flood, seat, spare);
        let is_worth_it = found.is_some() || patience < STARVING;
        if is_worth_it {
            replace(escape, found.unwrap_or_default());
        }
        is_worth_it
    }

    /// Lays a route of one move, or of none if every move is fatal.
    fn stall(&mut self, state: &GameState, seat: usize) {
        let Self { route, escape, finder, forecast, flood, .. } = self;
        let board = &state.board;
        let snake = state.snake(seat);
        let hash = position_hash(state, seat);
        let next_of_old_escape = escape.pop();
        let mut best = None;
        route.clear();
        forecast.reset(state);
        for way in Direction::ALL {
            if !snake.may_turn(snake.moved, way) || !state.is_safe(seat, way) {
                continue;
            }
            let cell = board.neighbour(snake.head, way);
            let made = forecast.advance(board, seat, way);
            let found = finder.find(board, forecast, flood, seat, 0);
            forecast.undo(made);
            let mut merit = Merit {
                prospect: Prospect::NewEscape,
                fasts: forecast.square(cell) != Square::Food,
                taste: 0,
            };
            match found {
                Some(_) if hash.is_multiple_of(RANDOM_MOVE_ODDS) => {
                    // Four bits of the hash for each way.
                    merit.taste = (hash >> (8 + 4 * way as u8) & 15) as usize;
                }
                Some(found) => merit.taste = snugness(board, cell) + found.len(),
                None if next_of_old_escape == Some(cell) => merit.prospect = Prospect::OldEscape,
                None => {
                    merit.prospect = Prospect::ShutIn;
                    merit.taste = flood.size();
                }
            }
            if Some(merit) > best {
                best = Some(merit);
                replace(route, &[cell]);
                if let Some(found) = found {
                    replace(escape, found);
                }
            }
        }
        if best.is_none_or(|merit| merit.prospect == Prospect::ShutIn) {
            escape.clear();
        }
    }
}

/// The pickups that are worth a detour.
fn prizes(state: &GameState) -> impl Iterator<Item = &Pickup> {
    state.pickups.iter().filter(|pickup| matches!(pickup.item, Item::Bonus | Item::Double))
}

/// Hugging walls and bodies keeps the free cells together, so each side of `cell` that is closed
/// outweighs any length of escape.
fn snugness(board: &Board, cell: Cell) -> usize {
    board.neighbours(cell).into_iter().filter(|&next| !board.is_open(next)).count() * board.area()
}

fn way_between(board: &Board, from: Cell, to: Cell) -> Direction {
    board.way_between(from, to).expect("each cell of a route is next to the one before")
}

/// Copies into the memory that `cells` has already.
fn replace(cells: &mut Vec<Cell>, with: &[Cell]) {
    cells.clear();
    cells.extend_from_slice(with);
}
