//! Proof that a snake can live on: a way from its head onto its own body that arrives no sooner
//! than the tail has left. From there it can follow its own trail round and round.

use crate::bot::lookahead::{Flood, Flow, Forecast, Square, Step};
use crate::game::{Board, Cell, Direction};

pub struct Escape {
    /// The way that is being stretched, last cell first.
    way: Vec<Cell>,
    /// Whether each cell is, or was, on `way`.
    taken: Vec<bool>,
}

/// What a search for an escape finds.
pub struct Outlook {
    /// The moves to the body, if there is an escape.
    pub moves: Option<u32>,
    /// The cells seen on the way: without an escape, all that the snake can reach.
    pub room: usize,
}

impl Escape {
    pub fn new(board: &Board) -> Self {
        Self { way: Vec::with_capacity(board.area()), taken: vec![false; board.area()] }
    }

    /// Looks for an escape that has `spare` moves in hand. It keeps off food, which would hold
    /// the tail back.
    pub fn seek(
        &mut self,
        board: &Board,
        forecast: &Forecast,
        flood: &mut Flood,
        seat: usize,
        spare: u32,
    ) -> Outlook {
        let mut earliest: Option<(Step, u32)> = None;
        let direct = flood.spread(board, forecast, &[seat], |step, square, _| {
            let opens_at = forecast.opens_at(square);
            match square {
                Square::Food => Flow::Around,
                Square::Trail { seat: owner, .. } if owner == step.seat && opens_at > 0 => {
                    // Food can appear only on free cells, and a single move crosses none.
                    let due = if step.moves == 1 && opens_at == 1 { 1 } else { opens_at + spare };
                    if earliest.is_none_or(|(_, soonest)| due < soonest) {
                        earliest = Some((step, due));
                    }
                    if step.moves >= due { Flow::Stop } else { Flow::Around }
                }
                _ => Flow::Through,
            }
        });
        let moves = direct.map(|step| step.moves).or_else(|| {
            let (gate, due) = earliest?;
            self.way.clear();
            self.way.extend(flood.trace(board, gate).map(|step| step.cell));
            self.stretch(board, forecast, forecast.body(seat).head, due).then_some(due)
        });
        Outlook { moves, room: flood.size() }
    }

    /// Whether detours can make the way from `head` last for `due` moves.
    fn stretch(&mut self, board: &Board, forecast: &Forecast, head: Cell, due: u32) -> bool {
        self.taken.fill(false);
        for &cell in &self.way {
            self.taken[usize::from(cell)] = true;
        }
        let (mut from, mut moves) = (head, self.way.len() as u32);
        while moves < due {
            let Some(&to) = self.way.last() else { return false };
            match self.detour(board, forecast, from, to) {
                Some(detour) => {
                    for cell in detour {
                        self.taken[usize::from(cell)] = true;
                        self.way.push(cell);
                        moves += 1;
                    }
                }
                None => {
                    self.way.pop();
                    from = to;
                }
            }
        }
        true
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
            square != Square::Food
                && forecast.opens_at(square) == 0
                && !self.taken[usize::from(cell)]
        };
        let beside =
            Direction::ALL.into_iter().map(|side| [to, from].map(|end| board.neighbour(end, side)));
        beside.into_iter().find(|&[later, sooner]| {
            is_spare(later) && is_spare(sooner) && board.neighbours(sooner).contains(&later)
        })
    }
}
