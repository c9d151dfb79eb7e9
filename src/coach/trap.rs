//! A quick proof that a snake cannot live: its room runs out before any way out of it opens.
//!
//! This is the one part of the coach that reasons about the rules and does not play them. It may
//! miss a trap, which costs only time. It must never see one where there is none.

use super::room::Room;
use crate::game::{Board, Cell, GameState, Rescue, SkinCell, Snake, Twist};

/// Two pickups, and up to four cells where a snake would meet its mirror image, need not be filled.
const CELLS_LEFT_AT_A_WIN: usize = 6;
/// Slowed time stretches a tick by less than this factor.
const MOST_SLOWING: u32 = 2;

pub struct TrapTest {
    room: Room,
    /// The cells on which food can appear, with those that blocks have taken since.
    field_size: usize,
}

impl TrapTest {
    /// It suits `state`, and all that can follow from it.
    pub fn new(state: &GameState) -> Self {
        let field = state.board.cells().filter(|&cell| state.is_in_field(cell));
        Self { room: Room::new(&state.board), field_size: field.count() + state.blocks.len() }
    }

    /// Whether it is certain that the game ends in a crash within `needed` moves.
    pub fn is_trapped(&mut self, state: &GameState, needed: usize, steps: &mut u64) -> bool {
        if has_rescue(state, Rescue::AtAnyTime) {
            return false;
        }
        let needed = needed.min(fewest_ticks_left(state));
        let mut most_moves = usize::MAX;
        let mut may_eat = can_food_arrive(state);
        let mut may_unlock = false;
        for snake in state.snakes() {
            // With more moves than it has cells, a snake may be going round in a ring.
            let enough = needed.min((snake.length + snake.owed) as usize);
            let is_measured = self.room.measure(&state.board, snake.head, enough);
            *steps += 2 * self.room.size() as u64 + 1;
            if is_measured && (self.room.most_moves as usize) < enough && !self.has_exit(state) {
                most_moves = most_moves.min(self.room.most_moves as usize);
                may_eat |= self.room.has_items;
                may_unlock |= self.room.has_locked_food;
            } else {
                // A mirror image that is free can eat for both.
                may_eat = true;
            }
        }
        if most_moves == usize::MAX {
            return false;
        }
        let may_gain_by_eating =
            may_unlock || has_rescue(state, Rescue::AfterEating) || self.may_win(state, most_moves);
        !(may_eat && may_gain_by_eating)
    }

    /// Whether a cell of a body or a skin may be gone by the time that the head gets to it.
    fn has_exit(&self, state: &GameState) -> bool {
        let twists = state.rules.twists;
        // A meal holds the tail back for a move or more, so the move that eats it gains no time.
        let meals_gain_nothing =
            !twists.has(Twist::Runaway) && !twists.has(Twist::Mirror) && !twists.has(Twist::Shed);
        for snake in state.snakes() {
            let soon_left = snake.cells(&state.board).take(self.room.most_moves as usize + 1);
            for (from_tail, cell) in soon_left.enumerate() {
                let wait = moves_until_left(snake, from_tail as u32);
                if self.can_wait_beside(&state.board, cell, wait, meals_gain_nothing) {
                    return true;
                }
            }
        }
        for skin in &state.skin {
            let wait = (skin.crumbles - state.ticks) as u32;
            if self.can_wait_beside(&state.board, skin.cell, wait, false) {
                return true;
            }
        }
        false
    }

    fn can_wait_beside(&self, board: &Board, cell: Cell, wait: u32, must_fast: bool) -> bool {
        for beside in board.neighbours(cell) {
            let Some(longest) = self.room.longest_to(beside) else { continue };
            let moves = if must_fast { longest.hungry_moves } else { longest.moves };
            if moves >= wait {
                return true;
            }
        }
        false
    }

    /// Whether so few moves could eat the last meal of a goal, or fill the board.
    fn may_win(&self, state: &GameState, moves: usize) -> bool {
        let most_meals = moves * state.snakes().len();
        let goal = state.rules.meals_to_win();
        if goal.is_some_and(|goal| state.meals() as usize + most_meals >= goal as usize) {
            return true;
        }
        // Among walls, a mirrored pair need fill only the little that it can reach.
        let has_walls = state.rules.level.is_some() || state.rules.twists.has(Twist::Walls);
        if state.has_twin() && has_walls {
            return true;
        }
        let mut filled = state.blocks.len() + state.skin.len() + most_meals;
        for snake in state.snakes() {
            filled += snake.length as usize;
        }
        if state.rules.twists.has(Twist::Walls) {
            filled += moves;
            if state.has_twin() {
                // The cell opposite a block need not be filled either.
                filled += state.blocks.len() + moves;
            }
        }
        filled + CELLS_LEFT_AT_A_WIN >= self.field_size
    }
}

fn has_rescue(state: &GameState, rescue: Rescue) -> bool {
    state.rules.twists.iter().any(|twist| twist.rescue() == rescue)
}

/// Whether food can be put into a room while nothing is eaten.
fn can_food_arrive(state: &GameState) -> bool {
    let twists = state.rules.twists;
    // Food is moved within reach of a mirrored pair after a portal, and after it has run.
    let is_moved = twists.has(Twist::Runaway) || !state.board.portals().is_empty();
    twists.has(Twist::Crates) || (state.has_twin() && is_moved)
}

/// The fewest moves that come before the one that can enter a cell of a body.
fn moves_until_left(snake: &Snake, from_tail: u32) -> u32 {
    let moves = from_tail + snake.owed;
    if (snake.loose_skin.start..snake.loose_skin.end).contains(&from_tail) {
        return moves + SkinCell::LIFETIME as u32;
    }
    moves
}

/// The fewest ticks that can use up the time of a Blitz.
fn fewest_ticks_left(state: &GameState) -> usize {
    let Some(time_left) = state.time_left() else {
        return usize::MAX;
    };
    let mut longest_tick = state.delay;
    if state.rules.twists.has(Twist::PowerUps) {
        longest_tick *= MOST_SLOWING;
    }
    (time_left.as_nanos() as u64).div_ceil(longest_tick.as_nanos() as u64) as usize
}
