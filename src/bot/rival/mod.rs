//! The rivals: one search, which each skill runs with a different budget and different tastes.

mod bit_flood;
mod bit_grid;
mod bit_judge;
mod cell_judge;
mod hints;
mod meal_check;
mod search;
mod seating;
mod style;

use super::lookahead::{Flood, Flow, Forecast, Square, position_hash};
use crate::game::{Cell, Direction, GameState, Skill};
use bit_judge::BitJudge;
use hints::Hints;
use meal_check::MealCheck;
use search::{Choice, DuelSearch};
use seating::Seating;
use style::Style;

/// A move that another snake could spoil: worse than a lost meal, better than a tight trap.
const CONTESTED: i32 = -2000;
/// The same with a third snake alive, when a head-on crash is no draw but a loss.
const CONTESTED_IN_MELEE: i32 = -10_000;
/// The move that it feels like making. On the scale of the judges, where a meal is about 600.
const URGE: i32 = 100;

pub struct Rival {
    style: Style,
    forecast: Forecast,
    flood: Flood,
    /// Only a master has these, and the last two only where they suit the game.
    hints: Option<Hints>,
    bit_judge: Option<BitJudge>,
    meal_check: Option<MealCheck>,
}

impl Rival {
    pub fn new(state: &GameState, skill: Skill) -> Self {
        let mut rival = Self {
            style: Style::of(skill),
            forecast: Forecast::new(state),
            flood: Flood::new(&state.board),
            hints: None,
            bit_judge: None,
            meal_check: None,
        };
        if skill == Skill::Master {
            rival.hints = Some(Hints::new());
            rival.bit_judge = BitJudge::new(&state.board);
            rival.meal_check = MealCheck::new(state);
        }
        rival
    }

    pub fn decide(&mut self, state: &GameState, seat: usize) -> Direction {
        self.forecast.reset(state);
        let choices = self.first_moves(state, seat);
        let seating = Seating::new(state, seat);
        if let Some(hints) = &mut self.hints {
            hints.clear();
        }
        if let Some(bit_judge) = &mut self.bit_judge {
            bit_judge.read(state, &self.forecast, &seating);
        }
        let search = DuelSearch {
            board: &state.board,
            seating,
            style: self.style,
            forecast: &mut self.forecast,
            flood: &mut self.flood,
            hints: self.hints.as_mut(),
            bit_judge: self.bit_judge.as_mut(),
            spent: 0,
            allowance: usize::MAX,
        };
        search.best_of(choices)
    }

    fn first_moves(&mut self, state: &GameState, seat: usize) -> [Choice; 3] {
        let snake = state.snake(seat);
        let hash = position_hash(state, seat);
        let daydreams = hash % 100 < self.style.daydreams;
        let urge = if daydreams { Some(snake.moved) } else { self.way_to_food(state, seat) };
        let is_melee = state.snakes().iter().filter(|snake| snake.is_alive()).count() > 2;
        let minds_melee = is_melee && self.style.minds_third_snakes;
        let contested = if minds_melee { CONTESTED_IN_MELEE } else { CONTESTED };
        self.forecast.body(seat).ways().map(|way| {
            // Ties broken the same way every time would send it round one loop for ever.
            let mut bias = (hash >> (8 + way as u8) & 1) as i32;
            if urge == Some(way) {
                bias += URGE;
            }
            let cell = state.board.neighbour(snake.head, way);
            if is_contested(state, seat, cell) {
                bias += contested;
            }
            if let Some(meal_check) = &mut self.meal_check {
                bias += meal_check.bias(state, seat, cell);
            }
            Choice { way, bias }
        })
    }

    /// The first move towards the nearest food, which may lie far beyond the search's sight.
    fn way_to_food(&mut self, state: &GameState, seat: usize) -> Option<Direction> {
        let board = &state.board;
        let food = self.flood.spread(board, &self.forecast, &[seat], |_, square, _| {
            if square == Square::Food { Flow::Stop } else { Flow::Through }
        })?;
        let first_step = self.flood.trace(board, food).last()?;
        Some(first_step.way)
    }
}

/// Whether another snake's next move can make `cell` deadly: by entering it too, or by eating and
/// so leaving its tail there.
fn is_contested(state: &GameState, seat: usize, cell: Cell) -> bool {
    for (other, snake) in state.snakes().iter().enumerate() {
        if other == seat || !snake.is_alive() {
            continue;
        }
        let within_reach = state.board.neighbours(snake.head);
        if within_reach.contains(&cell) || cell == snake.head {
            return true;
        }
        if cell == snake.tail && within_reach.iter().any(|next| state.foods.contains(next)) {
            return true;
        }
    }
    false
}
