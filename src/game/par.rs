//! How soon the next meal could be reached, which is what a Blitz measures a player against.

use super::board::Cell;
use super::multiplier::Multiplier;
use super::world::World;

impl World {
    /// Fills the multiplier's bar for the next meal, if the game has one.
    #[inline]
    pub fn open_multiplier(&mut self) {
        if self.state.rules.goal.has_multiplier() {
            let reached = self.state.multiplier.map_or(1, |multiplier| multiplier.reached);
            let moves = self.moves_to_next_meal();
            self.state.multiplier = Some(Multiplier::open(reached, self.state.ticks, moves.into()));
        }
    }

    fn moves_to_next_meal(&mut self) -> u32 {
        let mut fewest = None;
        let mut consider = |moves: u32| fewest = Some(moves.min(fewest.unwrap_or(moves)));
        for index in 0..self.state.foods.len() {
            let food = self.state.foods[index];
            if self.state.board.is_open(food) {
                consider(self.moves_or_wait(food));
            }
        }
        for index in 0..self.state.crates.len() {
            let waiting = self.state.crates[index];
            let (columns, rows) = self.state.board.gap(waiting.cell, waiting.plate);
            consider(self.moves_to_side_of(waiting.cell) + (columns + rows) as u32);
        }
        let twists = self.state.rules.twists.iter();
        let extra_moves: u32 = twists.map(|twist| twist.definition().extra_moves).sum();
        fewest.unwrap_or(0) + extra_moves
    }

    fn moves_to_side_of(&mut self, cell: Cell) -> u32 {
        let mut fewest = self.moves_with_a_wait(cell);
        for side in self.state.board.neighbours(cell) {
            if self.state.board.is_open(side) {
                fewest = fewest.min(self.moves_or_wait(side));
            }
        }
        fewest
    }

    fn moves_or_wait(&mut self, cell: Cell) -> u32 {
        match self.moves_to(cell) {
            Some(moves) => moves,
            None => self.moves_with_a_wait(cell),
        }
    }

    /// For a cell that is shut in: about half of the body must pass before it opens.
    fn moves_with_a_wait(&self, cell: Cell) -> u32 {
        let snake = self.state.snake(0);
        self.state.board.distance(snake.head, cell) as u32 + snake.length / 2
    }
}
