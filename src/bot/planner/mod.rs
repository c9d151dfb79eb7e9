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
//! **Why it cannot lose.** The body obeys the tree rule *at every meal*. Wherever food falls and
//! however much the snake grows, following that cycle reaches the food and keeps the rule: that is
//! the [`walk`]. Between meals nothing is random, so the snake may break the rule as long as the
//! tail has removed the offence by the time it eats. The [`search`] uses that freedom to find much
//! shorter routes, and the [`forecast`] picks the one that leaves the board easiest to cross.

mod distances;
mod forecast;
mod lanes;
mod search;
mod timetable;
mod walk;

use crate::game::{Cell, Direction, Position};
use distances::Distances;
use forecast::Forecast;
use lanes::Lanes;
use search::Search;
use timetable::{Time, Timetable};

/// At most this many of the cheapest routes are also judged by the way to the next food...
const FINALISTS: usize = 6;
/// ...as far as their forecasts cover no more than this many cells together.
const FORECAST_BUDGET: usize = 40_000;
/// A route that costs this much more than the cheapest is no finalist.
const FINALIST_MARGIN: f32 = 6.0;
/// Weight of the expected number of moves to the next food.
const NEXT_FOOD_WEIGHT: f32 = 1.2;

pub struct Planner {
    lanes: Lanes,
    timetable: Timetable,
    /// The timetable as it would be after a route.
    imagined: Timetable,
    distances: Distances,
    forecast: Forecast,
    search: Search,
    /// The cells left to enter before the next meal, last first.
    route: Vec<Cell>,
}

impl Planner {
    /// `None` unless the board is open and the starting body lies on a cycle through it.
    pub fn new(position: &Position) -> Option<Self> {
        let board = &position.board;
        if !board.cells().all(|cell| board.is_floor(cell)) {
            return None;
        }
        let mut layouts = [false, true].into_iter().map(|reversed| Lanes::new(board, reversed));
        let lanes = layouts.find(|lanes| Timetable::obeys_tree_rule(lanes, position))?;
        Some(Self {
            timetable: Timetable::new(&lanes),
            imagined: Timetable::new(&lanes),
            distances: Distances::new(&lanes),
            forecast: Forecast::new(&lanes),
            search: Search::new(&lanes),
            route: Vec::with_capacity(board.area()),
            lanes,
        })
    }

    /// Must be asked on every tick, and obeyed. `None` once the method no longer holds.
    pub fn decide(&mut self, position: &Position) -> Option<Direction> {
        if !position.blocks.is_empty() {
            return None;
        }
        if self.route.is_empty() {
            self.plan(position);
        }
        let (head, next) = (position.snake(0).head, self.route.pop()?);
        let leads_on = |&way: &Direction| position.board.neighbour(head, way) == next;
        // Only growth above 1 on a board with a spare cell can make the snake outgrow its cycle.
        Direction::ALL.into_iter().find(leads_on).filter(|&way| position.is_safe(0, way))
    }

    /// The cells that it means to enter.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    #[inline(never)]
    fn plan(&mut self, position: &Position) {
        self.timetable.read(&self.lanes, position);
        self.distances.set_foods(&self.lanes, &position.foods);
        if self.find_routes() {
            self.choose_route(position.growth as Time);
        } else {
            let Self { lanes, timetable, distances, route, .. } = self;
            walk::to_food(lanes, timetable, distances, position, route);
        }
        if let Some(meal) = self.route.first_mut() {
            *meal = self.lanes.twin_with_food(*meal, &position.foods);
        }
    }

    fn find_routes(&mut self) -> bool {
        let Self { lanes, timetable, distances, forecast, search, .. } = self;
        // The walk needs no more moves than this. A tight deadline prunes far more, so the
        // forecast's is tried first.
        let limit = timetable.free_cells();
        let guess = forecast.first_meal(lanes, timetable, distances) + search::slack(timetable);
        search.renew_budget();
        search.run(lanes, timetable, distances, guess.min(limit))
            || (guess < limit && search.run(lanes, timetable, distances, limit))
    }

    fn choose_route(&mut self, growth: Time) {
        let Self { lanes, timetable, imagined, forecast, search, route, .. } = self;
        let most = (FORECAST_BUDGET / lanes.area()).clamp(1, FINALISTS);
        let Some(mut best) = search.take_cheapest(f32::INFINITY) else { return };
        let ceiling = best.cost + FINALIST_MARGIN;
        let mut outlook = |search: &Search, finalist: search::Meal| {
            search.trace(finalist, route);
            imagined.imagine(lanes, timetable, route, growth);
            finalist.cost + NEXT_FOOD_WEIGHT * forecast.mean_wait(lanes, imagined)
        };
        let mut best_outlook = None;
        for _ in 1..most {
            let Some(rival) = search.take_cheapest(ceiling) else { break };
            let to_beat = *best_outlook.get_or_insert_with(|| outlook(search, best));
            let rival_outlook = outlook(search, rival);
            if rival_outlook < to_beat {
                (best, best_outlook) = (rival, Some(rival_outlook));
            }
        }
        search.trace(best, route);
    }
}
