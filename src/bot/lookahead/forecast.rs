//! A copy of a position on which moves can be made and taken back.
//!
//! Each snake numbers the cells that it enters. A cell's number, less the tail's, says how soon the
//! cell comes free, so a move writes one square and a tail never has to be wiped.

use super::onward;
use super::pushes::PushFinder;
use crate::game::{Board, Cell, Content, Crate, Direction, GameState, Item, MAX_SNAKES};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Square {
    Free,
    Food,
    Wall,
    /// Entered by a snake, whose tail may have passed since.
    Trail {
        seat: u8,
        number: u32,
    },
}

#[derive(Clone, Copy, Default)]
pub struct Body {
    pub head: Cell,
    pub moved: Direction,
    /// The meals eaten in the moves tried.
    pub meals: u32,
    /// Cells are numbered from 1, which is where the tail was before any move was tried.
    pub head_number: u32,
    pub tail_number: u32,
    pub owed: u32,
}

impl Body {
    /// Its length once it has finished growing.
    pub fn full_length(&self) -> u32 {
        self.head_number + 1 - self.tail_number + self.owed
    }

    pub fn ways(&self) -> [Direction; 3] {
        onward(self.moved)
    }
}

/// What it takes to undo a move.
pub struct MoveUndo {
    seat: usize,
    body: Body,
    covered: Square,
}

pub struct Forecast {
    squares: Vec<Square>,
    bodies: [Body; MAX_SNAKES],
    growth: u32,
    pushes: PushFinder,
}

impl Forecast {
    pub fn new(state: &GameState) -> Self {
        Self {
            squares: Vec::with_capacity(state.board.area()),
            bodies: Default::default(),
            growth: state.growth,
            pushes: PushFinder::new(state),
        }
    }

    pub fn reset(&mut self, state: &GameState) {
        let board = &state.board;
        self.squares.clear();
        self.squares.extend(board.cells().map(|cell| match board.content(cell) {
            Content::Item(Item::Food) => Square::Food,
            Content::Empty | Content::Item(_) | Content::Snake(_) => Square::Free,
            _ => Square::Wall,
        }));
        for (seat, snake) in state.snakes().iter().enumerate() {
            let loose_skin = snake.loose_skin.start..snake.loose_skin.end;
            for (from_tail, cell) in (0..).zip(snake.cells(board)) {
                self.squares[usize::from(cell)] = if loose_skin.contains(&from_tail) {
                    Square::Wall
                } else {
                    Square::Trail { seat: seat as u8, number: from_tail + 1 }
                };
            }
            self.bodies[seat] = Body {
                head: snake.head,
                moved: snake.moved,
                meals: 0,
                head_number: snake.length,
                tail_number: 1,
                owed: snake.owed,
            };
        }
        for &pushed in &state.crates {
            self.bait_crate(state, pushed);
        }
    }

    /// Shows a crate as food to a head that can push it the right way, and otherwise shows the
    /// cells to push it from as food.
    fn bait_crate(&mut self, state: &GameState, pushed: Crate) {
        let board = &state.board;
        let good = self.pushes.good_pushes(board, pushed);
        let mut good_heads = 0;
        let mut bad_heads = 0;
        for (seat, snake) in state.snakes().iter().enumerate() {
            match board.way_between(snake.head, pushed.cell) {
                Some(way) if good[way as usize] && state.is_safe(seat, way) => good_heads += 1,
                Some(_) => bad_heads += 1,
                None => {}
            }
        }
        if good_heads > 0 && bad_heads == 0 {
            self.squares[usize::from(pushed.cell)] = Square::Food;
            return;
        }
        for way in Direction::ALL {
            let behind = board.neighbour(pushed.cell, way.opposite());
            if good[way as usize] && board.is_empty(behind) {
                self.squares[usize::from(behind)] = Square::Food;
            }
        }
    }

    pub fn body(&self, seat: usize) -> &Body {
        &self.bodies[seat]
    }

    #[inline]
    pub fn square(&self, cell: Cell) -> Square {
        self.squares.get(usize::from(cell)).copied().unwrap_or(Square::Wall)
    }

    /// The first move, counted from now, that may enter `square` if nobody eats. It is 0 for a
    /// square that is free already, and 1 for a tail that is about to leave.
    #[inline]
    pub fn opens_at(&self, square: Square) -> u32 {
        match square {
            Square::Free | Square::Food => 0,
            Square::Wall => u32::MAX,
            Square::Trail { seat, number } => {
                let body = &self.bodies[usize::from(seat)];
                number.checked_sub(body.tail_number).map_or(0, |ahead| ahead + 1 + body.owed)
            }
        }
    }

    /// Whether a snake can go `way` if no other gets in its way.
    pub fn can_go(&self, board: &Board, seat: usize, way: Direction) -> bool {
        self.opens_at(self.square(board.neighbour(self.bodies[seat].head, way))) <= 1
    }

    /// Makes a move that does not lead into a wall.
    pub fn advance(&mut self, board: &Board, seat: usize, way: Direction) -> MoveUndo {
        let body = &mut self.bodies[seat];
        let before = *body;
        body.head = board.neighbour(body.head, way);
        body.moved = way;
        body.head_number += 1;
        let trail = Square::Trail { seat: seat as u8, number: body.head_number };
        let covered = std::mem::replace(&mut self.squares[usize::from(body.head)], trail);
        if covered == Square::Food {
            body.meals += 1;
            body.owed += self.growth;
        }
        match body.owed {
            0 => body.tail_number += 1,
            _ => body.owed -= 1,
        }
        MoveUndo { seat, body: before, covered }
    }

    /// Whether a move ran into a body. Ask once every snake has made its move of that tick.
    pub fn crashed(&self, made: &MoveUndo) -> bool {
        self.opens_at(made.covered) > 0
    }

    /// Moves are undone latest first.
    pub fn undo(&mut self, made: MoveUndo) {
        let body = &mut self.bodies[made.seat];
        self.squares[usize::from(body.head)] = made.covered;
        *body = made.body;
    }
}
