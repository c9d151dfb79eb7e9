//! Which tick was the last with a way out.
//!
//! A snake that can live from one tick could also live from the tick before, by making the move
//! that was played. So the ticks with a way out all come first, and their end can be found by
//! halving. One tick that has none proves that no later one has.

use super::ending::Ending;
use super::search::{Finding, MoveOrder, Search};
use crate::game::{Cell, Direction, Game};
use crate::replay::{Progress, Replay};
use std::time::Duration;

/// In the first round, a tick is given this many steps, and some more for each move of a way out.
const FIRST_ALLOWANCE: u64 = 20_000;
const FIRST_ALLOWANCE_PER_MOVE: u64 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// There is none if the snake had no way out from the start, or if none was found in time.
    pub last_chance: Option<LastChance>,
    /// Whether every later tick is known to have no way out.
    pub is_proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastChance {
    /// The ticks that had been played.
    pub tick: u64,
    /// The way out.
    pub moves: Vec<Direction>,
    /// The head of the snake that crashed, and then the cells that the way out takes it to.
    pub cells: Vec<Cell>,
    pub time_before_crash: Duration,
    pub mistake: Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The snake went straight on into the crash, and a turn would have saved it.
    LateTurn,
    /// It turned into the crash, and another way would have saved it.
    WrongTurn,
    /// It was lost some moves before it crashed.
    BoxedIn,
}

/// Reviews a solo game that ended in a crash, in about `steps` steps once it has been played
/// through. Gives nothing for any other game, or if `progress` is cancelled.
pub fn review(replay: &Replay, steps: u64, progress: &Progress) -> Option<Review> {
    let ending = Ending::of(replay, progress)?;
    let mut search = Search::new(ending.start.state(), ending.horizon);
    // Moments count the moves of `ending.played`. Those before `first_open` have a way out.
    let mut first_open = 0;
    let mut first_lost = ending.played.len();
    let mut way_out = Vec::new();
    if ending.played.len() > ending.horizon {
        first_open = 1;
        way_out = ending.played[..ending.horizon].to_vec();
    }
    let mut allowance = FIRST_ALLOWANCE + FIRST_ALLOWANCE_PER_MOVE * ending.horizon as u64;
    let mut style = MoveOrder::Straight;
    // A moment that is too hard for one round is passed over, and tried again in the next.
    while first_open < first_lost && search.steps < steps {
        let mut end = first_lost;
        let mut stride = 1;
        while first_open < end && search.steps < steps {
            if progress.is_cancelled() {
                return None;
            }
            // Most last chances are close to the crash.
            let moment = end.saturating_sub(stride).max(first_open.midpoint(end - 1));
            stride = ending.horizon.min(2 * stride);
            let last_step = steps.min(search.steps + allowance);
            match search.run(ending.game_after(moment), style, last_step) {
                Finding::WayOut(moves) => {
                    first_open = moment + 1;
                    way_out = moves;
                }
                Finding::NoWayOut => {
                    first_lost = moment;
                    end = moment;
                }
                Finding::OutOfSteps => end = moment,
            }
        }
        allowance += allowance / 2;
        style = style.next();
    }
    let mut last_chance = None;
    if first_open > 0 {
        last_chance = Some(describe(&ending, first_open - 1, way_out));
    }
    Some(Review { last_chance, is_proven: first_open == first_lost })
}

fn describe(ending: &Ending, moment: usize, moves: Vec<Direction>) -> LastChance {
    let game = ending.game_after(moment);
    let state = game.state();
    let crashed = ending.crashed.state();
    let mistake = if moment + 1 < ending.played.len() {
        Mistake::BoxedIn
    } else if ending.played[moment] == state.snake(0).moved {
        Mistake::LateTurn
    } else {
        Mistake::WrongTurn
    };
    // The crash may have been the mirror image's alone.
    let seat = if crashed.snake(0).is_alive() { 1 } else { 0 };
    LastChance {
        tick: state.ticks,
        time_before_crash: crashed.time_played() - state.time_played(),
        mistake,
        cells: cells_along(game, seat, &moves),
        moves,
    }
}

/// It ends at a swap, after which the head is somewhere else.
fn cells_along(mut game: Game, seat: usize, moves: &[Direction]) -> Vec<Cell> {
    let mut cells = vec![game.state().snake(seat).head];
    for &way in moves {
        game.steer(0, way);
        game.tick();
        let snake = game.state().snake(seat);
        if game.state().has_swapped(seat) {
            cells.push(snake.tail);
            break;
        }
        cells.push(snake.head);
    }
    cells
}
