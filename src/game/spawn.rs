//! What appears on the board, when and where: food, and the twists' portals, blocks and pickups.

use super::board::ring;
use super::seed::{Purpose, Rolls};
use super::{
    Cell, Content, Direction, Event, Game, GameState, Item, MAX_SNAKES, OUTSIDE, Pickup, Twist,
    Twists,
};

const MEALS_PER_BLOCK: u32 = 2;
const MEALS_PER_BONUS: u32 = 5;
/// One meal in this many brings a power-up, unless one is waiting already.
const POWER_UP_ODDS: usize = 4;
/// A bonus and a power-up.
const MAX_PICKUPS: usize = 2;
/// A pickup lasts for twice the moves needed to reach it, and this many more.
const SPARE_TICKS: u64 = 20;
/// No block appears within this many moves of a head...
const CLEAR_AROUND: usize = 2;
/// ...and no block or portal within this many cells straight ahead of one.
const CLEAR_AHEAD: usize = 5;

impl Game {
    /// Sets out what a game starts with, and reserves the memory that its meals will need.
    pub(super) fn place_initial_items(&mut self) {
        let (state, twists) = (&mut self.state, self.rules.twists);
        if twists.has(Twist::Walls) {
            state.blocks.reserve(state.board.area());
        }
        if twists != Twists::default() {
            state.pickups.reserve(MAX_PICKUPS);
            self.distances.make_room(&state.board);
        }
        state.foods.reserve(self.rules.foods as usize);
        if twists.has(Twist::Portals) {
            self.place_portals();
        }
        self.place_foods();
    }

    /// Follows up the meals of this tick.
    pub(super) fn restock(&mut self, meals_before: u32) {
        let (meals, twists) = (self.state.meals(), self.rules.twists);
        if meals == meals_before {
            return;
        }
        self.place_foods();
        if self.state.foods.is_empty() {
            // Food has first call on the last cells.
            self.state.remove_pickups(u64::MAX);
            self.place_foods();
        }
        for meal in meals_before + 1..=meals {
            if twists.has(Twist::Walls) && meal % MEALS_PER_BLOCK == 0 {
                self.place_block(self.dice.rolls(Purpose::Block, meal.into()));
            }
            if twists.has(Twist::Bonus) && meal % MEALS_PER_BONUS == 0 {
                self.place_pickup(Item::Bonus, self.dice.rolls(Purpose::Bonus, meal.into()));
            }
            if twists.has(Twist::PowerUps) {
                self.offer_power_up(self.dice.rolls(Purpose::PowerUp, meal.into()));
            }
        }
    }

    fn place_foods(&mut self) {
        let state = &mut self.state;
        while state.foods.len() < self.rules.foods as usize {
            let mut rolls = self.dice.rolls(Purpose::Food, self.foods_placed);
            let Some(cell) = self.field.pick(&state.board, &mut rolls, &|_| true) else {
                return;
            };
            state.board.put(cell, Content::Item(Item::Food));
            state.foods.push(cell);
            state.report(Event::Appeared { item: Item::Food, cell });
            self.foods_placed += 1;
        }
    }

    fn place_block(&mut self, mut rolls: Rolls) {
        let state = &mut self.state;
        let fair = |cell| !state.is_just_ahead(cell);
        let place = self.field.pick_for_block(&state.board, &mut self.distances, &mut rolls, &fair);
        if let Some(cell) = place {
            state.board.put(cell, Content::Wall);
            state.blocks.push(cell);
            state.report(Event::Twist { twist: Twist::Walls, cell });
            state.board_revision += 1;
            self.field.remove(cell);
        }
    }

    /// Both ends stand in the open, so that every way in has a way out, and far apart if they can.
    /// A cramped board has no room for a pair.
    fn place_portals(&mut self) {
        let mut rolls = self.dice.rolls(Purpose::Portal, 0);
        let (state, field) = (&self.state, &self.field);
        let board = &state.board;
        let suits = |cell| field.surrounds(board, cell) && !state.is_straight_ahead(cell);
        let Some(first) = field.pick(board, &mut rolls, &suits) else {
            return;
        };
        let touching = ring(board, first);
        let second = [(board.width() + board.height()) / 3, 1].into_iter().find_map(|apart| {
            let is_apart = |cell| board.distance(first, cell) >= apart && !touching.contains(&cell);
            field.pick(board, &mut rolls, &|cell| is_apart(cell) && suits(cell))
        });
        if let Some(second) = second {
            self.state.board.add_portals(&[[first, second]]);
            self.field.remove(first);
            self.field.remove(second);
        }
    }

    fn offer_power_up(&mut self, mut rolls: Rolls) {
        let waiting = self.state.pickups.iter().any(|pickup| pickup.item != Item::Bonus);
        if rolls.below(POWER_UP_ODDS) == 0 && !waiting {
            self.place_pickup(rolls.one_of(&Item::POWER_UPS), rolls);
        }
    }

    /// Places `item` where a head can get to it, in place of any older one of its kind.
    fn place_pickup(&mut self, item: Item, mut rolls: Rolls) {
        let state = &mut self.state;
        let (mut heads, mut living) = ([OUTSIDE; MAX_SNAKES], 0);
        for snake in state.snakes().iter().filter(|snake| snake.is_alive()) {
            heads[living] = snake.head;
            living += 1;
        }
        self.distances.measure(&state.board, &heads[..living], |cell| state.board.is_open(cell));
        let moves_to = |cell| self.distances.distance(cell);
        let reachable = |cell| moves_to(cell).is_some();
        let Some(cell) = self.field.pick(&state.board, &mut rolls, &reachable) else {
            return;
        };
        if let Some(older) = state.pickups.iter().position(|pickup| pickup.item == item) {
            state.board.put(state.pickups.remove(older).cell, Content::Empty);
        }
        let appeared = state.ticks;
        let expires = appeared + 2 * moves_to(cell).map_or(0, u64::from) + SPARE_TICKS;
        state.board.put(cell, Content::Item(item));
        state.pickups.push(Pickup { item, cell, appeared, expires });
        state.report(Event::Appeared { item, cell });
    }
}

impl GameState {
    fn is_straight_ahead(&self, cell: Cell) -> bool {
        let mut living = self.snakes().iter().filter(|snake| snake.is_alive());
        living.any(|snake| self.lies_along(snake.head, snake.heading, CLEAR_AHEAD, cell))
    }

    fn is_just_ahead(&self, cell: Cell) -> bool {
        let mut living = self.snakes().iter().filter(|snake| snake.is_alive());
        self.is_straight_ahead(cell)
            || living.any(|snake| self.is_within(snake.head, CLEAR_AROUND, cell))
    }

    fn lies_along(&self, from: Cell, way: Direction, moves: usize, cell: Cell) -> bool {
        let onward =
            |&from: &Cell| self.board.is_floor(from).then(|| self.board.neighbour(from, way));
        std::iter::successors(Some(from), onward).take(moves + 1).any(|ahead| ahead == cell)
    }

    fn is_within(&self, from: Cell, moves: usize, cell: Cell) -> bool {
        let onward = || {
            self.board
                .neighbours(from)
                .into_iter()
                .any(|next| self.is_within(next, moves - 1, cell))
        };
        from == cell || (moves > 0 && self.board.is_floor(from) && onward())
    }
}
