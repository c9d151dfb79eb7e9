//! The field: the floor that a snake can reach and leave again, and so where food may appear.

use super::distance_map::DistanceMap;
use super::{Board, Cell};
use crate::game::GameState;
use crate::game::seed::Rolls;

/// Random cells tried before all of them are counted. Replays depend on this number.
const GUESSES: usize = 64;

#[derive(Clone)]
pub struct Field {
    /// Never empty. In reading order, as the game began: obstacles stay in it, so they move no food.
    cells: Vec<Cell>,
    members: Vec<bool>,
}

impl Field {
    /// The field of a board without walls, which needs no search.
    pub fn whole(board: &Board) -> Self {
        Self { cells: board.cells().collect(), members: vec![true; board.area()] }
    }

    pub fn around_snakes(state: &GameState) -> Self {
        let heads = state.snakes().iter().map(|snake| snake.head);
        Self::around(&state.board, &heads.collect::<Vec<_>>())
    }

    pub fn around(board: &Board, starts: &[Cell]) -> Self {
        let mut distances = DistanceMap::default();
        distances.measure(board, starts, |cell| board.is_floor(cell));
        let mut field = Self {
            cells: Vec::new(),
            members: board.cells().map(|cell| distances.distance(cell).is_some()).collect(),
        };
        // Taking away a dead end can make one of the cell that led to it.
        let mut suspects = distances.into_reached();
        while let Some(cell) = suspects.pop() {
            if field.contains(cell) && !field.leads_through(board, cell) {
                field.remove(cell);
                suspects.extend(board.neighbours(cell));
            }
        }
        field.cells = board.cells().filter(|&cell| field.contains(cell)).collect();
        field
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.members.get(usize::from(cell)) == Some(&true)
    }

    pub fn remove(&mut self, cell: Cell) {
        self.members[usize::from(cell)] = false;
    }

    /// Whether `cell` joins two other cells. With portals, two ways can lead to the same cell, or
    /// back to this one.
    fn leads_through(&self, board: &Board, cell: Cell) -> bool {
        let neighbours = board.neighbours(cell).into_iter();
        let mut exits = neighbours.filter(|&next| next != cell && self.contains(next));
        exits.next().is_some_and(|first| exits.any(|other| other != first))
    }

    /// A uniformly random empty cell that `suits`, if a few guesses find one.
    pub fn guess(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let mut guesses = (0..GUESSES).map(|_| rolls.one_of(&self.cells));
        guesses.find(|&cell| board.is_empty(cell) && suits(cell))
    }

    /// A uniformly random empty cell that `suits`, if there is any.
    pub fn pick(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        self.guess(board, rolls, suits).or_else(|| {
            let cells = self.cells.iter().copied();
            let mut suitable = cells.filter(|&cell| board.is_empty(cell) && suits(cell));
            match suitable.clone().count() {
                0 => None,
                count => suitable.nth(rolls.below(count)),
            }
        })
    }
}
