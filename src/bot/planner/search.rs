//! Finds short, tidy routes to food.
//!
//! The search advances one move at a time and keeps the best partial route per switch *and time*,
//! so it also finds detours that let the tail clear the way. Discarding the rest can lose a good
//! route, or all of them, but never lets a bad one through.

use super::distances::Distances;
use super::lanes::{Exit, Lanes};
use super::tidiness::Tidiness;
use super::timetable::{Time, Timetable};
use super::trails::{Crossing, Trails};
use crate::game::Cell;
use std::ops::Range;

/// The words of trail that one plan may copy, which leaves a large board fewer steps.
const COPY_BUDGET: usize = 4_000_000;
/// Measuring the distances of this many cells counts as a step.
const CELLS_PER_STEP: usize = 4;
/// The partial routes of one length may have this many words of trail together.
const LAYER_WORDS: usize = 1 << 16;
/// Routes to food beyond this many are dropped, the longest first.
const MAX_MEALS: usize = 64;

/// Weight of the earliest possible meal when two partial routes compete.
const DELAY_WEIGHT: f32 = 0.3;
/// The cost, in moves, of each move by which an offence outlasts the meal.
const DEBT_WEIGHT: f32 = 0.22;

/// What a search may accept.
#[derive(Clone, Copy)]
pub struct Terms {
    /// The moves by which an offence may outlast the meal.
    pub credit: Time,
    /// The moves by which a route may be longer than the shortest.
    pub slack: Time,
    pub deadline: Time,
}

/// The last step of a route, whole or partial.
#[derive(Clone, Copy, Default)]
pub struct RouteStep {
    pub cell: Cell,
    /// The index of the step before; index 0 is the head's present position.
    parent: u32,
    /// A lower bound on the time of the meal, and that very time once the route is whole.
    pub meal_at: Time,
    /// The earliest meal that would find every offence gone.
    pub lawful_from: Time,
    tidiness: f32,
}

impl RouteStep {
    pub fn is_lawful(&self) -> bool {
        self.lawful_from <= self.meal_at
    }

    fn cost(&self, delay_weight: f32) -> f32 {
        let debt = (self.lawful_from - self.meal_at).max(0);
        delay_weight * self.meal_at as f32 + DEBT_WEIGHT * debt as f32 + self.tidiness
    }
}

/// All that one search reads.
struct SearchContext<'a> {
    lanes: &'a Lanes,
    timetable: &'a Timetable,
    tidiness: &'a Tidiness,
    distances: &'a Distances,
    terms: Terms,
    time: Time,
}

pub struct RouteSearch {
    /// In order of time. The steps of one time make a *layer*.
    steps: Vec<RouteStep>,
    /// For each switch, the index of the latest step to arrive at it.
    latest_step: Vec<u32>,
    /// Those of the newest layer and of the one before. See [`trail_of`].
    trails: Trails,
    max_width: usize,
    meals: Vec<RouteStep>,
    budget: usize,
    steps_left: usize,
}

/// Layers take turns with the even and the odd trails, so none overwrites its parents'.
fn trail_of(offset_in_layer: usize, time: Time) -> usize {
    2 * offset_in_layer + time as usize % 2
}

impl RouteSearch {
    /// `budget` is the most steps that one plan may keep.
    pub fn new(lanes: &Lanes, budget: usize) -> Self {
        let words = Trails::words_each(lanes);
        let max_width = lanes.area().min(LAYER_WORDS / words);
        let budget = budget.min(COPY_BUDGET / words);
        Self {
            // The layer that overdraws the budget is laid before it is counted.
            steps: Vec::with_capacity(budget + 2 * max_width),
            latest_step: vec![0; lanes.area()],
            trails: Trails::new(lanes, 2 * max_width),
            max_width,
            meals: Vec::with_capacity(MAX_MEALS),
            budget,
            steps_left: 0,
        }
    }

    pub fn renew_budget(&mut self) {
        self.steps_left = self.budget;
    }

    /// Whether the budget would cover measuring the distances of this many cells.
    pub fn can_afford(&self, cells: usize) -> bool {
        cells / CELLS_PER_STEP < self.steps_left
    }

    fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    /// Whether it finds any route on these terms.
    pub fn run(
        &mut self,
        lanes: &Lanes,
        timetable: &Timetable,
        tidiness: &Tidiness,
        distances: &mut Distances,
        terms: Terms,
    ) -> bool {
        self.meals.clear();
        if self.is_spent() {
            return false;
        }
        distances.measure(lanes, |from, _, moves| {
            timetable.clear_at(from).max(1) + moves <= terms.deadline
        });
        self.spend(distances.cells_measured() / CELLS_PER_STEP);
        let head = timetable.head();
        let lawful_from = timetable.lawful_from();
        self.steps.clear();
        self.steps.push(RouteStep { cell: head, lawful_from, ..RouteStep::default() });
        self.trails.start(trail_of(0, 0), lanes, head);
        self.latest_step.fill(0);

        let mut context = SearchContext { lanes, timetable, tidiness, distances, terms, time: 0 };
        let mut layer = 0..1;
        while !layer.is_empty() {
            context.time += 1;
            for parent in layer.clone() {
                let trail = trail_of(parent - layer.start, context.time - 1);
                for exit in lanes.exits(self.steps[parent].cell) {
                    if let Some(step) = self.step_through(&context, parent, trail, exit) {
                        self.keep(&mut context, step, layer.end);
                    }
                }
            }
            let width = self.steps.len() - layer.end;
            self.spend(if width > self.max_width { self.budget } else { width });
            if self.is_spent() {
                break;
            }
            self.hand_down_trails(&context, &layer);
            layer = layer.end..self.steps.len();
        }
        !self.meals.is_empty()
    }

    fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }

    /// The step that follows `parent` through `exit`, if it is possible and can eat in time.
    fn step_through(
        &self,
        context: &SearchContext,
        parent: usize,
        trail: usize,
        exit: &Exit,
    ) -> Option<RouteStep> {
        let SearchContext { timetable, terms, time, .. } = *context;
        let RouteStep { mut meal_at, mut lawful_from, mut tidiness, .. } = self.steps[parent];
        meal_at = meal_at.max(time + context.distances.of(exit.to));
        if meal_at > terms.deadline || timetable.clear_at(exit.to) > time {
            return None;
        }
        let crossing = self.trails.crossing(trail, exit)?;
        if let Crossing::Into(_) = crossing {
            lawful_from = lawful_from.max(timetable.lawful_at(exit));
        }
        meal_at = meal_at.max(lawful_from - terms.credit);
        if meal_at > terms.deadline {
            return None;
        }
        tidiness += context.tidiness.cost(timetable, exit.to, crossing, meal_at);
        Some(RouteStep { cell: exit.to, parent: parent as u32, meal_at, lawful_from, tidiness })
    }

    /// Files `step` as a meal, or in the layer that starts at index `layer` unless it is beaten.
    fn keep(&mut self, context: &mut SearchContext, step: RouteStep, layer: usize) {
        if context.distances.is_food(step.cell) {
            // Entering food eats it, so a route that comes too early ends here.
            if step.meal_at == context.time && self.meals.len() < MAX_MEALS {
                self.meals.push(step);
                context.terms.deadline =
                    context.terms.deadline.min(context.time + context.terms.slack);
            }
            return;
        }
        let latest = &mut self.latest_step[context.lanes.switch_of(step.cell)];
        let holder = *latest as usize;
        if holder < layer {
            *latest = self.steps.len() as u32;
            self.steps.push(step);
        } else if step.cost(DELAY_WEIGHT) < self.steps[holder].cost(DELAY_WEIGHT) {
            self.steps[holder] = step;
        }
    }

    /// Gives a trail to each step of the layer after `parents`, now that the losers are out.
    fn hand_down_trails(&mut self, context: &SearchContext, parents: &Range<usize>) {
        for (offset, step) in self.steps[parents.end..].iter().enumerate() {
            let inherited = trail_of(step.parent as usize - parents.start, context.time - 1);
            let trail = trail_of(offset, context.time);
            self.trails.copy(inherited, trail);
            self.trails.extend(trail, context.lanes, step.cell);
        }
    }

    /// Removes the best of the routes found, and returns its last step.
    pub fn take_cheapest(&mut self) -> Option<RouteStep> {
        if self.meals.is_empty() {
            return None;
        }
        let mut cheapest = 0;
        for (index, meal) in self.meals.iter().enumerate() {
            if meal.cost(1.0) < self.meals[cheapest].cost(1.0) {
                cheapest = index;
            }
        }
        Some(self.meals.swap_remove(cheapest))
    }

    /// The cells that lead to `meal`, last first.
    pub fn route_to<'a>(&'a self, meal: &'a RouteStep) -> impl Iterator<Item = Cell> {
        let steps = std::iter::successors(Some(meal), |step| match step.parent {
            0 => None,
            parent => Some(&self.steps[parent as usize]),
        });
        steps.map(|step| step.cell)
    }
}
