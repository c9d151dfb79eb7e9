//! The master's flood. It spreads from its own head and from all the others at once, a word of
//! cells at a time, and opens each cell of a body on the move on which the tail leaves it.

use super::bit_grid::{BitGrid, CellSet, NO_CELLS, Spot};
use super::seating::Seating;
use super::style::MAX_DEPTH;
use crate::bot::lookahead::{Body, Forecast, Square};
use crate::game::{Board, GameState, MAX_SNAKES};

/// The flood goes on for this many moves, and after that only while a side waits for a way out.
const REACH: u32 = 24;
/// A snake waits on the cells that are off its straight way. It can string this share together.
const USABLE_PERCENT: u32 = 70;

/// The most moves that a snake which stood still in the search is given back.
const MAX_HEAD_START: u32 = 4;

/// What one side gets out of a flood.
#[derive(Clone, Copy, Default)]
pub struct Territory {
    /// The cells that it reaches first.
    pub cells: u32,
    pub moves_to_food: Option<u32>,
    /// The moves that it has made since each of the meals that it ate in the search, added up.
    pub moves_since_meals: u32,
    /// Whether it gets onto its own trail, which it can then follow round and round.
    pub reaches_own_trail: bool,
    /// The moves on which it gains no cell, because it has to wait for a tail.
    pub waits: u32,
    /// The move on which it runs out of room to wait in.
    pub trapped_at: Option<u32>,
}

/// The snake that searches, or all of the others together.
struct Side {
    territory: Territory,
    cells: CellSet,
    /// The cells next to those.
    border: CellSet,
    /// The cells that its tail has left during the flood. It wins a tie for them.
    trail: CellSet,
    /// A snake that has lasted as many moves as it is long has outlived any trap.
    length: u32,
}

/// The cells that a side gains on one move, with all their words laid over each other.
#[derive(Clone, Copy, Default)]
struct Gain {
    any: u64,
    food: u64,
    trail: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Spreading,
    Waiting,
    Finished,
}

impl Side {
    const EMPTY: Self = Self {
        territory: Territory {
            cells: 0,
            moves_to_food: None,
            moves_since_meals: 0,
            reaches_own_trail: false,
            waits: 0,
            trapped_at: None,
        },
        cells: NO_CELLS,
        border: NO_CELLS,
        trail: NO_CELLS,
        length: 0,
    };

    #[inline(always)]
    fn gain(&mut self, word: usize, cells: u64, foods: u64, gain: &mut Gain) {
        self.cells[word] |= cells;
        gain.any |= cells;
        gain.food |= cells & foods;
        gain.trail |= cells & self.trail[word];
    }

    #[inline(always)]
    fn end_move(&mut self, grid: &BitGrid, moves: u32, gain: Gain) -> Pace {
        let territory = &mut self.territory;
        if gain.food != 0 && territory.moves_to_food.is_none() {
            territory.moves_to_food = Some(moves);
        }
        territory.reaches_own_trail |= gain.trail != 0;
        if gain.any != 0 {
            return Pace::Spreading;
        }
        if territory.trapped_at.is_some() || moves >= self.length {
            return Pace::Finished;
        }
        territory.waits += 1;
        territory.cells = grid.count(&self.cells);
        let straight_way = 1 + moves - territory.waits;
        let spare_cells = territory.cells.saturating_sub(straight_way);
        if territory.waits * 100 > spare_cells * USABLE_PERCENT {
            territory.trapped_at = Some(moves);
            grid.copy(&NO_CELLS, &mut self.cells);
        }
        Pace::Waiting
    }

    fn finish(&mut self, grid: &BitGrid) -> Territory {
        if self.territory.trapped_at.is_none() {
            self.territory.cells = grid.count(&self.cells);
        }
        self.territory
    }
}

pub struct BitFlood {
    grid: BitGrid,
    /// The cells that are free before any move is tried, and those of them that hold food.
    first_free: CellSet,
    first_foods: CellSet,
    first_lengths: [u32; MAX_SNAKES],
    /// Each snake's cells, by their numbers in the forecast.
    bodies: [Vec<Spot>; MAX_SNAKES],
    /// The cells that are free and that nobody has reached yet.
    open: CellSet,
    foods: CellSet,
    own: Side,
    others: Side,
    moves: u32,
}

impl BitFlood {
    /// `None` if the board is too large.
    pub fn new(board: &Board) -> Option<Box<Self>> {
        let numbers = 1 + board.area() + MAX_DEPTH as usize;
        Some(Box::new(Self {
            grid: BitGrid::new(board)?,
            first_free: NO_CELLS,
            first_foods: NO_CELLS,
            first_lengths: [0; MAX_SNAKES],
            bodies: std::array::from_fn(|_| vec![Spot::default(); numbers]),
            open: NO_CELLS,
            foods: NO_CELLS,
            own: Side::EMPTY,
            others: Side::EMPTY,
            moves: 0,
        }))
    }

    /// Takes in the position from which a search starts.
    pub fn read(&mut self, state: &GameState, forecast: &Forecast) {
        self.first_free = NO_CELLS;
        self.first_foods = NO_CELLS;
        for (seat, snake) in state.snakes().iter().enumerate() {
            self.first_lengths[seat] = snake.length;
            // A cell that will stay behind as skin is left like this, and so never opens.
            self.bodies[seat][..=snake.length as usize].fill(Spot::default());
        }
        for cell in state.board.cells() {
            let spot = self.grid.spot(cell);
            match forecast.square(cell) {
                Square::Wall => {}
                Square::Free => spot.add_to(&mut self.first_free),
                Square::Food => {
                    spot.add_to(&mut self.first_free);
                    spot.add_to(&mut self.first_foods);
                }
                Square::Trail { seat, number } => {
                    self.bodies[usize::from(seat)][number as usize] = spot;
                }
            }
        }
    }

