//! Finds short, tidy routes to a meal at which the body obeys the tree rule.
//!
//! The search advances one move at a time and keeps the best partial route per cell *and time*,
//! so it also finds detours that let the tail clear the way. Discarding the rest can lose a good
//! route, or all of them, but whatever it finds is safe.

use super::distances::Distances;
use super::lanes::{Lanes, Place, Switch};
use super::timetable::{Time, Timetable};
use crate::game::Cell;

/// The steps that one plan may keep.
const STEP_BUDGET: usize = 60_000;
/// The words of trail that one plan may copy.
const TRAIL_BUDGET: usize = 4_000_000;
const LAYER_WORDS: usize = 1 << 16;

// The weights below are in moves. They rank safe routes and have no bearing on safety.

/// Shape cost of any step: a longer trail is a longer obstacle.
const STEP_COST: f32 = 1.75;
/// Shape reward for running back alongside the body, which keeps the free space in one piece.
const HUG_REWARD: f32 = 3.5;
/// Shape reward for running along the wall, earned on every second step.
const WALL_REWARD: f32 = 2.2;
/// Weight of the earliest possible meal when two partial routes compete for a cell.
const DELAY_WEIGHT: f32 = 0.6;

/// The last step of a partial route.
#[derive(Clone, Copy, Default)]
struct Step {
    cell: Cell,
    /// The index of the step before; index 0 is the head's present position.
    parent: u32,
    /// A lower bound on the time of the meal, from the distance left and the tree rule.
    earliest_meal: Time,
    /// How awkward an obstacle the trail so far will be on the way to later foods.
    shape: f32,
}

impl Step {
    fn rank(&self) -> f32 {
        DELAY_WEIGHT * self.earliest_meal as f32 + self.shape
    }
}

/// A whole route.
#[derive(Clone, Copy)]
pub struct Meal {
    pub cost: f32,
    last: Step,
}

pub struct Search {
    steps: Vec<Step>,
    latest_step_on: Vec<u32>,
    trails: Vec<u64>,
    next_trails: Vec<u64>,
    meals: Vec<Meal>,
    words: usize,
    budget: usize,
}

/// How much later than the earliest meal a route may arrive and still be considered. Tidy
/// detours pay most in mid-game, when there is both a body to hug and space to keep open.
pub fn slack(timetable: &Timetable) -> Time {
    (timetable.length().min(timetable.free_cells()) / 8).clamp(4, 20)
}

fn contains(set: &[u64], place: impl Into<Place>) -> bool {
    let place = place.into() as usize;
    set[place / 64] >> (place % 64) & 1 == 1
}

fn insert_cell(set: &mut [u64], lanes: &Lanes, cell: Cell) {
    for place in lanes.places_of(cell) {
        set[place as usize / 64] |= 1 << (place % 64);
    }
}

impl Search {
    pub fn new(lanes: &Lanes) -> Self {
        Self {
            steps: Vec::with_capacity(STEP_BUDGET + lanes.area()),
            latest_step_on: vec![0; lanes.area()],
            trails: Vec::with_capacity(LAYER_WORDS),
            next_trails: Vec::with_capacity(LAYER_WORDS),
            meals: Vec::with_capacity(256),
            words: lanes.places().div_ceil(64),
            budget: 0,
        }
    }

    pub fn renew_budget(&mut self) {
        self.budget = STEP_BUDGET.min(TRAIL_BUDGET / self.words);
    }

    /// Whether it finds a route that eats by `deadline`.
    pub fn run(
        &mut self,
        lanes: &Lanes,
        timetable: &Timetable,
        distances: &mut Distances,
        mut deadline: Time,
    ) -> bool {
        let Self { steps, latest_step_on, trails, next_trails, meals, words, budget } = self;
        let words = *words;
        meals.clear();
        if *budget == 0 {
            return false;
        }
        distances
            .measure(lanes, |from, _, moves| timetable.empty_at(from).max(1) + moves <= deadline);
        let hug_per_move = HUG_REWARD / timetable.length() as f32;
        steps.clear();
        steps.push(Step { cell: timetable.head(), ..Step::default() });
        trails.clear();
        trails.resize(words, 0);
        insert_cell(trails, lanes, timetable.head());
        latest_step_on.fill(0);
        let (mut layer, mut time) = (0..1, 0);
        while !layer.is_empty() {
            time += 1;
            for (parent, trail) in layer.clone().zip(trails.chunks_exact(words)) {
                let from = steps[parent];
                for exit in lanes.exits(from.cell) {
                    let cell = exit.to;
                    let mut earliest_meal = from.earliest_meal.max(time + distances.of(cell));
                    if earliest_meal > deadline
                        || timetable.empty_at(cell) > time
                        || contains(trail, cell)
                    {
                        continue;
                    }
                    let mut shape = from.shape + STEP_COST;
                    match exit.switch {
                        None => shape -= WALL_REWARD,
                        Some(Switch { partner, .. }) if contains(trail, partner) => {
                            shape -= HUG_REWARD
                        }
                        Some(Switch { block, .. }) if contains(trail, block) => continue,
                        Some(Switch { partner, .. }) => {
                            earliest_meal = earliest_meal.max(timetable.lawful_at(exit));
                            let outlasts = (timetable.empty_at(partner) - earliest_meal)
                                .clamp(0, timetable.length());
                            shape -= hug_per_move * outlasts as f32;
                        }
                    }
                    let step = Step { cell, parent: parent as u32, earliest_meal, shape };
                    let latest = &mut latest_step_on[usize::from(cell)];
                    if earliest_meal > deadline {
                        continue;
                    } else if distances.is_food(cell) {
                        if earliest_meal == time && meals.len() < meals.capacity() {
                            meals.push(Meal { cost: time as f32 + shape, last: step });
                            deadline = deadline.min(time + slack(timetable));
                        }
                    } else if (*latest as usize) < layer.end {
                        *latest = steps.len() as u32;
                        steps.push(step);
                    } else if step.rank() < steps[*latest as usize].rank() {
                        steps[*latest as usize] = step;
                    }
                }
            }
            let width = steps.len() - layer.end;
            *budget = budget.saturating_sub(width);
            if *budget == 0 || width * words > LAYER_WORDS {
                *budget = 0;
                break;
            }
            next_trails.clear();
            for step in &steps[layer.end..] {
                let (source, copy) =
                    ((step.parent as usize - layer.start) * words, next_trails.len());
                next_trails.extend_from_slice(&trails[source..source + words]);
                insert_cell(&mut next_trails[copy..], lanes, step.cell);
            }
            std::mem::swap(trails, next_trails);
            layer = layer.end..steps.len();
        }
        !meals.is_empty()
    }

    /// Removes the cheapest route found, if it costs less than `ceiling`.
    pub fn take_cheapest(&mut self, ceiling: f32) -> Option<Meal> {
        let costs = self.meals.iter().map(|meal| meal.cost).enumerate();
        let (index, cost) = costs.min_by(|one, other| one.1.total_cmp(&other.1))?;
        (cost < ceiling).then(|| self.meals.swap_remove(index))
    }

    /// Sets `route` to the cells that lead to `meal`, last first.
    pub fn trace(&self, meal: Meal, route: &mut Vec<Cell>) {
        let before = |step: &Step| (step.parent != 0).then(|| self.steps[step.parent as usize]);
        route.clear();
        route.extend(std::iter::successors(Some(meal.last), before).map(|step| step.cell));
    }
}
