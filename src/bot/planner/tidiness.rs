//! What a step costs later meals, as part of the body that they must get round.
//!
//! The weights are in moves, and were fitted by playing on 30x30. They rank safe routes and have
//! no bearing on safety.

use super::tiling::Tiling;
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
    pub fn new(board: &Board, tiling: Tiling) -> Self {
        let mut step_costs = Vec::with_capacity(board.area());
        for cell in board.cells() {
            let (x, y) = board.xy(cell);
            let across = centrality(x, board.width(), tiling.wraps_x);
            let down = centrality(y, board.height(), tiling.wraps_y);
            step_costs.push(STEP_COST + CENTRE_COST * across * down);
        }
        Self { step_costs, wall_reward: 0.0, hug_reward_per_move: 0.0 }
    }

    /// Sets the weights for a plan from `state`.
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

/// 1 in the middle of a side, and falling to 0 at its walls if it has any.
fn centrality(place: usize, side: usize, wraps: bool) -> f32 {
    if wraps {
        return 1.0;
    }
    let share = (place as f32 + 0.5) / side as f32;
    4.0 * share * (1.0 - share)
}
