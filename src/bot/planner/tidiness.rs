//! What a step costs later meals, as part of the body that they must get round.
//!
//! The weights are in moves, and were fitted by playing on 30x30. They rank safe routes and have
//! no bearing on safety.

use super::timetable::{Time, Timetable};
use super::trails::Crossing;
use crate::game::{Board, Cell, GameState};

/// Any step: a longer trail is a longer obstacle.
const STEP_COST: f32 = 1.66;
/// Added in the middle of the board, where most routes pass, and fading towards the walls.
const CENTRE_COST: f32 = 0.44;
/// Running back alongside the route itself, which keeps the free space in one piece.
const SELF_HUG_REWARD: f32 = 3.0;
/// The same alongside the body, in full if that part has its whole stay ahead of it.
const BODY_HUG_REWARD: f32 = 5.2;
/// Running along the wall of an empty board, earned on every second step...
const EARLY_WALL_REWARD: f32 = 4.0;
/// ...and of a full one.
const LATE_WALL_REWARD: f32 = 0.85;

pub struct Tidiness {
    step_costs: Vec<f32>,
    wall_reward: f32,
    hug_reward_per_move: f32,
}

impl Tidiness {
    pub fn new(board: &Board) -> Self {
        let arch = |at: usize, side: usize| {
            let share = (at as f32 + 0.5) / side as f32;
            4.0 * share * (1.0 - share)
        };
        let step_cost = |cell| {
            let (x, y) = board.xy(cell);
            STEP_COST + CENTRE_COST * arch(x, board.width()) * arch(y, board.height())
        };
        let step_costs = board.cells().map(step_cost).collect();
        Self { step_costs, wall_reward: 0.0, hug_reward_per_move: 0.0 }
    }

    /// Sets the weights for a plan from `position`.
    pub fn adapt(&mut self, state: &GameState) {
        let snake = state.snake(0);
        let fill = snake.length as f32 / state.board.area() as f32;
        self.wall_reward = EARLY_WALL_REWARD + (LATE_WALL_REWARD - EARLY_WALL_REWARD) * fill;
        self.hug_reward_per_move = BODY_HUG_REWARD / (snake.length + snake.owed) as f32;
    }

    /// The cost of entering `cell` on a route that eats at time `meal`.
    #[inline]
    pub fn cost(&self, timetable: &Timetable, cell: Cell, crossing: Crossing, meal: Time) -> f32 {
        let reward = match crossing {
            Crossing::Along => self.wall_reward,
            Crossing::Back => SELF_HUG_REWARD,
            Crossing::Into(switch) => {
                let outlasts_meal_by = (timetable.empty_at(switch.partner) - meal).max(0);
                self.hug_reward_per_move * outlasts_meal_by as f32
            }
        };
        self.step_costs[usize::from(cell)] - reward
    }
}
