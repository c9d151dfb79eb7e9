//! The proof that a meal may leave an offence behind: a way to outwait it, wherever food falls.
//!
//! An escape is a *stem* that forks into two *branches* with no cell in common. Each keeps the
//! tree rule, and is long enough for the tail to remove the offence even if every cell of the stem
//! brings a meal. A single food lies on one branch at most, and stays put while the snake takes
//! the other. One branch keeps to the left and the other to the right, which holds them apart.

use super::distances::Distances;
use super::lanes::{Exit, Lanes};
use super::search::RouteStep;
use super::timetable::{Time, Timetable};
use super::trails::{Crossing, Trails};
use crate::game::Cell;

/// The moves that may be tried for all the routes of one search.
const MOVE_BUDGET: usize = 20_000;
/// Each fork copies two trails, and counts as this many moves.
const FORK_COST: usize = 64;
const MAX_STEM: usize = 64;

/// The branches' trails are numbered like the branches, and this one follows.
const STEM: usize = 2;

pub struct Escape {
    stem: Vec<Cell>,
    branches: [Vec<Cell>; 2],
    trails: Trails,
    growth: Time,
    moves_left: usize,
}

/// The meal to escape from, and the timetable from before the route that leads to it.
struct EscapeContext<'a> {
    lanes: &'a Lanes,
    timetable: &'a Timetable,
    meal: &'a RouteStep,
}

impl Escape {
    pub fn new(lanes: &Lanes, growth: Time) -> Self {
        Self {
            stem: Vec::with_capacity(MAX_STEM),
            branches: [Vec::with_capacity(lanes.area()), Vec::with_capacity(lanes.area())],
            trails: Trails::new(lanes, STEM + 1),
            growth,
            moves_left: 0,
        }
    }

    pub fn renew_budget(&mut self) {
        self.moves_left = MOVE_BUDGET;
    }

    fn spend(&mut self, moves: usize) {
        self.moves_left = self.moves_left.saturating_sub(moves);
    }

    /// Whether there is an escape after `route`, which ends with `meal`. It replaces the last one.
    pub fn find(
        &mut self,
        lanes: &Lanes,
        timetable: &Timetable,
        meal: &RouteStep,
        route: impl Iterator<Item = Cell>,
    ) -> bool {
        let context = EscapeContext { lanes, timetable, meal };
        self.trails.start(STEM, lanes, timetable.head());
        for cell in route {
            self.trails.extend(STEM, lanes, cell);
        }
        self.stem.clear();
        // How far the tail has got for certain, in the timetable's moves. Each meal holds it up.
        let mut clock = meal.meal_at - self.growth;
        let mut fork = meal.cell;
        while self.stem.len() < MAX_STEM && self.moves_left > 0 {
            let Err(stuck) = self.grow_branches(&context, fork, clock) else { return true };
            // Fork later, on the way that the other branch went.
            let Some(cell) = self.advance(&context, STEM, fork, 1 - stuck, clock) else { break };
            self.stem.push(cell);
            fork = cell;
            clock += 1 - self.growth;
        }
        false
    }

    /// Fails with the branch that gets stuck first.
    fn grow_branches(
        &mut self,
        context: &EscapeContext,
        fork: Cell,
        clock: Time,
    ) -> Result<(), usize> {
        self.spend(FORK_COST);
        for side in 0..2 {
            self.trails.copy(STEM, side);
            self.branches[side].clear();
        }
        for time in clock + 1..context.meal.lawful_from {
            for side in 0..2 {
                let tip = *self.branches[side].last().unwrap_or(&fork);
                let cell = self.advance(context, side, tip, side, time).ok_or(side)?;
                self.branches[side].push(cell);
            }
        }
        Ok(())
    }

    /// Extends `trail` from `tip` by a move at `time`, towards `side` if it has a choice.
    fn advance(
        &mut self,
        context: &EscapeContext,
        trail: usize,
        tip: Cell,
        side: usize,
        time: Time,
    ) -> Option<Cell> {
        self.spend(1);
        let is_open = |exit: &&Exit| self.is_open(context, trail, exit, time);
        let mut exits = context.lanes.exits(tip);
        let exit = if side == 0 { exits.find(is_open) } else { exits.rfind(is_open) };
        let cell = exit?.to;
        self.trails.extend(trail, context.lanes, cell);
        Some(cell)
    }

    fn is_open(&self, context: &EscapeContext, trail: usize, exit: &Exit, time: Time) -> bool {
        let EscapeContext { timetable, meal, .. } = context;
        let is_on_other_branch = trail != STEM && self.trails.contains(1 - trail, exit.to);
        if is_on_other_branch || timetable.empty_at(exit.to) > time.max(meal.meal_at) {
            return false;
        }
        match self.trails.crossing(trail, exit) {
            None => false,
            Some(Crossing::Along | Crossing::Back) => true,
            Some(Crossing::Into(_)) => timetable.lawful_at(exit) <= meal.lawful_from,
        }
    }

    /// Fills the empty `route`, last cell first. If there is food on the stem, the route ends
    /// there, the rest remains as the escape from that meal, and the answer is `true`.
    pub fn lay(&mut self, distances: &Distances, route: &mut Vec<Cell>) -> bool {
        let meal = self.stem.iter().position(|&cell| distances.is_food(cell));
        if let Some(index) = meal {
            route.extend_from_slice(&self.stem[..=index]);
            self.stem.drain(..=index);
        } else {
            let [left, right] = &self.branches;
            let is_food_on_left = left.iter().any(|&cell| distances.is_food(cell));
            route.append(&mut self.stem);
            route.extend_from_slice(if is_food_on_left { right } else { left });
        }
        route.reverse();
        meal.is_some()
    }
}
