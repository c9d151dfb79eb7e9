//! A Sprint's times at every fifth meal, against those of the best run.

use super::ghost::{GhostRun, Lead, meals_of_tick};
use crate::game::GameState;
use std::sync::Arc;
use std::time::Duration;

const MEALS_A_SPLIT: u32 = 5;

#[derive(Clone, Copy)]
pub struct Split {
    pub meals: u32,
    pub time: Duration,
    pub lead: Lead,
}

pub struct Splits {
    best: Option<Arc<GhostRun>>,
    last_meal: u32,
    taken: Vec<Split>,
}

impl Splits {
    /// `earlier_meals` are the times of the meals that a continued game has had already.
    pub fn new(last_meal: u32, best: Option<Arc<GhostRun>>, earlier_meals: &[Duration]) -> Self {
        let room = (last_meal / MEALS_A_SPLIT + 1) as usize;
        let mut splits = Self { best, last_meal, taken: Vec::with_capacity(room) };
        for (meals, &time) in (1..).zip(earlier_meals) {
            splits.note_meal(meals, time);
        }
        splits
    }

    pub fn taken(&self) -> &[Split] {
        &self.taken
    }

    pub fn lead(&self) -> Lead {
        self.taken.last().map_or(Lead::Unknown, |split| split.lead)
    }

    /// Returns the split that this tick has made, if it has made one.
    pub fn after_tick(&mut self, state: &GameState) -> Option<Split> {
        let meals = state.meals();
        let mut split = None;
        // Twins can eat on the same tick.
        for meal in meals - meals_of_tick(state) + 1..=meals {
            split = self.note_meal(meal, state.time_played()).or(split);
        }
        split
    }

    fn note_meal(&mut self, meals: u32, time: Duration) -> Option<Split> {
        if !meals.is_multiple_of(MEALS_A_SPLIT) && meals != self.last_meal {
            return None;
        }
        let lead = self.best.as_ref().map_or(Lead::Unknown, |best| best.lead_at(meals, time));
        self.taken.push(Split { meals, time, lead });
        self.taken.last().copied()
    }
}
