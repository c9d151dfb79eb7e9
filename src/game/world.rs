//! A game as the tick and the twists work on it: what a player sees, the seed, and working space.

use super::board::{Board, Cell, Content, Direction, DistanceMap, Item, Pickup, Reach};
use super::events::Event;
use super::seed::{RollPurpose, Rolls, Seed};
use super::state::GameState;
use super::twists::Twist;

/// A pickup lasts for twice the moves needed to reach it, and this many more.
const SPARE_TICKS: u64 = 20;
/// A bonus and a power-up.
const MAX_PICKUPS: usize = 2;
/// Nothing solid appears within this many moves of a head...
const CLEAR_AROUND: usize = 2;
/// ...or within this many cells straight ahead of one.
const CLEAR_AHEAD: usize = 5;

#[derive(Clone)]
pub(super) struct World {
    pub state: GameState,
    pub seed: Seed,
    pub distances: DistanceMap,
    reach: Reach,
    /// The tick and the board's revision for which `reach` was measured.
    reach_is_for: Option<(u64, u32)>,
}

impl World {
    /// Sets aside the memory that the rules will need, so that no tick allocates.
    #[inline]
    pub fn new(state: GameState, seed: Seed) -> Self {
        let mut distances = DistanceMap::default();
        let mut reach = Reach::default();
        if !state.rules.twists.is_empty() || state.rules.goal.has_multiplier() {
            distances = DistanceMap::new(state.board.area());
            reach = Reach::new(&state.board);
        }
        Self { state, seed, distances, reach, reach_is_for: None }
    }

    /// Has the twist's `when_due` called at the end of `tick`, which may be this one.
    pub fn set_timer(&mut self, twist: Twist, tick: u64) {
        self.state.timers[twist as usize] = tick;
    }

    /// The rolls that place the next food.
    #[inline]
    pub fn food_rolls(&self) -> Rolls {
        self.seed.rolls(RollPurpose::Food, self.state.foods_dealt)
    }

    /// Puts one more food on any empty cell, and says whether there was one.
    #[inline]
    pub fn deal_plain_food(&mut self) -> bool {
        let mut rolls = self.food_rolls();
        let state = &self.state;
        let place = state.field.pick(&state.board, &mut rolls, &|cell| !state.is_plate(cell));
        if let Some(cell) = place {
            self.put_food(cell, Content::Item(Item::Food));
        }
        place.is_some()
    }

    #[inline]
    pub fn put_food(&mut self, cell: Cell, content: Content) {
        self.state.board.put(cell, content);
        self.state.foods.push(cell);
        self.state.foods_dealt += 1;
        self.state.report(Event::Appeared { item: Item::Food, cell });
    }

    pub fn make_room_for_pickups(&mut self) {
        self.state.pickups.reserve_exact(MAX_PICKUPS);
    }

    /// Places `item` where a head can get to it, in place of any older one of its kind.
    pub fn place_pickup(&mut self, item: Item, mut rolls: Rolls) {
        let Some(cell) = self.pick_reachable(&mut rolls) else {
            return;
        };
        let moves = self.moves_to(cell).unwrap_or(0);
        let state = &mut self.state;
        if let Some(older) = state.pickups.iter().position(|pickup| pickup.item == item) {
            let older = state.pickups.remove(older);
            state.board.put(older.cell, Content::Empty);
        }
        let appeared = state.ticks;
        let expires = appeared + 2 * u64::from(moves) + SPARE_TICKS;
        state.board.put(cell, Content::Item(item));
        state.pickups.push(Pickup { item, cell, appeared, expires });
        state.report(Event::Appeared { item, cell });
    }

    fn pick_reachable(&mut self, rolls: &mut Rolls) -> Option<Cell> {
        self.measure_reach();
        let Self { state, reach, .. } = self;
        let GameState { board, field, .. } = &*state;
        let suits =
            |reach: &Reach, cell| reach.moves_to(board, cell).is_some() && !state.is_plate(cell);
        if let Some(cell) = field.guess(board, rolls, &|cell| suits(reach, cell)) {
            return Some(cell);
        }
        reach.prepare_for_many_questions(board, &state.living_heads());
        field.pick_by_counting(board, rolls, &|cell| suits(reach, cell))
    }

    /// The fewest moves from any head to an open cell, with everything standing still.
    pub fn moves_to(&mut self, cell: Cell) -> Option<u32> {
        self.measure_reach();
        self.reach.moves_to(&self.state.board, cell)
    }

    fn measure_reach(&mut self) {
        let now = Some((self.state.ticks, self.state.board_revision));
        if self.reach_is_for != now {
            self.reach.measure(&self.state.board, &self.state.living_heads());
            self.reach_is_for = now;
        }
    }

    /// Ends a tick's use of the distances, so that a clone, which lacks them, plays the same.
    #[inline]
    pub fn forget_reach(&mut self) {
        self.reach_is_for = None;
    }
}

impl GameState {
    pub(super) fn is_straight_ahead(&self, cell: Cell) -> bool {
        let mut living = self.snakes().iter().filter(|snake| snake.is_alive());
        living.any(|snake| lies_along(&self.board, snake.head, snake.heading, cell))
    }

    /// Whether something solid on `cell` would give a snake no time to avoid it.
    pub(super) fn is_just_ahead(&self, cell: Cell) -> bool {
        let is_near = |&head: &Cell| is_within(&self.board, head, CLEAR_AROUND, cell);
        self.is_straight_ahead(cell) || self.living_heads().iter().any(is_near)
    }

    /// Removes the pickups that expire by `tick`.
    #[inline]
    pub(super) fn remove_pickups(&mut self, tick: u64) {
        self.pickups.retain(|pickup| {
            if pickup.expires <= tick {
                self.board.put(pickup.cell, Content::Empty);
            }
            pickup.expires > tick
        });
    }

    /// Removes the skin that crumbles by `tick`.
    pub(super) fn remove_skin(&mut self, tick: u64) {
        self.skin.retain(|skin| {
            if skin.crumbles <= tick {
                self.board.put(skin.cell, Content::Empty);
            }
            skin.crumbles > tick
        });
    }
}

fn lies_along(board: &Board, head: Cell, way: Direction, cell: Cell) -> bool {
    let mut ahead = head;
    for _ in 0..CLEAR_AHEAD {
        if ahead == cell || !board.is_floor(ahead) {
            break;
        }
        ahead = board.neighbour(ahead, way);
    }
    ahead == cell
}

fn is_within(board: &Board, from: Cell, moves: usize, cell: Cell) -> bool {
    if from == cell {
        return true;
    }
    if moves == 0 || !board.is_floor(from) {
        return false;
    }
    board.neighbours(from).into_iter().any(|next| is_within(board, next, moves - 1, cell))
}
