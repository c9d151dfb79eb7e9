//! How good a position is: meals, a way out, territory, and who would get to the food first.
//! This judge floods cell by cell, and stops after so many, so it suits a board of any size.

use super::seating::Seating;
use super::style::Style;
use crate::bot::lookahead::{Body, Flood, Flow, Forecast, Square, Step};
use crate::game::{Board, MAX_SNAKES};

const MEAL: i32 = 600;
/// Food that a snake would reach first, less `PER_MOVE_TO_FOOD` for each move to it.
const FOOD_IN_REACH: i32 = 400;
const PER_MOVE_TO_FOOD: i32 = 8;
/// Any higher, and a rival holds the middle of the board while its foe eats and wins on length.
const PER_CELL: i32 = 3;
/// Having no way out and no room at all.
const TRAPPED: i32 = -10_000;

/// The default board is flooded whole, and a large one as far as a snake's length makes it matter.
const LEAST_SIGHT: usize = 320;
const SIGHT_PER_LENGTH: usize = 4;

/// The cells that one snake reaches before any other.
#[derive(Clone, Copy)]
struct Territory {
    cells: u32,
    /// The moves to its farthest cell.
    depth: u32,
    moves_to_food: Option<u32>,
    /// The fewest moves that the snake must waste before its own body lets it through. Another's
    /// body is no way out: its owner can close the gap.
    wait: u32,
}

impl Territory {
    const EMPTY: Self = Self { cells: 0, depth: 0, moves_to_food: None, wait: u32::MAX };

    fn note(&mut self, step: Step, square: Square, opens_at: u32) {
        if step.moves >= opens_at {
            self.cells += 1;
            self.depth = step.moves;
        }
        if step.meets_own_body(square, opens_at) {
            self.wait = self.wait.min(opens_at.saturating_sub(step.moves));
        }
        if square == Square::Food {
            self.moves_to_food.get_or_insert(step.moves);
        }
    }

    /// `horizon` is the step at which sight ran out, if it did.
    fn has_way_out(&self, horizon: Option<Step>) -> bool {
        // Moves are wasted on cells off the straight way, of which a corridor has none. Not all of
        // them can be strung together, so count on half.
        let can_wait = self.wait <= (self.cells - self.depth) / 2;
        can_wait || horizon.is_some_and(|last| self.depth + 1 >= last.moves)
    }

    /// A trap matters less the more of the snake it holds, since time may yet open it.
    fn danger(&self, body: &Body) -> i32 {
        let needed = body.full_length() * 6 / 5 + 2;
        TRAPPED * needed.saturating_sub(self.cells) as i32 / needed as i32
    }

    fn riches(&self) -> i32 {
        let mut riches = PER_CELL * self.cells as i32;
        if let Some(moves) = self.moves_to_food {
            riches += (FOOD_IN_REACH - PER_MOVE_TO_FOOD * moves as i32).max(0);
        }
        riches
    }

    fn worth(&self, body: &Body, horizon: Option<Step>, style: Style) -> i32 {
        let mut worth = MEAL * body.meals as i32;
        if !self.has_way_out(horizon) {
            worth += self.danger(body);
        }
        if style.contests {
            worth += self.riches();
        }
        worth
    }
}

/// The worth of the forecast position to the snake that searches, which loses every tie for a cell.
pub fn score(
    board: &Board,
    forecast: &Forecast,
    flood: &mut Flood,
    seating: &Seating,
    style: Style,
) -> i32 {
    let own_body = forecast.body(seating.own);
    let wanted_sight = LEAST_SIGHT + SIGHT_PER_LENGTH * own_body.full_length() as usize;
    let mut sight = style.sight.min(wanted_sight);
    let mut territories = [Territory::EMPTY; MAX_SNAKES];
    let horizon = flood.spread(board, forecast, seating.living(), |step, square, opens_at| {
        territories[usize::from(step.seat)].note(step, square, opens_at);
        if step.moves >= opens_at {
            sight -= 1;
        }
        if sight == 0 { Flow::Stop } else { Flow::Through }
    });
    let mut score = territories[seating.own].worth(own_body, horizon, style);
    if let Some(foe) = seating.foe
        && style.contests
    {
        score -= territories[foe].worth(forecast.body(foe), horizon, style);
    }
    score
}
