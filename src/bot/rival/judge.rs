//! How good a position is: length, food within reach, territory, and whether there is a way out.

use super::Rival;
use crate::bot::lookahead::{Flow, Square, Step};
use crate::game::{Board, MAX_SNAKES};

const MEAL: i32 = 600;
/// Food that a snake would reach first, less `PER_MOVE_TO_FOOD` for each move to it.
const FOOD_IN_REACH: i32 = 400;
const PER_MOVE_TO_FOOD: i32 = 8;
/// Being shut in, less `PER_CELL_OF_TRAP` for each cell of the trap: time may yet open it.
const TRAPPED: i32 = -10_000;
const PER_CELL_OF_TRAP: i32 = 10;
/// A small board is flooded whole, and a large one as far as a snake's length makes it matter.
const LEAST_SIGHT: usize = 320;
const SIGHT_PER_LENGTH: usize = 4;

/// The cells that one snake reaches before any other.
#[derive(Clone, Copy)]
struct Territory {
    cells: u32,
    /// The moves to its farthest cell.
    depth: u32,
    moves_to_food: Option<u32>,
    /// The fewest moves that the snake must waste before a body lets it through.
    wait: u32,
}

impl Territory {
    const EMPTY: Self = Self { cells: 0, depth: 0, moves_to_food: None, wait: u32::MAX };

    fn note(&mut self, step: Step, square: Square, opens_at: u32) {
        if opens_at > 0 {
            self.wait = self.wait.min(opens_at.saturating_sub(step.moves));
        }
        if step.moves >= opens_at {
            self.cells += 1;
            self.depth = step.moves;
        }
        if square == Square::Food {
            self.moves_to_food.get_or_insert(step.moves);
        }
    }

    /// Only cells off the straight way can be used to waste moves: a corridor has none.
    fn has_way_out(&self) -> bool {
        self.wait <= self.cells - self.depth
    }
}

impl Rival {
    /// The worth of the forecast position to the last of `seats`, which loses every tie for a
    /// cell, less its worth to `foe`.
    pub(super) fn judge(&mut self, board: &Board, seats: &[usize], foe: Option<usize>) -> i32 {
        let (skill, forecast, own) = (self.skill, &self.forecast, seats[seats.len() - 1]);
        let wanted = LEAST_SIGHT + SIGHT_PER_LENGTH * forecast.body(own).full_length() as usize;
        let mut sight = skill.sight.min(wanted);
        let mut territories = [Territory::EMPTY; MAX_SNAKES];
        let horizon = self.flood.spread(board, forecast, seats, |step, square, opens_at| {
            territories[usize::from(step.seat)].note(step, square, opens_at);
            sight -= usize::from(step.moves >= opens_at);
            if sight == 0 { Flow::Stop } else { Flow::Through }
        });
        let worth = |seat: usize| {
            let territory = &territories[seat];
            let cells = territory.cells as i32;
            let goes_on = horizon.is_some_and(|last| territory.depth + 1 >= last.moves);
            let is_trapped = !goes_on && !territory.has_way_out();
            let trap = if is_trapped { (TRAPPED + PER_CELL_OF_TRAP * cells).min(0) } else { 0 };
            let food = territory
                .moves_to_food
                .map_or(0, |moves| (FOOD_IN_REACH - PER_MOVE_TO_FOOD * moves as i32).max(0));
            MEAL * forecast.body(seat).meals as i32 + food + skill.territory * cells + trap
        };
        worth(own) - foe.map_or(0, worth) * skill.spite / 100
    }
}
