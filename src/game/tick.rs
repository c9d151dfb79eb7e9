//! A tick on which something may happen: one move for every snake, and all that follows from it.
//!
//! Plain moves never come here. See [`Game::run`](super::Game::run).

use super::board::{Cell, Content, Item, MAX_SNAKES, SkinCell};
use super::collisions::{JudgedMove, JudgedMoves};
use super::events::Event;
use super::snake::{Bite, Crash};
use super::state::{GameState, NEVER};
use super::twists::Meal;
use super::world::World;

/// What each seat ate on this tick.
type Bites = [Option<Item>; MAX_SNAKES];

impl World {
    /// Sets out what a game starts with.
    pub fn begin(&mut self) {
        for twist in self.state.rules.twists.iter() {
            if let Some(at_start) = twist.definition().at_start {
                at_start(self);
            }
        }
        self.deal_foods();
        self.run_due_timers();
        self.open_multiplier();
        self.state.conclude_tick();
        self.forget_reach();
    }

    #[cold]
    #[inline(never)]
    pub fn eventful_tick(&mut self) {
        if self.state.is_over() {
            return;
        }
        self.state.ticks += 1;
        let mut moves = self.state.judge_moves();
        for twist in self.state.rules.twists.iter() {
            if let Some(before_move) = twist.definition().before_move {
                before_move(self, &mut moves);
            }
        }
        let meals_before = self.state.meals();
        let bites = self.state.make_moves(&moves);
        self.state.remove_pickups(self.state.ticks);
        let is_mealtime = self.state.meals() > meals_before;
        if is_mealtime {
            self.follow_meals(&bites, meals_before);
        }
        self.run_due_timers();
        if is_mealtime {
            self.open_multiplier();
        }
        self.state.conclude_tick();
        self.forget_reach();
    }

    #[inline]
    fn follow_meals(&mut self, bites: &Bites, meals_before: u32) {
        let twists = self.state.rules.twists;
        for meal in meals(bites, meals_before) {
            for twist in twists.iter() {
                if let Some(at_meal) = twist.definition().at_meal {
                    at_meal(self, meal);
                }
            }
        }
        self.deal_foods();
        for meal in meals(bites, meals_before) {
            for twist in twists.iter() {
                if let Some(after_dealing) = twist.definition().after_dealing {
                    after_dealing(self, meal);
                }
            }
        }
    }

    /// Brings the foods up to their number, as far as there is room.
    #[inline]
    pub fn deal_foods(&mut self) {
        let twists = self.state.rules.twists;
        let dealer = twists.iter().find_map(|twist| twist.definition().deal_food);
        while self.state.foods_out() < self.state.rules.foods as usize {
            let is_dealt = match dealer {
                Some(deal_food) => deal_food(self),
                None => self.deal_plain_food(),
            };
            if is_dealt {
                continue;
            }
            let is_cluttered = !self.state.pickups.is_empty() || !self.state.skin.is_empty();
            if self.state.foods_out() > 0 || !is_cluttered {
                break;
            }
            // Food has first call on the last cells.
            self.state.remove_pickups(NEVER);
            self.state.remove_skin(NEVER);
        }
    }

    #[inline]
    fn run_due_timers(&mut self) {
        for twist in self.state.rules.twists.iter() {
            if self.state.timers[twist as usize] > self.state.ticks {
                continue;
            }
            self.set_timer(twist, NEVER);
            if let Some(when_due) = twist.definition().when_due {
                when_due(self);
            }
        }
    }
}

fn meals(bites: &Bites, meals_before: u32) -> impl Iterator<Item = Meal> {
    let eaters = (0..MAX_SNAKES).filter(|&seat| bites[seat] == Some(Item::Food));
    eaters.zip(meals_before + 1..).map(|(seat, number)| Meal { seat, number })
}

impl GameState {
    /// The foods on the board, in crates or not.
    #[inline]
    pub(super) fn foods_out(&self) -> usize {
        self.foods.len() + self.crates.len()
    }

