//! Proof that a snake can live on: a way from its head onto its own body that arrives no sooner
//! than the tail has left. From there it can follow its own trail round and round.

use crate::bot::lookahead::{Flood, Flow, Forecast, Square, Step};
use crate::game::{Board, Cell, Direction};

pub struct EscapeFinder {
    /// The latest escape, its first cell last.
    found: Vec<Cell>,
    /// The part of a way that is yet to be stretched, its first cell last.
    unstretched: Vec<Cell>,
    /// Whether each cell is on the way that is being stretched.
    taken: Vec<bool>,
}

/// A step onto the snake's own body, and the fewest moves after which it is safe.
#[derive(Clone, Copy)]
struct Gate {
    step: Step,
    due: u32,
}

impl EscapeFinder {
    pub fn new(board: &Board) -> Self {
        Self {
            found: Vec::with_capacity(board.area()),
            unstretched: Vec::with_capacity(board.area()),
            taken: vec![false; board.area()],
        }
    }

    /// Finds an escape with `spare` moves in hand, its first cell last. If there is none, `flood`
    /// is left covering all that the snake can reach.
    pub fn find(
        &mut self,
        board: &Board,
        forecast: &Forecast,
        flood: &mut Flood,
        seat: usize,
        spare: u32,
    ) -> Option<&[Cell]> {
        let gate = best_gate(board, forecast, flood, seat, spare)?;
        self.unstretched.clear();
        self.taken.fill(false);
        for step in flood.trace(board, gate.step) {
            self.take(step.cell);
        }
        self.stretch(board, forecast, forecast.body(seat).head, gate.due);
        if self.found.len() < gate.due as usize {
            return None;
        }
        Some(&self.found)
    }

    /// Adds detours to the way from `head` until it lasts for `due` moves, or none is left to add.
    fn stretch(&mut self, board: &Board, forecast: &Forecast, head: Cell, due: u32) {
        self.found.clear();
        while let Some(&to) = self.unstretched.last() {
            let from = self.found.last().copied().unwrap_or(head);
            let is_short = self.found.len() + self.unstretched.len() < due as usize;
            if is_short && let Some([later, sooner]) = self.detour(board, forecast, from, to) {
                self.take(later);
                self.take(sooner);
            } else {
                self.unstretched.pop();
                self.found.push(to);
            }
        }
        self.found.reverse();
    }

    fn take(&mut self, cell: Cell) {
        self.taken[usize::from(cell)] = true;
        self.unstretched.push(cell);
    }

    /// Two free cells beside a move, through which it can be made in three; the later one first.
    fn detour(
        &self,
        board: &Board,
        forecast: &Forecast,
        from: Cell,
        to: Cell,
    ) -> Option<[Cell; 2]> {
        let is_spare = |cell| {
            let square = forecast.square(cell);
            let is_free = square != Square::Food && forecast.opens_at(square) == 0;
            is_free && !self.taken[usize::from(cell)]
        };
        for side in Direction::ALL {
            let sooner = board.neighbour(from, side);
            let later = board.neighbour(to, side);
            if is_spare(sooner) && is_spare(later) && board.neighbours(sooner).contains(&later) {
                return Some([later, sooner]);
            }
        }
        None
    }
}

/// The nearest gate that is open on arrival, or else the one that opens first. The way to it keeps
/// off food, which would hold the tail back.
fn best_gate(
    board: &Board,
    forecast: &Forecast,
    flood: &mut Flood,
    seat: usize,
    spare: u32,
) -> Option<Gate> {
    let mut best: Option<Gate> = None;
    flood.spread(board, forecast, &[seat], |step, square, opens_at| {
        if square == Square::Food {
            return Flow::Around;
        }
        if !step.meets_own_body(square, opens_at) {
            return Flow::Through;
        }
        // No food can appear in the way of a head that is right behind its tail.
        let due = if step.moves == 1 && opens_at == 1 { 1 } else { opens_at + spare };
        let is_open = step.moves >= due;
        if is_open || best.is_none_or(|gate| due < gate.due) {
            best = Some(Gate { step, due });
        }
        if is_open { Flow::Stop } else { Flow::Around }
    });
    best
}
