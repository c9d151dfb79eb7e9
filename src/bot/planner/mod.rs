//! The planner fills an open board, and cannot lose on the way.
//!
//! **Lanes.** Rows and columns are one-way streets of alternating direction. A cell has at most
//! two exits, and shares both with one diagonal neighbour, its *partner*. In a cycle through all
//! cells, the exit that one takes leaves the other no choice: the pair is a two-way *switch*.
//!
//! **Blocks.** The board is tiled twice with 2x2 blocks: *rooms* start at even coordinates and
//! *yards* at odd ones, with all border cells counted as a single yard, the *rim*. Every move,
//! except some along the rim, crosses into either a new room or a new yard. So a switch links
//! either two rooms or two yards, and the switches give one cycle through all cells exactly when
//! the linked rooms form a spanning tree.
//!
//! **Tree rule.** A body may re-enter a block only through the switch by which it last left it.
//! Then its links close no loop of rooms and no loop of yards. The latter means that it cuts no
//! rooms off, so its links extend to a spanning tree, and the body to a cycle through all cells.
//!
//! **Why it cannot lose.** Food appears only at a meal, so nothing is random between two meals,
//! and a route may break the rule: the *offence* is gone once the tail has left the block. Every
//! meal finds the snake in one of two states, and each has a safe way on wherever food falls.
//!
//! - The body obeys the rule. Then the [`walk`] along its cycle reaches food and keeps the rule,
//!   however much the snake grows.
//! - An offence is left, but the head has an [`escape`]: two separate ways to pass the time until
//!   it is gone. This is allowed only in a game with one food, which cannot lie on both.
//!
//! Those are the fallbacks. Nearly always, the [`search`] finds a far shorter route that ends in
//! one of the same two states. Its budget is counted in steps, so games do not depend on a clock.
//!
//! A board with two odd sides has no cycle through all cells. [`lanes`] shows how a snake that
//! grows by one fills it all the same; a snake that grows faster needs a lucky [`dash`].

mod dash;
mod distances;
mod escape;
mod estimate;
mod lanes;
mod search;
#[cfg(test)]
mod tests;
mod tidiness;
mod tiling;
mod timetable;
mod trails;
mod walk;

use crate::game::{Cell, Direction, GameState};
use distances::Distances;
use escape::Escape;
use estimate::MealEstimate;
use lanes::Lanes;
use search::{RouteSearch, Terms};
use tidiness::Tidiness;
use tiling::Tiling;
use timetable::{Time, Timetable};

/// The steps that the search may keep in one plan: about a millisecond's worth.
const STEP_BUDGET: usize = 40_000;

/// An offence may outlast the meal by this many moves per free cell, since an escape needs room...
const CREDIT_PER_FREE_CELL: f32 = 0.3;
/// ...and by this many at most.
const MAX_CREDIT: Time = 120;

/// A route may eat this many moves later than the earliest one, per cell of the body or of free
/// space, whichever is less: tidy detours pay when there is a body to hug and space to keep open.
const SLACK_PER_CELL: f32 = 0.2;
const MIN_SLACK: Time = 4;
const MAX_SLACK: Time = 36;

pub struct Planner {
    lanes: Lanes,
    timetable: Timetable,
    distances: Distances,
    estimate: MealEstimate,
    tidiness: Tidiness,
    search: RouteSearch,
    escape: Escape,
    has_one_food: bool,
    /// The cells left to enter before the next plan, last first.
    route: Vec<Cell>,
}

impl Planner {
    /// `None` unless the board is open and the starting body lies on a cycle through it.
    pub fn new(state: &GameState) -> Option<Self> {
        let board = &state.board;
        if !board.cells().all(|cell| board.is_floor(cell)) {
            return None;
        }
        for crosses_edges in [true, false] {
            let tiling = Tiling::new(board, crosses_edges);
            for is_reversed in [false, true] {
                let lanes = Lanes::new(board, tiling, is_reversed);
                let mut timetable = Timetable::new(&lanes);
                timetable.read(&lanes, state);
                if timetable.obeys_tree_rule() {
                    return Some(Self::with_lanes(state, tiling, lanes, timetable));
                }
            }
        }
        None
    }