    #[inline]
    fn make_moves(&mut self, moves: &JudgedMoves) -> Bites {
        let moves = &moves[..self.seats_taken];
        let mut bites = [None; MAX_SNAKES];
        for (seat, &made) in moves.iter().enumerate() {
            if let JudgedMove::Crash(cause, cell) = made {
                let snake = &mut self.seats[seat];
                snake.crash = Some(Crash { cause, tick: self.ticks, length: snake.length });
                self.report(Event::Crashed { seat, cause, cell });
                self.clear_wreck(seat, moves);
            }
        }
        for (seat, target) in targets(moves) {
            if let Content::Item(item) = self.board.content(target) {
                self.eat(seat, item, target);
                bites[seat] = Some(item);
            }
        }
        for (seat, _) in targets(moves) {
            self.move_tail(seat);
        }
        for (seat, target) in targets(moves) {
            self.seats[seat].enter(&mut self.board, target);
        }
        for (seat, _) in targets(moves) {
            if bites[seat] == Some(Item::Shrink) {
                self.shrink(seat);
            }
        }
        bites
    }

    /// A crashed snake leaves the board, unless the game ends here and it is to be seen.
    fn clear_wreck(&mut self, seat: usize, moves: &[JudgedMove]) {
        let snake = &mut self.seats[seat];
        let kept = if targets(moves).count() > 1 {
            0
        } else if moves.contains(&JudgedMove::Enter(snake.tail)) {
            snake.length - 1
        } else {
            snake.length
        };
        snake.shorten_to(&mut self.board, kept);
        self.board_revision += 1;
    }

    #[inline]
    fn eat(&mut self, seat: usize, item: Item, cell: Cell) {
        let tick = self.ticks;
        let scorer = self.steered_by(seat);
        let mut points = u64::from(self.rules.points);
        if tick <= self.seats[scorer].double_until {
            points *= 2;
        }
        if let Some(index) = self.pickups.iter().position(|pickup| pickup.cell == cell) {
            points *= self.pickups.remove(index).worth(tick);
        }
        match item {
            Item::Food => {
                if let Some(multiplier) = &mut self.multiplier {
                    multiplier.reached = multiplier.for_meal(tick);
                    points *= u64::from(multiplier.reached);
                }
                self.seats[scorer].meals += 1;
                for member in self.team(seat) {
                    self.seats[member].owed += self.growth;
                }
                self.foods.retain(|&food| food != cell);
                self.note_meal();
            }
            Item::Slow => self.slow_until = tick + item.effect_ticks(),
            Item::Double => self.seats[scorer].double_until = tick + item.effect_ticks(),
            Item::Bonus | Item::Shrink => {}
        }
        self.seats[scorer].score += points;
        self.seats[seat].last_bite = Some(Bite { item, cell, tick, points });
        self.report(Event::Ate { seat, item, cell, points });
    }

    #[inline]
    fn move_tail(&mut self, seat: usize) {
        let snake = &mut self.seats[seat];
        if snake.owed > 0 {
            snake.owed -= 1;
            snake.grew_at = self.ticks;
            return;
        }
        let cell = snake.tail;
        snake.lift_tail(&mut self.board);
        if snake.is_shedding() {
            self.board.put(cell, Content::Skin);
            self.skin.push(SkinCell { cell, crumbles: self.ticks + SkinCell::LIFETIME });
        }
        snake.drop_loose_skin(1);
    }

    /// Takes off a third, down to the starting length.
    fn shrink(&mut self, seat: usize) {
        for member in self.team(seat) {
            let snake = &mut self.seats[member];
            let length = (snake.length - snake.length / 3).max(self.rules.length);
            snake.shorten_to(&mut self.board, length);
            snake.reshaped_at = Some(self.ticks);
        }
        self.board_revision += 1;
    }
}

/// The seats that move, and the cells that they enter.
#[inline]
fn targets(moves: &[JudgedMove]) -> impl Iterator<Item = (usize, Cell)> {
    moves.iter().enumerate().filter_map(|(seat, &made)| match made {
        JudgedMove::Enter(cell) => Some((seat, cell)),
        JudgedMove::Stay | JudgedMove::Crash(..) => None,
    })
}