    /// Must follow each move that is tried.
    pub fn note_head(&mut self, seat: usize, body: &Body) {
        self.bodies[seat][body.head_number as usize] = self.grid.spot(body.head);
    }

    /// The territory of the snake that searches, and that of the others.
    pub fn spread(&mut self, forecast: &Forecast, seating: &Seating) -> (Territory, Territory) {
        self.lay_out(forecast, seating);
        loop {
            self.moves += 1;
            self.lift_tails(forecast, seating);
            let (own_gain, others_gain) = self.take_one_move();
            let own = self.own.end_move(&self.grid, self.moves, own_gain);
            let others = self.others.end_move(&self.grid, self.moves, others_gain);
            let is_waiting = own == Pace::Waiting || others == Pace::Waiting;
            let is_finished = own == Pace::Finished && others == Pace::Finished;
            if is_finished || (self.moves >= REACH && !is_waiting) {
                return (self.own.finish(&self.grid), self.others.finish(&self.grid));
            }
        }
    }

    /// The work of the last flood, in steps that take as long as flooding one cell by itself.
    pub fn steps_taken(&self) -> usize {
        (self.moves as usize + 3) * (self.grid.size() + 3) / 4
    }

    /// Brings the sets up to date with the moves that are being tried.
    fn lay_out(&mut self, forecast: &Forecast, seating: &Seating) {
        self.moves = 0;
        for word in self.grid.words() {
            self.open[word] = self.first_free[word];
            self.foods[word] = self.first_foods[word];
            self.own.cells[word] = 0;
            self.own.trail[word] = 0;
            self.others.cells[word] = 0;
            self.others.trail[word] = 0;
        }
        self.own.territory = Territory::default();
        self.others.territory = Territory::default();
        self.own.length = forecast.body(seating.own).full_length();
        self.others.length = seating.foe.map_or(0, |foe| forecast.body(foe).full_length());
        // A head may have followed another snake's tail, so every tail goes before any head.
        for &seat in seating.living() {
            for number in 1..forecast.body(seat).tail_number {
                self.bodies[seat][number as usize].add_to(&mut self.open);
            }
        }
        for &seat in seating.living() {
            let body = forecast.body(seat);
            let side = if seat == seating.own { &mut self.own } else { &mut self.others };
            if seating.foe != Some(seat) {
                self.grid.spot(body.head).add_to(&mut side.cells);
            }
            for number in self.first_lengths[seat] + 1..body.head_number + 1 {
                let spot = self.bodies[seat][number as usize];
                if spot.is_in(&self.foods) {
                    spot.take_from(&mut self.foods);
                    side.territory.moves_since_meals += body.head_number - number;
                }
                if number >= body.tail_number {
                    spot.take_from(&mut self.open);
                }
            }
        }
        if seating.others().len() > 1 {
            let moves_tried =
                forecast.body(seating.own).head_number - self.first_lengths[seating.own];
            self.let_others_catch_up(moves_tried.min(MAX_HEAD_START));
        }
        if let Some(foe) = seating.foe {
            self.grid.spot(forecast.body(foe).head).add_to(&mut self.others.cells);
        }
    }

    /// Snakes that have stood still in the search could be anywhere near by now.
    fn let_others_catch_up(&mut self, moves: u32) {
        for _ in 0..moves {
            self.grid.next_to(&self.others.cells, &mut self.others.border);
            for word in self.grid.words() {
                self.others.cells[word] |= self.others.border[word] & self.open[word];
                self.open[word] &= !self.others.border[word];
            }
        }
    }

    /// Opens the cells that the tails leave on this move.
    #[inline(always)]
    fn lift_tails(&mut self, forecast: &Forecast, seating: &Seating) {
        for &seat in seating.living() {
            let body = forecast.body(seat);
            if self.moves <= body.owed {
                continue;
            }
            let number = body.tail_number + self.moves - body.owed - 1;
            if number < body.head_number {
                let side = if seat == seating.own { &mut self.own } else { &mut self.others };
                let spot = self.bodies[seat][number as usize];
                spot.add_to(&mut self.open);
                spot.add_to(&mut side.trail);
            }
        }
    }

    /// An open cell that both sides reach at once goes to neither, unless it is on one's trail.
    #[inline(always)]
    fn take_one_move(&mut self) -> (Gain, Gain) {
        self.grid.next_to(&self.own.cells, &mut self.own.border);
        self.grid.next_to(&self.others.cells, &mut self.others.border);
        let mut own_gain = Gain::default();
        let mut others_gain = Gain::default();
        for word in self.grid.words() {
            let own_claim = self.own.border[word] & self.open[word];
            let others_claim = self.others.border[word] & self.open[word];
            let own = own_claim & (!others_claim | self.own.trail[word]);
            let others = others_claim & (!own_claim | self.others.trail[word]);
            self.open[word] &= !(own_claim | others_claim);
            self.own.gain(word, own, self.foods[word], &mut own_gain);
            self.others.gain(word, others, self.foods[word], &mut others_gain);
        }
        (own_gain, others_gain)
    }
}