    fn with_lanes(state: &GameState, tiling: Tiling, lanes: Lanes, timetable: Timetable) -> Self {
        Self {
            distances: Distances::new(&lanes),
            estimate: MealEstimate::new(&lanes),
            tidiness: Tidiness::new(&state.board, tiling),
            search: RouteSearch::new(&lanes, STEP_BUDGET),
            escape: Escape::new(&lanes, state.growth as Time),
            has_one_food: state.foods.len() == 1,
            route: Vec::with_capacity(lanes.area()),
            lanes,
            timetable,
        }
    }

    /// Must be asked on every tick, and obeyed. `None` once the method no longer holds.
    pub fn decide(&mut self, state: &GameState) -> Option<Direction> {
        if !state.blocks.is_empty() {
            return None;
        }
        if self.route.is_empty() && !dash::lay(state, &mut self.route) {
            self.plan(state);
        }
        let next = self.route.pop()?;
        let way = state.board.way_between(state.snake(0).head, next)?;
        // With two odd sides the cycle is a cell short of the board, so the snake can outgrow it.
        if state.is_safe(0, way) { Some(way) } else { None }
    }

    /// The cells that it means to enter.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// Lays a route, unless a shrink has spoilt a dash and left the body off the lanes.
    fn plan(&mut self, state: &GameState) {
        self.timetable.read(&self.lanes, state);
        if !self.timetable.is_on_lanes() {
            return;
        }
        self.distances.set_foods(&self.lanes, &state.foods);
        self.tidiness.adapt(state);
        // The escape is laid first, because a search overwrites it even if it then fails.
        let has_offence = !self.timetable.obeys_tree_rule();
        let escape_eats = has_offence && self.escape.lay(&self.distances, &mut self.route);
        if !escape_eats {
            self.search_for_route();
        }
        if self.route.is_empty() {
            let Self { lanes, timetable, distances, route, .. } = self;
            walk::lay(lanes, timetable, distances, state, route);
        }
        if let Some(last) = self.route.first_mut() {
            *last = self.lanes.twin_with_food(*last, &state.foods);
        }
    }

    /// Replaces the route if the search finds one that is safe.
    fn search_for_route(&mut self) {
        let credit = (self.timetable.free_cells() as f32 * CREDIT_PER_FREE_CELL) as Time;
        self.search.renew_budget();
        let is_found = self.has_one_food && self.search_on_credit(credit.min(MAX_CREDIT));
        if !is_found {
            self.search_on_credit(0);
        }
    }

    /// `credit` is the moves by which an offence may outlast the meal.
    fn search_on_credit(&mut self, credit: Time) -> bool {
        let Self { lanes, timetable, distances, estimate, tidiness, search, escape, route, .. } =
            self;
        if !search.can_afford(timetable.free_cells() as usize) {
            return false;
        }
        let scale = timetable.length().min(timetable.free_cells());
        let slack = ((scale as f32 * SLACK_PER_CELL) as Time).clamp(MIN_SLACK, MAX_SLACK);
        // The fallbacks eat by `latest`. A tight deadline prunes far more, so a guess goes first.
        let latest = timetable.lawful_from() + timetable.free_cells();
        let guess = estimate.first_meal(lanes, timetable, distances, credit) + slack;
        let mut try_by = |deadline| {
            search.run(lanes, timetable, tidiness, distances, Terms { credit, slack, deadline })
        };
        let is_guess_met = guess < latest && try_by(guess);
        if !is_guess_met {
            try_by(latest);
        }
        escape.renew_budget();
        while let Some(meal) = search.take_cheapest() {
            if meal.is_lawful() || escape.find(lanes, timetable, &meal, search.route_to(&meal)) {
                route.clear();
                route.extend(search.route_to(&meal));
                return true;
            }
        }
        false
    }
}
