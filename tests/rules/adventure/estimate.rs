//! How promising a position looks to the search. Less is better.

use crate::support::distances;
use snake::game::{Board, Cell, Crate, Direction, GameState};
use std::collections::VecDeque;

/// The moves that it takes to get round a crate and push it from another side.
const MOVES_ROUND_A_CRATE: u64 = 3;
const FAR: u64 = 1000;

/// The moves between any two cells of a level with nothing on it.
pub struct MoveTable(Vec<Vec<Option<u64>>>);

impl MoveTable {
    pub fn new(board: &Board) -> Self {
        let from = |start| distances(board, &[start], |cell| board.is_floor(cell));
        Self(board.cells().map(from).collect())
    }

    fn between(&self, from: Cell, to: Cell) -> u64 {
        self.0[usize::from(from)][usize::from(to)].unwrap_or(FAR)
    }

    pub fn moves_to_a_meal(&self, state: &GameState) -> u64 {
        let own_snakes = if state.has_twin() { 2 } else { 1 };
        let mut fewest = FAR;
        for snake in &state.snakes()[..own_snakes] {
            for food in state.edible_foods() {
                fewest = fewest.min(self.between(snake.head, food));
            }
            for &waiting in &state.crates {
                fewest = fewest.min(self.moves_to_open(&state.board, snake.head, waiting));
            }
        }
        fewest
    }

    fn moves_to_open(&self, board: &Board, head: Cell, waiting: Crate) -> u64 {
        let pushes = self.between(waiting.cell, waiting.plate);
        let (columns, rows) = board.gap(waiting.cell, waiting.plate);
        let corner = if columns > 0 && rows > 0 { MOVES_ROUND_A_CRATE + 1 } else { 0 };
        let mut approach = FAR;
        for way in Direction::ALL {
            if self.between(board.neighbour(waiting.cell, way), waiting.plate) < pushes {
                let behind = board.neighbour(waiting.cell, way.opposite());
                approach = approach.min(self.between(head, behind));
            }
        }
        approach + pushes + corner + 1
    }
}

/// The cells that the rival can reach before the player does.
pub fn rival_territory(state: &GameState) -> u64 {
    let board = &state.board;
    let mut is_taken = vec![false; board.area()];
    let mut queue = VecDeque::from([(state.snake(0).head, 0), (state.snake(1).head, 1)]);
    let mut territory = 0;
    while let Some((cell, seat)) = queue.pop_front() {
        territory += seat;
        for next in board.neighbours(cell) {
            if board.is_open(next) && !is_taken[usize::from(next)] {
                is_taken[usize::from(next)] = true;
                queue.push_back((next, seat));
            }
        }
    }
    territory
}
