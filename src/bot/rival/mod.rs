//! The rivals: one search, which each skill runs with a different budget and different tastes.

mod judge;
mod search;
mod skill;

use super::lookahead::{Flood, Flow, Forecast, Square, position_hash};
use crate::game::{Cell, Difficulty, Direction, GameState};
use search::{Choice, DuelSearch};
use skill::Skill;

/// A move that another snake could spoil: worse than a lost meal, better than a tight trap.
const CONTESTED: i32 = -2000;
/// The move that it feels like making. On the scale of `judge`, where a meal is 600.
const URGE: i32 = 100;

pub struct Rival {
    skill: Skill,
    forecast: Forecast,
    flood: Flood,
}

impl Rival {
    pub fn new(state: &GameState, skill: Difficulty) -> Self {
        let board = &state.board;
        Self { skill: Skill::of(skill), forecast: Forecast::new(state), flood: Flood::new(board) }
    }

    pub fn decide(&mut self, state: &GameState, seat: usize) -> Direction {
        self.forecast.reset(state);
        let (snake, position_hash) = (state.snake(seat), position_hash(state, seat));
        let daydreams = position_hash % 100 < self.skill.daydreams;
        let urge = if daydreams { Some(snake.moved) } else { self.way_to_food(state, seat) };
        let choices = self.forecast.body(seat).ways().map(|way| {
            let contested = is_contested(state, seat, state.board.neighbour(snake.head, way));
            let risk = if contested { CONTESTED } else { 0 };
            let appeal = if urge == Some(way) { URGE } else { 0 };
            // Ties broken the same way every time would send it round one loop for ever.
            let tie_break = (position_hash >> (8 + way as u8) & 1) as i32;
            Choice { way, bias: risk + appeal + tie_break }
        });
        DuelSearch::new(state, seat, self).best_of(choices)
    }

    /// The first move towards the nearest food, which may lie far beyond the search's sight.
    fn way_to_food(&mut self, state: &GameState, seat: usize) -> Option<Direction> {
        let board = &state.board;
        let food = self.flood.spread(board, &self.forecast, &[seat], |_, square, _| {
            if square == Square::Food { Flow::Stop } else { Flow::Through }
        })?;
        self.flood.trace(board, food).last().map(|first| first.way)
    }
}

/// Whether another snake's next move can make `cell` deadly: by entering it too, or by eating and
/// so leaving its tail there.
fn is_contested(state: &GameState, seat: usize, cell: Cell) -> bool {
    let snakes = state.snakes().iter().enumerate();
    let mut others = snakes.filter(|&(other, snake)| other != seat && snake.is_alive());
    others.any(|(_, snake)| {
        let within_reach = state.board.neighbours(snake.head);
        let may_eat = || within_reach.iter().any(|next| state.foods.contains(next));
        within_reach.contains(&cell) || cell == snake.head || (cell == snake.tail && may_eat())
    })
}
