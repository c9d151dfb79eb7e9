//! The quick choices from which a trial is made. They need not be right: the trial finds out.

use crate::bot::lookahead::PushFinder;
use crate::game::{Cell, Direction, DistanceMap, GameState};
use fastrand::Rng;

/// The search from the food goes this many moves past the head, for the detours that it may take.
const PAST_THE_HEAD: u32 = 4;
/// Room for twice the snake's length is enough, within these bounds.
const ENOUGH_ROOM: std::ops::RangeInclusive<usize> = 24..=240;
/// Food that is out of reach is looked for again after this many ticks.
const TICKS_BETWEEN_LOOKS: u64 = 4;

pub struct Instinct {
    to_food: DistanceMap,
    /// The tick on which `to_food` was measured, while it is of use.
    measured_at: Option<u64>,
    room: DistanceMap,
    pushes: PushFinder,
    /// The crate that it is making for, and its good pushes.
    crate_to_push: Option<(Cell, [bool; 4])>,
}

impl Instinct {
    pub fn new(state: &GameState) -> Self {
        Self {
            to_food: DistanceMap::new(state.board.area()),
            measured_at: None,
            room: DistanceMap::new(state.board.area()),
            pushes: PushFinder::new(state),
            crate_to_push: None,
        }
    }

    pub fn forget_food(&mut self) {
        self.measured_at = None;
    }

    /// The safe move that gets nearest to a meal, or else any safe move.
    pub fn towards_food(&mut self, state: &GameState, rng: &mut Rng) -> Option<Direction> {
        let is_stale = self.measured_at.is_none_or(|tick| {
            let is_lost = self.way_downhill(state, &mut rng.clone()).is_none();
            !state.events().is_empty() || (is_lost && state.ticks >= tick + TICKS_BETWEEN_LOOKS)
        });
        if is_stale {
            self.measure(state);
        }
        match self.way_downhill(state, rng) {
            Some(way) => Some(way),
            None => self.towards_room(state, rng),
        }
    }

    fn way_downhill(&self, state: &GameState, rng: &mut Rng) -> Option<Direction> {
        let head = state.snake(0).head;
        let mut fewest = self.to_food.moves_to(head);
        let mut best = None;
        for way in safe_ways(state, rng) {
            let cell = state.board.neighbour(head, way);
            if self.crate_to_push.is_some_and(|(at, good)| at == cell && good[way as usize]) {
                return Some(way);
            }
            if self.to_food.moves_to(cell) < fewest {
                fewest = self.to_food.moves_to(cell);
                best = Some(way);
            }
        }
        best
    }

    fn measure(&mut self, state: &GameState) {
        let board = &state.board;
        let head = state.snake(0).head;
        self.measured_at = Some(state.ticks);
        self.crate_to_push = None;
        self.to_food.start_from(&[]);
        for food in state.edible_foods() {
            for cell in [food, state.twin_cell(food)] {
                if is_open_to_both(state, cell) && !self.to_food.has_reached(cell) {
                    self.to_food.add_start(cell);
                }
            }
        }
        let nearest_crate = state.crates.iter().min_by_key(|near| board.distance(head, near.cell));
        if let Some(&pushed) = nearest_crate
            && state.foods.is_empty()
        {
            let good = self.pushes.good_pushes(board, pushed);
            self.crate_to_push = Some((pushed.cell, good));
            for way in Direction::ALL.into_iter().filter(|&way| good[way as usize]) {
                self.to_food.add_start(board.neighbour(pushed.cell, way.opposite()));
            }
        }
        let horizon = std::cell::Cell::new(u32::MAX);
        let allows = |_, to, moves: u32| {
            if to == head {
                horizon.set(horizon.get().min(moves + PAST_THE_HEAD));
            }
            moves <= horizon.get() && is_open_to_both(state, to)
        };
        self.to_food.spread(usize::MAX, |cell| board.neighbours(cell), allows);
    }

    /// The safe move with the most room beyond it. It keeps off food and crates if it can.
    pub fn towards_room(&mut self, state: &GameState, rng: &mut Rng) -> Option<Direction> {
        let board = &state.board;
        let snake = state.snake(0);
        let enough = (2 * snake.length as usize).clamp(*ENOUGH_ROOM.start(), *ENOUGH_ROOM.end());
        let mut best = None;
        let mut most_room = 0;
        for way in safe_ways(state, rng) {
            let cell = board.neighbour(snake.head, way);
            self.room.start_from(&[cell]);
            let is_open = |_, to, _| is_open_to_both(state, to);
            self.room.spread(enough, |from| board.neighbours(from), is_open);
            let is_bare = board.is_empty(cell) && board.is_empty(state.twin_cell(cell));
            let room = self.room.cells().len().min(enough) + usize::from(is_bare);
            if room > enough {
                return Some(way);
            }
            if room > most_room {
                most_room = room;
                best = Some(way);
            }
        }
        best
    }
}

/// Straight on comes first more often than not, which makes for tidier trails.
fn safe_ways<'a>(state: &'a GameState, rng: &mut Rng) -> impl Iterator<Item = Direction> + use<'a> {
    let snake = state.snake(0);
    let side =
        if rng.bool() { snake.moved.clockwise() } else { snake.moved.clockwise().opposite() };
    let mut ways = [snake.moved, side, side.opposite(), snake.moved.opposite()];
    if rng.u32(..4) == 0 {
        ways.swap(0, 1);
    }
    ways.into_iter().filter(move |&way| snake.may_turn(snake.moved, way) && state.is_safe(0, way))
}

/// Whether the first head could be on `cell`, with any mirror image on the opposite one.
fn is_open_to_both(state: &GameState, cell: Cell) -> bool {
    if !state.board.is_open(cell) {
        return false;
    }
    let twin = state.twin_cell(cell);
    !state.has_twin() || (twin != cell && state.board.is_open(twin))
}
