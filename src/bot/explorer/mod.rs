//! The explorer: the autopilot under twists that change how snakes or food move.
//!
//! It knows none of those rules. It plays a few trials on a copy of the game, each a way to a meal
//! and then a stretch of merely staying alive, and follows the first that comes through.

mod instinct;

use super::lookahead::position_hash;
use crate::game::{Cell, Direction, Event, Game, GameState};
use instinct::Instinct;

const TRIALS: u64 = 16;
/// Each trial begins with up to this many more aimless moves than the one before.
const WANDER_PER_TRIAL: usize = 3;
/// A trial must outlive its meal by the snake's length and this many ticks...
const SPARE_TICKS: usize = 12;
/// ...and by no more than this, which bounds its cost.
const MOST_TICKS_AFTER: usize = 90;
/// With no safe meal, it follows the longest-lived trial for this many moves and tries again.
const STALLING_MOVES: usize = 4;
/// With fewer ticks than this per cell left before it starves, any meal will do.
const STARVING: u64 = 1;

pub struct Explorer {
    instinct: Instinct,
    /// The rest of the trial that it is following, the next move last.
    moves: Vec<Direction>,
    /// The cells of as many of those moves as it means to make, in the same order.
    route: Vec<Cell>,
}

#[derive(Default)]
struct Trial {
    moves: Vec<Direction>,
    cells: Vec<Cell>,
    /// How many of the moves led up to the meal, if there was one.
    moves_to_meal: Option<usize>,
    has_survived: bool,
}

impl Explorer {
    pub fn new(state: &GameState) -> Self {
        Self { instinct: Instinct::new(state), moves: Vec::new(), route: Vec::new() }
    }

    pub fn decide(&mut self, state: &GameState) -> Direction {
        // What appeared in a trial was dealt from another seed.
        let has_news = state.events().iter().any(|event| matches!(event, Event::Appeared { .. }));
        let is_blocked = self.moves.last().is_some_and(|&way| !state.is_safe(0, way));
        if self.route.is_empty() || has_news || is_blocked {
            self.plan(state);
        }
        self.route.pop();
        self.moves.pop().unwrap_or(state.snake(0).moved)
    }

    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    fn plan(&mut self, state: &GameState) {
        let patience = state.starves_at.saturating_sub(state.ticks) / state.board.area() as u64;
        let mut best = Trial::default();
        for number in 0..=TRIALS {
            // The last resort is the rest of the trial that got it here.
            let mut opening = Vec::new();
            if number == TRIALS {
                opening = std::mem::take(&mut self.moves);
            }
            let trial = self.play_trial(state, number, opening);
            if let Some(moves) = trial.moves_to_meal
                && (trial.has_survived || patience < STARVING)
            {
                self.follow(trial, moves);
                return;
            }
            if (trial.has_survived, trial.moves.len()) > (best.has_survived, best.moves.len()) {
                best = trial;
            }
        }
        self.follow(best, STALLING_MOVES);
    }

    fn follow(&mut self, trial: Trial, moves: usize) {
        self.moves = trial.moves;
        self.moves.reverse();
        self.route = trial.cells;
        self.route.truncate(moves);
        self.route.reverse();
    }

    /// `opening` is moves to begin with for as long as they are safe, the first one last.
    fn play_trial(&mut self, state: &GameState, number: u64, mut opening: Vec<Direction>) -> Trial {
        let seed = u64::from(position_hash(state, 0)) << 8 | number;
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::imagine(state, seed);
        let wander = rng.u32(..=(number as usize * WANDER_PER_TRIAL) as u32) as usize;
        let snake = state.snake(0);
        let ticks_after =
            ((snake.length + snake.owed) as usize + SPARE_TICKS).min(MOST_TICKS_AFTER);
        let mut last_move = wander + 3 * (state.board.width() + state.board.height()) + ticks_after;
        let mut trial = Trial::default();
        self.instinct.forget_food();
        while trial.moves.len() < last_move && !game.state().is_over() {
            let now = game.state();
            let is_hunting = trial.moves.len() >= wander && trial.moves_to_meal.is_none();
            let way = match opening.pop() {
                Some(way) if now.is_safe(0, way) => Some(way),
                _ => {
                    opening.clear();
                    if is_hunting {
                        self.instinct.towards_food(now, &mut rng)
                    } else {
                        self.instinct.towards_room(now, &mut rng)
                    }
                }
            };
            let Some(way) = way else {
                return trial;
            };
            trial.moves.push(way);
            trial.cells.push(now.board.neighbour(now.snake(0).head, way));
            game.steer(0, way);
            game.tick();
            if trial.moves_to_meal.is_none() && game.state().meals() > state.meals() {
                trial.moves_to_meal = Some(trial.moves.len());
                last_move = trial.moves.len() + ticks_after;
            }
        }
        trial.has_survived = true;
        trial
    }
}
